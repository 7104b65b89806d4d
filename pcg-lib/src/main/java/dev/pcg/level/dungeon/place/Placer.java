package dev.pcg.level.dungeon.place;

import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.dungeon.stamp.Stamps;
import dev.pcg.level.graph.Embedding;
import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Lays out a connected graph, which must be planar unless there are several floors. It grows a compact level if it can within its budget, a few times over with more
 * room. Otherwise it takes a {@link LayeredDrawing} or a {@link ChannelDrawing}, one of which always exists, and pulls that together.
 */
public final class Placer {
    private static final int ATTEMPTS = 6;
    private static final int STRICT_ATTEMPTS = 20;
    /** A large level seldom does without any corridor, so all those attempts together place at most so many rooms. */
    private static final int STRICT_ROOMS = 2000;
    /** On every other attempt, branches of up to so many rooms are placed before the loops around them. */
    private static final int EARLY_BRANCH = 4;

    private static final int DRAWINGS = 4;
    private static final int LONGEST_REROUTED = 120;

    private final Graph graph;
    private final Spacing spacing;
    private final Storeys storeys;
    private final Progress progress;

    public Placer(Graph graph, Spacing spacing, Storeys storeys, Progress progress) {
        this.storeys = storeys;
        this.graph = graph;
        this.spacing = spacing;
        this.progress = progress;
    }

    /**
     * A place for every room.
     *
     * @param stamps the forms that each room may take. If its first has too few separate places for its links, the room
     *     may get a plain long one instead
     */
    public Board place(int entrance, IntFunction<List<Stamp>> stamps, Seed seed) {
        // Those before 0 allow no corridor at all.
        for (int attempt = spacing.isStrict() ? -Math.min(STRICT_ATTEMPTS, STRICT_ROOMS / graph.nodes()) : 0;
                attempt < ATTEMPTS;
                attempt++) {
            Rng rng = seed.child(attempt).rng();
            // The first loop has all the room that it wants, so later attempts start somewhere else.
            int first = attempt < 2 ? entrance : rng.below(graph.nodes());
            Board board = new Board(graph, storeys.count());
            board.put(
                    first,
                    new Piece(
                            rng.pick(stamps.apply(first)),
                            0,
                            0,
                            storeys.floorOf().applyAsInt(first)));
            List<Schedule.Step> steps = Schedule.of(board, new int[] {first}, (attempt & 1) * EARLY_BRANCH);
            Spacing allowed = attempt < 0 ? spacing : spacing.looser(attempt / 2);
            // With other floors to cross on, a room that is walled in can still be reached.
            Exits.Shut shut = storeys.count() > 1 && attempt >= ATTEMPTS / 2 ? Exits.Shut.ALL : Exits.Shut.NONE;
            if (new Growth(board, steps, stamps, allowed, storeys, shut, attempt, rng).run(progress)) {
                return board;
            }
        }
        Rng rng = seed.child("layers").rng();
        Board board = drawRoomily(stamps, rng);
        tighten(board, stamps, rng);
        return board;
    }

    /** Finds new places for some rooms, of which at least one has a neighbour that stays. If it finds none, it changes nothing. */
    public boolean regrow(Board board, int[] rooms, IntFunction<List<Stamp>> stamps, int attempt, Rng rng) {
        List<Runnable> restore = new ArrayList<>();
        for (int room : rooms) {
            Piece piece = board.piece(room);
            for (int i = 0; i < graph.degree(room); i++) {
                int link = graph.half(room, i) / 2;
                if (board.has(graph.target(graph.half(room, i)))) {
                    Corridor corridor = board.corridor(link);
                    restore.add(() -> board.dig(2 * link, corridor));
                }
            }
            restore.add(() -> board.put(room, piece));
            board.remove(room);
        }
        int[] roots = IntStream.of(rooms)
                .flatMap(graph::neighbours)
                .filter(board::has)
                .distinct()
                .toArray();
        Exits.Shut shut = attempt % 2 == 0 ? Exits.Shut.OLD : Exits.Shut.ALL;
        boolean grown = new Growth(
                        board, Schedule.of(board, roots, 0), stamps, spacing, storeys, shut, 1 + attempt, rng)
                .run(progress);
        if (!grown) {
            restore.forEach(Runnable::run);
        }
        return grown;
    }

    /** On one floor, the layered drawing with the least corridor, of a few that have the longest face outside. */
    Board drawRoomily(IntFunction<List<Stamp>> stamps, Rng rng) {
        List<Stamp> roomy = new ArrayList<>();
        for (int room = 0; room < graph.nodes(); room++) {
            Stamp stamp = stamps.apply(room).get(0);
            boolean suffices = stamp.separatePlaces(spacing.width()).size() >= graph.degree(room);
            roomy.add(
                    suffices
                            ? stamp
                            : Stamps.gallery(graph.degree(room), stamp.width(), stamp.height(), spacing.doors()));
        }
        boolean isOnGround =
                IntStream.range(0, graph.nodes()).map(storeys.floorOf()).allMatch(floor -> floor == 0);
        Embedding embedding = isOnGround ? Embedding.of(graph).orElse(null) : null;
        if (embedding == null) {
            return ChannelDrawing.draw(graph, storeys, roomy, spacing.width());
        }
        List<Integer> outside = longestFace(embedding);
        rng.shuffle(outside);
        return outside.stream()
                .limit(DRAWINGS)
                .map(half ->
                        LayeredDrawing.draw(graph, embedding, half, roomy, storeys.count(), spacing.width(), progress))
                .min(Comparator.comparingLong(board -> IntStream.range(0, graph.edges())
                        .mapToLong(link -> board.corridor(link).length(spacing.width()))
                        .sum()))
                .orElseThrow();
    }

    private List<Integer> longestFace(Embedding embedding) {
        List<Integer> longest = List.of();
        BitSet seen = new BitSet();
        for (int first = 0; first < 2 * graph.edges(); first = seen.nextClearBit(first)) {
            List<Integer> face = new ArrayList<>();
            for (int half = first; !seen.get(half); half = embedding.next(half ^ 1)) {
                seen.set(half);
                face.add(half);
            }
            longest = face.size() > longest.size() ? face : longest;
        }
        return longest;
    }

    /** Shortens each corridor as far as the others let it, and grows each branch anew beside the room that it hangs on. */
    private void tighten(Board board, IntFunction<List<Stamp>> stamps, Rng rng) {
        Router router = new Router(board, spacing, storeys);
        for (int link = 0; link < graph.edges(); link++) {
            progress.report(link, graph.edges());
            Corridor old = board.corridor(link);
            board.fillIn(link);
            Corridor shorter = router.join(
                    board.piece(graph.origin(2 * link)),
                    board.piece(graph.target(2 * link)),
                    Math.min(LONGEST_REROUTED, old.length(spacing.width())),
                    rng);
            board.dig(2 * link, shorter != null ? shorter : old);
        }
        for (int[] branch : branches()) {
            regrow(board, branch, stamps, 1, rng);
        }
    }

    /** The trees that hang on the loops, found by taking off leaves until none is left. */
    private List<int[]> branches() {
        int[] degrees = IntStream.range(0, graph.nodes()).map(graph::degree).toArray();
        BitSet hanging = new BitSet();
        for (int room = 0; room < degrees.length; room++) {
            int leaf = room;
            while (degrees[leaf] == 1) {
                hanging.set(leaf);
                degrees[leaf] = 0;
                leaf = graph.neighbours(leaf)
                        .filter(next -> !hanging.get(next))
                        .findFirst()
                        .orElseThrow();
                degrees[leaf]--;
            }
        }
        return graph.components(hanging);
    }
}
