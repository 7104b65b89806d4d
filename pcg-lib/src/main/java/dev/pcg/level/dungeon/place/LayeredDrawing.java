package dev.pcg.level.dungeon.place;

import dev.pcg.Progress;
import dev.pcg.internal.IntList;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Embedding;
import dev.pcg.level.graph.Graph;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays out any planar graph, in rows from north to south. It is roomy, but it cannot fail.
 *
 * <p>The corridors that leave what is drawn so far run south, side by side, in the order of the embedding. Two sets of
 * them that lead to different rooms cannot interleave, or the graph would not be planar. So there is always some room
 * whose corridors are all next to each other. It is put across them, and its other corridors take their place.
 */
final class LayeredDrawing {
    /** A corridor that has left its first room, with its corners so far. */
    private static final class Wire {
        final int half;
        final DoorPlace door;
        final IntList corners = new IntList();
        int x;

        Wire(int half, DoorPlace door) {
            this.half = half;
            this.door = door;
        }

        void to(int cornerX, int cornerY) {
            corners.add(cornerX);
            corners.add(cornerY);
            x = cornerX;
        }
    }

    /** One of the things in a row: a room that takes some wires, or with no socket one wire that passes by. */
    private record Item(
            List<Wire> wires, int room, @Nullable Socket socket, IntList outs) {}

    private final Graph graph;
    private final Embedding embedding;
    private final List<Stamp> stamps;
    private final int width;
    private final Board board;
    /** For each room, the wires that are on their way to it. */
    private final int[] coming;

    private List<Wire> wires = new ArrayList<>();
    private int bottom;

    private LayeredDrawing(Graph graph, Embedding embedding, List<Stamp> stamps, int floors, int width) {
        this.graph = graph;
        this.stamps = stamps;
        this.width = width;
        this.embedding = embedding;
        board = new Board(graph, floors);
        coming = new int[graph.nodes()];
    }

    /**
     * Draws the graph on floor 0.
     *
     * @param first the half-edge at the north-west: its room is the top one, and the face before it is the outside
     * @param stamps each with as many separate places as its room has links
     */
    static Board draw(
            Graph graph,
            Embedding embedding,
            int first,
            List<Stamp> stamps,
            int floors,
            int corridorWidth,
            Progress progress) {
        LayeredDrawing drawing = new LayeredDrawing(graph, embedding, stamps, floors, corridorWidth);
        drawing.put(drawing.item(graph.origin(first), List.of(), first), 0, 0, drawing.wires);
        while (!drawing.wires.isEmpty()) {
            progress.report(0, 1);
            drawing.addRow();
        }
        return drawing.board;
    }

    private void addRow() {
        List<Item> row = chooseRow();
        int[] places = spread(row);
        int[] goals = new int[wires.size()];
        for (int i = 0, wire = 0; i < row.size(); i++) {
            for (int j = 0; j < row.get(i).wires.size(); j++) {
                goals[wire++] = places[i] + offset(row.get(i), j);
            }
        }
        int top = jog(goals);
        List<Wire> onward = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            put(row.get(i), places[i], top, onward);
        }
        wires = onward;
    }

    private List<Item> chooseRow() {
        List<Item> row = new ArrayList<>();
        int first = 0;
        while (first < wires.size()) {
            int room = graph.target(wires.get(first).half);
            int end = first + 1;
            while (end < wires.size() && graph.target(wires.get(end).half) == room) {
                end++;
            }
            // A room that one in this row has just sent a wire to must wait for that.
            if (end - first == coming[room]) {
                row.add(item(room, wires.subList(first, end), wires.get(first).half ^ 1));
            } else {
                wires.subList(first, end).forEach(wire -> row.add(new Item(List.of(wire), room, null, new IntList())));
            }
            first = end;
        }
        return row;
    }

    private Item item(int room, List<Wire> ins, int firstHalf) {
        IntList outs = new IntList();
        for (int i = 0, half = firstHalf; i < graph.degree(room); i++, half = embedding.next(half)) {
            if (!board.has(graph.target(half))) {
                outs.add(half);
                coming[graph.target(half)]++;
            }
        }
        return new Item(ins, room, new Socket(stamps.get(room), ins.size(), outs.size(), width), outs);
    }

    /** Where each item goes: as near below its wires as its neighbours allow. Items that collide move as one block. */
    private int[] spread(List<Item> row) {
        int[] packed = new int[row.size()];
        double[] sums = new double[row.size()];
        int[] weights = new int[row.size()];
        int[] firsts = new int[row.size() + 1];
        int blocks = 0;
        for (int i = 0; i < row.size(); i++) {
            packed[i] = i == 0
                    ? 0
                    : packed[i - 1]
                            + extent(row.get(i - 1)).x1()
                            + 1
                            - extent(row.get(i)).x0();
            sums[blocks] = 0;
            weights[blocks] = row.get(i).wires.size();
            for (int j = 0; j < weights[blocks]; j++) {
                sums[blocks] += row.get(i).wires.get(j).x - offset(row.get(i), j) - packed[i];
            }
            for (; blocks > 0 && sums[blocks - 1] / weights[blocks - 1] > sums[blocks] / weights[blocks]; blocks--) {
                sums[blocks - 1] += sums[blocks];
                weights[blocks - 1] += weights[blocks];
            }
            firsts[++blocks] = i + 1;
        }
        for (int block = 0; block < blocks; block++) {
            for (int i = firsts[block]; i < firsts[block + 1]; i++) {
                packed[i] += (int) Math.round(sums[block] / weights[block]);
            }
        }
        return packed;
    }

    /** Moves each wire sideways to its goal, after any that is in its way, and returns the first row below them all. */
    private int jog(int[] goals) {
        int pitch = width + 1;
        int[] tracks = new int[goals.length];
        int top = bottom + 2;
        for (int way = -1; way <= 1; way += 2) {
            for (int step = 0; step < goals.length; step++) {
                int i = way > 0 ? goals.length - 1 - step : step;
                if (way * (goals[i] - wires.get(i).x) > 0) {
                    boolean waits = step > 0 && way * (wires.get(i + way).x - goals[i]) < pitch;
                    tracks[i] = waits ? tracks[i + way] + 1 : 1;
                }
            }
        }
        for (int i = 0; i < goals.length; i++) {
            if (tracks[i] > 0) {
                int y = bottom + 1 + (tracks[i] - 1) * pitch;
                wires.get(i).to(wires.get(i).x, y);
                wires.get(i).to(goals[i], y);
                top = Math.max(top, y + pitch);
            }
        }
        bottom = top;
        return top;
    }

    private void put(Item item, int x, int top, List<Wire> onward) {
        Socket socket = item.socket;
        if (socket == null) {
            onward.addAll(item.wires);
            return;
        }
        int y = top - socket.extent().y0();
        bottom = Math.max(bottom, y + socket.extent().y1());
        board.put(item.room, new Piece(socket.stamp(), x, y, 0));
        for (int i = 0; i < item.wires.size(); i++) {
            Wire wire = item.wires.get(i);
            List<Integer> corners = socket.in(i).corners();
            for (int j = corners.size() - 2; j >= 0; j -= 2) {
                wire.to(x + corners.get(j), y + corners.get(j + 1));
            }
            board.dig(
                    wire.half,
                    Corridor.through(wire.door, socket.in(i).door().moved(x, y), 0, width, wire.corners.toArray()));
        }
        for (int i = 0; i < item.outs.size(); i++) {
            Wire wire = new Wire(item.outs.get(i), socket.out(i).door().moved(x, y));
            List<Integer> corners = socket.out(i).corners();
            for (int j = 0; j < corners.size(); j += 2) {
                wire.to(x + corners.get(j), y + corners.get(j + 1));
            }
            onward.add(wire);
        }
    }

    private Rect extent(Item item) {
        return item.socket == null ? Rect.sized(0, 0, width, width) : item.socket.extent();
    }

    private static int offset(Item item, int wire) {
        return item.socket == null ? 0 : item.socket.in(wire).x();
    }
}
