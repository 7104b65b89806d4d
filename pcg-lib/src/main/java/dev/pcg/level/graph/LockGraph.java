package dev.pcg.level.graph;

import dev.pcg.internal.IntList;
import dev.pcg.level.LinkKind;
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

    final List<Edge> edges;
    private final Graph graph;
    final int keys;
    final int start;
    final int exit;
    /** Where each item lies: the keys, then the levers. */
    final IntList itemPlaces = new IntList();

    final int[] leverOf;
    final int[] firstItemIn;
    final int[] nextItem;
    /** The one-way edges that have no plain way back. */
    final BitSet drops = new BitSet();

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
        return reached.cardinality() < graph.nodes()
                ? Optional.of(firstObstacle(reached))
                : new TrapSearch(this).find();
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
        return new Walkthrough(this).find();
    }

    private Unreachable firstObstacle(BitSet reached) {
        for (int half = 0; half < 2 * edges.size(); half++) {
            if (reached.get(graph.origin(half)) && !reached.get(graph.target(half))) {
                return new Unreachable(graph.target(half), half / 2);
            }
        }
        return new Unreachable(reached.nextClearBit(0), NONE);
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

    /** The places that a player can reach who takes only some items. If the search gives up, it errs as it is told. */
    BitSet explore(BitSet allowed, boolean isHopeful) {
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
    BitSet reach(int from, BitSet held, BitSet allowed, boolean secrets) {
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

    boolean isOpenTo(int half, boolean secrets) {
        LinkKind kind = edges.get(half / 2).kind;
        return (kind != LinkKind.ONE_WAY || half % 2 == 0) && (kind != LinkKind.SECRET || secrets);
    }

    int missingItem(int half, BitSet held) {
        int key = edges.get(half / 2).key;
        int lever = leverOf[half / 2];
        return key != NONE && !held.get(key) ? key : lever != NONE && !held.get(lever) ? lever : NONE;
    }

    BitSet everything() {
        BitSet all = new BitSet();
        all.set(0, itemPlaces.size());
        return all;
    }
}
