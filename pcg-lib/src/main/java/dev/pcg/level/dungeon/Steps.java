package dev.pcg.level.dungeon;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.relief.ReliefStyle;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Tells a listener how a dungeon came about: each room outward from the entrance, after the corridors that lead to it. */
final class Steps {
    private Steps() {}

    static void replay(Board board, int entrance, ReliefStyle style, Progress progress) {
        Graph graph = board.graph();
        Rect bounds = board.bounds();
        int[] depths = graph.distancesFrom(entrance);
        BitSet shown = new BitSet();
        IntStream.range(0, graph.nodes())
                .boxed()
                .sorted(Comparator.comparingInt(room -> depths[room]))
                .forEachOrdered(room -> {
                    for (int i = 0; i < graph.degree(room); i++) {
                        if (shown.get(graph.target(graph.half(room, i)))) {
                            board.corridor(graph.half(room, i) / 2)
                                    .tiles()
                                    .forEach(part -> progress.step(
                                            Listener.Step.CARVE, middle(part.area(), part.floor(), bounds, style)));
                        }
                    }
                    shown.set(room);
                    progress.step(
                            Listener.Step.ROOM,
                            middle(board.piece(room).box(), board.piece(room).floor(), bounds, style));
                });
    }

    private static Vector3fc middle(Rect area, int floor, Rect bounds, ReliefStyle style) {
        return new Vector3f(
                (float) ((area.x0() + area.width() / 2.0 - bounds.x0()) * style.cellSize()),
                (float) ((floor + ReliefStyle.CORRIDOR / 2) * style.floorHeight()),
                (float) ((area.y0() + area.height() / 2.0 - bounds.y0()) * style.cellSize()));
    }
}
