package dev.pcg.level.dungeon.built;

import dev.pcg.internal.IntList;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutLink;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** Finds ways over a layout's tiles, as the tiles between whose middles one walks straight. For one thread. */
public final class Trails {
    private static final byte UNSEEN = 0;

    private final Layout layout;
    private final IntList queue = new IntList();
    /** For each tile that a search has seen, one more than the side by which it goes on toward the goal. */
    private byte[] onward = new byte[0];

    public Trails(Layout layout) {
        this.layout = layout;
    }

    /** Whether one can step into a door going one way. A shortcut counts as not yet opened. */
    static boolean admits(Doorway door, Side heading, Predicate<Key> isHeld) {
        Key key = door.type().key();
        return heading.axis() == door.facing().axis()
                && (key == null || isHeld.test(key))
                && (!door.type().kind().isDirected()
                        || (heading == door.facing()) == (door.type().kind() == LinkKind.SHORTCUT));
    }

    /** The shortest way for one who holds some keys, if there is any. */
    public Optional<List<Vector2ic>> between(Vector2ic from, Vector2ic to, Predicate<Key> isHeld) {
        List<Vector2ic> way = new ArrayList<>(List.of(from));
        return search(from, to, isHeld, way) ? Optional.of(way) : Optional.empty();
    }

    /** From the player to the exit, by way of the keys that are needed. */
    public List<Vector2ic> route() {
        List<LayoutLink> walk = layout.walkthrough();
        List<TileMarker> keys = new ArrayList<>();
        Vector2ic exit = null;
        List<Vector2ic> way = new ArrayList<>();
        for (TileMarker marker : layout.markers()) {
            if (marker.kind() == SpawnKind.PLAYER) {
                way.add(new Vector2i(marker.x(), marker.y()));
            } else if (marker.kind() == SpawnKind.EXIT) {
                exit = new Vector2i(marker.x(), marker.y());
            } else if (marker.key() != null
                    && walk.stream().anyMatch(link -> Objects.equals(link.key(), marker.key()))) {
                keys.add(marker);
            }
        }
        int room = 0;
        for (LayoutLink link : walk) {
            for (Iterator<TileMarker> left = keys.iterator(); left.hasNext(); ) {
                TileMarker key = left.next();
                if (layout.roomAt(key.x(), key.y()) == room) {
                    walkTo(new Vector2i(key.x(), key.y()), way);
                    left.remove();
                }
            }
            List<Vector2ic> through = through(link);
            if (link.from() != room) {
                Collections.reverse(through);
            }
            walkTo(through.get(0), way);
            way.addAll(through.subList(1, through.size()));
            room = link.from() == room ? link.to() : link.from();
        }
        walkTo(Objects.requireNonNull(exit), way);
        return way;
    }

    /** From the tile before a link's first door to the tile beyond its last. */
    public List<Vector2ic> through(LayoutLink link) {
        Doorway first = layout.doorways().get(link.firstDoor());
        Doorway last = layout.doorways().get(link.lastDoor());
        Side back = sideOf(link.from(), first);
        Side on = sideOf(link.to(), last);
        List<Vector2ic> way = new ArrayList<>();
        way.add(step(first.middle(), back));
        if (link.firstDoor() != link.lastDoor()) {
            way.add(step(first.middle(), back.opposite()));
            walkTo(step(last.middle(), on.opposite()), way);
        }
        way.add(step(last.middle(), on));
        return way;
    }

    /** The side of a doorway on which a room lies. */
    public Side sideOf(int room, Doorway door) {
        Vector2ic front = step(door.middle(), door.facing());
        return layout.roomAt(front.x(), front.y()) == room
                ? door.facing()
                : door.facing().opposite();
    }

    /** Goes on to a tile of the same room or corridor. */
    private void walkTo(Vector2ic to, List<Vector2ic> way) {
        Vector2ic from = way.get(way.size() - 1);
        if (isFloor(from.x(), from.y(), to.x(), to.y())) {
            way.add(to);
        } else if (!search(from, to, null, way)) {
            throw new IllegalStateException("two tiles of one floor are not joined");
        }
    }

    /** Floods from the goal, so that the way back is the way there. With no test for keys, it passes no door. */
    private boolean search(Vector2ic from, Vector2ic to, @Nullable Predicate<Key> isHeld, List<Vector2ic> way) {
        int width = layout.width();
        onward = onward.length == 0 ? new byte[width * layout.height()] : onward;
        int start = from.y() * width + from.x();
        queue.add(to.y() * width + to.x());
        onward[queue.get(0)] = 1;
        for (int head = 0; head < queue.size() && onward[start] == UNSEEN; head++) {
            int x = queue.get(head) % width;
            int y = queue.get(head) / width;
            Doorway door = isHeld == null ? null : layout.doorwayAt(x, y).orElse(null);
            for (int side = 0; side < Side.COMPASS.size(); side++) {
                // Straight on first, which gives ways with few corners.
                Side heading = Side.COMPASS.get((onward[queue.get(head)] - 1 + side) & 3);
                int beforeX = x - heading.along(0);
                int beforeY = y - heading.along(2);
                TileType before = layout.at(beforeX, beforeY);
                if (before.isOpen()
                        && onward[beforeY * width + beforeX] == UNSEEN
                        && (isHeld == null
                                ? before != TileType.DOOR
                                : door == null || before == TileType.DOOR || admits(door, heading, isHeld))) {
                    onward[beforeY * width + beforeX] = (byte) (heading.ordinal() + 1);
                    queue.add(beforeY * width + beforeX);
                }
            }
        }
        boolean found = onward[start] != UNSEEN;
        if (found) {
            follow(from, to, way);
        }
        for (int i = 0; i < queue.size(); i++) {
            onward[queue.get(i)] = UNSEEN;
        }
        queue.clear();
        return found;
    }

    /** Adds the tiles that the flood leads through, but cuts across wherever the whole box between two is floor. */
    private void follow(Vector2ic from, Vector2ic to, List<Vector2ic> way) {
        Vector2ic corner = from;
        Vector2ic at = from;
        while (at.x() != to.x() || at.y() != to.y()) {
            Side heading = Side.COMPASS.get(onward[at.y() * layout.width() + at.x()] - 1);
            Vector2ic next = step(at, heading);
            boolean isStraight = next.x() == corner.x() || next.y() == corner.y();
            // The box so far was floor, so only its new edge needs a look.
            boolean isOpen = heading.axis() == 0
                    ? isFloor(next.x(), corner.y(), next.x(), next.y())
                    : isFloor(corner.x(), next.y(), next.x(), next.y());
            boolean leavesLine = at.x() == corner.x() || at.y() == corner.y();
            if (!isStraight && !(isOpen && (!leavesLine || isFloor(corner.x(), corner.y(), at.x(), at.y())))) {
                corner = at;
                way.add(at);
            }
            at = next;
        }
        way.add(to);
    }

    private boolean isFloor(int x0, int y0, int x1, int y1) {
        for (int y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
            for (int x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
                TileType type = layout.at(x, y);
                if (type != TileType.FLOOR && type != TileType.CORRIDOR) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Vector2ic step(Vector2ic tile, Side side) {
        return new Vector2i(tile.x() + side.along(0), tile.y() + side.along(2));
    }
}
