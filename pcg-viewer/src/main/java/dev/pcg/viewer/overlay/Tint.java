package dev.pcg.viewer.overlay;

import dev.pcg.gl.GpuMesh;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Collects faces that are washed with an overlay's colour, on any thread. */
public final class Tint {
    private float[] positions = new float[0];
    private int length;

    /** A convex one. */
    void face(List<? extends Vector3fc> corners) {
        for (int last = 2; last < corners.size(); last++) {
            add(corners.get(0));
            add(corners.get(last - 1));
            add(corners.get(last));
        }
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public GpuMesh upload() {
        return new GpuMesh()
                .attribute("position", 3, positions)
                .indices("faces", IntStream.range(0, length / 3).toArray());
    }

    private void add(Vector3fc corner) {
        positions = length < positions.length ? positions : Arrays.copyOf(positions, 2 * length + 9);
        for (int axis = 0; axis < 3; axis++) {
            positions[length++] = corner.get(axis);
        }
    }
}
