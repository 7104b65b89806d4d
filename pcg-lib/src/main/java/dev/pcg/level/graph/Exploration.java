package dev.pcg.level.graph;

import dev.pcg.internal.IntList;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the places that a player can reach where one-way edges lead away for good. A flood is too hopeful there, as it
 * would carry a key back to a lock that the player has left behind. So this tries each item that lies past such an edge,
 * after taking all those from which the player can return.
 */
final class Exploration {
    private static final int MOST_STATES = 2000;

    /** Whether a half-edge lets a player pass who holds some items. */
    interface Passage {
        boolean opens(int half, BitSet held);
    }

    private record State(int place, BitSet held) {}

    private final Graph graph;
    private final IntList itemPlaces;
    private final BitSet allowed;
    private final Passage passage;
    private final BitSet found = new BitSet();
    private final Deque<State> open = new ArrayDeque<>();
    private final Set<State> seen = new HashSet<>();

    Exploration(Graph graph, IntList itemPlaces, BitSet allowed, Passage passage) {
        this.graph = graph;
        this.itemPlaces = itemPlaces;
        this.allowed = allowed;
        this.passage = passage;
    }

    /** Searches until it has found all the places that it could hope for, and says whether it came to an end. */
    boolean search(int start, BitSet hoped) {
        open.push(new State(start, new BitSet()));
        for (int states = 0; !open.isEmpty() && !found.equals(hoped); states++) {
            if (states == MOST_STATES) {
                return false;
            }
            visit(open.pop());
        }
        return true;
    }

    BitSet found() {
        return found;
    }

    private void visit(State state) {
        BitSet held = (BitSet) state.held.clone();
        BitSet ahead;
        BitSet around;
        do {
            ahead = spread(state.place, held, 0);
            around = spread(state.place, held, 1);
            around.and(ahead);
        } while (takeAll(around, held));
        found.or(ahead);
        if (!seen.add(new State(around.nextSetBit(0), held))) {
            return;
        }
        // The first keys are tried first, as levels tend to list them in the order of their use.
        for (int item = itemPlaces.size() - 1; item >= 0; item--) {
            if (liesIn(ahead, item) && !held.get(item)) {
                open.push(new State(itemPlaces.get(item), held));
            }
        }
    }

    private boolean takeAll(BitSet places, BitSet held) {
        int before = held.cardinality();
        for (int item = 0; item < itemPlaces.size(); item++) {
            held.set(item, held.get(item) || liesIn(places, item));
        }
        return held.cardinality() > before;
    }

    private boolean liesIn(BitSet places, int item) {
        return allowed.get(item) && itemPlaces.get(item) != LockGraph.NONE && places.get(itemPlaces.get(item));
    }

    /** The places that one leads to, or with a {@code flip} of 1, those that lead to it. */
    private BitSet spread(int from, BitSet held, int flip) {
        BitSet reached = new BitSet(graph.nodes());
        IntList queue = new IntList();
        reached.set(from);
        queue.add(from);
        for (int head = 0; head < queue.size(); head++) {
            for (int i = 0; i < graph.degree(queue.get(head)); i++) {
                int half = graph.half(queue.get(head), i);
                if (!reached.get(graph.target(half)) && passage.opens(half ^ flip, held)) {
                    reached.set(graph.target(half));
                    queue.add(graph.target(half));
                }
            }
        }
        return reached;
    }
}
