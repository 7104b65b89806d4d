package dev.pcg.level.kit.build;

import dev.pcg.level.Side;
import dev.pcg.scene.Owner;
import dev.pcg.scene.Rotation;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The axes in which a piece is fitted: +z is its front, and +x runs to the right of one who looks at it. */
record PieceAxes(Vector3dc origin, Rotation rotation, Owner owner) {
    static PieceAxes at(double x, double y, double z, Side front, Owner owner) {
        return new PieceAxes(new Vector3d(x, y, z), Rotation.facing(front.direction()), owner);
    }

    /** The same axes, from a point that is given in them. */
    PieceAxes moved(double x, double y, double z) {
        return new PieceAxes(rotation.apply(new Vector3d(x, y, z)).add(origin), rotation, owner);
    }

    PieceAxes ownedBy(Owner other) {
        return new PieceAxes(origin, rotation, other);
    }

    PieceAxes turned(Rotation turn) {
        return new PieceAxes(origin, rotation.after(turn), owner);
    }
}
