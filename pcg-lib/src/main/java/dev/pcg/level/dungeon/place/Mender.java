package dev.pcg.level.dungeon.place;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Completes the {@link Remains} of a level, and moves as few of their rooms as it can. It first leaves them all, then
 * takes up one that is in the way, and then ever more of those around it.
 */
public final class Mender {
    private static final int ATTEMPTS = 6;
    /** So many of them keep the map's corner, and with it the number of every tile. */
    private static final int CORNERED_ATTEMPTS = 4;

    /** How many tiles from its old place a room with a new shape is tried, and at how many places that have space. */
    private static final int NEAR = 7;

    private static final int NEAR_TRIES = 16;

    private final Graph graph;
    private final Spacing spacing;
    private final Storeys storeys;
    private final Progress progress;
    /** The rooms in place at which the last attempt got stuck. */
    private final BitSet blamed = new BitSet();

    public Mender(Graph graph, Spacing spacing, Storeys storeys, Progress progress) {
        this.graph = graph;
        this.spacing = spacing;
        this.storeys = storeys;
        this.progress = progress;
    }

    /**
     * A place for every room; empty if none was found before nothing but fixed rooms was left.
     *
     * @param mayGrowAnyWay whether the map may grow to the north and west
     */
    public Optional<Board> mend(Remains remains, IntFunction<List<Stamp>> stamps, boolean mayGrowAnyWay, Rng rng) {
        BitSet kept = new BitSet();
        IntStream.range(0, graph.nodes())
                .filter(room -> remains.pieces[room] != null)
                .forEach(kept::set);
        for (int round = 0; !kept.isEmpty(); round++) {
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                progress.report(attempt, ATTEMPTS);
                Board board = new Board(graph, storeys.count());
                if (attempt < CORNERED_ATTEMPTS || !mayGrowAnyWay) {
                    board.fixCorner(0, 0);
                }
                blamed.clear();
                if (restore(board, remains, kept) && complete(board, remains, stamps, attempt, rng)) {
                    board.widenCorner(0, 0);
                    return Optional.of(board);
                }
            }
            if (!loosen(kept, remains.fixed, round)) {
                break;
            }
        }
        return Optional.empty();
    }

    /** After {@link #mend} has failed, the rooms that were in the way. */
    public IntStream blamed() {
        return blamed.stream();
    }

    private boolean restore(Board board, Remains remains, BitSet kept) {
        // Fixed rooms go first, so that of two that overlap, the other is to blame.
        for (boolean isFixed : new boolean[] {true, false}) {
            for (int room = kept.nextSetBit(0); room >= 0; room = kept.nextSetBit(room + 1)) {
                Piece piece = remains.pieces[room];
                if (piece != null && remains.fixed.get(room) == isFixed) {
                    if (!board.fits(piece)) {
                        blamed.set(room);
                        return false;
                    }
                    board.put(room, piece);
                }
            }
        }
        for (int link = 0; link < graph.edges(); link++) {
            Corridor corridor = remains.corridors[link];
            if (corridor != null
                    && kept.get(graph.origin(2 * link))
                    && kept.get(graph.target(2 * link))
                    && board.fits(corridor)) {
                board.dig(2 * link, corridor);
            }
        }
        return true;
    }

    private boolean complete(Board board, Remains remains, IntFunction<List<Stamp>> stamps, int attempt, Rng rng) {
        List<Stretch> reserved = board.reserve(remains.reserved);
        Rejoiner rejoiner = new Rejoiner(board, spacing, storeys);
        int stuck = rejoiner.joinAll(Rejoiner.DETOUR, rng);
        if (stuck != Schedule.NONE) {
            blamed.set(graph.origin(2 * stuck));
            blamed.set(graph.target(2 * stuck));
            return false;
        }
        if (attempt % 2 == 0) {
            placeReshaped(board, remains, stamps, rejoiner, rng);
        }
        int[] roots = IntStream.range(0, graph.nodes())
                .filter(room -> board.has(room) && !graph.neighbours(room).allMatch(board::has))
                .toArray();
        if (roots.length > 0) {
            List<Schedule.Step> steps = Schedule.of(board, roots, 0);
            Exits.Shut shut = attempt == 0 ? Exits.Shut.NONE : attempt % 3 == 2 ? Exits.Shut.ALL : Exits.Shut.OLD;
            // Growth that may dig no corridor seldom gets round what is already there.
            Spacing allowed = attempt < 2 ? spacing : spacing.looser(attempt % 2);
            if (!new Growth(board, steps, stamps, allowed, storeys, shut, Math.min(attempt, 3), rng).run(progress)) {
                IntStream.of(roots).forEach(blamed::set);
                return false;
            }
        }
        board.release(reserved);
        return true;
    }

    /** Outward from the rooms in place, as only a neighbour tells which way a room should face. */
    private void placeReshaped(
            Board board, Remains remains, IntFunction<List<Stamp>> stamps, Rejoiner rejoiner, Rng rng) {
        Deque<Integer> placed = new ArrayDeque<>();
        IntStream.range(0, graph.nodes()).filter(board::has).forEach(placed::add);
        BitSet tried = new BitSet();
        while (!placed.isEmpty()) {
            for (int room : graph.neighbours(placed.remove()).toArray()) {
                Rect old = remains.nearby[room];
                if (old != null && !tried.get(room) && placeNear(board, room, old, stamps.apply(room), rejoiner, rng)) {
                    placed.add(room);
                }
                tried.set(room);
            }
        }
    }

    /** Tries in ever larger diamonds, and leaves the room to growth if none will do. */
    private boolean placeNear(Board board, int room, Rect old, List<Stamp> stamps, Rejoiner rejoiner, Rng rng) {
        int tries = 0;
        for (int reach = 0; reach <= NEAR; reach++) {
            for (int i = 0; i < 4 * reach + 2 && tries < NEAR_TRIES; i++) {
                int south = reach - i / 2;
                int east = (i % 2 == 0 ? 1 : -1) * (reach - Math.abs(south));
                Stamp stamp = stamps.get(tries % stamps.size());
                Piece piece = new Piece(
                        stamp,
                        old.x0() + (old.width() - stamp.width()) / 2 + east,
                        old.y0() + (old.height() - stamp.height()) / 2 + south,
                        storeys.floorOf().applyAsInt(room));
                if (board.fits(piece)) {
                    tries++;
                    board.put(room, piece);
                    if (rejoiner.joinAll(0, rng) == Schedule.NONE) {
                        return true;
                    }
                    board.remove(room);
                }
            }
        }
        return false;
    }

    /** Takes up more rooms; false if none is left that may move. */
    private boolean loosen(BitSet kept, BitSet fixed, int round) {
        int before = kept.cardinality();
        BitSet around = (BitSet) blamed.clone();
        for (int rings = round == 0 ? 0 : 1 << (round - 1); kept.cardinality() == before; rings = 1) {
            int reached = around.cardinality();
            for (int ring = 0; ring < rings; ring++) {
                ((BitSet) around.clone()).stream().flatMap(graph::neighbours).forEach(around::set);
            }
            around.stream()
                    .filter(room -> kept.get(room) && !fixed.get(room))
                    .boxed()
                    .sorted(Comparator.comparingInt(graph::degree))
                    .limit(round == 0 ? 1 : graph.nodes())
                    .collect(toReadOnlyList())
                    .forEach(kept::clear);
            if (rings > 0 && around.cardinality() == reached) {
                break;
            }
        }
        if (round > 0 && !kept.isEmpty()) {
            dropIslands(kept, fixed);
        }
        return kept.cardinality() < before;
    }

    /** What hung on a room that was taken up goes with it, as it would tie that room to its old place. */
    private void dropIslands(BitSet kept, BitSet fixed) {
        List<int[]> parts = graph.components(kept);
        int largest = parts.stream().mapToInt(part -> part.length).max().orElse(0);
        for (int[] part : parts) {
            if (part.length < largest && IntStream.of(part).noneMatch(fixed::get)) {
                IntStream.of(part).forEach(kept::clear);
            }
        }
    }
}
