package dev.pcg.level.tunnel;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Locks;
import dev.pcg.level.volume.carve.PinType;
import dev.pcg.mesh.Vectors;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Places the rooms: first the main way from entrance to exit, drifting along a flow, then branches off it. */
class RoomGrowth {
    /** Cells between any two rooms: a lane for a tunnel, with rock on both sides. */
    static final int GAP = 3;

    /** Cells added to the distance from the parent, each time that no place is found. */
    static final int STEP_OUTWARD = 2;

    private static final int DIRECTIONS_PER_DISTANCE = 12;
    /** Even the steepest mine leans a little, or rooms could only stack in one column. */
    private static final double LEAST_SIDEWAYS = 0.15;

    private static final double CHANCE_TO_EXTEND_BRANCH = 0.4;

    /** A room that has yet to be placed; see {@link MineRoom}. */
    record Request(
            RoomShape shape, MineRoom parent, @Nullable String role, int zone, int detour) {
        static Request branch(RoomShape shape, @Nullable String role, MineRoom host) {
            return new Request(shape, host, role, host.zone(), host.detour() + 1);
        }

        MineRoom at(int id, int x, int y, int z) {
            return new MineRoom(id, shape.moved(x, y, z), parent, role, zone, parent.depth() + 1, detour);
        }
    }

    private final Recipe<TunnelLevel> recipe;
    private final Excavation excavation;
    private final List<MineRoom> chambers;
    private final int extraSpacing;
    private final Rng rng;
    private final Progress progress;
    private final double verticality;
    private final double largestRadius;
    /** Kinds are dealt from a shuffled pack, so that a small mine is not all of one kind by chance. */
    private final List<RoomKind> pack = new ArrayList<>();

    private int roomCount;

    RoomGrowth(Recipe<TunnelLevel> recipe, Excavation excavation, int extraSpacing, Rng rng, Progress progress) {
        this.recipe = recipe;
        this.excavation = excavation;
        this.chambers = excavation.chambers();
        this.extraSpacing = extraSpacing;
        this.rng = rng;
        this.progress = progress;
        verticality = recipe.get(Tunnels.VERTICALITY);
        int side = recipe.get(Tunnels.ROOM_SIZE).max();
        largestRadius = Vectors.length(side, recipe.get(Tunnels.ROOM_HEIGHT).max(), side) / 2;
    }

    final void grow(RoomCounts counts) {
        roomCount = counts.rooms();
        List<PinnedRoom> finals = PinType.at(PinnedRoom.Place.FINAL, recipe.get(Tunnels.PINS));
        List<PinnedRoom> sides = PinType.at(PinnedRoom.Place.SIDE, recipe.get(Tunnels.PINS));
        int ordinary = counts.rooms() - finals.size() - sides.size() - 1;
        int mainWay = Math.max(Math.max(1, counts.keys()), mainWayLength(ordinary));
        growMainWay(mainWay, counts.keys(), finals);
        List<MineRoom> hosts = new ArrayList<>(chambers.subList(0, mainWay));
        List<MineRoom> open = new ArrayList<>(hosts);
        for (int grown = 0; grown < ordinary - mainWay; grown++) {
            RoomShape shape = shape(nextKind());
            // The first branches give each key a side room to lie in.
            MineRoom room = grown < counts.keys()
                    ? placeAnyhow(Request.branch(shape, null, hostInZone(hosts, grown)), null)
                    : branch(shape, null, open, hosts);
            hosts.add(room);
            open.add(room);
        }
        sides.forEach(pin -> branch(RoomShape.of(pin), pin.role(), open, hosts));
    }

    /** A share of a small mine, but only about the width of a large one, which would otherwise be a long thread. */
    private int mainWayLength(int ordinaryRooms) {
        double branching = recipe.get(Tunnels.BRANCHING);
        return (int) Math.round(
                Math.min(ordinaryRooms * (1 - 0.75 * branching), 1.2 * Math.sqrt(ordinaryRooms) / branching));
    }

    private void growMainWay(int length, int keys, List<PinnedRoom> finals) {
        Vector3d flow = direction();
        BitSet locked = new BitSet();
        for (int lock = 0; lock < keys; lock++) {
            locked.set(Locks.stretch(lock, keys, IntRange.of(1, length), !finals.isEmpty())
                    .draw(rng));
        }
        RoomShape entrance = shape(RoomKind.CHAMBER);
        Cell middle = entrance.block().middle();
        MineRoom last =
                new MineRoom(0, entrance.moved(-middle.x(), -middle.y(), -middle.z()), null, Room.ENTRANCE, 0, 0, 0);
        excavation.add(last);
        report(last);
        for (int step = 1; step <= length + finals.size(); step++) {
            PinnedRoom pin = step >= length && step - length < finals.size() ? finals.get(step - length) : null;
            RoomShape shape = pin != null ? RoomShape.of(pin) : shape(step < length ? nextKind() : RoomKind.CHAMBER);
            String role = pin != null ? pin.role() : step < length ? null : Room.EXIT;
            last = placeAnyhow(new Request(shape, last, role, last.zone() + (locked.get(step) ? 1 : 0), 0), flow);
        }
    }

    /** Branches off one of the open hosts, and closes those that have no space around them. */
    private MineRoom branch(RoomShape shape, @Nullable String role, List<MineRoom> open, List<MineRoom> hosts) {
        while (!open.isEmpty()) {
            int choice = rng.chance(CHANCE_TO_EXTEND_BRANCH) ? open.size() - 1 : rng.below(open.size());
            MineRoom placed = place(Request.branch(shape, role, open.get(choice)), null, 0);
            if (placed != null) {
                return placed;
            }
            Collections.swap(open, choice, open.size() - 1);
            open.remove(open.size() - 1);
        }
        return placeAnyhow(Request.branch(shape, role, hosts.get(hosts.size() - 1)), null);
    }

    private MineRoom hostInZone(List<MineRoom> hosts, int zone) {
        List<MineRoom> inZone =
                hosts.stream().filter(room -> room.zone() == zone).collect(toReadOnlyList());
        return rng.pick(inZone.size() > 1 && zone == 0 ? inZone.subList(1, inZone.size()) : inZone);
    }

    /** Steps outward until there is space, which there must be: the rooms so far take up only so much. */
    MineRoom placeAnyhow(Request request, @Nullable Vector3dc flow) {
        for (int further = 0; ; further += STEP_OUTWARD) {
            MineRoom placed = place(request, flow, further);
            if (placed != null) {
                return placed;
            }
        }
    }

    /** Adds a room that has space where it is, and says whether it stays. */
    boolean settle(MineRoom room) {
        excavation.add(room);
        return true;
    }

    /** Adds the room near its parent, if a few tries find a place. */
    final @Nullable MineRoom place(Request request, @Nullable Vector3dc flow, int further) {
        Block from = request.parent().block();
        Block block = request.shape().block();
        double distance = from.radius()
                + Math.max(largestRadius, block.radius())
                + recipe.get(Tunnels.SPACING).draw(rng)
                + extraSpacing
                + further;
        for (int i = 0; i < DIRECTIONS_PER_DISTANCE; i++) {
            Vector3d way = direction();
            way.mul(flow != null && Vectors.dot(way, flow) < 0 ? -distance : distance);
            int x = offset(from, block, way, 0);
            int y = verticality == 0 ? from.y0() : offset(from, block, way, 1);
            int z = offset(from, block, way, 2);
            // The distance only keeps clear of the parent, and not always of that, so every room is tested.
            if (excavation.isUntouched(block.moved(x, y, z).grown(GAP))) {
                MineRoom room = request.at(chambers.size(), x, y, z);
                return settle(room) ? report(room) : null;
            }
        }
        return null;
    }

    private static int offset(Block from, Block block, Vector3dc way, int axis) {
        return from.start(axis) + (int) Math.round((from.size(axis) - block.size(axis)) / 2.0 + way.get(axis));
    }

    private Vector3d direction() {
        Vector3d even = rng.unitVector();
        double sideways = Math.max(LEAST_SIDEWAYS, 1 - verticality);
        Vector3d way = Vectors.unit(even.x * sideways, even.y * verticality, even.z * sideways);
        return Vectors.isFinite(way) ? way : new Vector3d(1, 0, 0);
    }

    private RoomKind nextKind() {
        if (pack.isEmpty()) {
            pack.addAll(recipe.get(Tunnels.ROOM_KINDS));
            rng.shuffle(pack);
        }
        return pack.remove(pack.size() - 1);
    }

    private RoomShape shape(RoomKind kind) {
        return RoomShape.draw(kind, recipe.get(Tunnels.ROOM_SIZE), recipe.get(Tunnels.ROOM_HEIGHT), rng);
    }

    final MineRoom report(MineRoom room) {
        progress.step(Listener.Step.ROOM, excavation.centre(room.block().middle()));
        progress.report(chambers.size(), roomCount);
        return room;
    }
}
