package dev.pcg.level;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.grid.GridLevel;
import dev.pcg.mesh.Bounds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places of a level and the links between them. Places are rooms in a mine, and cells in a grid. */
record LevelFacts(List<Link> links, List<KeyColour> keys, int start, int exit) {
    record Link(int a, int b, KeyColour key) {}

    static LevelFacts of(Level level) {
        List<Link> links = level instanceof GridLevel grid
                ? links(grid)
                : level.connections().stream()
                        .map(tunnel -> new Link(tunnel.from(), tunnel.to(), tunnel.key()))
                        .toList();
        List<KeyColour> keys =
                level.spawns(SpawnKind.KEY).stream().map(Spawn::key).toList();
        return new LevelFacts(links, keys, 0, level.exit().id());
    }

    /** Locks come from where the doors stand, not from what the grid says of its zones. */
    private static List<Link> links(GridLevel grid) {
        List<Door> locks =
                grid.doors().stream().filter(door -> door.key() != null).toList();
        int[] steps = {-grid.width(), 1, grid.width(), -1, grid.width() * grid.height(), -grid.width() * grid.height()};
        List<Link> links = new ArrayList<>();
        for (int cell = 0; cell < grid.cells().limit(); cell++) {
            for (Side side : Side.ALL) {
                int next = cell + steps[side.ordinal()];
                if (!grid.opens(cell, side)) {
                    continue;
                }
                assertTrue(grid.opens(next, side.opposite()), "two cells disagree about their doorway");
                if (next > cell && place(grid, cell) != place(grid, next)) {
                    Bounds between = new Bounds(grid.centre(cell), grid.centre(next));
                    KeyColour key = locks.stream()
                            .filter(door -> LevelChecker.touch(door.bounds(), between))
                            .map(Door::key)
                            .findFirst()
                            .orElse(null);
                    links.add(new Link(place(grid, cell), place(grid, next), key));
                }
            }
        }
        return links;
    }

    private static int place(GridLevel grid, int cell) {
        return grid.roomOf(cell) == Room.NONE ? ~cell : grid.roomOf(cell);
    }

    Set<Integer> places() {
        return links.stream().flatMap(link -> Stream.of(link.a, link.b)).collect(Collectors.toSet());
    }

    Set<Integer> reach(Predicate<Link> passable) {
        Map<Integer, List<Integer>> neighbours = new HashMap<>();
        links.stream().filter(passable).forEach(link -> {
            neighbours.computeIfAbsent(link.a, absent -> new ArrayList<>()).add(link.b);
            neighbours.computeIfAbsent(link.b, absent -> new ArrayList<>()).add(link.a);
        });
        Set<Integer> seen = new HashSet<>(Set.of(start));
        for (Deque<Integer> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
            neighbours.getOrDefault(open.pop(), List.of()).stream()
                    .filter(seen::add)
                    .forEach(open::push);
        }
        return seen;
    }
}
