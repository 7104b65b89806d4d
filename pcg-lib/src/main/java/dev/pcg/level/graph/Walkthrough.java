package dev.pcg.level.graph;

import static dev.pcg.level.graph.LockGraph.NONE;

import dev.pcg.internal.IntList;
import java.util.BitSet;

/** Finds {@link LockGraph#walkthrough}: it drops each item that can be done without, and then fetches the rest, nearest first. */
final class Walkthrough {
    private final LockGraph locks;
    private final Graph graph;

    Walkthrough(LockGraph locks) {
        this.locks = locks;
        graph = locks.graph();
    }

    IntList find() {
        boolean secrets = !locks.reach(locks.start, new BitSet(), locks.everything(), false)
                .get(locks.exit);
        // Levers come last, and are seldom needed, so one flood may spare one for each.
        BitSet wanted = locks.everything().get(0, locks.keys);
        if (!locks.reach(locks.start, new BitSet(), wanted, secrets).get(locks.exit)) {
            wanted = locks.everything();
        }
        for (int item = wanted.length() - 1; item >= 0; item--) {
            wanted.clear(item);
            wanted.set(
                    item,
                    !locks.reach(locks.start, new BitSet(), wanted, secrets).get(locks.exit));
        }
        IntList walk = new IntList();
        BitSet held = new BitSet();
        int at = locks.start;
        take(at, wanted, held);
        while (at != locks.exit) {
            int next = walkOn(at, held, wanted, secrets, walk);
            if (next == NONE) {
                if (secrets && wanted.equals(locks.everything())) {
                    throw new IllegalStateException("the level cannot be finished");
                }
                // A one-way door has cut off the way that was planned.
                wanted = locks.everything();
                secrets = true;
            }
            at = next == NONE ? at : next;
            take(at, wanted, held);
        }
        return walk;
    }

    /** Adds the shortest way to the exit or else to an item that is wanted, and returns where it ends. */
    private int walkOn(int from, BitSet held, BitSet wanted, boolean secrets, IntList walk) {
        int[] cameBy = new int[graph.nodes()];
        BitSet seen = new BitSet();
        IntList queue = new IntList();
        seen.set(from);
        queue.add(from);
        int goal = NONE;
        for (int head = 0; head < queue.size() && goal != locks.exit; head++) {
            int place = queue.get(head);
            for (int item = locks.firstItemIn[place]; item != NONE && goal == NONE; item = locks.nextItem[item]) {
                goal = wanted.get(item) && !held.get(item) ? place : NONE;
            }
            goal = place == locks.exit ? locks.exit : goal;
            for (int i = 0; i < graph.degree(place); i++) {
                int half = graph.half(place, i);
                int missing = locks.missingItem(half, held);
                boolean opens = missing == NONE || (missing >= locks.keys && half % 2 == 1);
                if (opens && locks.isOpenTo(half, secrets) && !seen.get(graph.target(half))) {
                    seen.set(graph.target(half));
                    cameBy[graph.target(half)] = half;
                    queue.add(graph.target(half));
                }
            }
        }
        IntList back = new IntList();
        for (int place = goal; place != NONE && place != from; place = graph.origin(cameBy[place])) {
            back.add(cameBy[place]);
        }
        for (int i = back.size() - 1; i >= 0; i--) {
            walk.add(back.get(i));
            if (locks.leverOf[back.get(i) / 2] != NONE) {
                held.set(locks.leverOf[back.get(i) / 2]);
            }
        }
        return goal;
    }

    private void take(int place, BitSet wanted, BitSet held) {
        for (int item = locks.firstItemIn[place]; item != NONE; item = locks.nextItem[item]) {
            held.set(item, held.get(item) || wanted.get(item));
        }
    }
}
