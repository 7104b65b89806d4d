package dev.pcg.mesh;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.IntList;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Covers a mesh with a few hulls. It cuts the mesh into too many fragments, each time along the axis and at the place
 * that takes the most empty space out of a hull. Then it joins the two that add the least, again and again.
 */
final class ConvexDecomposition {
    private static final int FRAGMENTS_FOR_PART = 3;
    /** Unity takes a convex collider of up to 255 triangles. */
    private static final int MOST_CORNERS = 120;

    private static final int CORNERS_OF_ESTIMATE = 40;
    /** How far the mesh may stand out of a hull to save a corner, as a share of its longest side. */
    private static final double SLACK = 0.001;
    /** A part is not worth having unless it saves this share of the volume of all. */
    private static final double WORTH_OF_PART = 0.03;
    /** Keeps rays off the lattice, and so off the edges of triangles. */
    private static final double OFF_U = 0.37139;

    private static final double OFF_V = 0.21713;

    /** Fragments that get one hull, with the points and volume of a rough one. */
    @SuppressWarnings("ArrayRecordComponent") // Groups are compared only by identity.
    private record Group(List<Fragment> fragments, int[] outline, double volume) {
        static Group of(List<Fragment> fragments, int[] points) {
            LatticeHull hull = LatticeHull.around(points, CORNERS_OF_ESTIMATE, 0);
            int[] outline = Arrays.stream(hull.corners())
                    .flatMap(corner -> Arrays.stream(points, 3 * corner, 3 * corner + 3))
                    .toArray();
            return new Group(fragments, outline, hull.volume());
        }

        Group with(Group other) {
            List<Fragment> both = new ArrayList<>(fragments);
            both.addAll(other.fragments);
            return of(both, concat(outline, other.outline));
        }
    }

    private record Join(Group first, Group second, Group both) {
        double cost() {
            return both.volume - first.volume - second.volume;
        }
    }

    private final Vector3d centre;
    private final double step;
    private final double slack;
    /** Nine numbers a triangle. */
    private final int[] corners;

    ConvexDecomposition(Mesh mesh) {
        Bounds bounds = mesh.bounds();
        step = Math.scalb(2.0 / LatticeHull.STEPS, Math.getExponent(bounds.longestSide()));
        slack = SLACK * bounds.longestSide() / step;
        centre = new Vector3d(bounds.centre());
        centre.set(Math.rint(centre.x / step), Math.rint(centre.y / step), Math.rint(centre.z / step));
        FloatBuffer positions = mesh.positions();
        IntBuffer indices = mesh.indices();
        corners = new int[9 * mesh.triangleCount()];
        Arrays.setAll(corners, at ->
                (int) Math.rint(positions.get(3 * indices.get(at / 3) + at % 3) / step - centre.get(at % 3)));
    }

    List<ConvexHull> parts(int most) {
        ConvexHull whole = hullOf(corners, 0);
        if (most == 1) {
            return List.of(whole);
        }
        List<ConvexHull> parts = join(cut(FRAGMENTS_FOR_PART * most), most).stream()
                .map(this::hullOf)
                .collect(toReadOnlyList());
        double all = parts.stream().mapToDouble(ConvexHull::volume).reduce(0, Double::sum);
        return whole.volume() - all > WORTH_OF_PART * all * parts.size() ? parts : List.of(whole);
    }

    private List<Fragment> cut(int wanted) {
        int far = LatticeHull.STEPS;
        List<Fragment> fragments = new ArrayList<>();
        fragments.add(new Fragment(corners, new int[] {-far, -far, -far, far, far, far}).planCut());
        for (int cuts = 1; cuts < wanted; cuts++) {
            Fragment best = Collections.max(fragments, Comparator.comparingDouble(fragment -> fragment.gain));
            if (best.gain == Double.NEGATIVE_INFINITY) {
                break;
            }
            fragments.remove(best);
            IntList rim = rimOfCut(best);
            for (int side = -1; side <= 1; side += 2) {
                int[] box = best.box.clone();
                box[side < 0 ? 3 + best.cutAxis : best.cutAxis] = best.cutAt;
                IntList half = Fragment.clip(best.corners, best.cutAxis, best.cutAt, side);
                fragments.add(new Fragment(concat(half.toArray(), rim.toArray()), box).planCut());
            }
        }
        return fragments;
    }

    /**
     * The stretches of a cut's four edges that lie inside the solid, as triangles with no area. Without them a corner
     * of a box that is deep inside would be missing from its hull.
     */
    private IntList rimOfCut(Fragment fragment) {
        IntList rim = new IntList();
        for (int edge = 0; edge < 4; edge++) {
            int along = (fragment.cutAxis + 1 + edge / 2) % 3;
            int across = 3 - fragment.cutAxis - along;
            int[] point = new int[3];
            point[fragment.cutAxis] = fragment.cutAt;
            point[across] = fragment.box[across + 3 * (edge % 2)];
            int depth = 0;
            int start = 0;
            for (int crossing : crossings(point, along)) {
                start = depth == 0 ? Math.max(crossing >> 1, fragment.box[along]) : start;
                depth += (crossing & 1) == 0 ? 1 : -1;
                int end = Math.min(crossing >> 1, fragment.box[3 + along]);
                for (int i = 0; depth == 0 && (crossing & 1) == 1 && start < end && i < 9; i++) {
                    rim.add(i % 3 != along ? point[i % 3] : i < 3 ? start : end);
                }
            }
        }
        return rim;
    }

    /** Where a line along an axis meets the mesh, in order: each coordinate doubled, and one more on the way out. */
    private int[] crossings(int[] through, int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        IntList found = new IntList();
        double[] weights = new double[3];
        for (int first = 0; first < corners.length; first += 9) {
            for (int corner = 0; corner < 3; corner++) {
                int from = first + 3 * ((corner + 1) % 3);
                int to = first + 3 * ((corner + 2) % 3);
                weights[corner] = (corners[from + u] - through[u] - OFF_U) * (corners[to + v] - through[v] - OFF_V)
                        - (corners[from + v] - through[v] - OFF_V) * (corners[to + u] - through[u] - OFF_U);
            }
            if (weights[0] * weights[1] > 0 && weights[0] * weights[2] > 0) {
                double at = (weights[0] * corners[first + axis]
                                + weights[1] * corners[first + 3 + axis]
                                + weights[2] * corners[first + 6 + axis])
                        / (weights[0] + weights[1] + weights[2]);
                found.add(2 * (int) Math.rint(at) + (weights[0] > 0 ? 1 : 0));
            }
        }
        int[] sorted = found.toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    @SuppressWarnings("ReferenceEquality")
    private static List<Group> join(List<Fragment> fragments, int most) {
        List<Group> groups = new ArrayList<>();
        List<Join> joins = new ArrayList<>();
        fragments.forEach(fragment -> add(Group.of(List.of(fragment), fragment.outline()), groups, joins));
        while (groups.size() > 1) {
            Join best = Collections.min(joins, Comparator.comparingDouble(Join::cost));
            double all = groups.stream().mapToDouble(Group::volume).reduce(0, Double::sum);
            if (groups.size() <= most && best.cost() > WORTH_OF_PART * all) {
                break;
            }
            for (Group gone : List.of(best.first, best.second)) {
                groups.removeIf(group -> group == gone);
                joins.removeIf(join -> join.first == gone || join.second == gone);
            }
            add(best.both, groups, joins);
        }
        return groups;
    }

    private static void add(Group group, List<Group> groups, List<Join> joins) {
        groups.forEach(other -> joins.add(new Join(other, group, other.with(group))));
        groups.add(group);
    }

    private ConvexHull hullOf(Group group) {
        int[] points = group.fragments.stream()
                .map(fragment -> fragment.corners)
                .reduce(ConvexDecomposition::concat)
                .orElseThrow();
        return hullOf(points, 0);
    }

    /** Points in a plane are thickened along one axis after another, as no engine takes a flat hull. */
    private ConvexHull hullOf(int[] points, int axis) {
        LatticeHull hull = LatticeHull.around(points, MOST_CORNERS, slack);
        if (hull.volume() == 0) {
            int[] moved = IntStream.range(0, points.length)
                    .map(at -> points[at] + (at % 3 == axis ? 1 + (int) (2 * slack) : 0))
                    .toArray();
            return hullOf(concat(points, moved), axis + 1);
        }
        return hull.toConvexHull(point -> new Vector3f()
                .set(new Vector3d(points[3 * point], points[3 * point + 1], points[3 * point + 2])
                        .add(centre)
                        .mul(step)));
    }

    private static int[] concat(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
