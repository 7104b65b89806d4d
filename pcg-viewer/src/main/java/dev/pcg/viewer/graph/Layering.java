package dev.pcg.viewer.graph;

import dev.pcg.level.Room;
import java.util.ArrayList;
import java.util.Arrays;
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

    private final RoomGraph graph;
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private final List<List<Integer>> rows = new ArrayList<>();
    private final int[] rowOf;
    private final double[] across;
    private final IntToDoubleFunction widthOf;

    /** @param widthOf each node's, with the gap beside it */
    Layering(RoomGraph graph, IntToDoubleFunction widthOf) {
        this.graph = graph;
        this.widthOf = widthOf;
        int count = graph.nodes().size();
        graph.nodes().forEach(node -> neighbours.add(new ArrayList<>()));
        for (RoomGraph.Edge edge : graph.edges()) {
            neighbours.get(edge.from()).add(edge.to());
            neighbours.get(edge.to()).add(edge.from());
        }
        rowOf = new int[count];
        across = new double[count];
        Arrays.fill(rowOf, -1);
        IntStream.concat(IntStream.range(0, count).filter(this::isEntrance), IntStream.range(0, count))
                .forEachOrdered(this::addRowsFrom);
        for (int sweep = 0; sweep <= SWEEPS; sweep++) {
            for (int i = 0; i < rows.size(); i++) {
                boolean isDown = sweep % 2 == 0;
                arrange(rows.get(isDown ? i : rows.size() - 1 - i), sweep == 0 || sweep == SWEEPS ? -1 : 0);
            }
        }
    }

    int rows() {
        return rows.size();
    }

    int rowOf(int node) {
        return rowOf[node];
    }

    double across(int node) {
        return across[node];
    }

    private boolean isEntrance(int node) {
        return graph.nodes().get(node).role().equals(Room.ENTRANCE);
    }

    /** A part that nothing leads to starts below the rest. */
    private void addRowsFrom(int start) {
        List<Integer> row = rowOf[start] < 0 ? List.of(start) : List.of();
        rowOf[start] = row.isEmpty() ? rowOf[start] : rows.size();
        while (!row.isEmpty()) {
            rows.add(new ArrayList<>(row));
            List<Integer> next = new ArrayList<>();
            for (int node : row) {
                for (int other : neighbours.get(node)) {
                    if (rowOf[other] < 0) {
                        rowOf[other] = rows.size();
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
                    .filter(other -> side == 0 ? rowOf[other] != rowOf[node] : rowOf[other] < rowOf[node])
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
