package dev.pcg.inspect;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cuts a polygon into triangles by clipping ears, so that a concave one keeps its shape. A cut changes only the two
 * corners beside it, and only a reflex corner can spoil an ear, so a convex polygon takes linear time and none more than
 * quadratic.
 */
final class Polygon {
    interface Triangles {
        void add(int a, int b, int c);
    }

    /** The corners as seen along the axis nearest to the normal, from its side. */
    private final double[] xs;

    private final double[] ys;
    private final int[] previous;
    private final int[] next;
    private final BitSet reflex = new BitSet();
    private final BitSet ears = new BitSet();

    private Polygon(List<Vector3d> points, Vector3dc normal) {
        int count = points.size();
        int axis = normal.maxComponent();
        xs = new double[count];
        ys = new double[count];
        previous = new int[count];
        next = new int[count];
        for (int i = 0; i < count; i++) {
            xs[i] = points.get(i).get((axis + 1) % 3);
            ys[i] = points.get(i).get((axis + 2) % 3) * Math.signum(normal.get(axis));
            previous[i] = (i + count - 1) % count;
            next[i] = (i + 1) % count;
        }
    }

    /** The unit normal by Newell's method, or +y for a polygon with no area. */
    static Vector3d normal(List<Vector3d> points) {
        Vector3d sum = new Vector3d();
        for (int i = 2; i < points.size(); i++) {
            sum.add(new Vector3d(points.get(i - 1))
                    .sub(points.get(0))
                    .cross(new Vector3d(points.get(i)).sub(points.get(0))));
        }
        return sum.normalize().isFinite() ? sum : new Vector3d(0, 1, 0);
    }

    /** Always gives two triangles fewer than there are corners, even for a polygon that crosses itself. */
    static void triangulate(List<Vector3d> points, Vector3dc normal, Triangles out) {
        if (points.size() == 3) {
            out.add(0, 1, 2);
        } else {
            new Polygon(points, normal).clip(out);
        }
    }

    private void clip(Triangles out) {
        IntStream.range(0, next.length).forEach(this::noteTurn);
        IntStream.range(0, next.length).forEach(this::noteEar);
        int corner = 1;
        for (int left = next.length; left > 2; left--) {
            // With no ear the polygon is not simple, and is cut as it comes.
            if (!ears.isEmpty()) {
                corner = ears.nextSetBit(corner) >= 0 ? ears.nextSetBit(corner) : ears.nextSetBit(0);
            }
            int before = previous[corner];
            int after = next[corner];
            out.add(before, corner, after);
            next[before] = after;
            previous[after] = before;
            ears.clear(corner);
            reflex.clear(corner);
            noteTurn(before);
            noteTurn(after);
            noteEar(before);
            noteEar(after);
            corner = after;
        }
    }

    private void noteTurn(int corner) {
        reflex.set(corner, turn(previous[corner], corner, next[corner]) <= 0);
    }

    private void noteEar(int b) {
        int a = previous[b];
        int c = next[b];
        boolean isEar = !reflex.get(b);
        for (int other = reflex.nextSetBit(0); isEar && other >= 0; other = reflex.nextSetBit(other + 1)) {
            isEar = turn(c, a, other) < 0
                    || turn(a, b, other) < 0
                    || turn(b, c, other) < 0
                    || coincide(other, a)
                    || coincide(other, b)
                    || coincide(other, c);
        }
        ears.set(b, isEar);
    }

    private boolean coincide(int a, int b) {
        return xs[a] == xs[b] && ys[a] == ys[b];
    }

    private double turn(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }
}
