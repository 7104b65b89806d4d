package dev.pcg.planet.geology;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3dc;

/**
 * A piece of the crust, which slides over the planet as a whole. Most carry both land and sea floor.
 *
 * @param centre the unit direction of a place well within it
 * @param spin the axis that it turns about, counter-clockwise, with a length of up to 1 for its speed
 * @param isContinental whether it rides high, and so is mostly land
 */
public record Plate(int id, Vector3dc centre, Vector3dc spin, boolean isContinental) {
    /** How its ground moves in a direction of any length, at a speed of up to 1. */
    public Vector3dc velocity(Vector3dc direction) {
        return Vectors.cross(spin, Vectors.unit(direction));
    }
}
