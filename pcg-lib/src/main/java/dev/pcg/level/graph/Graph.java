package dev.pcg.level.graph;

import dev.pcg.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Nodes and the edges between them, by number. Edge {@code e} has the half-edges {@code 2e}, out of its first node, and
 * {@code 2e + 1}, out of its second. Two nodes may share several edges.
 */
public final class Graph {
    private final int[] origins;
    private final int[] firstOut;
    private final int[] out;

    /** Takes the first and the second node of each edge in turn, and keeps the array. */
    public Graph(int nodes, int[] ends) {
        origins = ends;
        firstOut = new int[nodes + 1];
        for (int node : ends) {
            firstOut[node + 1]++;
        }
        for (int node = 0; node < nodes; node++) {
            firstOut[node + 1] += firstOut[node];
        }
        out = new int[ends.length];
        int[] filled = Arrays.copyOf(firstOut, nodes);
        for (int half = 0; half < ends.length; half++) {
            out[filled[ends[half]]++] = half;
        }
    }

    public int nodes() {
        return firstOut.length - 1;
    }

    public int edges() {
        return origins.length / 2;
    }

    public int degree(int node) {
        return firstOut[node + 1] - firstOut[node];
    }

    /** One of a node's half-edges, counted from 0 up to its degree. */
    public int half(int node, int index) {
        return out[firstOut[node] + index];
    }

    public int origin(int half) {
        return origins[half];
    }

    public int target(int half) {
        return origins[half ^ 1];
    }

    /** The node at the other end of each of a node's edges. */
    public IntStream neighbours(int node) {
        return IntStream.range(0, degree(node)).map(i -> target(half(node, i)));
    }

    /** Some nodes, in the groups that edges among them join. */
    public List<int[]> components(BitSet nodes) {
        List<int[]> components = new ArrayList<>();
        BitSet left = (BitSet) nodes.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            IntList found = new IntList();
            found.add(first);
            left.clear(first);
            for (int head = 0; head < found.size(); head++) {
                for (int i = 0; i < degree(found.get(head)); i++) {
                    int next = target(half(found.get(head), i));
                    if (left.get(next)) {
                        left.clear(next);
                        found.add(next);
                    }
                }
            }
            components.add(found.toArray());
        }
        return components;
    }

    /** The fewest edges from one node to each other, whichever way they point; -1 where there is no way. */
    public int[] distancesFrom(int start) {
        int[] distances = new int[nodes()];
        Arrays.fill(distances, -1);
        int[] queue = new int[nodes()];
        queue[0] = start;
        distances[start] = 0;
        for (int head = 0, tail = 1; head < tail; head++) {
            int node = queue[head];
            for (int i = 0; i < degree(node); i++) {
                int next = target(half(node, i));
                if (distances[next] < 0) {
                    distances[next] = distances[node] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return distances;
    }
}
