package dev.pcg.level.nav;

import dev.pcg.level.Door;
import java.util.List;
import org.joml.Vector3fc;

/** A mesh's doors, as one walker finds them. What a door bars is the crossing of its middle. */
final class Gates {
    private final List<Door> doors;
    private final int[] doorOfPolygon;
    private final Access access;

    Gates(List<Door> doors, int[] doorOfPolygon, Access access) {
        this.doors = doors;
        this.doorOfPolygon = doorOfPolygon;
        this.access = access;
    }

    boolean hasDoor(int polygon) {
        return doorOfPolygon[polygon] != NavMesh.NONE;
    }

    /** Whether one may go from one point of a polygon to another. */
    boolean allow(int polygon, Vector3fc from, Vector3fc to) {
        int door = doorOfPolygon[polygon];
        return door == NavMesh.NONE || isInFront(door, from) == isInFront(door, to) || leadOnFrom(polygon, from);
    }

    /** Whether one may go from a point of a polygon to all its others. */
    boolean leadOnFrom(int polygon, Vector3fc from) {
        int door = doorOfPolygon[polygon];
        return door == NavMesh.NONE || access.passes(door, doors.get(door), isInFront(door, from));
    }

    private boolean isInFront(int door, Vector3fc point) {
        Vector3fc middle = doors.get(door).bounds().centre();
        Vector3fc facing = doors.get(door).facing();
        return (point.x() - middle.x()) * facing.x() + (point.z() - middle.z()) * facing.z() >= 0;
    }
}
