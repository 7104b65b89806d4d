package dev.pcg.planet;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The faces of the cube, in the order and orientation of an OpenGL cube map. */
public enum CubeFace {
    POSITIVE_X(1, -3, -2),
    NEGATIVE_X(-1, 3, -2),
    POSITIVE_Y(2, 1, 3),
    NEGATIVE_Y(-2, 1, -3),
    POSITIVE_Z(3, 1, -2),
    NEGATIVE_Z(-3, -1, -2);

    public static final List<CubeFace> ALL = List.of(values());

    // Each is an axis, counted from 1, with a sign.
    private final int out;
    private final int right;
    private final int down;

    CubeFace(int out, int right, int down) {
        this.out = out;
        this.right = right;
        this.down = down;
    }

    public Vector3dc normal() {
        return point(1, 0, 0, new Vector3d());
    }

    /** The point so far out of this face, along its u, and along its v. No rounding takes place. */
    public Vector3d point(double outward, double rightward, double downward, Vector3d point) {
        point.setComponent(Math.abs(out) - 1, Integer.signum(out) * outward + 0.0);
        point.setComponent(Math.abs(right) - 1, Integer.signum(right) * rightward + 0.0);
        return point.setComponent(Math.abs(down) - 1, Integer.signum(down) * downward + 0.0);
    }

    /** The reverse of {@link #point}. */
    Vector3d local(Vector3dc point) {
        return new Vector3d(along(out, point), along(right, point), along(down, point));
    }

    private static double along(int axis, Vector3dc point) {
        return Integer.signum(axis) * point.get(Math.abs(axis) - 1);
    }
}
