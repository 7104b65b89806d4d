package dev.pcg.game.engine.ecs;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Unit vectors, written into one that the caller owns. */
public final class Directions {
    private Directions() {}

    /** Some direction at right angles to another. */
    public static Vector3d across(Vector3dc direction, Vector3d result) {
        return (Math.abs(direction.x()) > Math.abs(direction.z())
                        ? result.set(-direction.y(), direction.x(), 0)
                        : result.set(0, -direction.z(), direction.y()))
                .normalize();
    }

    /** From one point to another; up, if they are the same. */
    public static Vector3d between(Vector3dc from, Vector3dc to, Vector3d result) {
        return to.sub(from, result).lengthSquared() > 1e-24 ? result.normalize() : result.set(0, 1, 0);
    }

    /** The nearest of the world's six axes. */
    public static Vector3d nearestAxis(Vector3dc direction, Vector3d result) {
        int axis = direction.maxComponent();
        double sign = Math.signum(direction.get(axis));
        return result.zero().setComponent(axis, sign);
    }
}
