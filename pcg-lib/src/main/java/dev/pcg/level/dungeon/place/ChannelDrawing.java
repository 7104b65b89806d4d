package dev.pcg.level.dungeon.place;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lays out any graph at all on two floors or more, as a circuit board is wired. It is roomy and full of stairs, but it
 * cannot fail.
 *
 * <p>The rooms stand in one row, each on its own floor. Every corridor leaves southward in a column of its own, and
 * goes down to floor 0. Each link has a track further south, where its two columns climb to floor 1 and are joined
 * across, above the columns of the others.
 */
final class ChannelDrawing {
    private final Graph graph;
    private final Storeys storeys;
    private final int width;
    private final Board board;
    /** For each half-edge, its corridor as far as the south edge of the row. */
    private final Corridor[] leads;

    private ChannelDrawing(Graph graph, Storeys storeys, int width) {
        this.graph = graph;
        this.storeys = storeys;
        this.width = width;
        board = new Board(graph, storeys.count());
        leads = new Corridor[2 * graph.edges()];
    }

    /** Each room's stamp must have as many separate places as it has links. */
    static Board draw(Graph graph, Storeys storeys, List<Stamp> stamps, int corridorWidth) {
        ChannelDrawing drawing = new ChannelDrawing(graph, storeys, corridorWidth);
        int[] depths = graph.distancesFrom(0);
        int x = 0;
        // Neighbours are at most one step apart in depth, which keeps the tracks short.
        for (int room : IntStream.range(0, graph.nodes())
                .boxed()
                .sorted(Comparator.comparingInt(each -> depths[each]))
                .collect(toReadOnlyList())) {
            x = drawing.put(room, stamps.get(room), x);
        }
        drawing.wire();
        return drawing.board;
    }

    /** Puts a room with its west edge at some x, and returns where the next may start. */
    private int put(int room, Stamp stamp, int west) {
        Socket socket = new Socket(stamp, 0, graph.degree(room), width);
        int x = west - socket.extent().x0();
        int y = -socket.extent().y1();
        int floor = storeys.floorOf().applyAsInt(room);
        board.put(room, new Piece(stamp, x, y, floor));
        for (int i = 0; i < graph.degree(room); i++) {
            List<Integer> own = socket.out(i).corners();
            IntStream corners = IntStream.range(0, own.size()).map(j -> own.get(j) + (j % 2 == 0 ? x : y));
            DoorPlace edge = new DoorPlace(x + socket.out(i).x(), width, width, Side.SOUTH);
            leads[graph.half(room, i)] = Corridor.through(
                    socket.out(i).door().moved(x, y),
                    edge,
                    floor,
                    width,
                    IntStream.concat(corners, IntStream.of(edge.x(), 1)).toArray());
        }
        return x + socket.extent().x1() + 1;
    }

    /** Links whose spans do not meet share a track. */
    private void wire() {
        int firstTrack = width + storeys.climb(storeys.count() - 1) + width;
        int pitch = storeys.climb(1) + width + 2;
        List<Integer> trackEnds = new ArrayList<>();
        IntStream.range(0, graph.edges())
                .boxed()
                .sorted(Comparator.comparingInt(link -> Math.min(column(2 * link), column(2 * link + 1))))
                .forEachOrdered(link -> {
                    int west = Math.min(column(2 * link), column(2 * link + 1));
                    int track = 0;
                    while (track < trackEnds.size() && trackEnds.get(track) >= west) {
                        track++;
                    }
                    if (track == trackEnds.size()) {
                        trackEnds.add(0);
                    }
                    trackEnds.set(track, Math.max(column(2 * link), column(2 * link + 1)) + width);
                    dig(link, firstTrack + track * pitch);
                });
    }

    private void dig(int link, int trackY) {
        List<Stretch> tiles = new ArrayList<>();
        Rect across = descend(2 * link, trackY, tiles).union(descend(2 * link + 1, trackY, tiles));
        tiles.add(new Stretch(across, 1));
        Corridor first = leads[2 * link];
        Corridor last = leads[2 * link + 1];
        board.dig(2 * link, new Corridor(first.start(), first.startFloor(), last.start(), last.startFloor(), tiles));
    }

    /** Adds one end of a link, and returns the square at which it meets its track. */
    private Rect descend(int half, int trackY, List<Stretch> tiles) {
        Corridor lead = leads[half];
        tiles.addAll(lead.tiles());
        Climb down = Climb.of(lead.end(), lead.endFloor(), 0, 0, width, storeys.flight());
        Climb up = Climb.of(down.outlet(), 0, 1, trackY - down.outlet().y(), width, storeys.flight());
        for (Climb climb : List.of(down, up)) {
            tiles.addAll(climb.stretches());
            tiles.add(new Stretch(climb.outlet().tiles(), climb.to()));
        }
        return up.outlet().straightOut(width, width);
    }

    private int column(int half) {
        return leads[half].end().x();
    }
}
