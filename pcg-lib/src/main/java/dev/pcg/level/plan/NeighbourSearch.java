package dev.pcg.level.plan;

import static dev.pcg.level.plan.Assignment.NONE;

import dev.pcg.internal.IntList;
import dev.pcg.level.graph.Graph;
import java.util.Arrays;

/**
 * Gives linked rooms different templates. That is list colouring, for which no quick method is always right, so this
 * backtracks within a budget, and always goes on with the room that has the fewest templates left.
 */
final class NeighbourSearch {
    private static final int STEPS = 20_000;

    private final Assignment assignment;
    private final Graph graph;
    private final int[][] options;
    /** How many templates each room could take when a neighbour last changed. */
    private final int[] freedom;

    NeighbourSearch(Assignment assignment, Graph graph, int[][] options) {
        this.assignment = assignment;
        this.graph = graph;
        this.options = options;
        freedom = Arrays.stream(options).mapToInt(templates -> templates.length).toArray();
    }

    /** Returns {@link Assignment#NONE} if every room with options got one, and otherwise the first that did not. */
    int run() {
        IntList path = new IntList();
        IntList[] untried = new IntList[options.length];
        int firstStuck = NONE;
        int room = tightest();
        for (int step = 0; room != NONE; step++) {
            if (untried[room] == null) {
                untried[room] = admitted(room);
            }
            if (!untried[room].isEmpty()) {
                set(room, assignment.takeOne(untried[room]));
                path.add(room);
                room = tightest();
                continue;
            }
            firstStuck = firstStuck == NONE ? room : firstStuck;
            if (path.isEmpty() || step > STEPS) {
                return firstStuck;
            }
            untried[room] = null;
            room = path.take(path.size() - 1);
            set(room, NONE);
        }
        return NONE;
    }

    private void set(int room, int template) {
        assignment.set(room, template);
        for (int i = 0; i < graph.degree(room); i++) {
            int neighbour = graph.target(graph.half(room, i));
            if (assignment.templateOf(neighbour) == NONE) {
                freedom[neighbour] = admitted(neighbour).size();
            }
        }
    }

    private IntList admitted(int room) {
        IntList admitted = new IntList();
        for (int template : options[room]) {
            if (assignment.admits(room, template)) {
                admitted.add(template);
            }
        }
        return admitted;
    }

    private int tightest() {
        int best = NONE;
        for (int room = 0; room < options.length; room++) {
            boolean isOpen = options[room].length > 0 && assignment.templateOf(room) == NONE;
            if (isOpen && (best == NONE || freedom[room] < freedom[best])) {
                best = room;
            }
        }
        return best;
    }
}
