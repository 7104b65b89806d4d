package dev.pcg.level.prop;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a shape's own origin and axes lie. Each axis is as long as one of the shape's metres. */
public record Pose(Vector3dc origin, Vector3dc x, Vector3dc y, Vector3dc z) {
    /** Leaves every point where it is. */
    public static final Pose WORLD =
            new Pose(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));

    private static final double NEARLY_PARALLEL = 1e-6;

    /** With its y along {@code up}, and its z, which is a prop's front, as near to {@code forward} as can be. */
    public static Pose of(Vector3dc origin, Vector3dc up, Vector3dc forward, double scale) {
        Vector3d y = Vectors.unit(up);
        Vector3d across = Vectors.cross(y, forward);
        if (Vectors.dot(across, across) <= NEARLY_PARALLEL * Vectors.dot(forward, forward)) {
            across = Vectors.cross(y, Math.abs(y.z) < Math.abs(y.x) + Math.abs(y.y) ? WORLD.z : WORLD.x);
        }
        Vector3d x = Vectors.unit(across);
        Vector3d z = Vectors.cross(x, y);
        return new Pose(new Vector3d(origin), x.mul(scale), y.mul(scale), z.mul(scale));
    }

    public static Pose upright(Vector3dc origin, Vector3dc forward, double scale) {
        return of(origin, WORLD.y, forward, scale);
    }

    public Vector3d point(double right, double up, double forward) {
        return new Vector3d(
                origin.x() + right * x.x() + up * y.x() + forward * z.x(),
                origin.y() + right * x.y() + up * y.y() + forward * z.y(),
                origin.z() + right * x.z() + up * y.z() + forward * z.z());
    }

    public Vector3d point(Vector3dc own) {
        return point(own.x(), own.y(), own.z());
    }

    public double scale() {
        return Vectors.length(x.x(), x.y(), x.z());
    }

    /** Moved along its own axes. */
    public Pose moved(double right, double up, double forward) {
        return new Pose(point(right, up, forward), x, y, z);
    }

    public Pose scaled(double factor) {
        return stretched(factor, factor, factor);
    }

    public Pose stretched(double wider, double taller, double deeper) {
        return new Pose(origin, new Vector3d(x).mul(wider), new Vector3d(y).mul(taller), new Vector3d(z).mul(deeper));
    }

    /** Turned about its own y. */
    public Pose turned(double radians) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return new Pose(origin, sum(x, cos, z, -sin), y, sum(z, cos, x, sin));
    }

    /** Leaning toward its own front. */
    public Pose tilted(double radians) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return new Pose(origin, x, sum(y, cos, z, sin), sum(z, cos, y, -sin));
    }

    private static Vector3d sum(Vector3dc a, double ofA, Vector3dc b, double ofB) {
        return new Vector3d(a.x() * ofA + b.x() * ofB, a.y() * ofA + b.y() * ofB, a.z() * ofA + b.z() * ofB);
    }
}
