package dev.pcg.mesh;

/** Works out at each vertex which ways u and v run along the surface. */
final class Tangents {
    private Tangents() {}

    static float[] of(float[] positions, float[] normals, float[] uvs, int[] indices, int vertices, int triangles) {
        // First each vertex sums its triangles' ways along u, and their votes on whether the image is mirrored.
        float[] tangents = new float[4 * vertices];
        for (int at = 0; at < 3 * triangles; at += 3) {
            int a = indices[at];
            int b = indices[at + 1];
            int c = indices[at + 2];
            float downToB = uvs[2 * b + 1] - uvs[2 * a + 1];
            float downToC = uvs[2 * c + 1] - uvs[2 * a + 1];
            float turn = Math.signum((uvs[2 * b] - uvs[2 * a]) * downToC - (uvs[2 * c] - uvs[2 * a]) * downToB);
            for (int axis = 0; axis < 4; axis++) {
                // As v grows down the image, a triangle that is not mirrored turns the negative way in it.
                float share = axis == 3
                        ? -turn
                        : turn
                                * ((positions[3 * b + axis] - positions[3 * a + axis]) * downToC
                                        - (positions[3 * c + axis] - positions[3 * a + axis]) * downToB);
                tangents[4 * a + axis] += share;
                tangents[4 * b + axis] += share;
                tangents[4 * c + axis] += share;
            }
        }
        for (int vertex = 0; vertex < vertices; vertex++) {
            int at = 4 * vertex;
            if (!flatten(tangents, at, normals, 3 * vertex)) {
                // The UVs do not say, so any way along the surface serves.
                boolean isAlongX = Math.abs(normals[3 * vertex]) > 0.7f;
                tangents[at] = isAlongX ? 0 : 1;
                tangents[at + 1] = isAlongX ? 1 : 0;
                tangents[at + 2] = 0;
                flatten(tangents, at, normals, 3 * vertex);
            }
            tangents[at + 3] = tangents[at + 3] < 0 ? -1 : 1;
        }
        return tangents;
    }

    /** Makes a vector a unit one at right angles to a normal, and tells whether it could. */
    private static boolean flatten(float[] ways, int at, float[] normals, int normal) {
        double out = (double) ways[at] * normals[normal]
                + (double) ways[at + 1] * normals[normal + 1]
                + (double) ways[at + 2] * normals[normal + 2];
        double x = ways[at] - out * normals[normal];
        double y = ways[at + 1] - out * normals[normal + 1];
        double z = ways[at + 2] - out * normals[normal + 2];
        double length = Vectors.length(x, y, z);
        if (!(length > 1e-3 * Math.abs(out))) {
            return false;
        }
        ways[at] = (float) (x / length);
        ways[at + 1] = (float) (y / length);
        ways[at + 2] = (float) (z / length);
        return true;
    }
}
