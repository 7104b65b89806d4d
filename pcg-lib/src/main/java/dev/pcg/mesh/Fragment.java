package dev.pcg.mesh;

import dev.pcg.internal.IntList;
import java.util.Arrays;

/**
 * What lies of a solid within a box, as triangles on a lattice, and the best place to cut it in two. Volumes are those
 * of hulls round the points that lie furthest in some fixed directions.
 */
final class Fragment {
    private static final int SLABS = 16;
    /** Each also stands for its opposite. They are stretched with the fragment, so that thin ones get their share. */
    private static final int[] DIRECTIONS = {
        1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, -1, 0, 1, 0, 1, 1, 0, -1, 0, 1, 1, 0, 1, -1, 1, 1, 1, 1, 1, -1, 1, -1, 1,
        1, -1, -1, 3, 1, 1, 3, 1, -1, 3, -1, 1, 3, -1, -1, 1, 3, 1, 1, 3, -1, -1, 3, 1, -1, 3, -1, 1, 1, 3, 1, -1, 3,
        -1, 1, 3, -1, -1, 3
    };

    private static final int WAYS = 2 * DIRECTIONS.length / 3;
    /** Where no cut gains much, as in a ring, the one nearest the middle of the longest side leads on best. */
    private static final double WORTH_OF_BALANCE = 0.03;

    /** Nine numbers a triangle. */
    final int[] corners;
    /** The least x, y and z of the box that it was cut to, and then the greatest. */
    final int[] box;

    final double volume;
    int cutAxis;
    int cutAt;
    /** The volume that the cut saves, and a little for its balance. */
    double gain = Double.NEGATIVE_INFINITY;

    private final int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
    private final int[] size = new int[3];
    private final float[] directions = new float[DIRECTIONS.length];
    private final Extremes whole = new Extremes();

    /** For each direction, the point that lies furthest that way. */
    private final class Extremes {
        final float[] reaches = new float[WAYS];
        final int[] points = new int[3 * WAYS];

        Extremes() {
            Arrays.fill(reaches, Float.NEGATIVE_INFINITY);
        }

        void add(int[] numbers, int at) {
            for (int way = 0, i = 0; way < WAYS; way += 2, i += 3) {
                float reach = directions[i] * numbers[at]
                        + directions[i + 1] * numbers[at + 1]
                        + directions[i + 2] * numbers[at + 2];
                offer(way, reach, numbers, at);
                offer(way + 1, -reach, numbers, at);
            }
        }

        Extremes add(Extremes other) {
            for (int way = 0; way < WAYS; way++) {
                offer(way, other.reaches[way], other.points, 3 * way);
            }
            return this;
        }

        double volume() {
            return LatticeHull.around(points, WAYS, 0).volume();
        }

        private void offer(int way, float reach, int[] numbers, int at) {
            if (reach > reaches[way]) {
                reaches[way] = reach;
                System.arraycopy(numbers, at, points, 3 * way, 3);
            }
        }
    }

    Fragment(int[] corners, int[] box) {
        this.corners = corners;
        this.box = box;
        for (int axis = 0; axis < 3; axis++) {
            int high = Integer.MIN_VALUE;
            for (int at = axis; at < corners.length; at += 3) {
                low[axis] = Math.min(low[axis], corners[at]);
                high = Math.max(high, corners[at]);
            }
            size[axis] = high - low[axis];
        }
        for (int i = 0; i < directions.length; i++) {
            directions[i] = DIRECTIONS[i] / (size[i % 3] + 1f);
        }
        for (int at = 0; at < corners.length; at += 3) {
            whole.add(corners, at);
        }
        volume = whole.volume();
    }

    /** The points whose hull gave its volume. */
    int[] outline() {
        return whole.points;
    }

    /** Works out the cut and its gain. A sliver gets none. */
    Fragment planCut() {
        int longest = Math.max(size[0], Math.max(size[1], size[2]));
        for (int axis = 0; axis < 3; axis++) {
            if (size[axis] < 2 * SLABS) {
                continue;
            }
            Extremes[] slabs = slabsAlong(axis);
            double[] before = new double[SLABS];
            Extremes side = new Extremes();
            for (int plane = 1; plane < SLABS; plane++) {
                before[plane] = side.add(slabs[plane - 1]).volume();
            }
            side = new Extremes();
            for (int plane = SLABS - 1; plane > 0; plane--) {
                double balance = 2.0 * Math.min(plane, SLABS - plane) / SLABS * size[axis] / longest;
                double saved = volume * (1 + WORTH_OF_BALANCE * balance)
                        - before[plane]
                        - side.add(slabs[plane]).volume();
                if (saved > gain) {
                    gain = saved;
                    cutAxis = axis;
                    cutAt = planeAt(axis, plane);
                }
            }
        }
        return this;
    }

    /** The triangles on one side of its cut: -1 for the low side, 1 for the high. */
    static IntList clip(int[] corners, int axis, int plane, int side) {
        IntList kept = new IntList(corners.length);
        int[] polygon = new int[12];
        for (int first = 0; first < corners.length; first += 9) {
            int length = 0;
            boolean reachesIn = false;
            boolean reachesOut = false;
            for (int from = first; from < first + 9; from += 3) {
                int to = from == first + 6 ? first : from + 3;
                int depth = Integer.signum(side * (corners[from + axis] - plane));
                reachesIn |= depth > 0;
                reachesOut |= depth < 0;
                if (depth >= 0) {
                    System.arraycopy(corners, from, polygon, length, 3);
                    length += 3;
                }
                if (depth * Integer.signum(side * (corners[to + axis] - plane)) < 0) {
                    cross(corners, from, to, axis, plane, polygon, length);
                    length += 3;
                }
            }
            // A face in the plane itself goes with the solid behind it.
            int point = first / 3;
            if (reachesIn
                    || (!reachesOut && side * LatticeHull.crossOf(corners, point, point + 1, point + 2, axis) < 0)) {
                for (int next = 6; next < length; next += 3) {
                    for (int i = 0; i < 9; i++) {
                        kept.add(polygon[i < 3 ? i : next - 6 + i]);
                    }
                }
            }
        }
        return kept;
    }

    private Extremes[] slabsAlong(int axis) {
        Extremes[] slabs = new Extremes[SLABS];
        Arrays.setAll(slabs, slab -> new Extremes());
        int[] crossing = new int[3];
        for (int from = 0; from < corners.length; from += 3) {
            int to = from % 9 == 6 ? from - 6 : from + 3;
            int start = slabOf(corners[from + axis], axis);
            int end = slabOf(corners[to + axis], axis);
            slabs[start].add(corners, from);
            for (int plane = Math.min(start, end) + 1; plane <= Math.max(start, end); plane++) {
                cross(corners, from, to, axis, planeAt(axis, plane), crossing, 0);
                slabs[plane - 1].add(crossing, 0);
                slabs[plane].add(crossing, 0);
            }
        }
        return slabs;
    }

    private int slabOf(int coordinate, int axis) {
        return Math.min(SLABS - 1, (coordinate - low[axis]) * SLABS / size[axis]);
    }

    /** The least coordinate within a slab. */
    private int planeAt(int axis, int slab) {
        return low[axis] + (slab * size[axis] + SLABS - 1) / SLABS;
    }

    /** Stores the point at which an edge meets a plane. */
    private static void cross(int[] corners, int from, int to, int axis, int plane, int[] into, int at) {
        double share = (double) (plane - corners[from + axis]) / (corners[to + axis] - corners[from + axis]);
        for (int i = 0; i < 3; i++) {
            into[at + i] = (int) Math.rint(corners[from + i] + share * (corners[to + i] - corners[from + i]));
        }
    }
}
