package dev.pcg.level.graph;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Why a graph cannot be drawn flat. Where there is a choice, later edges are blamed before earlier ones.
 *
 * @param culprits edges without which it could be, and each of which must go. It is a single edge whenever one will do
 * @param isComplete false if more than {@link #MOST_CULPRITS} must go, and these are only the first
 * @param tangle a Kuratowski subgraph: edges that cross however they are drawn, but not if any one is left out. The
 *     first culprit is among them
 */
public record Crossings(List<Integer> culprits, boolean isComplete, List<Integer> tangle) {
    public static final int MOST_CULPRITS = 8;

    /** Empty for a planar graph. */
    public static Optional<Crossings> of(Graph graph) {
        BitSet kept = new BitSet();
        kept.set(0, graph.edges());
        if (isPlanar(graph, kept)) {
            return Optional.empty();
        }
        int first = firstToCross(graph, kept);
        List<Integer> tangle = tangleOf(graph, first);
        for (int i = tangle.size() - 1; i >= 0; i--) {
            kept.clear(tangle.get(i));
            if (isPlanar(graph, kept)) {
                return Optional.of(new Crossings(List.of(tangle.get(i)), true, tangle));
            }
            kept.set(tangle.get(i));
        }
        List<Integer> culprits = new ArrayList<>();
        while (culprits.size() < MOST_CULPRITS && !isPlanar(graph, kept)) {
            culprits.add(firstToCross(graph, kept));
            kept.clear(culprits.get(culprits.size() - 1));
        }
        return Optional.of(new Crossings(List.copyOf(culprits), isPlanar(graph, kept), tangle));
    }

    /** The first of some edges that cannot be added to those before it. */
    private static int firstToCross(Graph graph, BitSet edges) {
        int planar = 0;
        int crossed = edges.length();
        while (crossed - planar > 1) {
            int middle = (planar + crossed) >>> 1;
            if (isPlanar(graph, edges.get(0, middle))) {
                planar = middle;
            } else {
                crossed = middle;
            }
        }
        return planar;
    }

    /** Drops every edge that the crossing does not need, the farthest first so that a small tangle is left. */
    private static List<Integer> tangleOf(Graph graph, int culprit) {
        int[] distances = graph.distancesFrom(graph.origin(2 * culprit));
        int[] order = IntStream.range(0, culprit)
                .boxed()
                .sorted(Comparator.comparingInt(edge -> -distances[graph.origin(2 * edge)]))
                .mapToInt(edge -> edge)
                .toArray();
        BitSet kept = new BitSet();
        kept.set(0, culprit + 1);
        BitSet needed = new BitSet();
        int stride = 1;
        for (int at = 0; at < order.length; ) {
            int end = Math.min(order.length, at + stride);
            BitSet fewer = (BitSet) kept.clone();
            Arrays.stream(order, at, end).forEach(fewer::clear);
            fewer.or(needed);
            if (fewer.equals(kept)) {
                at = end;
            } else if (!isPlanar(graph, fewer)) {
                kept = fewer;
                at = end;
                stride *= 2;
            } else if (stride > 1) {
                stride /= 2;
            } else {
                needPath(graph, 2 * order[at], kept, needed);
                needPath(graph, 2 * order[at] + 1, kept, needed);
            }
        }
        return kept.stream().boxed().collect(toReadOnlyList());
    }

    /** An edge is needed together with those that carry it on through nodes of two edges. */
    private static void needPath(Graph graph, int start, BitSet kept, BitSet needed) {
        needed.set(start / 2);
        for (int half = start; ; ) {
            int back = half ^ 1;
            int node = graph.origin(back);
            int[] onward = IntStream.range(0, graph.degree(node))
                    .map(i -> graph.half(node, i))
                    .filter(other -> other != back && kept.get(other / 2))
                    .toArray();
            if (onward.length != 1 || needed.get(onward[0] / 2)) {
                return;
            }
            half = onward[0];
            needed.set(half / 2);
        }
    }

    private static boolean isPlanar(Graph graph, BitSet edges) {
        int[] ends = new int[2 * edges.cardinality()];
        int count = 0;
        for (int edge = edges.nextSetBit(0); edge >= 0; edge = edges.nextSetBit(edge + 1)) {
            ends[count++] = graph.origin(2 * edge);
            ends[count++] = graph.target(2 * edge);
        }
        return new LeftRightPlanarity(new Graph(graph.nodes(), ends)).isPlanar();
    }
}
