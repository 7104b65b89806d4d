package dev.pcg.planet.landform;

import dev.pcg.planet.geology.Water;
import java.util.List;
import org.joml.Vector3dc;

/**
 * A river on the unit sphere.
 *
 * @param source the lake that it drains, or -1
 * @param into the lake or river that it ends in, or -1
 */
record Watercourse(List<Bend> bends, int source, Water mouth, int into) {
    /**
     * One point of its middle.
     *
     * @param level the elevation of its water, which dips under that of a sea or lake once it is in one
     * @param halfWidth in radians
     */
    record Bend(Vector3dc direction, double level, double halfWidth, double flow) {}
}
