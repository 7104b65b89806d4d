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

    /** Three faces make an edge non-manifold, so more need not be counted. */
    private static final int ENOUGH_FACES = 3;

    /** The corners whose edge runs from one point to another: always the same one of them or -1, and how many. */
    private record Matches(int first, int count) {}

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
        corners().forEach(corner -> runStarts[point(corner)]++);
        Arrays.parallelPrefix(runStarts, Integer::sum);
        corners().forEach(corner -> cornersByPoint[--runStarts[point(corner)]] = corner);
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
        IntStream.Builder flipped = IntStream.builder();
        IntStream.Builder nonManifold = IntStream.builder();
        corners().forEach(corner -> {
            int from = indices.get(corner);
            int to = indices.get(next(corner));
            Matches along = between(welded[from], welded[to]);
            Matches against = between(welded[to], welded[from]);
            int opposite = against.first;
            if (along.count != 1 || against.count != 1) {
                outlines.add(from).add(to);
                int faces = along.count + against.count;
                if (corner == along.first && (against.count == 0 || corner < opposite)) {
                    (faces == 1 ? open : faces == 2 ? flipped : nonManifold)
                            .add(from)
                            .add(to);
                }
            } else if (corner < opposite || indices.get(opposite) != to || indices.get(next(opposite)) != from) {
                (isDiagonal(corner, opposite) ? diagonals : outlines).add(from).add(to);
            }
        });
        return new Edges(
                outlines.build().toArray(),
                diagonals.build().toArray(),
                open.build().toArray(),
                flipped.build().toArray(),
                nonManifold.build().toArray());
    }

    /** Leaves out triangles with two corners at one point, as at a sphere's poles: they part no faces and close no hole. */
    private IntStream corners() {
        return IntStream.range(0, indices.limit()).filter(corner -> {
            int a = point(corner);
            int b = point(next(corner));
            int c = point(next(next(corner)));
            return a != b && b != c && c != a;
        });
    }

    private Matches between(int from, int to) {
        int start = runStarts[from];
        int end = runStarts[from + 1];
        while (end - start > LONGEST_SCAN) {
            int middle = (start + end) >>> 1;
            if (point(next(cornersByPoint[middle])) < to) {
                start = middle + 1;
            } else {
                // The first match is no later than the middle, and any others follow it at once.
                end = middle + ENOUGH_FACES;
            }
        }
        int first = -1;
        int count = 0;
        for (int i = start; i < end; i++) {
            if (point(next(cornersByPoint[i])) == to && count++ == 0) {
                first = cornersByPoint[i];
            }
        }
        return new Matches(first, count);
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
