package dev.pcg.level.nav;

import dev.pcg.level.Door;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A flat, convex piece of a {@link NavMesh}, which may slope.
 *
 * @param corners counter-clockwise, seen from above
 * @param neighbours the polygon across the edge from each corner to the next, or {@link NavMesh#NONE} at a wall
 * @param room the id of its room, or {@link NavMesh#NONE} in a doorway or a passage
 * @param doorIndex the place of its door among the level's doors, or {@link NavMesh#NONE}
 * @param door the door that stands across it, with its key, kind and front; null if there is none
 */
public record NavPolygon(
        int id,
        List<Vector3fc> corners,
        List<Integer> neighbours,
        int room,
        int doorIndex,
        @Nullable Door door) {
    public NavPolygon {
        corners = List.copyOf(corners);
        neighbours = List.copyOf(neighbours);
    }
}
