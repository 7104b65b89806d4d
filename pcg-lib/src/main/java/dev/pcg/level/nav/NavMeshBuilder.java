package dev.pcg.level.nav;

import dev.pcg.internal.Indexes;
import dev.pcg.internal.IntList;
import dev.pcg.level.Door;
import dev.pcg.level.Walker;
import java.util.List;

/** Gathers a {@link NavMesh}. Two polygons are neighbours where they have the same two vertices in a row. */
public final class NavMeshBuilder {
    private final Walker walker;
    private final List<Door> doors;
    private final IntList coordinateBits = new IntList();
    private final IntList corners = new IntList();
    private final IntList rooms = new IntList();
    private final IntList doorIndexes = new IntList();

    NavMeshBuilder(Walker walker, List<Door> doors) {
        this.walker = walker;
        this.doors = List.copyOf(doors);
    }

    /** Adds a vertex, and returns its index. They count from 0. */
    public int vertex(float x, float y, float z) {
        coordinateBits.add(Float.floatToIntBits(x));
        coordinateBits.add(Float.floatToIntBits(y));
        coordinateBits.add(Float.floatToIntBits(z));
        return coordinateBits.size() / 3 - 1;
    }

    /**
     * Adds a polygon, which must be flat and convex, and run counter-clockwise seen from above.
     *
     * @param room the id of its room, or {@link NavMesh#NONE}
     * @param door the index of the door that stands across it, or {@link NavMesh#NONE}
     */
    public NavMeshBuilder polygon(int room, int door, int... vertices) {
        if (vertices.length < 3 || vertices.length > NavMesh.MOST_CORNERS) {
            throw new IllegalArgumentException(
                    "a polygon has from 3 to " + NavMesh.MOST_CORNERS + " corners, not " + vertices.length);
        }
        for (int vertex : vertices) {
            Indexes.check("corner point", vertex, coordinateBits.size() / 3);
        }
        doorIndexes.add(door == NavMesh.NONE ? door : Indexes.check("door", door, doors.size()));
        rooms.add(room);
        for (int i = 0; i < NavMesh.MOST_CORNERS; i++) {
            corners.add(i < vertices.length ? vertices[i] : NavMesh.NONE);
        }
        return this;
    }

    public NavMesh build() {
        if (rooms.isEmpty()) {
            throw new IllegalStateException("a navigation mesh needs at least one polygon");
        }
        float[] coordinates = new float[coordinateBits.size()];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = Float.intBitsToFloat(coordinateBits.get(i));
        }
        return new NavMesh(
                walker, new Polygons(coordinates, corners.toArray()), rooms.toArray(), doors, doorIndexes.toArray());
    }
}
