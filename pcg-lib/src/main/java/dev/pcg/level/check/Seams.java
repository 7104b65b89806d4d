package dev.pcg.level.check;

import dev.pcg.internal.IntList;
import java.util.Arrays;
import java.util.BitSet;

/** Pairs each edge with the same edge of the next triangle, and reports those that have no such twin. */
final class Seams {
    private final LevelTriangles mesh;
    private final int[] twins;
    private final IntList open = new IntList();
    private final IntList crowded = new IntList();
    private final IntList flipped = new IntList();

    private Seams(LevelTriangles mesh) {
        this.mesh = mesh;
        twins = new int[3 * mesh.triangleCount()];
    }

    /** The twin of each edge, which means nothing if there were faults. */
    static int[] pair(LevelTriangles mesh, Findings findings) {
        Seams seams = new Seams(mesh);
        seams.pairAll();
        seams.report(seams.open, Fault.Kind.HOLE, "the walls have a hole or a T-junction", findings);
        seams.report(seams.crowded, Fault.Kind.NON_MANIFOLD, "more than two faces share an edge", findings);
        seams.report(seams.flipped, Fault.Kind.WINDING, "a face is wound against its neighbours", findings);
        return seams.twins;
    }

    /** Edges are counted into buckets by their lower vertex, and each bucket is sorted by the higher. */
    private void pairAll() {
        int[] starts = new int[mesh.vertexCount() + 1];
        for (int edge = 0; edge < twins.length; edge++) {
            starts[lower(edge)]++;
        }
        for (int vertex = 1; vertex < starts.length; vertex++) {
            starts[vertex] += starts[vertex - 1];
        }
        long[] edges = new long[twins.length];
        for (int edge = 0; edge < twins.length; edge++) {
            long higher = Math.max(mesh.vertexAt(edge), mesh.vertexAt(LevelTriangles.next(edge)));
            edges[--starts[lower(edge)]] = higher << Integer.SIZE | edge;
        }
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int end = starts[vertex + 1];
            Arrays.sort(edges, starts[vertex], end);
            for (int first = starts[vertex], last = first; first < end; first = ++last) {
                while (last + 1 < end && edges[last + 1] >>> Integer.SIZE == edges[first] >>> Integer.SIZE) {
                    last++;
                }
                match((int) edges[first], (int) edges[last], last - first + 1);
            }
        }
    }

    private void match(int edge, int other, int faces) {
        twins[edge] = other;
        twins[other] = edge;
        if (faces != 2) {
            (faces == 1 ? open : crowded).add(edge);
        } else if (mesh.vertexAt(edge) == mesh.vertexAt(other)) {
            flipped.add(edge);
        }
    }

    private int lower(int edge) {
        return Math.min(mesh.vertexAt(edge), mesh.vertexAt(LevelTriangles.next(edge)));
    }

    /** Edges that touch, such as those round one hole, are one fault. */
    private void report(IntList edges, Fault.Kind kind, String problem, Findings findings) {
        if (edges.isEmpty()) {
            return;
        }
        DisjointSets chains = new DisjointSets(mesh.vertexCount());
        for (int edge : edges.toArray()) {
            chains.join(mesh.vertexAt(edge), mesh.vertexAt(LevelTriangles.next(edge)));
        }
        BitSet reported = new BitSet();
        for (int edge : edges.toArray()) {
            int chain = chains.find(mesh.vertexAt(edge));
            if (!reported.get(chain)) {
                reported.set(chain);
                findings.add(kind, problem, mesh.edge(edge).at(0.5));
            }
        }
    }
}
