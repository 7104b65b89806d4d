package dev.pcg.mesh;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3fc;

/** A convex hull that grows a point at a time. Its points lie on a lattice, so that every test of sides is exact. */
final class LatticeHull {
    /** The most steps across which points may lie, for their products to fit a long. */
    static final int STEPS = 1 << 17;

    private static final int NONE = -1;

    private record Facet(int a, int b, int c, long x, long y, long z, long offset) {
        boolean hasEdge(int from, int to) {
            return (a == from && b == to) || (b == from && c == to) || (c == from && a == to);
        }
    }

    /** Three numbers a point. */
    private final int[] points;

    private final List<Facet> facets = new ArrayList<>();
    private final List<Facet> seen = new ArrayList<>();

    /** Starts as both sides of a triangle. */
    LatticeHull(int[] points, int a, int b, int c) {
        this.points = points;
        facets.add(facet(a, b, c));
        facets.add(facet(a, c, b));
    }

    /**
     * The hull of some points, by adding the farthest one each time. It has no volume if they lie in a plane.
     *
     * @param slack the distance by which a point may be left outside; more are left once it has the most corners
     */
    static LatticeHull around(int[] points, int mostCorners, double slack) {
        int count = points.length / 3;
        int a = greatest(count, point -> squareBetween(points, 0, point));
        int b = greatest(count, point -> squareBetween(points, a, point));
        LatticeHull line = new LatticeHull(points, a, b, b);
        LatticeHull hull = new LatticeHull(points, a, b, greatest(count, point -> sizeOf(line.facet(a, b, point))));
        hull.include(greatest(count, point -> (double) Math.abs(hull.heightOf(point, 0))));
        hull.grow(mostCorners, slack);
        return hull;
    }

    /** How far a point is in front of a facet, times twice the facet's area. */
    long heightOf(int point, int facet) {
        return heightOf(point, facets.get(facet));
    }

    /** Replaces the facets that a point can see with a cone from their rim to it, and returns how many others stay. */
    int include(int apex) {
        seen.clear();
        int kept = 0;
        for (int i = 0; i < facets.size(); i++) {
            Facet facet = facets.get(i);
            if (heightOf(apex, facet) > 0) {
                seen.add(facet);
            } else {
                facets.set(kept++, facet);
            }
        }
        facets.subList(kept, facets.size()).clear();
        for (Facet facet : seen) {
            raise(facet.a, facet.b, apex);
            raise(facet.b, facet.c, apex);
            raise(facet.c, facet.a, apex);
        }
        return kept;
    }

    double volume() {
        double sixfold = 0;
        for (Facet facet : facets) {
            sixfold -= (double) heightOf(facets.get(0).a, facet);
        }
        return sixfold / 6;
    }

    /** The indices of the points at its corners, in order. */
    int[] corners() {
        return Arrays.stream(triangles()).distinct().sorted().toArray();
    }

    /** @param place where the point with an index really lies */
    ConvexHull toConvexHull(IntFunction<Vector3fc> place) {
        int[] corners = corners();
        return new ConvexHull(
                Arrays.stream(corners).mapToObj(place).collect(toReadOnlyList()),
                Arrays.stream(triangles())
                        .mapToObj(point -> Arrays.binarySearch(corners, point))
                        .collect(toReadOnlyList()));
    }

    private void grow(int mostCorners, double slack) {
        // The points that are still outside, each with a facet that it can see, and its distance from that.
        int outside = points.length / 3;
        int[] waiting = new int[outside];
        Arrays.setAll(waiting, point -> point);
        Facet[] below = new Facet[outside];
        double[] distances = new double[outside];
        int apex = NONE;
        for (int corners = 4, firstNew = 0; corners < mostCorners; ) {
            int kept = 0;
            int farthest = NONE;
            for (int i = 0; i < outside; i++) {
                int point = waiting[i];
                if (apex == NONE || heightOf(apex, below[point]) > 0) {
                    assign(point, apex == NONE ? 0 : firstNew, below, distances);
                }
                if (distances[point] > 0) {
                    waiting[kept++] = point;
                    farthest = farthest == NONE || distances[point] > distances[farthest] ? point : farthest;
                }
            }
            outside = kept;
            if (farthest != NONE && distances[farthest] > slack) {
                apex = farthest;
                firstNew = include(apex);
                corners++;
            } else if (farthest == NONE || apex == NONE) {
                return;
            } else {
                // A point that is near its own facet may be far from a later one, so all are measured again.
                apex = NONE;
            }
        }
    }

    /** Finds the facet, from a given one on, that a point is farthest in front of. */
    private void assign(int point, int firstFacet, Facet[] below, double[] distances) {
        distances[point] = 0;
        for (int next = firstFacet; next < facets.size(); next++) {
            long height = heightOf(point, next);
            double distance = height > 0 ? height / sizeOf(facets.get(next)) : 0;
            if (distance > distances[point]) {
                distances[point] = distance;
                below[point] = facets.get(next);
            }
        }
    }

    private void raise(int from, int to, int apex) {
        for (Facet other : seen) {
            if (other.hasEdge(to, from)) {
                return;
            }
        }
        facets.add(facet(from, to, apex));
    }

    private int[] triangles() {
        int[] triangles = new int[3 * facets.size()];
        for (int i = 0; i < facets.size(); i++) {
            triangles[3 * i] = facets.get(i).a;
            triangles[3 * i + 1] = facets.get(i).b;
            triangles[3 * i + 2] = facets.get(i).c;
        }
        return triangles;
    }

    private Facet facet(int a, int b, int c) {
        long x = crossOf(points, a, b, c, 0);
        long y = crossOf(points, a, b, c, 1);
        long z = crossOf(points, a, b, c, 2);
        return new Facet(a, b, c, x, y, z, x * points[3 * a] + y * points[3 * a + 1] + z * points[3 * a + 2]);
    }

    /** One component of a triangle's normal, which is twice as long as its area. */
    static long crossOf(int[] points, int a, int b, int c, int axis) {
        int u = axis == 2 ? 0 : axis + 1;
        int v = axis == 0 ? 2 : axis - 1;
        return (long) (points[3 * b + u] - points[3 * a + u]) * (points[3 * c + v] - points[3 * a + v])
                - (long) (points[3 * b + v] - points[3 * a + v]) * (points[3 * c + u] - points[3 * a + u]);
    }

    private long heightOf(int point, Facet facet) {
        return facet.x * points[3 * point]
                + facet.y * points[3 * point + 1]
                + facet.z * points[3 * point + 2]
                - facet.offset;
    }

    private static double sizeOf(Facet facet) {
        return Vectors.length((double) facet.x, (double) facet.y, (double) facet.z);
    }

    private static double squareBetween(int[] points, int a, int b) {
        double x = points[3 * a] - points[3 * b];
        double y = points[3 * a + 1] - points[3 * b + 1];
        double z = points[3 * a + 2] - points[3 * b + 2];
        return x * x + y * y + z * z;
    }

    private static int greatest(int count, IntToDoubleFunction measure) {
        int best = 0;
        double most = 0;
        for (int point = 0; point < count; point++) {
            double value = measure.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }
}
