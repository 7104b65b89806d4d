package dev.pcg.mesh;

import dev.pcg.internal.BoxTree;
import dev.pcg.internal.IntList;
import dev.pcg.internal.Lazy;
import dev.pcg.internal.PackedBoxTree;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Triangles, indexed for collision: rays, moving balls and nearest points. They are met from either side. A tree never
 * changes, and is safe to share between threads.
 */
public final class TriangleTree {
    /**
     * Where a triangle was met.
     *
     * @param point on the triangle
     * @param distance how far a ray or the centre of a ball went, or how far the nearest point is
     */
    public record Hit(int triangle, Vector3dc point, double distance) {}

    /**
     * Moves balls and casts rays for a game's every step: it reuses its memory, and so serves one thread. Unlike
     * {@link TriangleTree#sweep}, it lets a ball that touches a triangle move along it or away.
     */
    public final class Sweeper {
        private final Vector3d origin = new Vector3d();
        private final Vector3d way = new Vector3d();
        private final TriangleQuery probe = new TriangleQuery(inTreeOrder.get(), origin, 0);
        private final BoxTree.Ray ray = tree.new Ray();
        private final PackedBoxTree.Ball ball = packed.get().new Ball();
        private final Vector3d middle = new Vector3d();
        private double radius;
        private final BoxTree.LeafVisitor test = this::test;

        private final BoxTree.LeafVisitor sift = this::sift;
        private int[] close = new int[64];
        private int closeCount;

        private Sweeper() {}

        /**
         * How far the centre of a ball gets before it meets a triangle, or infinity if it meets none within reach.
         *
         * @param direction of unit length
         * @param ballRadius 0 for a ray
         * @param normal on a hit, is set to the unit vector away from the triangle
         */
        public double sweep(Vector3dc from, Vector3dc direction, double ballRadius, double reach, Vector3d normal) {
            origin.set(from);
            way.set(direction);
            radius = ballRadius;
            probe.restart(reach);
            if (reach < radius) {
                sweepNearby(reach);
            } else {
                ray.cast(origin, way, radius, reach, test);
            }
            if (probe.triangle() == TriangleQuery.NONE) {
                return Double.POSITIVE_INFINITY;
            }
            if (radius > 0) {
                way.mul(probe.distance(), normal).sub(probe.offset());
            } else {
                normal.set(probe.front());
                normal.mul(Vectors.dot(normal, way) > 0 ? -1 : 1);
            }
            normal.mul(1 / Vectors.length(normal.x, normal.y, normal.z));
            return probe.distance();
        }

        /** A ray grows boxes by a cube, which for a short move takes in far more than a ball round it does. */
        private void sweepNearby(double reach) {
            closeCount = 0;
            ball.visit(way.mul(reach / 2, middle).add(origin), radius + reach / 2 + TriangleQuery.TOUCHING, sift);
            // Of triangles that are met at once, the first in the tree counts.
            Arrays.sort(close, 0, closeCount);
            for (int i = 0; i < closeCount; i++) {
                probe.sweepClose(close[i], way, radius);
            }
        }

        private double sift(int first, int end, double reach) {
            if (closeCount + end - first > close.length) {
                close = Arrays.copyOf(close, 2 * close.length);
            }
            int count = closeCount;
            for (int place = first; place < end; place++) {
                close[count] = place;
                count += probe.staysClear(place, way, radius) ? 0 : 1;
            }
            closeCount = count;
            return reach;
        }

        private double test(int first, int end, double reach) {
            double left = reach;
            for (int place = first; place < end; place++) {
                left = radius > 0 ? probe.sweep(place, way, radius) : probe.cast(place, way);
            }
            return left;
        }
    }

    private final float[] positions;
    private final int[] indices;
    private final BoxTree tree;
    private final Lazy<PackedBoxTree> packed;
    /** Nine numbers for each triangle, so that a sweeper reads a leaf from one stretch of memory. */
    private final Lazy<float[]> inTreeOrder = new Lazy<>(this::sortCorners);

    /** Copies three numbers for each vertex, and three vertices for each triangle. */
    public TriangleTree(FloatBuffer positions, IntBuffer indices) {
        this.positions = new float[positions.remaining()];
        this.indices = new int[indices.remaining()];
        positions.duplicate().get(this.positions);
        indices.duplicate().get(this.indices);
        int[] triangles = new int[this.indices.length / 3];
        Arrays.setAll(triangles, triangle -> triangle);
        tree = new BoxTree(triangles, this::storeBox);
        packed = new Lazy<>(() -> new PackedBoxTree(tree));
    }

    public static TriangleTree of(Mesh mesh) {
        return new TriangleTree(mesh.positions(), mesh.indices());
    }

    public Sweeper sweeper() {
        return new Sweeper();
    }

    /** The first triangle along a ray, whose direction is of unit length. */
    public Optional<Hit> raycast(Vector3dc origin, Vector3dc direction, double reach) {
        TriangleQuery probe = new TriangleQuery(positions, indices, origin, reach);
        tree.along(origin, direction, 0, reach, triangle -> probe.cast(triangle, direction));
        return probe.hit();
    }

    /** The first triangle that a moving ball touches; at distance 0 if it starts in one. */
    public Optional<Hit> sweep(Vector3dc origin, Vector3dc direction, double radius, double reach) {
        Optional<Hit> touched = nearest(origin, radius);
        if (touched.isPresent()) {
            return Optional.of(new Hit(touched.get().triangle, touched.get().point, 0));
        }
        TriangleQuery probe = new TriangleQuery(positions, indices, origin, reach);
        tree.along(origin, direction, radius, reach, triangle -> probe.sweep(triangle, direction, radius));
        return probe.hit();
    }

    /** The nearest point of any triangle, if it is within reach. */
    public Optional<Hit> nearest(Vector3dc point, double reach) {
        TriangleQuery probe = new TriangleQuery(positions, indices, point, reach);
        tree.around(point, reach, probe::approach);
        return probe.hit();
    }

    /** The triangles that come nearer to a point than a radius. */
    public int[] within(Vector3dc point, double radius) {
        IntList found = new IntList();
        tree.around(point, radius, triangle -> {
            if (new TriangleQuery(positions, indices, point, radius).approach(triangle) < radius) {
                found.add(triangle);
            }
            return radius;
        });
        return found.toArray();
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** Of unit length, out of a triangle's front. */
    public Vector3d normal(int triangle) {
        Vector3d first = corner(triangle, 0);
        return Vectors.unit(Vectors.cross(
                corner(triangle, 1).sub(first), corner(triangle, 2).sub(first)));
    }

    public Vector3d centre(int triangle) {
        return corner(triangle, 0)
                .add(corner(triangle, 1))
                .add(corner(triangle, 2))
                .mul(1.0 / 3);
    }

    private float[] sortCorners() {
        float[] corners = new float[3 * indices.length];
        for (int at = 0; at < indices.length; at++) {
            System.arraycopy(positions, 3 * indices[3 * tree.itemAt(at / 3) + at % 3], corners, 3 * at, 3);
        }
        return corners;
    }

    private Vector3d corner(int triangle, int corner) {
        int at = 3 * indices[3 * triangle + corner];
        return new Vector3d(positions[at], positions[at + 1], positions[at + 2]);
    }

    private void storeBox(int triangle, float[] into, int at) {
        for (int axis = 0; axis < 3; axis++) {
            float a = positions[3 * indices[3 * triangle] + axis];
            float b = positions[3 * indices[3 * triangle + 1] + axis];
            float c = positions[3 * indices[3 * triangle + 2] + axis];
            into[at + axis] = Math.min(a, Math.min(b, c));
            into[at + 3 + axis] = Math.max(a, Math.max(b, c));
        }
    }
}
