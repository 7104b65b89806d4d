package dev.pcg.planet.geology;

import dev.pcg.mesh.Vectors;
import java.util.List;
import org.joml.Vector3dc;

/**
 * A river, from its spring or lake to its mouth. It never runs uphill.
 *
 * @param into the id of the lake or river that it ends in; -1 for the sea
 */
public record River(int id, List<Point> course, Water mouth, int into) {
    /**
     * A place in midstream.
     *
     * @param position on the planet's surface
     * @param flow the share of all the rain on the planet's land that passes here
     */
    public record Point(Vector3dc position, double width, double flow) {}

    public River {
        course = List.copyOf(course);
    }

    public double length() {
        double length = 0;
        for (int i = 1; i < course.size(); i++) {
            length += Vectors.distance(course.get(i - 1).position, course.get(i).position);
        }
        return length;
    }
}
