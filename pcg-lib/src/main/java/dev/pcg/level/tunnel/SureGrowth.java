package dev.pcg.level.tunnel;

import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Grows a mine in a way that cannot fail. Rooms are placed as usual, but each is joined to its parent at once, and is
 * taken back if it cannot be. No later room or tunnel can then cut it off.
 *
 * <p>Every room finds a place, because an untouched {@link Lane} is always kept for it: one east from the newest room
 * of the main way, while that grows, and one west from the entrance for the branches. A room that would touch a lane,
 * or that extends the main way and has no lane of its own, is taken back too. When a bounded number of tries fail, the
 * room goes at the end of the lane, past all that is dug, so that the lane which goes on from it is untouched again.
 * Side pins are placed last, so only another side pin can come to lie behind one.
 *
 * <p>Every loop finds a place, because there are fewer loops than rooms, and for each loop one room is joined to its
 * parent twice, which a lane allows as well. These spare tunnels make up for the loops that cannot be dug at the end.
 */
class SureGrowth extends RoomGrowth {
    /** How many distances from its parent are tried for a room, before it goes on a lane. */
    private static final int DISTANCES = 8;

    private final RoomCounts counts;
    private final Seed seed;
    private final Progress progress;
    private final Excavation draft;
    private final Digger digger;
    private final List<Tunnel> tree = new ArrayList<>();
    private final List<Tunnel> spares = new ArrayList<>();

    /** Holds all that is dug; null until there is more than the entrance. */
    private @Nullable Block bounds;

    private int westernmostHost;

    SureGrowth(Recipe<TunnelLevel> recipe, RoomCounts counts, Seed seed, Progress progress) {
        this(recipe, counts, seed, progress, new Excavation(recipe.get(Tunnels.TUNNEL_WIDTH)));
    }

    private SureGrowth(Recipe<TunnelLevel> recipe, RoomCounts counts, Seed seed, Progress progress, Excavation draft) {
        super(recipe, draft, 0, seed.child("rooms").rng(), progress);
        this.counts = counts;
        this.seed = seed;
        this.progress = progress;
        this.draft = draft;
        digger = new Digger(recipe, draft, seed.child("tunnels"), progress);
    }

    final Excavation excavate() {
        progress.phase("placing rooms");
        grow(counts);

        progress.phase("adding loops");
        int firstLoop = draft.tunnels().size();
        new LoopDigger(draft, digger, seed.child("loops").rng(), progress).joinNearRooms(counts.loops());
        List<Tunnel> loops = draft.tunnels().subList(firstLoop, draft.tunnels().size());

        List<Tunnel> kept = new ArrayList<>(tree);
        kept.addAll(loops);
        spares.sort(LoopDigger.PLAIN_FIRST);
        kept.addAll(spares.subList(0, counts.loops() - loops.size()));
        return draft.withOnly(kept);
    }

    @Override
    final MineRoom placeAnyhow(Request request, @Nullable Vector3dc flow) {
        // A main way that drifted west would keep running into its own lanes.
        Vector3dc eastward = flow == null ? null : new Vector3d(Math.abs(flow.x()), flow.y(), flow.z());
        for (int distance = 0; distance < DISTANCES; distance++) {
            MineRoom placed = place(request, eastward, distance * STEP_OUTWARD);
            if (placed != null) {
                return placed;
            }
        }
        if (request.detour() == 0) {
            return placeOn(new Lane(request.parent(), Side.EAST), request);
        }
        Lane lane = branchLane();
        MineRoom room = placeOn(lane, Request.branch(request.shape(), request.role(), lane.owner()));
        westernmostHost = room.id();
        return room;
    }

    @Override
    boolean settle(MineRoom room) {
        MineRoom parent = Objects.requireNonNull(room.parent());
        boolean stays = draft.attempt(() -> {
            draft.add(room);
            return leavesLanes(room)
                    && digger.dig(parent, room, room.lock(), true)
                    && (!needsSpare(room) || digger.dig(parent, room, room.lock(), true))
                    && leavesLanes(room);
        });
        if (stays) {
            keep(room);
        }
        return stays;
    }

    private MineRoom placeOn(Lane lane, Request request) {
        MineRoom room = lane.place(request, draft.chambers().size(), bounds());
        draft.add(room);
        draft.add(lane.tunnelTo(room, -1));
        if (needsSpare(room)) {
            draft.add(lane.tunnelTo(room, 1));
        }
        keep(room);
        return report(room);
    }

    private boolean leavesLanes(MineRoom newest) {
        Block all = boundsWith(newest);
        Block west = branchLane().rock(all);
        if (newest.detour() > 0) {
            return draft.isUntouched(west);
        }
        Block east = new Lane(newest, Side.EAST).rock(all);
        return draft.isUntouched(west) && draft.isUntouched(east) && !east.overlaps(west);
    }

    /** Spreads exactly as many spares as there are loops over the rooms after the entrance. */
    private boolean needsSpare(MineRoom room) {
        return (long) room.id() * counts.loops() / (counts.rooms() - 1) > spares.size();
    }

    private void keep(MineRoom newest) {
        bounds = boundsWith(newest);
        List<Tunnel> dug = newTunnels();
        tree.add(dug.get(0));
        spares.addAll(dug.subList(1, dug.size()));
    }

    private Lane branchLane() {
        return new Lane(draft.chambers().get(westernmostHost), Side.WEST);
    }

    private Block bounds() {
        return bounds != null ? bounds : draft.chambers().get(0).block();
    }

    private Block boundsWith(MineRoom newest) {
        return newTunnels().stream().map(Tunnel::extent).reduce(bounds().union(newest.block()), Block::union);
    }

    private List<Tunnel> newTunnels() {
        return draft.tunnels()
                .subList(tree.size() + spares.size(), draft.tunnels().size());
    }
}
