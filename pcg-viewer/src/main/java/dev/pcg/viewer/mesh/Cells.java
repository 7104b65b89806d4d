package dev.pcg.viewer.mesh;

import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gathers the parts of a mesh by where their middles are, so that those which cannot be seen are left out together. */
final class Cells {
    private static final float SIDE = 8;

    private final Map<Vector3fc, Integer> byPlace = new HashMap<>();
    private final List<Bounds> bounds = new ArrayList<>();

    /** Returns the number of its cell, whose bounds grow to hold all of it. */
    int add(Mesh.Part part, int[] indices, float[] positions) {
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        Vector3f point = new Vector3f();
        for (int corner = 3 * part.firstTriangle();
                corner < 3 * (part.firstTriangle() + part.triangleCount());
                corner++) {
            int at = 3 * indices[corner];
            min.min(point.set(positions[at], positions[at + 1], positions[at + 2]));
            max.max(point);
        }
        Bounds own = new Bounds(min, max);
        int cell = byPlace.computeIfAbsent(new Vector3f(own.centre()).div(SIDE).floor(), empty -> bounds.size());
        if (cell == bounds.size()) {
            bounds.add(own);
        }
        bounds.set(cell, bounds.get(cell).union(own));
        return cell;
    }

    List<Bounds> bounds() {
        return List.copyOf(bounds);
    }
}
