package dev.pcg.level.graph;

import static dev.pcg.level.graph.LockGraph.NONE;

import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.LockGraph.Edge;
import dev.pcg.level.graph.LockGraph.Fault;
import dev.pcg.level.graph.LockGraph.Trap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Looks for a one-way edge that a player can take without the items to finish the level from there. */
final class TrapSearch {
    /** Searches for a set of items that strands the player; past this, the link is taken to be a trap. */
    private static final int MOST_SEARCHES = 2000;

    private final LockGraph locks;
    private final List<Edge> edges;
    private final Graph graph;
    private int searchesLeft;

    TrapSearch(LockGraph locks) {
        this.locks = locks;
        edges = locks.edges;
        graph = locks.graph();
    }

    /** Every other move can be taken back, so only a one-way edge can strand a player. */
    Optional<Fault> find() {
        List<BitSet> without = new ArrayList<>();
        for (int edge = locks.drops.nextSetBit(0); edge >= 0; edge = locks.drops.nextSetBit(edge + 1)) {
            while (without.size() < locks.itemPlaces.size()) {
                BitSet allowed = locks.everything();
                allowed.clear(without.size());
                without.add(locks.reach(locks.start, new BitSet(), allowed, true));
            }
            BitSet carried = new BitSet();
            for (int item = 0; item < locks.itemPlaces.size(); item++) {
                carried.set(
                        item,
                        item == edges.get(edge).key()
                                || !without.get(item).get(edges.get(edge).from()));
            }
            searchesLeft = MOST_SEARCHES;
            if (canStrand(edges.get(edge), carried, locks.everything())) {
                return Optional.of(new Trap(edge, savingKey(edges.get(edge), carried)));
            }
        }
        return Optional.empty();
    }

    /** Whether some set of items, from {@code least} up to {@code most}, leads to the edge but not on to the exit. */
    private boolean canStrand(Edge edge, BitSet least, BitSet most) {
        if (escapes(edge, least) || !canEnter(edge, most)) {
            return false;
        }
        if (--searchesLeft < 0 || canEnter(edge, least)) {
            return true;
        }
        int item = helpfulItem(edge, least, most);
        BitSet more = (BitSet) least.clone();
        more.set(item);
        BitSet fewer = (BitSet) most.clone();
        fewer.clear(item);
        return canStrand(edge, least, fewer) || canStrand(edge, more, most);
    }

    /** To get to a locked edge is not enough, so this asks for a place that lies behind a twin of it. */
    private boolean canEnter(Edge edge, BitSet allowed) {
        if (edge.key() == NONE) {
            return locks.explore(allowed, true).get(edge.from());
        }
        List<Edge> withTwin = new ArrayList<>(edges);
        withTwin.add(new Edge(edge.from(), graph.nodes(), edge.key(), LinkKind.ONE_WAY));
        return new LockGraph(
                        graph.nodes() + 1,
                        withTwin,
                        Arrays.copyOf(locks.itemPlaces.toArray(), locks.keys),
                        locks.start,
                        locks.exit)
                .explore(allowed, true)
                .get(graph.nodes());
    }

    /** An item that makes the difference on some way to an edge, so that no search is spent on one that cannot. */
    private int helpfulItem(Edge edge, BitSet least, BitSet most) {
        int tooFew = 0;
        int enough = most.length();
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) >>> 1;
            BitSet allowed = most.get(0, middle);
            allowed.or(least);
            if (canEnter(edge, allowed)) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return tooFew;
    }

    private int savingKey(Edge edge, BitSet carried) {
        BitSet held = (BitSet) carried.clone();
        for (int key = 0; key < locks.keys; key++) {
            held.set(key);
            if (escapes(edge, held)) {
                return key;
            }
        }
        return NONE;
    }

    private boolean escapes(Edge edge, BitSet carried) {
        return locks.reach(edge.to(), (BitSet) carried.clone(), locks.everything(), true)
                .get(locks.exit);
    }
}
