package dev.pcg.level.dungeon;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.place.Stretch;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.relief.ReliefStyle;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Tells a listener how a dungeon came about. That waits until its rooms are placed, as only then are their tiles numbered. */
final class Steps {
    private Steps() {}

    /** Each room in the order in which it found its place, after the corridors to those before it. */
    static void replay(Board board, ReliefStyle style, Progress progress) {
        Graph graph = board.graph();
        Rect bounds = board.bounds();
        IntStream.range(0, graph.nodes())
                .boxed()
                .sorted(Comparator.comparingInt(board::turnOf))
                .forEachOrdered(room -> {
                    for (int i = 0; i < graph.degree(room); i++) {
                        int half = graph.half(room, i);
                        if (board.turnOf(graph.target(half)) < board.turnOf(room)) {
                            board.corridor(half / 2).tiles().forEach(part -> dig(part, bounds, style, progress));
                        }
                    }
                    Rect box = board.piece(room).box().moved(-bounds.x0(), -bounds.y0());
                    progress.step(
                            Listener.Step.ROOM, middle(box, board.piece(room).floor(), style));
                });
    }

    /** The floor of each room, tile by tile. */
    static void replay(Layout layout, ReliefStyle style, Progress progress) {
        layout.rooms().forEach(room -> {
            for (int y = room.y(); y < room.y() + room.height(); y++) {
                for (int x = room.x(); x < room.x() + room.width(); x++) {
                    if (layout.roomAt(x, y, room.floor()) == room.id()) {
                        progress.step(Listener.Step.CARVE, middle(Rect.sized(x, y, 1, 1), room.floor(), style));
                    }
                }
            }
        });
    }

    private static void dig(Stretch part, Rect bounds, ReliefStyle style, Progress progress) {
        Rect area = part.area().moved(-bounds.x0(), -bounds.y0());
        for (int y = area.y0(); y < area.y1(); y++) {
            for (int x = area.x0(); x < area.x1(); x++) {
                progress.step(Listener.Step.CARVE, middle(Rect.sized(x, y, 1, 1), part.floor(), style));
            }
        }
    }

    private static Vector3fc middle(Rect area, int floor, ReliefStyle style) {
        return new Vector3f(
                (float) ((area.x0() + area.width() / 2.0) * style.cellSize()),
                (float) ((floor + ReliefStyle.CORRIDOR / 2) * style.floorHeight()),
                (float) ((area.y0() + area.height() / 2.0) * style.cellSize()));
    }
}
