package dev.pcg.level.graph;

import java.util.Arrays;

/** A graph's edges as a depth-first search directs them: tree edges lead up from a root, and the others back down. */
final class PalmTree {
    static final int NONE = -1;

    final Graph graph;
    final int[] height;
    /** The tree edge into each node. */
    final int[] parent;
    /** The half of each edge that the search took. */
    final int[] half;
    /** The lowest height that each edge, or one above it, returns to. */
    final int[] lowpoint;
    /** Of two edges out of a node, the one with the greater depth lies inside the other. */
    final int[] nestingDepth;

    private final int[] secondLowpoint;

    PalmTree(Graph graph) {
        this.graph = graph;
        height = nones(graph.nodes());
        parent = nones(graph.nodes());
        half = nones(graph.edges());
        lowpoint = new int[graph.edges()];
        secondLowpoint = new int[graph.edges()];
        nestingDepth = new int[graph.edges()];
        int[] visited = new int[graph.nodes()];
        for (int root = 0; root < graph.nodes(); root++) {
            if (height[root] == NONE) {
                search(root, visited);
            }
        }
    }

    static int[] nones(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    int source(int edge) {
        return graph.origin(half[edge]);
    }

    int target(int edge) {
        return graph.target(half[edge]);
    }

    boolean isTreeEdge(int edge) {
        return parent[target(edge)] == edge;
    }

    private void search(int root, int[] visited) {
        height[root] = 0;
        int node = root;
        while (node != root || visited[root] < graph.degree(root)) {
            if (visited[node] == graph.degree(node)) {
                finish(parent[node]);
                node = source(parent[node]);
                continue;
            }
            int out = graph.half(node, visited[node]++);
            int edge = out / 2;
            if (half[edge] != NONE) {
                continue;
            }
            half[edge] = out;
            int next = graph.target(out);
            secondLowpoint[edge] = height[node];
            if (height[next] == NONE) {
                lowpoint[edge] = height[node];
                parent[next] = edge;
                height[next] = height[node] + 1;
                node = next;
            } else {
                lowpoint[edge] = height[next];
                finish(edge);
            }
        }
    }

    private void finish(int edge) {
        nestingDepth[edge] = 2 * lowpoint[edge] + (secondLowpoint[edge] < height[source(edge)] ? 1 : 0);
        int below = parent[source(edge)];
        if (below == NONE) {
            return;
        }
        if (lowpoint[edge] < lowpoint[below]) {
            secondLowpoint[below] = Math.min(lowpoint[below], secondLowpoint[edge]);
            lowpoint[below] = lowpoint[edge];
        } else {
            int other = lowpoint[edge] > lowpoint[below] ? lowpoint[edge] : secondLowpoint[edge];
            secondLowpoint[below] = Math.min(secondLowpoint[below], other);
        }
    }
}
