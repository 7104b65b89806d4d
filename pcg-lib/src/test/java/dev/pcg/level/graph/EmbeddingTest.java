package dev.pcg.level.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Either answer is proved: an embedding by Euler's formula, and a crossing by Kuratowski's theorem. */
class EmbeddingTest {
    @Test
    void everyRandomGraphHasAnEmbeddingOrATangle() {
        int planar = 0;
        int graphs = 75 * Recipes.SWEEP_SEEDS;
        for (int seed = 0; seed < graphs; seed++) {
            Rng rng = Seed.of(seed).rng();
            int nodes = rng.between(2, 16);
            List<int[]> edges = new ArrayList<>();
            for (int count = rng.between(0, 3 * nodes); count > 0; count--) {
                int from = rng.below(nodes);
                edges.add(new int[] {from, (from + rng.between(1, nodes - 1)) % nodes});
            }
            Graph graph = graph(nodes, edges);
            if (Embedding.of(graph).isPresent()) {
                assertFlat(graph);
                assertTrue(Crossings.of(graph).isEmpty());
                planar++;
            } else {
                assertExplained(nodes, edges);
            }
        }
        assertTrue(planar > graphs / 10 && planar < graphs * 9 / 10, planar + " were planar");
    }

    @Test
    void shuffledTriangulationsWithEdgesLostOrDoubledAreFlat() {
        for (int seed = 0; seed < 10 * Recipes.SWEEP_SEEDS; seed++) {
            Rng rng = Seed.of(seed).rng();
            int side = rng.between(2, 12);
            List<int[]> edges = new ArrayList<>();
            for (int[] edge : lattice(side)) {
                edges.addAll(Collections.nCopies(rng.below(3), edge));
            }
            rng.shuffle(edges);
            assertFlat(graph(side * side, edges));
        }
    }

    @Test
    void aVeryLongRingNeedsNoDeepStack() {
        assertFlat(graph(100_000, ring(100_000)));
    }

    @Test
    void theOneEdgeAcrossALargeGraphIsFoundWhereverItIsListed() {
        List<int[]> edges = lattice(44);
        edges.add(100, new int[] {5 * 44 + 5, 38 * 44 + 30});
        assertEquals(List.of(100), assertExplained(44 * 44, edges).culprits());

        List<int[]> wheel = ring(2000);
        wheel.addAll(List.of(new int[] {0, 1000}, new int[] {300, 1300}, new int[] {600, 1600}));
        assertEquals(List.of(2002), assertExplained(2000, wheel).culprits());
    }

    private static Crossings assertExplained(int nodes, List<int[]> edges) {
        Crossings crossings = Crossings.of(graph(nodes, edges)).orElseThrow();
        assertKuratowski(
                graph(nodes, crossings.tangle().stream().map(edges::get).toList()));
        List<Integer> culprits = crossings.culprits();
        assertTrue(crossings.tangle().contains(culprits.get(0)));
        assertEquals(crossings.isComplete(), isFlatWithout(nodes, edges, culprits));
        for (int spared : culprits) {
            assertFalse(isFlatWithout(
                    nodes,
                    edges,
                    culprits.stream().filter(edge -> edge != spared).toList()));
        }
        for (int edge = 0; edge < edges.size() && culprits.size() > 1; edge++) {
            assertFalse(isFlatWithout(nodes, edges, List.of(edge)));
        }
        return crossings;
    }

    private static boolean isFlatWithout(int nodes, List<int[]> edges, List<Integer> gone) {
        List<int[]> rest = IntStream.range(0, edges.size())
                .filter(edge -> !gone.contains(edge))
                .mapToObj(edges::get)
                .toList();
        return Embedding.of(graph(nodes, rest)).isPresent();
    }

    /** With its paths taken as edges, it is five nodes all joined, or three joined to three. */
    private static void assertKuratowski(Graph graph) {
        Map<Integer, Set<Integer>> joined = new TreeMap<>();
        int walked = 0;
        for (int start = 0; start < 2 * graph.edges(); start++) {
            if (graph.degree(graph.origin(start)) != 2) {
                int half = start;
                for (walked++; graph.degree(graph.target(half)) == 2; walked++) {
                    half = graph.half(graph.target(half), graph.half(graph.target(half), 0) == (half ^ 1) ? 1 : 0);
                }
                assertTrue(joined.computeIfAbsent(graph.origin(start), node -> new TreeSet<>())
                        .add(graph.target(half)));
            }
        }
        assertEquals(2 * graph.edges(), walked);
        assertTrue(joined.size() == 5 || joined.size() == 6);
        joined.values().forEach(others -> assertEquals(joined.size() == 5 ? 4 : 3, others.size()));
        assertEquals(joined.size() == 5 ? 5 : 2, new HashSet<>(joined.values()).size());
    }

    private static void assertFlat(Graph graph) {
        Embedding embedding = Embedding.of(graph).orElseThrow();
        for (int half = 0; half < 2 * graph.edges(); half++) {
            assertEquals(graph.origin(half), graph.origin(embedding.next(half)));
            assertEquals(half, embedding.previous(embedding.next(half)));
        }
        int nodes = 0;
        int pieces = 0;
        BitSet seen = new BitSet();
        for (int node = 0; node < graph.nodes(); node++) {
            nodes += graph.degree(node) > 0 ? 1 : 0;
            if (graph.degree(node) > 0 && !seen.get(node)) {
                pieces++;
                int[] distances = graph.distancesFrom(node);
                IntStream.range(0, graph.nodes())
                        .filter(other -> distances[other] >= 0)
                        .forEach(seen::set);
            }
        }
        assertEquals(nodes, orbits(graph, embedding::next));
        assertEquals(2 * pieces, nodes - graph.edges() + orbits(graph, half -> embedding.next(half ^ 1)));
    }

    private static int orbits(Graph graph, IntUnaryOperator step) {
        BitSet seen = new BitSet();
        int orbits = 0;
        for (int start = 0; start < 2 * graph.edges(); start = seen.nextClearBit(start)) {
            orbits++;
            for (int half = start; !seen.get(half); half = step.applyAsInt(half)) {
                seen.set(half);
            }
        }
        return orbits;
    }

    private static List<int[]> ring(int nodes) {
        return new ArrayList<>(IntStream.range(0, nodes)
                .mapToObj(node -> new int[] {node, (node + 1) % nodes})
                .toList());
    }

    /** A square lattice with a diagonal in each square. */
    private static List<int[]> lattice(int side) {
        List<int[]> edges = new ArrayList<>();
        for (int node = 0; node < side * side; node++) {
            for (int step : new int[] {1, side, side + 1}) {
                if (node + step < side * side && (step == side || node % side < side - 1)) {
                    edges.add(new int[] {node, node + step});
                }
            }
        }
        return edges;
    }

    private static Graph graph(int nodes, List<int[]> edges) {
        return new Graph(nodes, edges.stream().flatMapToInt(Arrays::stream).toArray());
    }
}
