package dev.pcg.level.tunnel;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.internal.IntList;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Adds tunnels that close loops. They stay within one zone or copy a lock, so none leads round a door. */
final class LoopDigger {
    /** The order in which tunnels are best doubled. */
    static final Comparator<Tunnel> PLAIN_FIRST =
            Comparator.comparingInt(tunnel -> (tunnel.to().isSealed() ? 2 : 0) + (tunnel.key() != null ? 1 : 0));

    /** Rooms count as near within this many times the usual distance between joined rooms. */
    private static final double REACH = 1.9;
    /** A loop through more rooms than this is no better for it. */
    private static final int LONGEST_WANTED = 5;

    private record Pair(MineRoom from, MineRoom to, double cost) {}

    private final Excavation excavation;
    private final List<MineRoom> rooms;
    private final Digger digger;
    private final Rng rng;
    private final Progress progress;

    LoopDigger(Excavation excavation, Digger digger, Rng rng, Progress progress) {
        this.excavation = excavation;
        this.rooms = excavation.chambers();
        this.digger = digger;
        this.rng = rng;
        this.progress = progress;
    }

    /** Digs exactly so many; false if they do not fit. */
    boolean dig(int loops) {
        int wanted = excavation.tunnels().size() + loops;
        joinNearRooms(loops);
        doubleTunnels(wanted);
        return excavation.tunnels().size() == wanted;
    }

    /** Digs up to so many, each between two rooms that are not yet joined. */
    void joinNearRooms(int loops) {
        if (loops == 0) {
            return;
        }
        int wanted = excavation.tunnels().size() + loops;
        List<Pair> pairs = nearPairs();
        boolean[] dug = new boolean[pairs.size()];
        int[] loopsAt = new int[rooms.size()];
        // The first round spreads the loops over different rooms, and only the last gives up the mine's style.
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < pairs.size() && excavation.tunnels().size() < wanted; i++) {
                Pair pair = pairs.get(i);
                boolean crowded = round == 0 && loopsAt[pair.from.id()] + loopsAt[pair.to.id()] > 0;
                if (!dug[i] && !crowded && digger.dig(pair.from, pair.to, null, round == 2)) {
                    dug[i] = true;
                    loopsAt[pair.from.id()]++;
                    loopsAt[pair.to.id()]++;
                    progress.report(loops - (wanted - excavation.tunnels().size()), loops);
                }
            }
        }
    }

    /** Pairs not yet joined, best first: near in space but far apart along the tunnels. */
    private List<Pair> nearPairs() {
        double usual = excavation.tunnels().stream()
                        .mapToLong(tunnel -> Math.round(distance(tunnel.from(), tunnel.to())))
                        .sum()
                / (double) excavation.tunnels().size();
        int reach = (int) (REACH * usual);
        BlockIndex centres = new BlockIndex(reach);
        List<MineRoom> listed = new ArrayList<>();
        List<Pair> pairs = new ArrayList<>();
        for (MineRoom room : rooms) {
            if (room.isSealed()) {
                continue;
            }
            Block centre = Block.of(room.block().middle());
            IntList near = centres.overlapping(centre.grown(reach));
            for (int i = 0; i < near.size(); i++) {
                MineRoom other = listed.get(near.get(i));
                double distance = distance(room, other);
                int hops = other.zone() == room.zone() && distance <= reach ? hops(room, other) : 0;
                if (hops > 1) {
                    pairs.add(new Pair(other, room, distance / usual - 0.15 * hops + rng.uniform(0, 0.3)));
                }
            }
            centres.add(centre);
            listed.add(room);
        }
        // Sorted as plain numbers: the cost, made positive, above the pair's place.
        long[] order = new long[pairs.size()];
        Arrays.setAll(order, i -> ((long) Float.floatToIntBits((float) pairs.get(i).cost + 1) << 32) | i);
        Arrays.sort(order);
        return Arrays.stream(order).mapToObj(packed -> pairs.get((int) packed)).collect(toReadOnlyList());
    }

    /** The last resort: a second tunnel beside a first, with the same lock. */
    private void doubleTunnels(int wanted) {
        if (excavation.tunnels().size() == wanted) {
            return;
        }
        List<Tunnel> firsts = new ArrayList<>(excavation.tunnels().subList(0, rooms.size() - 1));
        rng.shuffle(firsts);
        firsts.sort(PLAIN_FIRST);
        for (int i = 0; i < firsts.size() && excavation.tunnels().size() < wanted; i++) {
            digger.dig(firsts.get(i).from(), firsts.get(i).to(), firsts.get(i).key(), true);
        }
    }

    /** The tunnels between two rooms in the tree, counted up to the longest wanted. */
    private static int hops(MineRoom first, MineRoom second) {
        MineRoom a = first;
        MineRoom b = second;
        int hops = 0;
        for (; a.id() != b.id() && hops < LONGEST_WANTED; hops++) {
            if (a.depth() >= b.depth()) {
                a = Objects.requireNonNull(a.parent());
            } else {
                b = Objects.requireNonNull(b.parent());
            }
        }
        return hops;
    }

    private static double distance(MineRoom first, MineRoom second) {
        Cell a = first.block().middle();
        Cell b = second.block().middle();
        return Vectors.length(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
    }
}
