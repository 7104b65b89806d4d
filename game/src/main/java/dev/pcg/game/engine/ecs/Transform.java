package dev.pcg.game.engine.ecs;

import dev.pcg.mesh.Placement;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where something is, in the world's coordinates. Its nose is along +z and its top along +y. */
public final class Transform implements Component {
    public final Vector3d position = new Vector3d();
    public final Quaterniond rotation = new Quaterniond();

    public Transform set(Vector3dc at) {
        position.set(at);
        rotation.identity();
        return this;
    }

    public Transform set(Transform other) {
        position.set(other.position);
        rotation.set(other.rotation);
        return this;
    }

    public Transform set(Placement placement) {
        position.set(placement.position());
        rotation.set(placement.x(), placement.y(), placement.z(), placement.w());
        return this;
    }

    public Vector3d forward(Vector3d result) {
        return rotation.transformUnitPositiveZ(result);
    }

    public Vector3d up(Vector3d result) {
        return rotation.transformUnitPositiveY(result);
    }

    public Vector3d right(Vector3d result) {
        return rotation.transformUnitPositiveX(result).negate();
    }

    /** Changes a point in its own coordinates to the world's. */
    public Vector3d toWorld(Vector3d point) {
        return rotation.transformUnit(point).add(position);
    }

    /** Turns counter-clockwise about an axis of the world, which need not be of unit length. */
    public void turn(Vector3dc axis, double radians) {
        double length = axis.length();
        if (radians != 0 && length > 0) {
            double scale = StrictMath.sin(radians / 2) / length;
            rotation.premul(axis.x() * scale, axis.y() * scale, axis.z() * scale, StrictMath.cos(radians / 2))
                    .normalize();
        }
    }

    /** Turns the shortest way that takes one unit direction toward another, and returns the angle still between them. */
    public double turnToward(Vector3dc from, Vector3dc to, double mostRadians, Vector3d scratch) {
        double angle = StrictMath.atan2(from.cross(to, scratch).length(), from.dot(to));
        if (angle > 1 && scratch.lengthSquared() < 1e-18) {
            Directions.across(from, scratch);
        }
        turn(scratch, Math.min(angle, mostRadians));
        return Math.max(0, angle - mostRadians);
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(position).add(rotation.x).add(rotation.y).add(rotation.z).add(rotation.w);
    }
}
