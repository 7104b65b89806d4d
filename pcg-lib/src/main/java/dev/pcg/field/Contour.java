package dev.pcg.field;

import java.util.Arrays;

/** A surface while it is built: a vertex for each patch of a cube, and a quad round each edge that is crossed. */
final class Contour {
    /** A crossing keeps this share of an edge from both its ends, so that no two vertices can fall together. */
    private static final float MARGIN = 0.03f;

    private static final float[] INVERSES = {0, 1, 1 / 2f, 1 / 3f, 1 / 4f, 1 / 5f, 1 / 6f, 1 / 7f};

    /** For each edge, the x, y and z of its lowest crossing, and then of the way to its highest. */
    private static final float[] EDGE_LINES = new float[16 * 8];

    static {
        for (int edge = 0; edge < CubeCases.EDGES; edge++) {
            for (int axis = 0; axis < 3; axis++) {
                EDGE_LINES[8 * edge + axis] = CubeCases.lowCorner(edge) >> axis & 1;
            }
            EDGE_LINES[8 * edge + (edge >> 2)] = MARGIN;
            EDGE_LINES[8 * edge + 3 + (edge >> 2)] = 1 - 2 * MARGIN;
        }
    }

    private float voxel;
    private float[] positions;
    private float[] normals;
    private int[] indices;
    private int vertexCount;
    private int indexCount;

    Contour(float voxel, int vertices, int quads) {
        this.voxel = voxel;
        positions = new float[3 * vertices];
        normals = new float[3 * vertices];
        indices = new int[6 * quads];
    }

    /** Forgets the surface, and keeps its memory for another. */
    void restart(float otherVoxel) {
        voxel = otherVoxel;
        vertexCount = 0;
        indexCount = 0;
    }

    /** The case of a cube with these values at its corners. */
    static int caseOf(float[] corners) {
        int cube = 0;
        for (int corner = 0; corner < 8; corner++) {
            cube |= openBit(corners[corner]) << corner;
        }
        return cube;
    }

    /** 1 for a value above zero, with no branch to guess. */
    static int openBit(float value) {
        int bits = Float.floatToRawIntBits(value);
        return (-bits & ~bits) >>> 31;
    }

    int vertexCount() {
        return vertexCount;
    }

    /** Adds the vertex of a patch at the mean of its crossings, with the field's slope there as its normal. */
    int addVertex(int edges, float[] corners, int x, int y, int z) {
        float u = 0;
        float v = 0;
        float w = 0;
        for (int left = edges; left != 0; left &= left - 1) {
            int edge = Integer.numberOfTrailingZeros(left) & 15;
            int low = CubeCases.lowCorner(edge);
            float start = corners[low];
            float share = start / (start - corners[low | 1 << (edge >> 2)]);
            u += EDGE_LINES[8 * edge] + share * EDGE_LINES[8 * edge + 3];
            v += EDGE_LINES[8 * edge + 1] + share * EDGE_LINES[8 * edge + 4];
            w += EDGE_LINES[8 * edge + 2] + share * EDGE_LINES[8 * edge + 5];
        }
        float scale = INVERSES[Integer.bitCount(edges)];
        u *= scale;
        v *= scale;
        w *= scale;
        int at = 3 * vertexCount;
        if (at == positions.length) {
            positions = Arrays.copyOf(positions, 2 * at + 3);
            normals = Arrays.copyOf(normals, 2 * at + 3);
        }
        positions[at] = (x + u) * voxel;
        positions[at + 1] = (y + v) * voxel;
        positions[at + 2] = (z + w) * voxel;
        storeSlope(corners, u, v, w, at);
        return vertexCount++;
    }

    private void storeSlope(float[] c, float u, float v, float w, int at) {
        float low = c[1] - c[0];
        float lowTwist = c[3] - c[2] - low;
        float high = c[5] - c[4];
        float highTwist = c[7] - c[6] - high;
        float lowX = low + v * lowTwist;
        float lowY = c[2] - c[0] + u * lowTwist;
        float twist = high + v * highTwist - lowX;
        normals[at + 2] = c[4] - c[0] + v * (c[6] - c[4] - c[2] + c[0]) + u * twist;
        normals[at + 1] = lowY + w * (c[6] - c[4] + u * highTwist - lowY);
        normals[at] = lowX + w * twist;
    }

    /**
     * Adds a quad, cut along its shorter diagonal. Its corners go counter-clockwise as seen from the high end of its edge.
     *
     * @param lowIsOpen 1 if the low end of the edge is the open one, and otherwise 0
     */
    void addQuad(int a, int b, int c, int d, int lowIsOpen) {
        int swap = (b ^ d) & -lowIsOpen;
        int second = b ^ swap;
        int fourth = d ^ swap;
        int turn = Float.floatToRawIntBits(squaredDistance(b, d) - squaredDistance(a, c)) >> 31;
        int at = indexCount;
        if (at == indices.length) {
            indices = Arrays.copyOf(indices, 2 * at + 6);
        }
        int[] out = indices;
        out[at + 5] = fourth;
        out[at] = a;
        out[at + 1] = second;
        out[at + 2] = c ^ ((c ^ fourth) & turn);
        out[at + 3] = a ^ ((a ^ second) & turn);
        out[at + 4] = c;
        indexCount = at + 6;
    }

    private float squaredDistance(int from, int to) {
        float[] points = positions;
        float z = points[3 * from + 2] - points[3 * to + 2];
        float y = points[3 * from + 1] - points[3 * to + 1];
        float x = points[3 * from] - points[3 * to];
        return x * x + y * y + z * z;
    }

    /** A copy without the vertices that no quad has, and with the rest in their order. */
    Contour withoutUnused() {
        int[] numbers = new int[vertexCount];
        int used = 0;
        for (int i = 0; i < indexCount; i++) {
            used += 1 - numbers[indices[i]];
            numbers[indices[i]] = 1;
        }
        Contour kept = new Contour(voxel, used, indexCount / 6);
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            if (numbers[vertex] != 0) {
                for (int axis = 0; axis < 3; axis++) {
                    kept.positions[3 * kept.vertexCount + axis] = positions[3 * vertex + axis];
                    kept.normals[3 * kept.vertexCount + axis] = normals[3 * vertex + axis];
                }
                numbers[vertex] = kept.vertexCount++;
            }
        }
        for (int i = 0; i < indexCount; i++) {
            kept.indices[i] = numbers[indices[i]];
        }
        kept.indexCount = indexCount;
        return kept;
    }

    /** Slopes become normals only here, where the processor can work on several square roots at once. */
    Isosurface build() {
        float[] slopes = normals;
        for (int at = 0; at < 3 * vertexCount; at += 3) {
            float x = slopes[at];
            float y = slopes[at + 1];
            float z = slopes[at + 2];
            float square = x * x + y * y + z * z;
            float scale = square > 0 ? 1 / (float) Math.sqrt(square) : 0;
            slopes[at] = x * scale;
            slopes[at + 1] = square > 0 ? y * scale : 1;
            slopes[at + 2] = z * scale;
        }
        return new Isosurface(positions, normals, vertexCount, indices, indexCount / 3);
    }
}
