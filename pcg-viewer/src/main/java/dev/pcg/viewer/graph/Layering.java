package dev.pcg.viewer.graph;

import dev.pcg.Seed;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Lays a graph out in rows by the distance from its entrance, so that play reads from the top down. As in Sugiyama's
 * method, each row is ordered by the mean place of its nodes' neighbours, and then spaced as near to that as it can be.
 */
final class Layering {
    private static final int SWEEPS = 8;
    /** Of several starts from shuffled rows, that with the fewest crossings is kept. A larger graph gets fewer. */
    private static final int MOST_STARTS = 60;

    private static final int WORK = 3000;
    private static final double LANE_WIDTH = 22;

    private final RoomGraph graph;
    /** For each node and each stand-in, those that it is joined to in the rows above and below. */
    private final List<List<Integer>> neighbours = new ArrayList<>();
    /** For each node, those to which a player can go without having been there. */
    private final List<List<Integer>> ahead = new ArrayList<>();

    private final List<List<Integer>> rows = new ArrayList<>();
    private final List<List<Integer>> lanes = new ArrayList<>();
    private final List<Integer> rowOf = new ArrayList<>();
    private final double[] across;
    private final IntToDoubleFunction widthOf;

    /** @param widthOfNode each node's, with the gap beside it */
    Layering(RoomGraph graph, IntToDoubleFunction widthOfNode) {
        this.graph = graph;
        int count = graph.nodes().size();
        widthOf = node -> node < count ? widthOfNode.applyAsDouble(node) : LANE_WIDTH;
        for (int node = 0; node < count; node++) {
            neighbours.add(new ArrayList<>());
            ahead.add(new ArrayList<>());
            rowOf.add(-1);
        }
        for (RoomGraph.Edge edge : graph.edges()) {
            if (edge.kind() != LinkKind.SHORTCUT) {
                ahead.get(edge.from()).add(edge.to());
            }
            if (edge.kind() != LinkKind.ONE_WAY) {
                ahead.get(edge.to()).add(edge.from());
            }
        }
        IntStream.concat(IntStream.range(0, count).filter(this::isEntrance), IntStream.range(0, count))
                .forEachOrdered(this::addRowsFrom);
        graph.edges().forEach(this::join);
        across = new double[rowOf.size()];
        double[] best = across.clone();
        long fewest = Long.MAX_VALUE;
        Rng rng = Seed.of(0).rng();
        for (int start = 0; start <= WORK / Math.max(1, across.length) && start < MOST_STARTS && fewest > 0; start++) {
            for (int sweep = 0; sweep <= SWEEPS; sweep++) {
                for (int i = 0; i < rows.size(); i++) {
                    arrange(rows.get(sweep % 2 == 0 ? i : rows.size() - 1 - i), sweep == 0 || sweep == SWEEPS ? -1 : 0);
                }
            }
            long crossings = crossings();
            if (crossings < fewest) {
                fewest = crossings;
                best = across.clone();
            }
            rows.forEach(rng::shuffle);
        }
        System.arraycopy(best, 0, across, 0, best.length);
    }

    int rows() {
        return rows.size();
    }

    int rowOf(int node) {
        return rowOf.get(node);
    }

    double across(int node) {
        return across[node];
    }

    /** For each link that passes rows, its first node, a stand-in for it in each of those rows, and its last node. */
    List<List<Integer>> lanes() {
        return lanes;
    }

    private void join(RoomGraph.Edge edge) {
        List<Integer> lane = new ArrayList<>(List.of(edge.from()));
        int step = Integer.signum(rowOf(edge.to()) - rowOf(edge.from()));
        for (int row = rowOf(edge.from()) + step; row != rowOf(edge.to()); row += step) {
            lane.add(rowOf.size());
            rows.get(row).add(rowOf.size());
            rowOf.add(row);
            neighbours.add(new ArrayList<>());
        }
        lane.add(edge.to());
        for (int i = 1; i < lane.size() && step != 0; i++) {
            neighbours.get(lane.get(i - 1)).add(lane.get(i));
            neighbours.get(lane.get(i)).add(lane.get(i - 1));
        }
        if (lane.size() > 2) {
            lanes.add(lane);
        }
    }

    private long crossings() {
        long count = 0;
        for (List<Integer> row : rows) {
            List<Integer> earlier = new ArrayList<>();
            for (int node : row) {
                List<Integer> above = neighbours.get(node).stream()
                        .filter(other -> rowOf(other) < rowOf(node))
                        .toList();
                for (int end : above) {
                    count += earlier.stream()
                            .filter(other -> across[other] > across[end])
                            .count();
                }
                earlier.addAll(above);
            }
        }
        return count;
    }

    private boolean isEntrance(int node) {
        return graph.nodes().get(node).role().equals(Room.ENTRANCE);
    }

    /** A part that nothing leads to starts below the rest. */
    private void addRowsFrom(int start) {
        List<Integer> row = rowOf(start) < 0 ? List.of(start) : List.of();
        row.forEach(first -> rowOf.set(first, rows.size()));
        while (!row.isEmpty()) {
            rows.add(new ArrayList<>(row));
            List<Integer> next = new ArrayList<>();
            for (int node : row) {
                for (int other : ahead.get(node)) {
                    if (rowOf(other) < 0) {
                        rowOf.set(other, rows.size());
                        next.add(other);
                    }
                }
            }
            row = next;
        }
    }

    /** @param side -1 to go by the row above alone, or 0 for both */
    private void arrange(List<Integer> row, int side) {
        for (int node : row) {
            across[node] = neighbours.get(node).stream()
                    .filter(other -> side == 0 || rowOf(other) < rowOf(node))
                    .mapToDouble(other -> across[other])
                    .average()
                    .orElse(across[node]);
        }
        row.sort(Comparator.comparingDouble(node -> across[node]));
        // Nodes that would overlap are pooled into a block, which lies at the mean of their wishes.
        double[] offsets = new double[row.size()];
        double[] sums = new double[row.size()];
        int[] sizes = new int[row.size()];
        int blocks = 0;
        for (int i = 0; i < row.size(); i++) {
            offsets[i] = i == 0
                    ? 0
                    : offsets[i - 1] + (widthOf.applyAsDouble(row.get(i - 1)) + widthOf.applyAsDouble(row.get(i))) / 2;
            sums[blocks] = across[row.get(i)] - offsets[i];
            sizes[blocks++] = 1;
            while (blocks > 1 && sums[blocks - 2] / sizes[blocks - 2] > sums[blocks - 1] / sizes[blocks - 1]) {
                blocks--;
                sums[blocks - 1] += sums[blocks];
                sizes[blocks - 1] += sizes[blocks];
            }
        }
        for (int block = 0, i = 0; block < blocks; block++) {
            for (int member = 0; member < sizes[block]; member++, i++) {
                across[row.get(i)] = sums[block] / sizes[block] + offsets[i];
            }
        }
    }
}
