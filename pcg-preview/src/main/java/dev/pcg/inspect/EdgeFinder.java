package dev.pcg.inspect;

import dev.pcg.mesh.Mesh;
import dev.pcg.random.Rng;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Pairs the corners of a mesh. Corner {@code c} stands for the edge from it to the next of its triangle. */
final class EdgeFinder {
    private static final double FLAT = 0.9999;
    /** A quad on curved ground may be bent this far, as a cosine. */
    private static final double BENT = 0.5;

    /** A longer run, as at the hub of a fan, is sorted and searched. */
    private static final int LONGEST_SCAN = 16;

    private final FloatBuffer positions;
    private final FloatBuffer normals;
    private final IntBuffer indices;
    private final int[] welded;
    /** The corners, in runs that start at the same point. */
    private final int[] cornersByPoint;

    private final int[] runStarts;

    EdgeFinder(Mesh mesh) {
        positions = mesh.positions();
        normals = mesh.normals();
        indices = mesh.indices();
        welded = weld(mesh.vertexCount());
        runStarts = new int[welded.length + 1];
        cornersByPoint = new int[indices.limit()];
        for (int corner = 0; corner < indices.limit(); corner++) {
            runStarts[point(corner)]++;
        }
        Arrays.parallelPrefix(runStarts, Integer::sum);
        for (int corner = 0; corner < indices.limit(); corner++) {
            cornersByPoint[--runStarts[point(corner)]] = corner;
        }
        for (int point = 0; point < welded.length; point++) {
            if (runStarts[point + 1] - runStarts[point] > LONGEST_SCAN) {
                sortByTarget(runStarts[point], runStarts[point + 1]);
            }
        }
    }

    Edges find() {
        IntStream.Builder outlines = IntStream.builder();
        IntStream.Builder diagonals = IntStream.builder();
        IntStream.Builder open = IntStream.builder();
        for (int corner = 0; corner < indices.limit(); corner++) {
            int from = indices.get(corner);
            int to = indices.get(next(corner));
            int opposite = only(welded[to], welded[from]);
            if (opposite < 0 || only(welded[from], welded[to]) < 0) {
                open.add(from).add(to);
                outlines.add(from).add(to);
            } else if (corner < opposite || indices.get(opposite) != to || indices.get(next(opposite)) != from) {
                (isDiagonal(corner, opposite) ? diagonals : outlines).add(from).add(to);
            }
        }
        return new Edges(
                outlines.build().toArray(),
                diagonals.build().toArray(),
                open.build().toArray());
    }

    /** The one corner whose edge runs between two points, or -1 if there is none or more. */
    private int only(int from, int to) {
        int found = -1;
        int start = runStarts[from];
        int end = runStarts[from + 1];
        while (end - start > LONGEST_SCAN) {
            int middle = (start + end) >>> 1;
            if (point(next(cornersByPoint[middle])) < to) {
                start = middle + 1;
            } else {
                // The first match is no later than the middle, and a second would follow it at once.
                end = middle + 2;
            }
        }
        for (int i = start; i < end; i++) {
            if (point(next(cornersByPoint[i])) == to) {
                if (found >= 0) {
                    return -1;
                }
                found = cornersByPoint[i];
            }
        }
        return found;
    }

    private void sortByTarget(int start, int end) {
        long[] keys = new long[end - start];
        Arrays.setAll(keys, i -> ((long) point(next(cornersByPoint[start + i])) << 32) | cornersByPoint[start + i]);
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) {
            cornersByPoint[start + i] = (int) keys[i];
        }
    }

    private boolean isDiagonal(int corner, int opposite) {
        double cosine = faceNormal(corner).dot(faceNormal(opposite));
        boolean sameNormal = vector(normals, next(next(corner))).equals(vector(normals, next(next(opposite))), 1e-6f);
        return sameNormal
                ? cosine > BENT
                : (indices.get(corner) == indices.get(next(opposite)) ? cosine > BENT : cosine > FLAT)
                        && isLongest(corner)
                        && isLongest(opposite);
    }

    private boolean isLongest(int corner) {
        Vector3f a = vector(positions, corner);
        Vector3f b = vector(positions, next(corner));
        Vector3f c = vector(positions, next(next(corner)));
        return a.distanceSquared(b) >= Math.max(b.distanceSquared(c), c.distanceSquared(a));
    }

    private Vector3f faceNormal(int corner) {
        Vector3f a = vector(positions, corner);
        return vector(positions, next(corner))
                .sub(a)
                .cross(vector(positions, next(next(corner))).sub(a))
                .normalize();
    }

    private Vector3f vector(FloatBuffer numbers, int corner) {
        int at = 3 * indices.get(corner);
        return new Vector3f(numbers.get(at), numbers.get(at + 1), numbers.get(at + 2));
    }

    private int point(int corner) {
        return welded[indices.get(corner)];
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    /** For each vertex, the first with the same position. */
    private int[] weld(int vertices) {
        int[] firsts = new int[vertices];
        int[] table = new int[Integer.highestOneBit(vertices + 1) * 4];
        for (int vertex = 0; vertex < vertices; vertex++) {
            long hash = 0;
            for (int axis = 0; axis < 3; axis++) {
                hash = Rng.mix(hash + Float.floatToIntBits(positions.get(3 * vertex + axis) + 0f));
            }
            int slot = (int) hash & (table.length - 1);
            while (table[slot] != 0 && !samePosition(table[slot] - 1, vertex)) {
                slot = (slot + 1) & (table.length - 1);
            }
            table[slot] = table[slot] == 0 ? vertex + 1 : table[slot];
            firsts[vertex] = table[slot] - 1;
        }
        return firsts;
    }

    private boolean samePosition(int a, int b) {
        return positions.get(3 * a) == positions.get(3 * b)
                && positions.get(3 * a + 1) == positions.get(3 * b + 1)
                && positions.get(3 * a + 2) == positions.get(3 * b + 2);
    }
}
