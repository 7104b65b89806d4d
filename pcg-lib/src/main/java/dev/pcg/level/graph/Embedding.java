package dev.pcg.level.graph;

import java.util.Optional;

/** A way to draw a graph with no crossing: the order of the half-edges round each node. */
public final class Embedding {
    private final int[] next;
    private final int[] previous;

    Embedding(int[] next, int[] previous) {
        this.next = next;
        this.previous = previous;
    }

    /** Empty if edges must cross; {@link Crossings} then tells which. No edge may join a node to itself. */
    public static Optional<Embedding> of(Graph graph) {
        LeftRightPlanarity test = new LeftRightPlanarity(graph);
        return test.isPlanar() ? Optional.of(test.embed()) : Optional.empty();
    }

    /** The next half-edge round its origin, always in one direction. So {@code next(half ^ 1)} walks round a face. */
    public int next(int half) {
        return next[half];
    }

    public int previous(int half) {
        return previous[half];
    }
}
