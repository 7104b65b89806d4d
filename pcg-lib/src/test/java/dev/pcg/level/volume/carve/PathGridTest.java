package dev.pcg.level.volume.carve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.Side;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathGridTest {
    private record State(Cell cell, int axis) {}

    /** With free turns every edge costs 1, and the plain search is breadth-first. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4, 32})
    void costsEqualAPlainSearch(int turnCost) {
        Rng rng = new Rng(turnCost);
        PathGrid grid = new PathGrid(turnCost);
        int found = 0;
        for (int trial = 0; trial < 150; trial++) {
            Block space = Block.sized(new Cell(-3, 2, -9), rng.between(1, 12), rng.between(1, 12), rng.between(2, 12));
            grid.reset(space);
            Set<Cell> open = IntStream.range(0, space.volume())
                    .mapToObj(space::cell)
                    .filter(cell -> rng.chance(0.62))
                    .collect(Collectors.toSet());
            grid.blockWhere((x, y, z) -> !open.contains(new Cell(x, y, z)));
            for (int search = 0; search < 4; search++) {
                Cell from = space.cell(rng.below(space.volume()));
                Cell to = space.cell(rng.below(space.volume()));
                List<Cell> path = grid.find(from, to);
                assertEquals(cheapest(open, from, to, turnCost), cost(path, turnCost));
                if (!path.isEmpty()) {
                    assertTrue(open.containsAll(path)
                            && path.get(0).equals(from)
                            && path.get(path.size() - 1).equals(to));
                    found++;
                }
            }
        }
        assertTrue(found > 100, "too few of the searches had a way");
    }

    @Test
    void manyBoxesBlockJustTheirCellsButThoseKeptOpen() {
        Rng rng = new Rng(1);
        PathGrid grid = new PathGrid(0);
        for (int count : new int[] {200, 58, 59, 3}) {
            Block space = Block.sized(new Cell(-7, 2, 0), rng.between(8, 14), 9, 8);
            grid.reset(space);
            List<Block> boxes = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                Cell corner = space.grown(3).cell(rng.below(space.grown(3).volume()));
                boxes.add(Block.sized(corner, rng.below(5), rng.between(1, 4), rng.between(1, 4)));
            }
            boxes.add(Block.of(space.middle()));
            boxes.forEach(grid::block);
            grid.open(space.middle());
            for (int index = 0; index < space.volume(); index++) {
                Cell cell = space.cell(index);
                assertEquals(
                        boxes.stream().anyMatch(box -> box.contains(cell)) && !cell.equals(space.middle()),
                        grid.find(cell, cell).isEmpty());
            }
        }
    }

    private static int cost(List<Cell> path, int turnCost) {
        int cost = path.size() - 1;
        for (int i = 1; i < path.size(); i++) {
            assertEquals(1, path.get(i).stepsTo(path.get(i - 1)));
            cost += i > 1 && path.get(i).reachTo(path.get(i - 2)) == 1 ? turnCost : 0;
        }
        return cost;
    }

    private static int cheapest(Set<Cell> open, Cell from, Cell to, int turnCost) {
        Set<State> seen = new HashSet<>();
        PriorityQueue<Map.Entry<State, Integer>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
        queue.add(Map.entry(new State(from, -1), 0));
        while (!queue.isEmpty()) {
            int cost = queue.peek().getValue();
            State state = queue.remove().getKey();
            if (!open.contains(state.cell) || !seen.add(state)) {
                continue;
            }
            if (state.cell.equals(to)) {
                return cost;
            }
            for (Side side : Side.ALL) {
                queue.add(Map.entry(
                        new State(state.cell.step(side), side.axis()),
                        cost + 1 + (state.axis < 0 || state.axis == side.axis() ? 0 : turnCost)));
            }
        }
        return -1;
    }
}
