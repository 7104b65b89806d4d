package dev.pcg.mesh;

import dev.pcg.mesh.solid.Triangles;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One query of a {@link TriangleTree}. It is shown triangles in turn and keeps the best; each test returns the distance
 * that others must now beat. Corners are taken from the query's origin, so that a shared edge gives both its triangles the
 * same numbers and no ray slips between them.
 */
final class TriangleQuery {
    static final int NONE = -1;
    /** A ball that is no further than this from a triangle touches it. */
    static final double TOUCHING = 1e-6;
    /** The cosine below which a ball is taken to move along what it touches, and not into it. */
    private static final double GRAZING = 1e-9;

    private static final double THIRD = 1.0 / 3;

    private final float[] positions;
    private final int @Nullable [] indices;
    private final Vector3dc origin;
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3d nearest = new Vector3d();
    private int current;
    private int best = NONE;
    private double distance;

    /** For triangles that each have nine numbers of their own. */
    TriangleQuery(float[] corners, Vector3dc origin, double reach) {
        this(corners, null, origin, reach);
    }

    TriangleQuery(float[] positions, int @Nullable [] indices, Vector3dc origin, double reach) {
        this.positions = positions;
        this.indices = indices;
        this.origin = origin;
        distance = reach;
    }

    /** Begins another query, from wherever the origin now is. */
    void restart(double reach) {
        best = NONE;
        distance = reach;
    }

    int triangle() {
        return best;
    }

    double distance() {
        return distance;
    }

    /** From the origin to where the best triangle was met. */
    Vector3dc offset() {
        return point;
    }

    /** Out of the best triangle's front, of any length. */
    Vector3dc front() {
        load(best);
        findNormal();
        return normal;
    }

    Optional<TriangleTree.Hit> hit() {
        return best == NONE ? Optional.empty() : Optional.of(new TriangleTree.Hit(best, point.add(origin), distance));
    }

    double cast(int triangle, Vector3dc way) {
        load(triangle);
        if (Triangles.surround(a, b, c, way.x(), way.y(), way.z(), 0, 0, 0)) {
            findNormal();
            double length = Vectors.dot(a, normal) / Vectors.dot(way, normal);
            offer(length, length * way.x(), length * way.y(), length * way.z());
        }
        return distance;
    }

    double approach(int triangle) {
        load(triangle);
        double east = gap(a.x, b.x, c.x);
        double up = gap(a.y, b.y, c.y);
        double south = gap(a.z, b.z, c.z);
        if (east * east + up * up + south * south > (distance + TOUCHING) * (distance + TOUCHING)) {
            return distance;
        }
        findNormal();
        Triangles.nearest(a, b, c, normal, nearest);
        offer(Vectors.length(nearest.x, nearest.y, nearest.z), nearest.x, nearest.y, nearest.z);
        return distance;
    }

    /** From the origin to the span of three coordinates. */
    private static double gap(double first, double second, double third) {
        return Math.max(
                0, Math.max(Math.min(first, Math.min(second, third)), -Math.max(first, Math.max(second, third))));
    }

    /** A ball that touches the triangle already is stopped by it only if it moves closer. */
    double sweep(int triangle, Vector3dc way, double radius) {
        return staysClear(triangle, way, radius) ? distance : sweepClose(triangle, way, radius);
    }

    /** The same, without trying {@link #staysClear} first. */
    double sweepClose(int triangle, Vector3dc way, double radius) {
        load(triangle);
        findNormal();
        double height = Vectors.dot(a, normal);
        double scale = Math.copySign(1 / Math.sqrt(Vectors.dot(normal, normal)), height);
        double speed = scale * Vectors.dot(way, normal);
        double gap = scale * height - radius;
        if (gap > TOUCHING && (speed <= 0 || gap > speed * distance)) {
            return distance;
        }
        if (!(gap > TOUCHING)) {
            Triangles.nearest(a, b, c, normal, nearest);
            double apart = Vectors.length(nearest.x, nearest.y, nearest.z);
            if (apart <= radius + TOUCHING) {
                if (Vectors.dot(nearest, way) > GRAZING * apart) {
                    offer(0, nearest.x, nearest.y, nearest.z);
                }
                return distance;
            }
            // The gap is a convex function of the distance gone, so it closes no faster than it does now.
            if ((apart - radius) * apart > Vectors.dot(nearest, way) * distance) {
                return distance;
            }
        }
        double length = gap / speed;
        double x = length * way.x() + radius * scale * normal.x;
        double y = length * way.y() + radius * scale * normal.y;
        double z = length * way.z() + radius * scale * normal.z;
        if (gap >= 0 && speed > 0 && Triangles.surround(a, b, c, normal.x, normal.y, normal.z, x, y, z)) {
            offer(length, x, y, z);
        } else {
            sweepEdge(a, b, way, radius);
            sweepEdge(b, c, way, radius);
            sweepEdge(c, a, way, radius);
        }
        return distance;
    }

    /** A quick test, which most triangles pass: whether it lies beyond the ball's whole path, seen from there toward its middle. */
    boolean staysClear(int triangle, Vector3dc way, double radius) {
        int at = start(3 * triangle);
        double ax = positions[at] - origin.x();
        double ay = positions[at + 1] - origin.y();
        double az = positions[at + 2] - origin.z();
        at = start(3 * triangle + 1);
        double bx = positions[at] - origin.x();
        double by = positions[at + 1] - origin.y();
        double bz = positions[at + 2] - origin.z();
        at = start(3 * triangle + 2);
        double cx = positions[at] - origin.x();
        double cy = positions[at + 1] - origin.y();
        double cz = positions[at + 2] - origin.z();
        double x = (ax + bx + cx) * THIRD;
        double y = (ay + by + cy) * THIRD;
        double z = (az + bz + cz) * THIRD;
        double along = Math.max(0, Math.min(distance, x * way.x() + y * way.y() + z * way.z()));
        x -= along * way.x();
        y -= along * way.y();
        z -= along * way.z();
        double least = Math.min(x * ax + y * ay + z * az, Math.min(x * bx + y * by + z * bz, x * cx + y * cy + z * cz));
        double beyond = least - along * (x * way.x() + y * way.y() + z * way.z());
        double margin = radius + TOUCHING;
        return beyond * Math.abs(beyond) > margin * margin * (x * x + y * y + z * z);
    }

    /** The centre's path against the ball round the edge's start, and the cylinder round the edge. */
    private void sweepEdge(Vector3d from, Vector3d to, Vector3dc way, double radius) {
        double ahead = Vectors.dot(from, way);
        double beyond = Vectors.dot(from, from) - radius * radius;
        offer(ahead - Math.sqrt(ahead * ahead - beyond), from.x, from.y, from.z);

        double x = to.x - from.x;
        double y = to.y - from.y;
        double z = to.z - from.z;
        double square = x * x + y * y + z * z;
        double wayAlong = way.x() * x + way.y() * y + way.z() * z;
        double fromAlong = from.x * x + from.y * y + from.z * z;
        double across = square - wayAlong * wayAlong;
        double closing = square * ahead - wayAlong * fromAlong;
        double length =
                (closing - Math.sqrt(closing * closing - across * (square * beyond - fromAlong * fromAlong))) / across;
        double share = (length * wayAlong - fromAlong) / square;
        if (share >= 0 && share <= 1) {
            offer(length, from.x + share * x, from.y + share * y, from.z + share * z);
        }
    }

    /** A length that is no number is never taken. */
    private void offer(double length, double x, double y, double z) {
        if (length >= 0 && length < distance) {
            distance = length;
            best = current;
            point.set(x, y, z);
        }
    }

    private void load(int triangle) {
        current = triangle;
        load(3 * triangle, a);
        load(3 * triangle + 1, b);
        load(3 * triangle + 2, c);
    }

    private void findNormal() {
        normal.set(
                (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y),
                (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z),
                (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    }

    private int start(int corner) {
        return 3 * (indices == null ? corner : indices[corner]);
    }

    private void load(int place, Vector3d corner) {
        int at = start(place);
        corner.set(positions[at] - origin.x(), positions[at + 1] - origin.y(), positions[at + 2] - origin.z());
    }
}
