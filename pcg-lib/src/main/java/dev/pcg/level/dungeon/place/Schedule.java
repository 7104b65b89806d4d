package dev.pcg.level.dungeon.place;

import dev.pcg.internal.IntList;
import dev.pcg.level.graph.Graph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The order in which rooms are placed. Loops come first, one ear at a time: a chain of new rooms between two that are
 * in place. What hangs off them follows, the smallest branch first, so that few rooms wait for long.
 */
final class Schedule {
    static final int NONE = -1;

    /** The next ear is the shortest from so many of the oldest rooms. */
    private static final int LOOK_AHEAD = 24;

    /**
     * One room to place.
     *
     * @param half the half-edge that leads to it from a room in place
     * @param goal the room at which its ear ends, or {@link #NONE}
     * @param index how many rooms of its ear come before it
     * @param left how many come after it
     * @param weight how many rooms hang on this step, with its own
     */
    record Step(int half, int goal, int index, int left, int weight) {}

    private final Graph graph;
    private final BitSet placed;
    private final List<Step> steps = new ArrayList<>();
    private final BitSet bridges = new BitSet();
    /** For each room, the rooms below it in a search from those in place. */
    private final int[] weights;

    private final int[] cameBy;
    private final int[] seenIn;
    private int searches;

    private Schedule(Graph graph, BitSet placed) {
        this.graph = graph;
        this.placed = placed;
        weights = new int[graph.nodes()];
        cameBy = new int[graph.nodes()];
        seenIn = new int[graph.nodes()];
    }

    /**
     * The steps for every room that can be reached from the given ones.
     *
     * @param early the heaviest branch that is placed as soon as its room is, so that later ears go round it
     */
    static List<Step> of(Board board, int[] roots, int early) {
        BitSet placed = new BitSet();
        for (int room = 0; room < board.graph().nodes(); room++) {
            placed.set(room, board.has(room));
        }
        Schedule schedule = new Schedule(board.graph(), placed);
        schedule.findBridges(roots);
        schedule.addBranches(schedule.addLoops(roots, early), early);
        return schedule.steps;
    }

    private void addBranches(List<Integer> first, int early) {
        Deque<Integer> waiting = new ArrayDeque<>(first);
        while (!waiting.isEmpty()) {
            int half = waiting.pop();
            int room = add(new Step(half, NONE, 0, 0, weights[graph.target(half)]));
            List<Integer> more = addLoops(new int[] {room}, early);
            for (int i = more.size() - 1; i >= 0; i--) {
                waiting.push(more.get(i));
            }
        }
    }

    /** Adds the loops through some rooms, and returns the bridges out of those loops, the lightest first. */
    private List<Integer> addLoops(int[] roots, int early) {
        IntList rooms = new IntList();
        for (int root : roots) {
            rooms.add(root);
        }
        int oldest = 0;
        while (oldest < rooms.size()) {
            int[] ear = shortestEar(rooms.get(oldest));
            if (ear == null) {
                oldest++;
                continue;
            }
            // A long ear can bend round a short one, but a short one cannot reach round a long one.
            for (int next = oldest + 1; next < Math.min(rooms.size(), oldest + LOOK_AHEAD) && ear.length > 2; next++) {
                int[] other = shortestEar(rooms.get(next));
                ear = other != null && other.length < ear.length ? other : ear;
            }
            int first = rooms.size();
            int goal = graph.target(ear[ear.length - 1]);
            for (int i = 0; i < ear.length - 1; i++) {
                rooms.add(add(new Step(ear[i], goal, i, ear.length - 2 - i, graph.nodes())));
            }
            if (early > 0) {
                addBranches(bridgesOut(rooms, first, early), 0);
            }
        }
        return bridgesOut(rooms, 0, Integer.MAX_VALUE);
    }

    private List<Integer> bridgesOut(IntList rooms, int first, int heaviest) {
        List<Integer> out = new ArrayList<>();
        for (int next = first; next < rooms.size(); next++) {
            for (int i = 0; i < graph.degree(rooms.get(next)); i++) {
                int half = graph.half(rooms.get(next), i);
                if (bridges.get(half / 2)
                        && !placed.get(graph.target(half))
                        && weights[graph.target(half)] <= heaviest) {
                    out.add(half);
                }
            }
        }
        out.sort(Comparator.comparingInt(half -> weights[graph.target(half)]));
        return out;
    }

    private int add(Step step) {
        steps.add(step);
        placed.set(graph.target(step.half));
        return graph.target(step.half);
    }

    /** The half-edges of the shortest way from a room through new ones to any in place; null if there is none. */
    private int @Nullable [] shortestEar(int room) {
        int[] best = null;
        for (int i = 0; i < graph.degree(room) && (best == null || best.length > 2); i++) {
            int half = graph.half(room, i);
            if (!bridges.get(half / 2) && !placed.get(graph.target(half))) {
                int[] ear = earFrom(half);
                best = best == null || ear.length < best.length ? ear : best;
            }
        }
        if (best != null && graph.degree(room) > graph.degree(graph.target(best[best.length - 1]))) {
            // The room with fewer links is the smaller, and so the better one to measure from.
            int[] ear = best;
            best = IntStream.range(0, ear.length)
                    .map(i -> ear[ear.length - 1 - i] ^ 1)
                    .toArray();
        }
        return best;
    }

    private int[] earFrom(int first) {
        IntList queue = new IntList();
        queue.add(graph.target(first));
        cameBy[graph.target(first)] = first;
        seenIn[graph.target(first)] = ++searches;
        for (int head = 0; ; head++) {
            int room = queue.get(head);
            for (int i = 0; i < graph.degree(room); i++) {
                int half = graph.half(room, i);
                int next = graph.target(half);
                if (placed.get(next) && half != (first ^ 1)) {
                    return wayTo(half, first);
                }
                if (!placed.get(next) && !bridges.get(half / 2) && seenIn[next] != searches) {
                    seenIn[next] = searches;
                    cameBy[next] = half;
                    queue.add(next);
                }
            }
        }
    }

    private int[] wayTo(int last, int first) {
        IntList back = new IntList();
        for (int half = last; half != first; half = cameBy[graph.origin(half)]) {
            back.add(half);
        }
        int[] way = new int[back.size() + 1];
        Arrays.setAll(way, i -> i == 0 ? first : back.get(way.length - 1 - i));
        return way;
    }

    /** Tarjan's search, in which all the rooms in place count as one. */
    private void findBridges(int[] roots) {
        int[] order = new int[graph.nodes()];
        int[] lowest = new int[graph.nodes()];
        int[] nextHalf = new int[graph.nodes()];
        int count = 0;
        for (int root : roots) {
            int room = root;
            while (nextHalf[room] < graph.degree(room) || !placed.get(room)) {
                if (nextHalf[room] == graph.degree(room)) {
                    int parent = graph.origin(cameBy[room]);
                    bridges.set(cameBy[room] / 2, lowest[room] == order[room]);
                    lowest[parent] = Math.min(lowest[parent], lowest[room]);
                    weights[parent] += weights[room];
                    room = parent;
                    continue;
                }
                int half = graph.half(room, nextHalf[room]++);
                int next = graph.target(half);
                if (order[next] == 0 && !placed.get(next)) {
                    order[next] = ++count;
                    lowest[next] = count;
                    weights[next] = 1;
                    cameBy[next] = half;
                    room = next;
                } else if (half != (cameBy[room] ^ 1)) {
                    lowest[room] = Math.min(lowest[room], order[next]);
                }
            }
        }
    }
}
