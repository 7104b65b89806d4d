package dev.pcg.level.volume;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * One face of an open cell, with rock behind it.
 *
 * @param side which face of the cell it is: {@link Side#DOWN} for a floor
 * @param bounds a box with no thickness
 * @param isDoorFrame whether it lines a doorway
 * @param lock the colour of that doorway's lock, or null
 */
public record WallFace(
        Vector3ic cell,
        Side side,
        Bounds bounds,
        boolean isDoorFrame,
        @Nullable KeyColour lock) {
    /** A unit vector into the open space. */
    public Vector3fc normal() {
        return side.opposite().direction();
    }

    /** Counter-clockwise as seen from the open space, as {@link dev.pcg.mesh.MeshBuilder#face} takes them. */
    public Vector3dc[] corners() {
        int first = (side.axis() + (side.sign() < 0 ? 1 : 2)) % 3;
        return new Vector3dc[] {
            new Vector3d(bounds.min()),
            new Vector3d(bounds.min()).setComponent(first, bounds.max().get(first)),
            new Vector3d(bounds.max()),
            new Vector3d(bounds.max()).setComponent(first, bounds.min().get(first))
        };
    }
}
