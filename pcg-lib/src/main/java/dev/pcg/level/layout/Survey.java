package dev.pcg.level.layout;

import dev.pcg.internal.IntList;
import dev.pcg.internal.Lazy;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.graph.LockGraph;
import dev.pcg.level.layout.Openings.Opening;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** Reads the rooms, corridors and links off a grid's patches and doorways, and refuses a level that is not sound. */
final class Survey {
    /** How far a label may lie from its floor, as it does when a pillar was drawn over it. */
    private static final int LABEL_REACH = 2;

    private final TileGrid tiles;
    private final Patches patches;
    private final Openings openings;
    private final List<TileMarker> markers;
    /** The patches, with the doorways as edges. */
    private final Graph floor;

    private final int[] roomOfPatch;
    private final List<RoomLabel> labels = new ArrayList<>();
    private final IntList patchOfRoom = new IntList();
    private final int exit;
    private final List<Doorway> doorways;
    private final List<LayoutLink> links;
    private final List<LayoutRoom> rooms;
    private final LockGraph locks;
    private final Lazy<long[]> neededKeys;

    Survey(TileGrid tiles, Patches patches, Openings openings, List<RoomLabel> given, List<TileMarker> markers) {
        this.tiles = tiles;
        this.patches = patches;
        this.openings = openings;
        this.markers = List.copyOf(markers);
        int[] ends = new int[2 * openings.all().size()];
        for (int i = 0; i < openings.all().size(); i++) {
            ends[2 * i] = openings.all().get(i).before();
            ends[2 * i + 1] = openings.all().get(i).after();
        }
        floor = new Graph(patches.count(), ends);
        roomOfPatch = new int[patches.count()];
        Arrays.fill(roomOfPatch, Room.NONE);

        Progression.checkMarkers(tiles, markers);
        int entrance = patchOf(Progression.only(SpawnKind.PLAYER, markers));
        findRooms(given, entrance);
        exit = roomOfPatch[patchOf(Progression.only(SpawnKind.EXIT, markers))];
        patches.settle(patch -> roomOfPatch[patch] == Room.NONE);

        Progression progression = new Progression(tiles, markers, openings.all(), this::patchOf);
        int[] order = progression.arrivalOrder(floor, entrance);
        doorways = hangDoors(order);
        links = findLinks(order);
        rooms = describeRooms();
        LockGraph sound = progression.check(rooms, links, doorways, patch -> roomOfPatch[patch], exit);
        locks = sound;
        neededKeys = new Lazy<>(sound::neededKeys);
    }

    int roomOf(int patch) {
        return roomOfPatch[patch];
    }

    int doorwayAt(int x, int y) {
        return openings.at(x, y);
    }

    int exit() {
        return exit;
    }

    List<LayoutRoom> rooms() {
        return rooms;
    }

    List<Doorway> doorways() {
        return doorways;
    }

    List<LayoutLink> links() {
        return links;
    }

    List<TileMarker> markers() {
        return markers;
    }

    boolean needSameKeys(int room, int other) {
        return neededKeys.get()[room] == neededKeys.get()[other];
    }

    /** For each room, a bit for each key that no player can get there without. */
    long[] neededKeys() {
        return neededKeys.get();
    }

    LockGraph locks() {
        return locks;
    }

    private int patchOf(TileMarker marker) {
        return patches.at(marker.x(), tiles.row(marker.y(), marker.floor()));
    }

    private void findRooms(List<RoomLabel> given, int entrance) {
        @Nullable RoomLabel[] labelOf = new RoomLabel[patches.count()];
        IntList order = new IntList();
        order.add(entrance);
        for (RoomLabel label : given) {
            RoomLabel seated = seat(label);
            if (seated != null) {
                labelOf[patches.at(seated.x(), tiles.row(seated.y(), seated.floor()))] = seated;
                order.add(patches.at(seated.x(), tiles.row(seated.y(), seated.floor())));
            }
        }
        BitSet mayBeCorridor = new BitSet();
        for (int patch = 0; patch < patches.count(); patch++) {
            Patches.Patch shape = patches.get(patch);
            mayBeCorridor.set(patch, labelOf[patch] == null && (shape.hasCorridor || !shape.isWide));
        }
        for (TileMarker marker : markers) {
            if (marker.kind() == SpawnKind.PLAYER || marker.kind() == SpawnKind.EXIT || marker.key() != null) {
                mayBeCorridor.clear(patchOf(marker));
            }
        }
        for (int patch = 0; patch < patches.count(); patch++) {
            if (!mayBeCorridor.get(patch) || !isOneLink(patch, mayBeCorridor)) {
                mayBeCorridor.clear(patch);
                order.add(patch);
            }
        }
        Set<String> taken = new LinkedHashSet<>();
        given.forEach(label -> taken.add(label.name()));
        for (int i = 0; i < order.size(); i++) {
            int patch = order.get(i);
            if (roomOfPatch[patch] == Room.NONE) {
                RoomLabel label = labelOf[patch];
                roomOfPatch[patch] = labels.size();
                patchOfRoom.add(patch);
                labels.add(label != null ? label : unnamed(patch, taken));
            }
        }
    }

    /** The label on the nearest tile of floor, or null if there is none near. */
    private @Nullable RoomLabel seat(RoomLabel label) {
        for (int reach = 0; reach <= LABEL_REACH; reach++) {
            for (int y = label.y() - reach; y <= label.y() + reach; y++) {
                for (int x = label.x() - reach; x <= label.x() + reach; x++) {
                    TileType type = tiles.at(x, y, label.floor());
                    if (type == TileType.FLOOR || (reach == 0 && type == TileType.CORRIDOR)) {
                        return reach == 0 ? label : label.at(x, y);
                    }
                }
            }
        }
        return null;
    }

    private RoomLabel unnamed(int patch, Set<String> taken) {
        int number = labels.size();
        while (!taken.add("room-" + number)) {
            number++;
        }
        Vector2ic middle = patches.middleOf(patch);
        return RoomLabel.of("room-" + number, middle.x(), middle.y() % tiles.height)
                .onFloor(middle.y() / tiles.height);
    }

    /** Whether a patch has just two doors, to two rooms, and no more than one lock or direction between them. */
    private boolean isOneLink(int patch, BitSet mayBeCorridor) {
        if (floor.degree(patch) != 2) {
            return false;
        }
        int first = floor.half(patch, 0);
        int second = floor.half(patch, 1);
        DoorType one = openings.all().get(first / 2).type();
        DoorType other = openings.all().get(second / 2).type();
        return floor.target(first) != floor.target(second)
                && !mayBeCorridor.get(floor.target(first))
                && !mayBeCorridor.get(floor.target(second))
                && !(one.bars() && other.bars());
    }

    private List<Doorway> hangDoors(int[] order) {
        List<Doorway> hung = new ArrayList<>();
        for (Opening opening : openings.all()) {
            hung.add(new Doorway(
                    opening.x(),
                    opening.row() % tiles.height,
                    opening.row() / tiles.height,
                    opening.width(),
                    opening.sideOf(frontOf(opening, order)),
                    opening.type()));
        }
        return List.copyOf(hung);
    }

    private static int frontOf(Opening opening, int[] order) {
        if (opening.type().front() != null) {
            return opening.front();
        }
        return order[opening.before()] <= order[opening.after()] ? opening.before() : opening.after();
    }

    private List<LayoutLink> findLinks(int[] order) {
        List<LayoutLink> found = new ArrayList<>();
        for (int door = 0; door < openings.all().size(); door++) {
            Opening opening = openings.all().get(door);
            int corridor = roomOfPatch[opening.before()] == Room.NONE ? opening.before() : opening.after();
            if (roomOfPatch[corridor] != Room.NONE) {
                int front = frontOf(opening, order);
                if (opening.before() != opening.after()) {
                    found.add(link(front, opening.across(front), door, door));
                }
            } else if (floor.half(corridor, 0) / 2 == door) {
                int last = floor.half(corridor, 1) / 2;
                Opening far = openings.all().get(last);
                int near = opening.across(corridor);
                boolean forward = opening.type().bars()
                        ? frontOf(opening, order) == near
                        : far.type().bars()
                                ? frontOf(far, order) == corridor
                                : order[near] < order[far.across(corridor)];
                found.add(
                        forward
                                ? link(near, far.across(corridor), door, last)
                                : link(far.across(corridor), near, last, door));
            }
        }
        return List.copyOf(found);
    }

    private LayoutLink link(int from, int to, int firstDoor, int lastDoor) {
        DoorType first = openings.all().get(firstDoor).type();
        DoorType last = openings.all().get(lastDoor).type();
        LinkKind kind = first.kind() == LinkKind.OPEN && last.kind() == LinkKind.OPEN ? LinkKind.OPEN : LinkKind.DOOR;
        for (LinkKind own : List.of(first.kind(), last.kind())) {
            kind = own.isDirected() || (own == LinkKind.SECRET && !kind.isDirected()) ? own : kind;
        }
        return new LayoutLink(
                roomOfPatch[from],
                roomOfPatch[to],
                firstDoor,
                lastDoor,
                first.key() != null ? first.key() : last.key(),
                kind,
                first.properties().with(last.properties()));
    }

    private List<LayoutRoom> describeRooms() {
        BitSet holdsKey = new BitSet();
        for (TileMarker marker : markers) {
            if (marker.key() != null) {
                holdsKey.set(roomOfPatch[patchOf(marker)]);
            }
        }
        List<LayoutRoom> described = new ArrayList<>();
        for (int id = 0; id < labels.size(); id++) {
            RoomLabel label = labels.get(id);
            String role = label.role();
            // The markers say which rooms these two are, whatever an older label says.
            if (id == 0) {
                role = Room.ENTRANCE;
            } else if (role == null || role.equals(Room.ENTRANCE) || role.equals(Room.EXIT)) {
                role = id == exit ? Room.EXIT : Room.usualRole(holdsKey.get(id), floor.degree(patchOfRoom.get(id)));
            }
            Patches.Patch box = patches.get(patchOfRoom.get(id));
            if (box.hasStairs) {
                throw new LayoutException(
                        label.x(),
                        label.y(),
                        label.floor(),
                        "stairs must lie in a corridor with two doors, one to each room; for a doorway with no door, use an open one");
            }
            described.add(new LayoutRoom(
                    id,
                    role.equals(label.role()) ? label : label.withRole(role),
                    box.west,
                    box.north % tiles.height,
                    box.east - box.west,
                    box.south - box.north,
                    box.area));
        }
        return List.copyOf(described);
    }
}
