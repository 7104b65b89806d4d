package dev.pcg.scene;

import dev.pcg.internal.Numbers;
import dev.pcg.mesh.Placement;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** A unit quaternion. */
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** Turns +Z, the front in glTF, onto a unit direction, with no roll. */
    public static Rotation facing(Vector3fc front) {
        Placement turn = Placement.facing(front, front, 1);
        return new Rotation(turn.x(), turn.y(), turn.z(), turn.w());
    }

    /** Turns +Z onto a unit direction, and then rolls until +Y is as near to another as it can be. */
    public static Rotation facing(Vector3fc front, Vector3fc up) {
        Rotation level = facing(front);
        Vector3d local = level.inverse().apply(new Vector3d(up));
        double half = StrictMath.atan2(-local.x, local.y) / 2;
        return level.after(new Rotation(0, 0, StrictMath.sin(half), StrictMath.cos(half)));
    }

    /** About the vertical, clockwise seen from above. */
    public static Rotation clockwise(double degrees) {
        double half = Numbers.radians(-degrees) / 2;
        return new Rotation(0, StrictMath.sin(half), 0, StrictMath.cos(half));
    }

    /** About +X, so that a positive angle lowers the front. */
    public static Rotation pitch(double radians) {
        return new Rotation(StrictMath.sin(radians / 2), 0, 0, StrictMath.cos(radians / 2));
    }

    /** The other rotation and then this one. */
    public Rotation after(Rotation first) {
        return new Rotation(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    public Vector3d apply(Vector3dc direction) {
        return new Placement(Placement.NONE.position(), x, y, z, w, 1).direction(direction);
    }
}
