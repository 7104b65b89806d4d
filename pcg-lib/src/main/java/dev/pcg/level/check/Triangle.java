package dev.pcg.level.check;

import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import dev.pcg.mesh.solid.Triangles;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three corners, counter-clockwise from the front. */
record Triangle(Vector3dc a, Vector3dc b, Vector3dc c) {
    /** Along its normal, and twice as long as its area. */
    Vector3d areaNormal() {
        return Vectors.cross(new Vector3d(b).sub(a), new Vector3d(c).sub(a));
    }

    Vector3d centre() {
        return new Vector3d(a).add(b).add(c).mul(1.0 / 3);
    }

    /** How far its farthest corner lies along a direction from a point. */
    double reachAlong(Vector3dc direction, Vector3dc point) {
        return Math.max(Vectors.dot(a, direction), Math.max(Vectors.dot(b, direction), Vectors.dot(c, direction)))
                - Vectors.dot(point, direction);
    }

    /** The share at which a segment passes through it from either side, or NaN. */
    double crossing(Segment segment) {
        Vector3d normal = areaNormal();
        double share = Vectors.dot(new Vector3d(a).sub(segment.from()), normal) / Vectors.dot(segment.way(), normal);
        return share >= 0 && share <= 1 && covers(segment.at(share), normal) ? share : Double.NaN;
    }

    /** Its point nearest to the given one. */
    Vector3d nearest(Vector3dc point) {
        return Triangles.nearest(from(point, a), from(point, b), from(point, c), areaNormal(), new Vector3d())
                .add(point);
    }

    double distanceTo(Vector3dc point) {
        return Vectors.distance(nearest(point), point);
    }

    /** The point of a segment that is nearest to it. */
    Vector3d nearestOn(Segment segment) {
        double crossing = crossing(segment);
        if (!Double.isNaN(crossing)) {
            return segment.at(crossing);
        }
        Vector3d best = segment.at(distanceTo(segment.from()) <= distanceTo(segment.to()) ? 0 : 1);
        for (Segment edge : edges()) {
            Vector3d candidate = segment.at(segment.nearest(edge));
            best = distanceTo(candidate) < distanceTo(best) ? candidate : best;
        }
        return best;
    }

    private List<Segment> edges() {
        return List.of(new Segment(a, b), new Segment(b, c), new Segment(c, a));
    }

    /** Whether a point lies straight above or below it. */
    private boolean covers(Vector3dc point, Vector3dc normal) {
        return Triangles.surround(
                from(point, a), from(point, b), from(point, c), normal.x(), normal.y(), normal.z(), 0, 0, 0);
    }

    private static Vector3d from(Vector3dc origin, Vector3dc corner) {
        return new Vector3d(corner).sub(origin);
    }
}
