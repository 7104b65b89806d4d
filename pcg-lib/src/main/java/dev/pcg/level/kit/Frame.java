package dev.pcg.level.kit;

import dev.pcg.level.Side;
import dev.pcg.scene.Owner;
import dev.pcg.scene.Rotation;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The axes in which a piece is fitted: +z is its front, and +x runs to the right of one who looks at it. */
record Frame(Vector3dc origin, Rotation rotation, Owner owner) {
    static Frame at(double x, double y, double z, Side front, Owner owner) {
        return new Frame(new Vector3d(x, y, z), Rotation.facing(front.direction()), owner);
    }

    /** The same axes, from a point that is given in them. */
    Frame moved(double x, double y, double z) {
        return new Frame(rotation.apply(new Vector3d(x, y, z)).add(origin), rotation, owner);
    }

    Frame ownedBy(Owner other) {
        return new Frame(origin, rotation, other);
    }

    Frame turned(Rotation turn) {
        return new Frame(origin, rotation.after(turn), owner);
    }
}
