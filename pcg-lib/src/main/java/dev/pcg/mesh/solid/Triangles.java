package dev.pcg.mesh.solid;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;

/** Tests of one triangle whose corners are taken from the point in question. They make no garbage, as collision needs them. */
public final class Triangles {
    private Triangles() {}

    /** Finds its point that is nearest to the origin. The normal may be of any length. */
    public static Vector3d nearest(Vector3d a, Vector3d b, Vector3d c, Vector3d normal, Vector3d result) {
        double share = Vectors.dot(a, normal) / Vectors.dot(normal, normal);
        if (surround(a, b, c, normal.x, normal.y, normal.z, 0, 0, 0) && !Double.isNaN(share)) {
            return normal.mul(share, result);
        }
        result.set(Double.POSITIVE_INFINITY);
        approachEdge(a, b, result);
        approachEdge(b, c, result);
        approachEdge(c, a, result);
        return result;
    }

    /** Whether the line with a direction through a point passes within the corners. */
    public static boolean surround(
            Vector3d a, Vector3d b, Vector3d c, double wayX, double wayY, double wayZ, double x, double y, double z) {
        double first = turn(a, b, wayX, wayY, wayZ, x, y, z);
        double second = turn(b, c, wayX, wayY, wayZ, x, y, z);
        double third = turn(c, a, wayX, wayY, wayZ, x, y, z);
        return Math.min(first, Math.min(second, third)) >= 0 || Math.max(first, Math.max(second, third)) <= 0;
    }

    private static void approachEdge(Vector3d from, Vector3d to, Vector3d nearest) {
        double x = to.x - from.x;
        double y = to.y - from.y;
        double z = to.z - from.z;
        double share = Math.max(0, Math.min(1, -(from.x * x + from.y * y + from.z * z) / (x * x + y * y + z * z)));
        x = from.x + share * x;
        y = from.y + share * y;
        z = from.z + share * z;
        if (x * x + y * y + z * z < Vectors.dot(nearest, nearest)) {
            nearest.set(x, y, z);
        }
    }

    private static double turn(
            Vector3d from, Vector3d to, double wayX, double wayY, double wayZ, double x, double y, double z) {
        return wayX * ((from.y - y) * (to.z - z) - (from.z - z) * (to.y - y))
                + wayY * ((from.z - z) * (to.x - x) - (from.x - x) * (to.z - z))
                + wayZ * ((from.x - x) * (to.y - y) - (from.y - y) * (to.x - x));
    }
}
