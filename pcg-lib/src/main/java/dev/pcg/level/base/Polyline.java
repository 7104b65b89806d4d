package dev.pcg.level.base;

import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Builds a line that has a point only where it turns. */
public final class Polyline {
    private final List<Vector3fc> points = new ArrayList<>();

    public void add(Vector3fc point) {
        int count = points.size();
        if (count > 0 && Vectors.distance(points.get(count - 1), point) == 0) {
            return;
        }
        if (count > 1 && goesStraightOn(points.get(count - 2), points.get(count - 1), point)) {
            points.set(count - 1, point);
        } else {
            points.add(point);
        }
    }

    public List<Vector3fc> points() {
        return List.copyOf(points);
    }

    private static boolean goesStraightOn(Vector3fc a, Vector3fc b, Vector3fc c) {
        Vector3d in = new Vector3d(b).sub(a);
        Vector3d out = new Vector3d(c).sub(b);
        return in.x * out.y == in.y * out.x
                && in.y * out.z == in.z * out.y
                && in.z * out.x == in.x * out.z
                && Vectors.dot(in, out) > 0;
    }
}
