package dev.pcg.level.graph;

import static dev.pcg.level.graph.PalmTree.NONE;
import static dev.pcg.level.graph.PalmTree.nones;

import dev.pcg.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * The left-right planarity test of de Fraysseix and Rosenstiehl, in the form that Brandes gave it. Each edge that
 * returns down the search tree must pass it on the left or on the right. It takes linear time and does not recurse.
 */
final class LeftRightPlanarity {
    private final PalmTree tree;
    private final int[] firstOut;
    private final int[] nextOut;
    /** Each edge lies on the side of the one that it refers to, or on the other if it is flipped. */
    private final int[] reference;

    private final boolean[] isFlipped;
    private final int[] lowestReturn;
    private final int[] stackBottom;
    private final List<Conflict> stack = new ArrayList<>();

    /** Return edges that share a side, chained by their references from the highest to the lowest. */
    private static final class Interval {
        int low = NONE;
        int high = NONE;

        boolean isEmpty() {
            return low == NONE;
        }
    }

    /** Two intervals that must lie on different sides. */
    private static final class Conflict {
        Interval left = new Interval();
        Interval right = new Interval();

        void swap() {
            Interval wasLeft = left;
            left = right;
            right = wasLeft;
        }
    }

    LeftRightPlanarity(Graph graph) {
        tree = new PalmTree(graph);
        firstOut = new int[graph.nodes()];
        nextOut = new int[graph.edges()];
        reference = nones(graph.edges());
        isFlipped = new boolean[graph.edges()];
        lowestReturn = new int[graph.edges()];
        stackBottom = new int[graph.edges()];
    }

    /** Call it once. */
    boolean isPlanar() {
        sortOutgoing();
        return walk(this::enter, this::leave);
    }

    /** Call it once, after the graph was found to be planar. */
    Embedding embed() {
        resolveSides();
        sortOutgoing();
        Rings rings = new Rings();
        walk(rings::arrive, edge -> true);
        return new Embedding(rings.next, rings.previous);
    }

    /** Chains the edges out of each node by their depth, which counts as negative on the left. */
    private void sortOutgoing() {
        int zero = 2 * firstOut.length;
        int[] firstOfDepth = nones(2 * zero);
        for (int edge = 0; edge < nextOut.length; edge++) {
            int depth = zero + (isFlipped[edge] ? -tree.nestingDepth[edge] : tree.nestingDepth[edge]);
            nextOut[edge] = firstOfDepth[depth];
            firstOfDepth[depth] = edge;
        }
        Arrays.fill(firstOut, NONE);
        for (int depth = firstOfDepth.length - 1; depth >= 0; depth--) {
            int edge = firstOfDepth[depth];
            while (edge != NONE) {
                int following = nextOut[edge];
                nextOut[edge] = firstOut[tree.source(edge)];
                firstOut[tree.source(edge)] = edge;
                edge = following;
            }
        }
    }

    /** Visits each edge before and after all that lie above it, until {@code leave} says no. */
    private boolean walk(IntConsumer enter, IntPredicate leave) {
        for (int root = 0; root < firstOut.length; root++) {
            int edge = tree.parent[root] == NONE ? firstOut[root] : NONE;
            while (edge != NONE) {
                enter.accept(edge);
                int next = tree.isTreeEdge(edge) ? firstOut[tree.target(edge)] : NONE;
                for (; next == NONE && edge != NONE; edge = tree.parent[tree.source(edge)]) {
                    if (!leave.test(edge)) {
                        return false;
                    }
                    next = nextOut[edge];
                }
                edge = next;
            }
        }
        return true;
    }

    private void enter(int edge) {
        stackBottom[edge] = stack.size();
        if (!tree.isTreeEdge(edge)) {
            lowestReturn[edge] = edge;
            Conflict alone = new Conflict();
            alone.right.low = edge;
            alone.right.high = edge;
            stack.add(alone);
        }
    }

    private boolean leave(int edge) {
        int node = tree.source(edge);
        if (tree.isTreeEdge(edge)) {
            dropReturnsTo(node);
        }
        if (tree.lowpoint[edge] >= tree.height[node]) {
            return true;
        }
        if (tree.isTreeEdge(edge)) {
            int left = top().left.high;
            int right = top().right.high;
            reference[edge] =
                    left != NONE && (right == NONE || tree.lowpoint[left] > tree.lowpoint[right]) ? left : right;
        }
        if (edge == firstOut[node]) {
            lowestReturn[tree.parent[node]] = lowestReturn[edge];
            return true;
        }
        return constrain(edge, tree.parent[node]);
    }

    /** Puts an edge's returns on one side, and those of earlier edges that end higher than its own on the other. */
    private boolean constrain(int edge, int below) {
        Conflict merged = new Conflict();
        while (stack.size() > stackBottom[edge]) {
            Conflict own = pop();
            if (!own.left.isEmpty()) {
                own.swap();
            }
            if (!own.left.isEmpty()) {
                return false;
            }
            if (tree.lowpoint[own.right.low] > tree.lowpoint[below]) {
                append(merged.right, own.right);
            } else {
                reference[own.right.low] = lowestReturn[below];
            }
        }
        while (conflicts(top().left, edge) || conflicts(top().right, edge)) {
            Conflict earlier = pop();
            if (conflicts(earlier.right, edge)) {
                earlier.swap();
            }
            if (conflicts(earlier.right, edge)) {
                return false;
            }
            append(merged.right, earlier.right);
            append(merged.left, earlier.left);
        }
        if (!merged.left.isEmpty() || !merged.right.isEmpty()) {
            stack.add(merged);
        }
        return true;
    }

    private void append(Interval upper, Interval lower) {
        if (lower.isEmpty()) {
            return;
        }
        if (upper.isEmpty()) {
            upper.high = lower.high;
        } else {
            reference[upper.low] = lower.high;
        }
        upper.low = lower.low;
    }

    private boolean conflicts(Interval interval, int edge) {
        return !interval.isEmpty() && tree.lowpoint[interval.high] > tree.lowpoint[edge];
    }

    private void dropReturnsTo(int node) {
        while (!stack.isEmpty() && Math.min(lowpointOf(top().left), lowpointOf(top().right)) == tree.height[node]) {
            Interval left = pop().left;
            if (!left.isEmpty()) {
                isFlipped[left.low] = true;
            }
        }
        if (!stack.isEmpty()) {
            trim(top().left, top().right, node);
            trim(top().right, top().left, node);
        }
    }

    private void trim(Interval interval, Interval other, int node) {
        while (interval.high != NONE && tree.target(interval.high) == node) {
            interval.high = reference[interval.high];
        }
        if (interval.high == NONE && interval.low != NONE) {
            reference[interval.low] = other.low;
            isFlipped[interval.low] = true;
            interval.low = NONE;
        }
    }

    private int lowpointOf(Interval interval) {
        return interval.isEmpty() ? Integer.MAX_VALUE : tree.lowpoint[interval.low];
    }

    private Conflict top() {
        return stack.get(stack.size() - 1);
    }

    private Conflict pop() {
        return stack.remove(stack.size() - 1);
    }

    /** After this, an edge is flipped if it lies on the left. */
    private void resolveSides() {
        IntList chain = new IntList();
        for (int start = 0; start < reference.length; start++) {
            for (int edge = start; reference[edge] != NONE; edge = reference[edge]) {
                chain.add(edge);
            }
            while (!chain.isEmpty()) {
                int edge = chain.take(chain.size() - 1);
                isFlipped[edge] ^= isFlipped[reference[edge]];
                reference[edge] = NONE;
            }
        }
    }

    /** The half-edges round each node: first those that lead out, and then the others as a walk meets them. */
    private final class Rings {
        final int[] next = new int[2 * nextOut.length];
        final int[] previous = new int[next.length];
        private final int[] leftmost = new int[firstOut.length];
        private final int[] branch = new int[firstOut.length];

        Rings() {
            Arrays.setAll(next, half -> half);
            Arrays.setAll(previous, half -> half);
            for (int first : firstOut) {
                for (int edge = first; edge != NONE && nextOut[edge] != NONE; edge = nextOut[edge]) {
                    insert(tree.half[nextOut[edge]], tree.half[edge]);
                }
            }
        }

        void arrive(int edge) {
            int back = tree.half[edge] ^ 1;
            int node = tree.target(edge);
            if (tree.isTreeEdge(edge)) {
                leftmost[tree.source(edge)] = tree.half[edge];
                branch[tree.source(edge)] = tree.half[edge];
                if (firstOut[node] != NONE) {
                    insert(back, previous[tree.half[firstOut[node]]]);
                }
            } else if (isFlipped[edge]) {
                insert(back, previous[leftmost[node]]);
                leftmost[node] = back;
            } else {
                insert(back, branch[node]);
            }
        }

        private void insert(int half, int after) {
            next[half] = next[after];
            previous[half] = after;
            previous[next[after]] = half;
            next[after] = half;
        }
    }
}
