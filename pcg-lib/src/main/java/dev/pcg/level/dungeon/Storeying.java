package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Spreads the rooms of a plan that names no floors over several, upward from the entrance. */
final class Storeying {
    private Storeying() {}

    /** Rooms go up in the order in which a player comes to them, so a loop may run through two floors or more. */
    static Plan spread(Plan plan, int floors) {
        if (floors == 1) {
            return plan;
        }
        Graph graph = new Graph(plan.rooms().size(), plan.ends());
        int[] arrivals = arrivals(plan, graph);
        // A dead end stays on its neighbour's floor, unless that would leave a floor empty.
        IntPredicate follows = room -> graph.degree(room) == 1 && room != plan.entrance() && room != plan.exit();
        boolean canFollow =
                IntStream.range(0, graph.nodes()).filter(follows.negate()).count() >= floors;
        List<Integer> order = IntStream.range(0, graph.nodes())
                .filter(room -> !canFollow || !follows.test(room))
                .boxed()
                .sorted(Comparator.comparingInt(room -> arrivals[room]))
                .collect(toReadOnlyList());
        int[] floorOf = new int[graph.nodes()];
        for (int i = 0; i < order.size(); i++) {
            floorOf[order.get(i)] = i * Math.min(floors, order.size()) / order.size();
        }
        return plan.withFloors(
                room -> floorOf[canFollow && follows.test(room) ? graph.target(graph.half(room, 0)) : room]);
    }

    /** Breadth first, but through a lock only when there is nowhere else to go, and with its key if there is one such. */
    private static int[] arrivals(Plan plan, Graph graph) {
        int[] arrivals = new int[graph.nodes()];
        Deque<Integer> open = new ArrayDeque<>(List.of(plan.entrance()));
        List<Integer> locked = new ArrayList<>();
        List<String> held = new ArrayList<>();
        int count = 0;
        while (count < arrivals.length) {
            if (open.isEmpty()) {
                Integer half = locked.stream()
                        .filter(each -> held.contains(plan.links().get(each / 2).key()))
                        .findFirst()
                        .orElse(locked.get(0));
                locked.remove(half);
                open.add(graph.target(half));
            }
            int room = open.remove();
            if (arrivals[room] == 0) {
                arrivals[room] = ++count;
                held.addAll(plan.rooms().get(room).holds());
                for (int i = 0; i < graph.degree(room); i++) {
                    int half = graph.half(room, i);
                    if (plan.links().get(half / 2).key() == null) {
                        open.add(graph.target(half));
                    } else {
                        locked.add(half);
                    }
                }
            }
        }
        return arrivals;
    }
}
