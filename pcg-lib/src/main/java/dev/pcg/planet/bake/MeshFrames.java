package dev.pcg.planet.bake;

import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Vectors;
import java.nio.FloatBuffer;

/** The normals and tangents that a renderer blends across one face of a mesh, from which its normal map departs. */
final class MeshFrames {
    /** A normal, then a tangent. */
    private static final int FLOATS = 6;

    private static final double OVERHANG = 0.75;

    private final int quads;
    private final float[] frames;

    /** The mesh begins with the vertices of its six faces, each row by row. */
    MeshFrames(Mesh mesh, int quads, int face) {
        this.quads = quads;
        int side = quads + 1;
        frames = new float[FLOATS * side * side];
        FloatBuffer positions = mesh.positions();
        FloatBuffer normals = mesh.normals();
        for (int vertex = 0; vertex < side * side; vertex++) {
            int at = 3 * (face * side * side + vertex);
            int left = vertex % side == 0 ? at : at - 3;
            int right = vertex % side == quads ? at : at + 3;
            for (int axis = 0; axis < 3; axis++) {
                frames[FLOATS * vertex + axis] = normals.get(at + axis);
                frames[FLOATS * vertex + 3 + axis] = positions.get(right + axis) - positions.get(left + axis);
            }
            squareUp(frames, FLOATS * vertex);
        }
    }

    static float[] blankFrame() {
        return new float[FLOATS];
    }

    /** The pixel that turns the mesh's normal at a point of the face toward a direction of any length. */
    int encode(double u, double v, double x, double y, double z, float[] frame) {
        // In a gutter the last quad is carried on, but no further than it can be trusted.
        blend(
                Math.max(-OVERHANG, Math.min(quads + OVERHANG, u * quads)),
                Math.max(-OVERHANG, Math.min(quads + OVERHANG, v * quads)),
                frame);
        double out = x * frame[0] + y * frame[1] + z * frame[2];
        double along = x * frame[3] + y * frame[4] + z * frame[5];
        double up = x * (frame[1] * frame[5] - frame[2] * frame[4])
                + y * (frame[2] * frame[3] - frame[0] * frame[5])
                + z * (frame[0] * frame[4] - frame[1] * frame[3]);
        // Some engines keep only red and green, and so cannot turn a normal past the surface.
        out = Math.max(0, out);
        double scale = 127 / Vectors.length(along, up, out);
        return 0xFF000000 | channel(along * scale) << 16 | channel(up * scale) << 8 | channel(out * scale);
    }

    /** Level is 128 and not 127.5, lest a calm sea flicker between two values. */
    private static int channel(double value) {
        return (int) (128.5 + value);
    }

    private void blend(double across, double down, float[] frame) {
        int column = Math.min(quads - 1, (int) across);
        int row = Math.min(quads - 1, (int) down);
        float right = (float) (across - column);
        float lower = (float) (down - row);
        // The mesh cuts each quad along the diagonal that leads to the nearest corner of the cube.
        float lowerRight =
                (2 * row < quads) == (2 * column < quads) ? Math.min(right, lower) : Math.max(0, right + lower - 1);
        int top = FLOATS * (row * (quads + 1) + column);
        int bottom = top + FLOATS * (quads + 1);
        for (int i = 0; i < FLOATS; i++) {
            frame[i] = frames[top + i] * (1 - right - lower + lowerRight)
                    + frames[top + FLOATS + i] * (right - lowerRight)
                    + frames[bottom + i] * (lower - lowerRight)
                    + frames[bottom + FLOATS + i] * lowerRight;
        }
        squareUp(frame, 0);
    }

    /** Makes a normal and its tangent unit vectors at a right angle. */
    private static void squareUp(float[] frame, int at) {
        normalize(frame, at);
        float lean = frame[at] * frame[at + 3] + frame[at + 1] * frame[at + 4] + frame[at + 2] * frame[at + 5];
        for (int axis = 0; axis < 3; axis++) {
            frame[at + 3 + axis] -= lean * frame[at + axis];
        }
        normalize(frame, at + 3);
    }

    private static void normalize(float[] numbers, int at) {
        float scale = (float) (1 / Vectors.length(numbers[at], numbers[at + 1], numbers[at + 2]));
        for (int axis = 0; axis < 3; axis++) {
            numbers[at + axis] *= scale;
        }
    }
}
