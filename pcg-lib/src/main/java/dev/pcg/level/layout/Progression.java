package dev.pcg.level.layout;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.graph.LockGraph;
import dev.pcg.level.layout.Openings.Opening;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Pairs a layout's keys with its locks, and words what keeps a player from finishing it. */
final class Progression {
    private final List<TileMarker> keys = new ArrayList<>();
    private final List<Opening> openings;
    private final ToIntFunction<TileMarker> patchOf;

    Progression(TileGrid tiles, List<TileMarker> markers, List<Opening> openings, ToIntFunction<TileMarker> patchOf) {
        this.openings = openings;
        this.patchOf = patchOf;
        for (TileMarker marker : markers) {
            Key key = marker.key();
            if (key != null && numberOf(key) != LockGraph.NONE) {
                throw at(marker, "there is a second " + Names.quote(key.name()) + " key; one opens all of its locks");
            }
            if (key != null && keys.size() == Key.MOST) {
                throw at(marker, "a level may have up to " + Key.MOST + " keys");
            }
            if (key != null) {
                keys.add(marker);
            }
        }
        BitSet used = new BitSet();
        for (Opening opening : openings) {
            Key key = opening.type().key();
            if (key != null && numberOf(key) == LockGraph.NONE) {
                throw tiles.fault(opening.x(), opening.row(), Openings.describe(opening.type()) + " has no key");
            }
            if (key != null) {
                used.set(numberOf(key));
            }
        }
        if (used.cardinality() < keys.size()) {
            TileMarker spare = keys.get(used.nextClearBit(0));
            throw at(spare, "the " + nameOf(used.nextClearBit(0)) + " key opens no lock; add one, or remove the key");
        }
    }

    static void checkMarkers(TileGrid tiles, List<TileMarker> markers) {
        for (TileMarker marker : markers) {
            if (!tiles.isFloor(marker.x(), tiles.row(marker.y(), marker.floor()))) {
                throw at(marker, "the marker " + Names.quote(marker.name()) + " is not on the floor");
            }
            if ((marker.kind() == SpawnKind.KEY) != (marker.key() != null)) {
                throw at(marker, "a marker of the kind 'key' must say which key it is, and no other may");
            }
        }
    }

    static TileMarker only(SpawnKind kind, List<TileMarker> markers) {
        TileMarker found = null;
        for (TileMarker marker : markers) {
            if (marker.kind() == kind && found != null) {
                throw at(marker, "there is a second " + kind.word() + "; a level has one");
            }
            found = marker.kind() == kind ? marker : found;
        }
        if (found == null) {
            throw new BadInputException("the map has no " + kind.word()
                    + "; mark one tile of floor as that, which in text is " + (kind == SpawnKind.PLAYER ? "@" : ">"));
        }
        return found;
    }

    /** For each patch, when a player comes to it who opens no lock, bar or secret door while there is another way on. */
    int[] arrivalOrder(Graph floor, int entrance) {
        int[] order = new int[floor.nodes()];
        Arrays.fill(order, Integer.MAX_VALUE);
        IntList queue = new IntList();
        IntList waiting = new IntList();
        BitSet held = new BitSet();
        order[entrance] = 0;
        queue.add(entrance);
        for (int head = 0; head < queue.size(); head++) {
            int patch = queue.get(head);
            for (int key = 0; key < keys.size(); key++) {
                held.set(key, held.get(key) || patchOf.applyAsInt(keys.get(key)) == patch);
            }
            for (int i = 0; i < floor.degree(patch); i++) {
                int half = floor.half(patch, i);
                DoorType type = openings.get(half / 2).type();
                if (type.bars() || type.kind() == LinkKind.SECRET) {
                    waiting.add(half);
                } else if (order[floor.target(half)] == Integer.MAX_VALUE) {
                    order[floor.target(half)] = queue.size();
                    queue.add(floor.target(half));
                }
            }
            for (int i = waiting.size() - 1; i >= 0 && head == queue.size() - 1; i--) {
                int half = waiting.get(i);
                if (order[floor.target(half)] != Integer.MAX_VALUE) {
                    waiting.take(i);
                } else if (opens(openings.get(half / 2), floor.origin(half), held)) {
                    order[floor.target(half)] = queue.size();
                    queue.add(floor.target(half));
                }
            }
        }
        return order;
    }

    /** The graph of a layout in which every room can be reached and no player can get stuck. */
    LockGraph check(
            List<LayoutRoom> rooms, List<LayoutLink> links, List<Doorway> doorways, IntUnaryOperator roomOf, int exit) {
        List<LockGraph.Edge> edges = new ArrayList<>();
        for (LayoutLink link : links) {
            edges.add(new LockGraph.Edge(link.from(), link.to(), numberOf(link.key()), link.kind()));
        }
        int[] keyRooms = new int[keys.size()];
        Arrays.setAll(keyRooms, key -> roomOf.applyAsInt(patchOf.applyAsInt(keys.get(key))));
        LockGraph graph = new LockGraph(rooms.size(), edges, keyRooms, 0, exit);
        LockGraph.Fault fault = graph.fault().orElse(null);
        if (fault instanceof LockGraph.Unreachable cutOff) {
            RoomLabel room = rooms.get(cutOff.place()).label();
            if (cutOff.edge() == LockGraph.NONE) {
                throw new LayoutException(
                        room.x(),
                        room.y(),
                        room.floor(),
                        "no way leads from the entrance to the room " + Names.quote(room.name()));
            }
            Doorway door = barring(links.get(cutOff.edge()), doorways);
            throw new LayoutException(
                    door.x(),
                    door.y(),
                    door.floor(),
                    "the room " + Names.quote(room.name()) + " cannot be reached: "
                            + Openings.describe(door.type())
                            + (door.type().key() != null
                                    ? " is in the way, and its key cannot be had first"
                                    : " is in the way, and opens only from the other side"));
        }
        if (fault instanceof LockGraph.Trap trap) {
            Doorway door = barring(links.get(trap.edge()), doorways);
            throw new LayoutException(
                    door.x(),
                    door.y(),
                    door.floor(),
                    "a player who passes this one-way door"
                            + (trap.key() == LockGraph.NONE ? "" : " without the " + nameOf(trap.key()) + " key")
                            + " can never reach the exit");
        }
        return graph;
    }

    private boolean opens(Opening opening, int from, BitSet held) {
        DoorType type = opening.type();
        return (type.key() == null || held.get(numberOf(type.key())))
                && (!type.kind().isDirected() || (opening.front() == from) == (type.kind() == LinkKind.ONE_WAY));
    }

    private static Doorway barring(LayoutLink link, List<Doorway> doorways) {
        Doorway first = doorways.get(link.firstDoor());
        return first.type().bars() ? first : doorways.get(link.lastDoor());
    }

    private int numberOf(@Nullable Key key) {
        for (int number = 0; number < keys.size() && key != null; number++) {
            if (Objects.requireNonNull(keys.get(number).key()).name().equals(key.name())) {
                return number;
            }
        }
        return LockGraph.NONE;
    }

    private String nameOf(int key) {
        return Names.quote(Objects.requireNonNull(keys.get(key).key()).name());
    }

    private static LayoutException at(TileMarker marker, String problem) {
        return new LayoutException(marker.x(), marker.y(), marker.floor(), problem);
    }
}
