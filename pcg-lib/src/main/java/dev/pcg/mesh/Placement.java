package dev.pcg.mesh;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A scaling, then a rotation, then a move. The rotation is a unit quaternion, {@code x, y, z, w}. */
public record Placement(Vector3fc position, double x, double y, double z, double w, double scale) {
    public static final Placement NONE = new Placement(new Vector3f(), 0, 0, 0, 1, 1);

    /** Turns +Y onto a unit direction, by the shortest way. */
    public static Placement standing(Vector3fc position, Vector3fc up, double scale) {
        double length = Vectors.length(up.z(), up.x(), 1.0 + up.y());
        return length < 1e-6
                ? new Placement(position, 1, 0, 0, 0, scale)
                : new Placement(position, up.z() / length, 0, -up.x() / length, (1.0 + up.y()) / length, scale);
    }

    /** Turns +Z, the front in glTF, onto a unit direction, with no roll. */
    public static Placement facing(Vector3fc position, Vector3fc front, double scale) {
        double level = Math.min(1, Vectors.length(front.x(), 0, front.z()));
        double cosYaw = level == 0 ? 1 : Math.max(-1, Math.min(1, front.z() / level));
        double cosHalfYaw = Math.sqrt((1 + cosYaw) / 2);
        double sinHalfYaw = Math.copySign(Math.sqrt((1 - cosYaw) / 2), front.x());
        double cosHalfPitch = Math.sqrt((1 + level) / 2);
        double sinHalfPitch = Math.copySign(Math.sqrt((1 - level) / 2), -front.y());
        return new Placement(
                position,
                cosHalfYaw * sinHalfPitch,
                sinHalfYaw * cosHalfPitch,
                -sinHalfYaw * sinHalfPitch,
                cosHalfYaw * cosHalfPitch,
                scale);
    }

    public Vector3d point(Vector3dc local) {
        return direction(local).mul(scale).add(position);
    }

    public Vector3d direction(Vector3dc local) {
        // Twice the cross product of the axis and the direction.
        double a = 2 * (y * local.z() - z * local.y());
        double b = 2 * (z * local.x() - x * local.z());
        double c = 2 * (x * local.y() - y * local.x());
        return new Vector3d(
                y * c - z * b + a * w + local.x(),
                z * a - x * c + b * w + local.y(),
                x * b - y * a + c * w + local.z());
    }
}
