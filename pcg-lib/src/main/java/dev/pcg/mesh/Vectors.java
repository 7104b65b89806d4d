package dev.pcg.mesh;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Vector arithmetic whose JOML versions change with {@code -Djoml.useMathFma}, which a host game may set. */
public final class Vectors {
    private Vectors() {}

    /** JOML's own sets up its options and a format for numbers, which takes milliseconds. */
    public static boolean isFinite(Vector3dc vector) {
        return Double.isFinite(vector.x()) && Double.isFinite(vector.y()) && Double.isFinite(vector.z());
    }

    public static boolean isFinite(Vector3fc vector) {
        return Float.isFinite(vector.x()) && Float.isFinite(vector.y()) && Float.isFinite(vector.z());
    }

    public static double dot(Vector3dc a, Vector3dc b) {
        return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
    }

    public static Vector3d cross(Vector3dc a, Vector3dc b) {
        return new Vector3d(
                a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x());
    }

    /** From one point at 0 to the other at 1. */
    public static Vector3d between(Vector3dc from, Vector3dc to, double share) {
        return new Vector3d(to).sub(from).mul(share).add(from);
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public static double distance(Vector3fc a, Vector3fc b) {
        return length((double) a.x() - b.x(), (double) a.y() - b.y(), (double) a.z() - b.z());
    }

    public static double distance(Vector3dc a, Vector3dc b) {
        return length(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
    }

    /** The length of a line through the points. */
    public static double length(List<Vector3fc> line) {
        double length = 0;
        for (int i = 1; i < line.size(); i++) {
            length += distance(line.get(i - 1), line.get(i));
        }
        return length;
    }

    /** The unit vector along a direction, which must not be zero. */
    public static Vector3d unit(double x, double y, double z) {
        double length = length(x, y, z);
        return new Vector3d(x / length, y / length, z / length);
    }

    public static Vector3d unit(Vector3dc direction) {
        return unit(direction.x(), direction.y(), direction.z());
    }

    /** Along the normal of a polygon, and twice as long as its area. */
    public static Vector3d areaNormal(List<? extends Vector3dc> corners) {
        Vector3d sum = new Vector3d();
        for (int i = 2; i < corners.size(); i++) {
            sum.add(cross(
                    new Vector3d(corners.get(i - 1)).sub(corners.get(0)),
                    new Vector3d(corners.get(i)).sub(corners.get(0))));
        }
        return sum;
    }
}
