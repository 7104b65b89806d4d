package dev.pcg.level.tunnel;

import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;

/** The pairs of rooms that a loop might join, best first: near in space but far apart along the tunnels. */
final class NearPairs {
    /** Rooms count as near within this many times the usual distance between joined rooms. */
    private static final double REACH = 1.9;
    /** A loop through more rooms than this is no better for it. */
    private static final int LONGEST_WANTED = 5;

    private static final double WORTH_OF_A_HOP = 0.15;
    private static final double LARGEST_WHIM = 0.3;

    // Each room is a row of numbers, since in a large mine following references costs more than all the rest.
    private static final int ZONE = 3;
    private static final int DEPTH = 4;
    private static final int PARENT = 5;
    private static final int ROW = 6;

    private final int[] rows;
    /** The two rooms of each pair, and then the bits of its cost. */
    private final IntList pairs = new IntList();
    /** Sorted as plain numbers: the cost, made positive, above the pair's place. */
    private final long[] order;

    NearPairs(Excavation excavation, Rng rng) {
        List<MineRoom> rooms = excavation.chambers();
        rows = new int[ROW * rooms.size()];
        rooms.forEach(this::addRow);
        double usual = excavation.tunnels().stream()
                        .mapToLong(tunnel -> Math.round(
                                distance(tunnel.from().id(), tunnel.to().id())))
                        .sum()
                / (double) excavation.tunnels().size();
        find(rooms, usual, rng);
        order = new long[pairs.size() / 3];
        Arrays.setAll(order, i -> (long) pairs.get(3 * i + 2) << 32 | i);
        Arrays.sort(order);
    }

    int count() {
        return order.length;
    }

    /** The id of a pair's earlier room. */
    int from(int rank) {
        return pairs.get(3 * (int) order[rank]);
    }

    int to(int rank) {
        return pairs.get(3 * (int) order[rank] + 1);
    }

    private void addRow(MineRoom room) {
        int row = ROW * room.id();
        for (int axis = 0; axis < 3; axis++) {
            rows[row + axis] = room.block().middle().get(axis);
        }
        MineRoom parent = room.parent();
        rows[row + ZONE] = room.zone();
        rows[row + DEPTH] = room.depth();
        rows[row + PARENT] = parent == null ? Room.NONE : parent.id();
    }

    private void find(List<MineRoom> rooms, double usual, Rng rng) {
        int reach = (int) (REACH * usual);
        BlockIndex centres = new BlockIndex(reach);
        IntList listed = new IntList(rooms.size());
        for (MineRoom room : rooms) {
            if (room.isSealed()) {
                continue;
            }
            Block centre = Block.of(room.block().middle());
            centres.search(centre.grown(reach), (block, number) -> {
                int other = listed.get(number);
                double distance = distance(room.id(), other);
                int hops = rows[ROW * other + ZONE] == room.zone() && distance <= reach ? hops(room.id(), other) : 0;
                if (hops > 1) {
                    double cost = distance / usual - WORTH_OF_A_HOP * hops + rng.uniform(0, LARGEST_WHIM);
                    pairs.add(other);
                    pairs.add(room.id());
                    pairs.add(Float.floatToIntBits((float) cost + 1));
                }
                return true;
            });
            centres.add(centre);
            listed.add(room.id());
        }
    }

    /** The tunnels between two rooms in the tree, counted up to the longest wanted. */
    private int hops(int first, int second) {
        int a = first;
        int b = second;
        int hops = 0;
        for (; a != b && hops < LONGEST_WANTED; hops++) {
            if (rows[ROW * a + DEPTH] >= rows[ROW * b + DEPTH]) {
                a = rows[ROW * a + PARENT];
            } else {
                b = rows[ROW * b + PARENT];
            }
        }
        return hops;
    }

    private double distance(int first, int second) {
        int a = ROW * first;
        int b = ROW * second;
        return Vectors.length(rows[a] - rows[b], rows[a + 1] - rows[b + 1], rows[a + 2] - rows[b + 2]);
    }
}
