package dev.pcg.level.dungeon;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import java.util.BitSet;
import java.util.Comparator;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Tells a listener how a dungeon came about: each room outward from the entrance, after the corridors that lead to it. */
final class Steps {
    private Steps() {}

    static void replay(Board board, int entrance, float tileSize, Progress progress) {
        Graph graph = board.graph();
        Rect bounds = board.bounds();
        BiConsumer<Listener.Step, Rect> report = (step, area) -> progress.step(
                step,
                new Vector3f(
                                area.x0() + area.width() / 2f - bounds.x0(),
                                0.5f,
                                area.y0() + area.height() / 2f - bounds.y0())
                        .mul(tileSize));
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
                                    .forEach(part -> report.accept(Listener.Step.CARVE, part));
                        }
                    }
                    shown.set(room);
                    report.accept(Listener.Step.ROOM, board.piece(room).box());
                });
    }
}
