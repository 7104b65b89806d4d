package dev.pcg.planet.geology;

import java.util.List;
import org.joml.Vector3dc;

/**
 * A stretch of the line between two plates, along which they do one thing.
 *
 * @param upper the plate that rides over the other where they converge
 * @param path unit directions
 */
public record PlateBorder(Kind kind, int upper, int lower, List<Vector3dc> path) {
    /** What happens there, and what it builds. */
    public enum Kind {
        /** Two continents converge, and raise a broad chain with a plateau behind it. */
        COLLISION,
        /** Sea floor dives under a continent, at a trench with a chain along its coast. */
        SUBDUCTION,
        /** Sea floor dives under sea floor, at a trench with a string of islands behind it. */
        ISLAND_ARC,
        /** A continent is pulled apart, along a valley with high shoulders. */
        RIFT,
        /** Sea floor spreads from a ridge under the sea. */
        RIDGE,
        /** The plates slide past each other, or hardly move. */
        TRANSFORM
    }

    public PlateBorder {
        path = List.copyOf(path);
    }
}
