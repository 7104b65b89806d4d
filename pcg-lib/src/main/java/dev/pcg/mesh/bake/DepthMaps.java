package dev.pcg.mesh.bake;

import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Vectors;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The outermost surfaces of a mesh, seen from both ends of one axis at a time. */
final class DepthMaps {
    private final float[] positions;
    private final int[] indices;
    private final Bounds bounds;
    private final double pixel;
    /** For each vertex: its column, its row and its depth along the axis. */
    private final float[] seen;
    /** Two for each pixel: the greatest depth there, and the greatest of the negated depths. */
    private float[] depths = new float[0];

    private int width;
    /** The three rows of the projection, each with an offset. */
    private final float[] view = new float[12];

    /** @param pixel the side of one, in metres */
    DepthMaps(Mesh mesh, int[] indices, double pixel) {
        positions = mesh.vertexArray(Attribute.POSITION);
        bounds = mesh.bounds();
        this.indices = indices;
        this.pixel = pixel;
        seen = new float[positions.length];
    }

    /** @param axis a unit vector that is not upright */
    void look(Vector3dc axis) {
        Vector3d right = Vectors.unit(axis.z(), 0, -axis.x());
        width = aim(0, right);
        int pixels = width * aim(1, Vectors.cross(axis, right));
        aim(2, axis);
        if (depths.length < 2 * pixels) {
            depths = new float[2 * pixels];
        }
        Arrays.fill(depths, 0, 2 * pixels, Float.NEGATIVE_INFINITY);
        for (int at = 0; at < seen.length; at += 3) {
            for (int row = 0; row < 3; row++) {
                seen[at + row] = project(row, positions[at], positions[at + 1], positions[at + 2]);
            }
        }
        for (int at = 0; at < indices.length; at += 3) {
            draw(3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]);
        }
    }

    /** Whether nothing lies beyond a point, toward the positive or the negative end of the axis. */
    boolean isOpen(float x, float y, float z, boolean positive) {
        int at = 2 * (width * (int) project(1, x, y, z) + (int) project(0, x, y, z));
        float depth = project(2, x, y, z);
        return positive ? depth >= depths[at] : -depth >= depths[at + 1];
    }

    /** Sets one row of the projection, and gives how many pixels the mesh spans along it, with a margin. */
    private int aim(int row, Vector3dc way) {
        int margin = 3;
        double reach = 0;
        for (int axis = 0; axis < 3; axis++) {
            view[4 * row + axis] = (float) (way.get(axis) / pixel);
            reach += Math.abs(way.get(axis)) * bounds.size().get(axis) / 2 / pixel;
        }
        view[4 * row + 3] = (float) (reach + margin - Vectors.dot(way, new Vector3d(bounds.centre())) / pixel);
        return (int) (2 * reach) + 2 * margin + 1;
    }

    private float project(int row, float x, float y, float z) {
        return view[4 * row] * x + view[4 * row + 1] * y + view[4 * row + 2] * z + view[4 * row + 3];
    }

    /** A triangle goes only into the map of the end that it faces. */
    private void draw(int a, int b, int c) {
        int upper = seen[a + 1] <= seen[b + 1] ? a : b;
        int lower = a + b - upper;
        int top = seen[c + 1] < seen[upper + 1] ? c : upper;
        int bottom = seen[c + 1] >= seen[lower + 1] ? c : lower;
        int firstRow = (int) (seen[top + 1] + 0.5f);
        int endRow = (int) (seen[bottom + 1] + 0.5f);
        float area =
                (seen[b] - seen[a]) * (seen[c + 1] - seen[a + 1]) - (seen[c] - seen[a]) * (seen[b + 1] - seen[a + 1]);
        if (firstRow == endRow || Math.abs(area) < 1e-3f) {
            return;
        }
        int middle = a + b + c - top - bottom;
        int end = area > 0 ? 0 : 1;
        float toB = (seen[b + 2] - seen[a + 2]) / Math.abs(area);
        float toC = (seen[c + 2] - seen[a + 2]) / Math.abs(area);
        float alongRow = toB * (seen[c + 1] - seen[a + 1]) - toC * (seen[b + 1] - seen[a + 1]);
        float downColumn = toC * (seen[b] - seen[a]) - toB * (seen[c] - seen[a]);
        float atA = area > 0 ? seen[a + 2] : -seen[a + 2];
        for (int row = firstRow; row < endRow; row++) {
            float y = row + 0.5f;
            float one = crossing(top, bottom, y);
            float other = y < seen[middle + 1] ? crossing(top, middle, y) : crossing(middle, bottom, y);
            int first = (int) (Math.min(one, other) + 0.5f);
            int past = 2 * (row * width + (int) (Math.max(one, other) + 0.5f));
            float depth = atA + alongRow * (first + 0.5f - seen[a]) + downColumn * (y - seen[a + 1]);
            for (int at = 2 * (row * width + first) + end; at < past; at += 2) {
                depths[at] = Math.max(depths[at], depth);
                depth += alongRow;
            }
        }
    }

    private float crossing(int from, int to, float y) {
        float rise = seen[to + 1] - seen[from + 1];
        return rise == 0 ? seen[from] : seen[from] + (seen[to] - seen[from]) * ((y - seen[from + 1]) / rise);
    }
}
