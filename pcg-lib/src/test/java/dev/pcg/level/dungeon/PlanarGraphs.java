package dev.pcg.level.dungeon;

import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Random connected planar graphs of several families, with their nodes and edges shuffled. */
public enum PlanarGraphs {
    TREE {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            int reach = rng.pick(List.of(1, 2, 4, 12, nodes));
            for (int node = 1; node < nodes; node++) {
                edges.add(new int[] {Math.max(0, node - 1 - rng.below(reach)), node});
            }
        }
    },
    STAR {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            int hubs = rng.between(1, 3);
            for (int node = 1; node < nodes; node++) {
                edges.add(new int[] {rng.below(Math.min(hubs, node)), node});
            }
        }
    },
    GRID {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            int width = rng.between(1, 1 + (int) Math.sqrt(nodes));
            double kept = rng.pick(List.of(0.4, 1.0));
            for (int node = 1; node < nodes; node++) {
                if (node % width > 0) {
                    edges.add(new int[] {node - 1, node});
                }
                if (node >= width && (node % width == 0 || rng.chance(kept))) {
                    edges.add(new int[] {node - width, node});
                }
            }
        }
    },
    WHEEL {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            int stride = rng.between(1, 3);
            for (int node = 1; node < nodes; node++) {
                if (nodes > 2) {
                    edges.add(new int[] {node, node % (nodes - 1) + 1});
                }
                if ((node - 1) % stride == 0) {
                    edges.add(new int[] {0, node});
                }
            }
        }
    },
    NESTED_LOOPS {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            int ring = rng.between(3, 8);
            double kept = rng.pick(List.of(0.4, 1.0));
            for (int node = 1; node < nodes; node++) {
                if (node % ring > 0) {
                    edges.add(new int[] {node - 1, node});
                }
                if (node % ring == ring - 1) {
                    edges.add(new int[] {node, node - ring + 1});
                }
                if (node >= ring && (node % ring == 0 || rng.chance(kept))) {
                    edges.add(new int[] {node - ring, node});
                }
            }
        }
    },
    /** Each new node goes into a triangle, and takes one, two or all three of its edges. */
    TRIANGLES {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            double kept = rng.pick(List.of(0.15, 0.5, 1.0));
            edges.add(new int[] {0, 1});
            List<int[]> faces = new ArrayList<>();
            for (int node = 2; node < nodes; node++) {
                int[] face = node == 2 ? new int[] {0, 1} : faces.remove(rng.below(faces.size()));
                for (int i = 0; i < face.length; i++) {
                    faces.add(new int[] {face[i], face[(i + 1) % face.length], node});
                    if (i == 0 || rng.chance(kept)) {
                        edges.add(new int[] {face[i], node});
                    }
                }
            }
        }
    },
    /** Paths beside edges that are there, down to second edges between the same two nodes. */
    DETOURS {
        @Override
        void link(int nodes, Rng rng, List<int[]> edges) {
            edges.add(new int[] {0, 1});
            int node = 2;
            while (node < nodes) {
                int[] beside = rng.pick(edges);
                int last = beside[0];
                for (int left = Math.min(nodes - node, rng.between(0, 5)); left > 0; left--) {
                    edges.add(new int[] {last, node});
                    last = node++;
                }
                if (rng.chance(0.6)) {
                    edges.add(new int[] {last, beside[1]});
                }
            }
        }
    };

    abstract void link(int nodes, Rng rng, List<int[]> edges);

    public Graph draw(int nodes, Rng rng) {
        List<int[]> edges = new ArrayList<>();
        link(nodes, rng, edges);
        rng.shuffle(edges);
        List<Integer> names = new ArrayList<>(IntStream.range(0, nodes).boxed().toList());
        rng.shuffle(names);
        return new Graph(
                nodes,
                edges.stream().flatMapToInt(IntStream::of).map(names::get).toArray());
    }
}
