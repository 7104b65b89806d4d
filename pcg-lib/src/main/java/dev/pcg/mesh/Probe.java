package dev.pcg.mesh;

import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One query of a {@link TriangleTree}. It is shown triangles in turn and keeps the best; each test returns the distance
 * that others must now beat. Corners are taken from the query's origin, so that a shared edge gives both its triangles the
 * same numbers and no ray slips between them.
 */
final class Probe {
    private static final int NONE = -1;

    private final float[] positions;
    private final int[] indices;
    private final Vector3dc origin;
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d point = new Vector3d();
    private int current;
    private int best = NONE;
    private double distance;

    Probe(float[] positions, int[] indices, Vector3dc origin, double reach) {
        this.positions = positions;
        this.indices = indices;
        this.origin = origin;
        distance = reach;
    }

    Optional<TriangleTree.Hit> hit() {
        return best == NONE ? Optional.empty() : Optional.of(new TriangleTree.Hit(best, point.add(origin), distance));
    }

    double cast(int triangle, Vector3dc way) {
        load(triangle);
        if (surrounds(way.x(), way.y(), way.z(), 0, 0, 0)) {
            double length = Vectors.dot(a, normal) / Vectors.dot(way, normal);
            offer(length, length * way.x(), length * way.y(), length * way.z());
        }
        return distance;
    }

    double approach(int triangle) {
        load(triangle);
        double share = Vectors.dot(a, normal) / Vectors.dot(normal, normal);
        if (surrounds(normal.x, normal.y, normal.z, 0, 0, 0) && !Double.isNaN(share)) {
            offerNearest(share * normal.x, share * normal.y, share * normal.z);
        } else {
            approachEdge(a, b);
            approachEdge(b, c);
            approachEdge(c, a);
        }
        return distance;
    }

    /** The ball must start clear of the triangle. */
    double sweep(int triangle, Vector3dc way, double radius) {
        load(triangle);
        double height = Vectors.dot(a, normal);
        double scale = Math.copySign(1 / Math.sqrt(Vectors.dot(normal, normal)), height);
        double speed = scale * Vectors.dot(way, normal);
        double gap = scale * height - radius;
        if (gap > 0 && (speed <= 0 || gap > speed * distance)) {
            return distance;
        }
        double length = gap / speed;
        double x = length * way.x() + radius * scale * normal.x;
        double y = length * way.y() + radius * scale * normal.y;
        double z = length * way.z() + radius * scale * normal.z;
        if (gap >= 0 && surrounds(normal.x, normal.y, normal.z, x, y, z)) {
            offer(length, x, y, z);
        } else {
            sweepEdge(a, b, way, radius);
            sweepEdge(b, c, way, radius);
            sweepEdge(c, a, way, radius);
        }
        return distance;
    }

    private void approachEdge(Vector3d from, Vector3d to) {
        double x = to.x - from.x;
        double y = to.y - from.y;
        double z = to.z - from.z;
        double share = Math.max(0, Math.min(1, -(from.x * x + from.y * y + from.z * z) / (x * x + y * y + z * z)));
        offerNearest(from.x + share * x, from.y + share * y, from.z + share * z);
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

    /** Whether the line with a direction through a point passes within the triangle. */
    private boolean surrounds(double wayX, double wayY, double wayZ, double x, double y, double z) {
        double first = turn(a, b, wayX, wayY, wayZ, x, y, z);
        double second = turn(b, c, wayX, wayY, wayZ, x, y, z);
        double third = turn(c, a, wayX, wayY, wayZ, x, y, z);
        return Math.min(first, Math.min(second, third)) >= 0 || Math.max(first, Math.max(second, third)) <= 0;
    }

    private static double turn(
            Vector3d from, Vector3d to, double wayX, double wayY, double wayZ, double x, double y, double z) {
        return wayX * ((from.y - y) * (to.z - z) - (from.z - z) * (to.y - y))
                + wayY * ((from.z - z) * (to.x - x) - (from.x - x) * (to.z - z))
                + wayZ * ((from.x - x) * (to.y - y) - (from.y - y) * (to.x - x));
    }

    private void offerNearest(double x, double y, double z) {
        offer(Vectors.length(x, y, z), x, y, z);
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
        load(3 * indices[3 * triangle], a);
        load(3 * indices[3 * triangle + 1], b);
        load(3 * indices[3 * triangle + 2], c);
        normal.set(
                (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y),
                (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z),
                (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    }

    private void load(int at, Vector3d corner) {
        corner.set(positions[at] - origin.x(), positions[at + 1] - origin.y(), positions[at + 2] - origin.z());
    }
}
