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
        }
        squareUp(frames, side * side);
    }

    static float[] blankFrames(int count) {
        return new float[FLOATS * count];
    }

    /** Stores the frames at some pixels of a row. Each step is a loop of its own, so that the slow roots overlap. */
    void blendRow(CubeAtlas atlas, int row, int[] columns, float[] blended) {
        double down = inQuads(atlas, row);
        for (int i = 0; i < columns.length; i++) {
            blend(inQuads(atlas, columns[i]), down, blended, FLOATS * i);
        }
        squareUp(blended, columns.length);
    }

    /** In a gutter the last quad is carried on, but no further than it can be trusted. */
    private double inQuads(CubeAtlas atlas, int pixel) {
        return Math.max(-OVERHANG, Math.min(quads + OVERHANG, atlas.share(pixel + 0.5) * quads));
    }

    /** The pixel that turns the normal of one of some frames toward a direction of any length. */
    static int encode(double x, double y, double z, float[] frames, int index) {
        int at = FLOATS * index;
        float normalX = frames[at];
        float normalY = frames[at + 1];
        float normalZ = frames[at + 2];
        float tangentX = frames[at + 3];
        float tangentY = frames[at + 4];
        float tangentZ = frames[at + 5];
        // Some engines keep only red and green, and so cannot turn a normal past the surface.
        double out = Math.max(0, x * normalX + y * normalY + z * normalZ);
        double along = x * tangentX + y * tangentY + z * tangentZ;
        double up = x * (normalY * tangentZ - normalZ * tangentY)
                + y * (normalZ * tangentX - normalX * tangentZ)
                + z * (normalX * tangentY - normalY * tangentX);
        double scale = 127 / Vectors.length(along, up, out);
        return 0xFF000000 | channel(along * scale) << 16 | channel(up * scale) << 8 | channel(out * scale);
    }

    /** Level is 128 and not 127.5, lest a calm sea flicker between two values. */
    private static int channel(double value) {
        return (int) (128.5 + value);
    }

    private void blend(double across, double down, float[] blended, int at) {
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
            blended[at + i] = frames[top + i] * (1 - right - lower + lowerRight)
                    + frames[top + FLOATS + i] * (right - lowerRight)
                    + frames[bottom + i] * (lower - lowerRight)
                    + frames[bottom + FLOATS + i] * lowerRight;
        }
    }

    /** Makes each normal and its tangent unit vectors at a right angle. */
    private static void squareUp(float[] frames, int count) {
        for (int at = 0; at < FLOATS * count; at += FLOATS) {
            normalize(frames, at);
        }
        for (int at = 0; at < FLOATS * count; at += FLOATS) {
            float lean =
                    frames[at] * frames[at + 3] + frames[at + 1] * frames[at + 4] + frames[at + 2] * frames[at + 5];
            for (int axis = 0; axis < 3; axis++) {
                frames[at + 3 + axis] -= lean * frames[at + axis];
            }
            normalize(frames, at + 3);
        }
    }

    private static void normalize(float[] numbers, int at) {
        float scale = (float) (1 / Vectors.length(numbers[at], numbers[at + 1], numbers[at + 2]));
        for (int axis = 0; axis < 3; axis++) {
            numbers[at + axis] *= scale;
        }
    }
}
