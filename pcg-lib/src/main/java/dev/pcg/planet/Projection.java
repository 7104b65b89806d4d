package dev.pcg.planet;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a face's square is spread over the sphere. */
public enum Projection {
    /** The cube's vertices pushed straight out. The largest quad has five times the area of the smallest. */
    PLAIN,
    /** Equal angles between vertices. The largest quad has 1.4 times the area of the smallest. */
    EVEN;

    /** Where a share of the way across a face lies on the cube; both run from -1 to 1. Exactly symmetric. */
    public double onCube(double across) {
        return this == PLAIN || Math.abs(across) == 1 ? across : StrictMath.tan(Math.PI / 4 * across);
    }

    /** The unit direction of a point of a face's UV square. */
    public Vector3dc direction(CubeFace face, double u, double v) {
        return Vectors.unit(face.point(1, onCube(2 * u - 1), onCube(2 * v - 1), new Vector3d()));
    }
}
