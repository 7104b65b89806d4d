package dev.pcg.level.graph;

import dev.pcg.internal.IntList;
import dev.pcg.level.LinkKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Places joined by doors, with the keys that lie in them: what decides whether a level can be finished.
 *
 * <p>Keys are never used up, and a shortcut is a lock whose lever lies behind it, so keys and levers are both just
 * items, and more items never hurt. A player may walk past any item.
 */
public final class LockGraph {
    public static final int NONE = -1;

    /** Searches for a set of items that strands the player; past this, the link is taken to be a trap. */
    private static final int MOST_SEARCHES = 2000;

    /**
     * A way between two places.
     *
     * @param key the number of the key that it needs, or {@link #NONE}
     */
    public record Edge(int from, int to, int key, LinkKind kind) {}

    /** Why a level is not sound. */
    public sealed interface Fault {}

    /**
     * A place that no player can reach.
     *
     * @param edge the edge that stops them on the way there, or {@link #NONE} if no edges lead there at all
     */
    public record Unreachable(int place, int edge) implements Fault {}

    /**
     * A one-way edge after which the exit may be out of reach.
     *
     * @param key a key that would have saved the player, or {@link #NONE}
     */
    public record Trap(int edge, int key) implements Fault {}

    private final List<Edge> edges;
    private final Graph graph;
    private final int keys;
    private final int start;
    private final int exit;
    /** Where each item lies: the keys, then the levers. */
    private final IntList itemPlaces = new IntList();

    private final int[] leverOf;
    private final int[] firstItemIn;
    private final int[] nextItem;
    /** The one-way edges that have no plain way back. */
    private final BitSet drops = new BitSet();

    /** {@code keyPlaces} has the place of each key by its number, or {@link #NONE} for one that lies nowhere. */
    public LockGraph(int places, List<Edge> edges, int[] keyPlaces, int start, int exit) {
        this.edges = List.copyOf(edges);
        this.start = start;
        this.exit = exit;
        keys = keyPlaces.length;
        for (int place : keyPlaces) {
            itemPlaces.add(place);
        }
        int[] ends = new int[2 * edges.size()];
        leverOf = new int[edges.size()];
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            ends[2 * i] = edge.from;
            ends[2 * i + 1] = edge.to;
            leverOf[i] = edge.kind == LinkKind.SHORTCUT ? itemPlaces.size() : NONE;
            if (leverOf[i] != NONE) {
                itemPlaces.add(edge.to);
            }
        }
        graph = new Graph(places, ends);
        firstItemIn = new int[places];
        Arrays.fill(firstItemIn, NONE);
        nextItem = new int[itemPlaces.size()];
        for (int item = nextItem.length - 1; item >= 0; item--) {
            if (itemPlaces.get(item) != NONE) {
                nextItem[item] = firstItemIn[itemPlaces.get(item)];
                firstItemIn[itemPlaces.get(item)] = item;
            }
        }
        findDrops();
    }

    public Graph graph() {
        return graph;
    }

    /** The first thing that keeps a player from some place, or can strand them. */
    public Optional<Fault> fault() {
        BitSet reached = reachable();
        return reached.cardinality() < graph.nodes() ? Optional.of(firstObstacle(reached)) : findTrap();
    }

    /** The places that a player can reach; in a level too tangled to search, those that they surely can. */
    public BitSet reachable() {
        return explore(everything(), false);
    }

    /** For each place, how many keys no player can do without on the way there. */
    public int[] zones() {
        return Arrays.stream(neededKeys()).mapToInt(Long::bitCount).toArray();
    }

    /** Those keys, as a bit for each. */
    public long[] neededKeys() {
        long[] needed = new long[graph.nodes()];
        for (int key = 0; key < keys; key++) {
            BitSet reached = reachWithout(key);
            for (int place = reached.nextClearBit(0); place < needed.length; place = reached.nextClearBit(place + 1)) {
                needed[place] |= 1L << key;
            }
        }
        return needed;
    }

    /** The places that a player can reach who never takes one key. */
    public BitSet reachWithout(int key) {
        BitSet allowed = everything();
        allowed.clear(key);
        return explore(allowed, true);
    }

    /**
     * A walk from the start to the exit of a sound level, as the half-edges of {@link #graph()}. It fetches only keys
     * that it needs, and uses no secret door unless the level must be finished through one.
     */
    public IntList walkthrough() {
        boolean secrets = !reach(start, new BitSet(), everything(), false).get(exit);
        BitSet wanted = everything();
        for (int item = itemPlaces.size() - 1; item >= 0; item--) {
            wanted.clear(item);
            wanted.set(item, !reach(start, new BitSet(), wanted, secrets).get(exit));
        }
        IntList walk = new IntList();
        BitSet held = new BitSet();
        int at = start;
        take(at, wanted, held);
        while (at != exit) {
            int next = walkOn(at, held, wanted, secrets, walk);
            if (next == NONE) {
                if (secrets && wanted.equals(everything())) {
                    throw new IllegalStateException("the level cannot be finished");
                }
                // A one-way door has cut off the way that was planned.
                wanted = everything();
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
        for (int head = 0; head < queue.size() && goal != exit; head++) {
            int place = queue.get(head);
            for (int item = firstItemIn[place]; item != NONE && goal == NONE; item = nextItem[item]) {
                goal = wanted.get(item) && !held.get(item) ? place : NONE;
            }
            goal = place == exit ? exit : goal;
            for (int i = 0; i < graph.degree(place); i++) {
                int half = graph.half(place, i);
                int missing = missingItem(half, held);
                boolean opens = missing == NONE || (missing >= keys && half % 2 == 1);
                if (opens && isOpenTo(half, secrets) && !seen.get(graph.target(half))) {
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
            if (leverOf[back.get(i) / 2] != NONE) {
                held.set(leverOf[back.get(i) / 2]);
            }
        }
        return goal;
    }

    private void take(int place, BitSet wanted, BitSet held) {
        for (int item = firstItemIn[place]; item != NONE; item = nextItem[item]) {
            held.set(item, held.get(item) || wanted.get(item));
        }
    }

    private Unreachable firstObstacle(BitSet reached) {
        for (int half = 0; half < 2 * edges.size(); half++) {
            if (reached.get(graph.origin(half)) && !reached.get(graph.target(half))) {
                return new Unreachable(graph.target(half), half / 2);
            }
        }
        return new Unreachable(reached.nextClearBit(0), NONE);
    }

    /** Every other move can be taken back, so only a one-way edge can strand a player. */
    private Optional<Fault> findTrap() {
        List<BitSet> without = new ArrayList<>();
        for (int edge = drops.nextSetBit(0); edge >= 0; edge = drops.nextSetBit(edge + 1)) {
            while (without.size() < itemPlaces.size()) {
                BitSet allowed = everything();
                allowed.clear(without.size());
                without.add(reach(start, new BitSet(), allowed, true));
            }
            BitSet carried = new BitSet();
            for (int item = 0; item < itemPlaces.size(); item++) {
                carried.set(
                        item, item == edges.get(edge).key || !without.get(item).get(edges.get(edge).from));
            }
            if (canStrand(edges.get(edge), carried, everything(), new int[] {MOST_SEARCHES})) {
                return Optional.of(new Trap(edge, savingKey(edges.get(edge), carried)));
            }
        }
        return Optional.empty();
    }

    private void findDrops() {
        int[] areas = {};
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            if (edge.kind == LinkKind.ONE_WAY) {
                areas = areas.length == 0 ? openAreas() : areas;
                drops.set(i, areas[edge.from] != areas[edge.to]);
            }
        }
    }

    /** Gives one number to the places between which a player with no items can walk both ways. */
    private int[] openAreas() {
        int[] areas = new int[graph.nodes()];
        IntList open = new IntList();
        for (int first = 0; first < areas.length; first++) {
            for (open.add(first); !open.isEmpty(); ) {
                int place = open.take(open.size() - 1);
                if (areas[place] != 0) {
                    continue;
                }
                areas[place] = first + 1;
                for (int i = 0; i < graph.degree(place); i++) {
                    Edge edge = edges.get(graph.half(place, i) / 2);
                    if (edge.key == NONE && !edge.kind.isDirected()) {
                        open.add(graph.target(graph.half(place, i)));
                    }
                }
            }
        }
        return areas;
    }

    /** Whether some set of items, from {@code least} up to {@code most}, leads to the edge but not on to the exit. */
    private boolean canStrand(Edge edge, BitSet least, BitSet most, int[] searchesLeft) {
        if (escapes(edge, least) || !canEnter(edge, most)) {
            return false;
        }
        if (--searchesLeft[0] < 0 || canEnter(edge, least)) {
            return true;
        }
        int item = helpfulItem(edge, least, most);
        BitSet more = (BitSet) least.clone();
        more.set(item);
        BitSet fewer = (BitSet) most.clone();
        fewer.clear(item);
        return canStrand(edge, least, fewer, searchesLeft) || canStrand(edge, more, most, searchesLeft);
    }

    /** To get to a locked edge is not enough, so this asks for a place that lies behind a twin of it. */
    private boolean canEnter(Edge edge, BitSet allowed) {
        if (edge.key == NONE) {
            return explore(allowed, true).get(edge.from);
        }
        List<Edge> withTwin = new ArrayList<>(edges);
        withTwin.add(new Edge(edge.from, graph.nodes(), edge.key, LinkKind.ONE_WAY));
        return new LockGraph(graph.nodes() + 1, withTwin, Arrays.copyOf(itemPlaces.toArray(), keys), start, exit)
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
        for (int key = 0; key < keys; key++) {
            held.set(key);
            if (escapes(edge, held)) {
                return key;
            }
        }
        return NONE;
    }

    private boolean escapes(Edge edge, BitSet carried) {
        return reach(edge.to, (BitSet) carried.clone(), everything(), true).get(exit);
    }

    /** The places that a player can reach who takes only some items. If the search gives up, it errs as it is told. */
    private BitSet explore(BitSet allowed, boolean isHopeful) {
        BitSet hoped = reach(start, new BitSet(), allowed, true);
        if (drops.isEmpty()) {
            return hoped;
        }
        Exploration exploration = new Exploration(graph, itemPlaces, allowed, (half, held) -> {
            int missing = missingItem(half, held);
            boolean pullsLever = missing >= keys && half % 2 == 1 && allowed.get(missing);
            return isOpenTo(half, true) && (missing == NONE || pullsLever);
        });
        return exploration.search(start, hoped) || !isHopeful ? exploration.found() : hoped;
    }

    /**
     * Floods from a place, and adds to {@code held} each allowed item that it meets. Past a drop it may reach more than a
     * player could, but it still finds every trap: after the last drop that a stuck player takes, it is exact.
     */
    private BitSet reach(int from, BitSet held, BitSet allowed, boolean secrets) {
        BitSet reached = new BitSet(graph.nodes());
        // Half-edges that wait for an item, in a chain for each item.
        int[] firstWaiting = new int[itemPlaces.size()];
        Arrays.fill(firstWaiting, NONE);
        int[] nextWaiting = new int[2 * edges.size()];
        IntList halves = new IntList();
        int place = from;
        while (place != NONE) {
            reached.set(place);
            for (int item = firstItemIn[place]; item != NONE; item = nextItem[item]) {
                if (allowed.get(item) && !held.get(item)) {
                    held.set(item);
                    for (int half = firstWaiting[item]; half != NONE; half = nextWaiting[half]) {
                        halves.add(half);
                    }
                }
            }
            for (int i = 0; i < graph.degree(place); i++) {
                halves.add(graph.half(place, i));
            }
            place = NONE;
            while (place == NONE && !halves.isEmpty()) {
                int half = halves.take(halves.size() - 1);
                if (reached.get(graph.target(half)) || !isOpenTo(half, secrets)) {
                    continue;
                }
                int missing = missingItem(half, held);
                if (missing == NONE) {
                    place = graph.target(half);
                } else {
                    nextWaiting[half] = firstWaiting[missing];
                    firstWaiting[missing] = half;
                }
            }
        }
        return reached;
    }

    private boolean isOpenTo(int half, boolean secrets) {
        LinkKind kind = edges.get(half / 2).kind;
        return (kind != LinkKind.ONE_WAY || half % 2 == 0) && (kind != LinkKind.SECRET || secrets);
    }

    private int missingItem(int half, BitSet held) {
        int key = edges.get(half / 2).key;
        int lever = leverOf[half / 2];
        return key != NONE && !held.get(key) ? key : lever != NONE && !held.get(lever) ? lever : NONE;
    }

    private BitSet everything() {
        BitSet all = new BitSet();
        all.set(0, itemPlaces.size());
        return all;
    }
}
