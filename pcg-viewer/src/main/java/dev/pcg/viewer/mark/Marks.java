package dev.pcg.viewer.mark;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Level;
import dev.pcg.mesh.Colours;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.tool.Workbench;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the icons and labels of the overlays that are on, and tells which is under the mouse. */
public final class Marks {
    private static final float LABEL_SIZE = 11.5f;
    private static final float COUNT_SIZE = 11;
    private static final int PLATE = 0xE611151C;
    private static final float TURN = 2 * (float) Math.PI;
    /** From inside a level, icons are drawn up to so many metres away. */
    private static final float SIGHT = 40;

    private final Workbench bench;
    private final Canvas canvas;
    private List<MarkLayout.Mark> marks = List.of();

    public Marks(Workbench bench) {
        this.bench = bench;
        canvas = bench.ui().canvas();
    }

    /** Draws nothing for a scene that is no level. */
    public void draw(Viewport view, Box area, Optional<Level> shown) {
        marks = shown.map(level -> MarkLayout.of(
                        view,
                        area,
                        level,
                        bench.layers().shown(),
                        seenIn(level),
                        text -> canvas.width(text, LABEL_SIZE)))
                .orElse(List.of());
        for (MarkLayout.Mark mark : marks) {
            Clusters.Dot first = mark.dots().get(0);
            switch (mark.shape()) {
                case ICON -> drawIcon(first, mark.box());
                case BADGE -> drawBadge(mark);
                case TALLIES -> drawTallies(mark);
                case LABEL -> {
                    canvas.fill(mark.box(), 4, PLATE);
                    int colour = 0xFF000000 | Colours.mix(first.entry().colour() & 0xFFFFFF, 0xFFFFFF, 0.45);
                    canvas.text(first.thing().title(), mark.box(), 0.5f, LABEL_SIZE, colour);
                }
            }
            if (mark.dots().size() == 1 && first.thing().equals(bench.options().selected)) {
                canvas.stroke(
                        mark.box().inset(-2, -2), mark.shape() == MarkLayout.Shape.ICON ? 10 : 5, WidgetColours.TEXT);
            }
            if (mark.shape() != MarkLayout.Shape.LABEL
                    && mark.box().contains(bench.input().mouse())) {
                bench.ui().help(mark.box(), describe(mark));
            }
        }
    }

    /** What the icon, cluster or label at a point stands for. */
    public List<Overlay.Thing> at(Vector2fc point) {
        return marks.stream()
                .filter(mark -> mark.box().contains(point))
                .flatMap(mark -> mark.dots().stream().map(Clusters.Dot::thing))
                .toList();
    }

    /** Where the icon or label of each thing that stands alone is, by its title. */
    public Map<String, Box> places() {
        Map<String, Box> places = new LinkedHashMap<>();
        marks.stream()
                .filter(mark -> mark.dots().size() == 1)
                .forEach(mark -> places.putIfAbsent(mark.dots().get(0).thing().title(), mark.box()));
        return places;
    }

    private Predicate<Overlay.Thing> seenIn(Level level) {
        ViewOptions.Heights heights = bench.options().heights();
        if (!bench.camera().isInside()) {
            return thing -> heights.holds(thing.bounds());
        }
        Vector3f eye = bench.camera().eye();
        ViewOptions.Walked walked = bench.options().walked;
        List<Vector3fc> gone = walked == null
                ? List.of()
                : walked.lifts().keySet().stream()
                        .map(marker -> marker < level.spawns().size()
                                ? level.spawns().get(marker).position()
                                : level.doors()
                                        .get(marker - level.spawns().size())
                                        .bounds()
                                        .centre())
                        .toList();
        return thing -> {
            Vector3f way = new Vector3f(thing.bounds().centre()).sub(eye);
            // What stands on a floor or wall is a little way short of it.
            float reach = 0.93f * way.length();
            return thing.icon() != null
                    && reach > 0
                    && reach < SIGHT
                    && !gone.contains(thing.bounds().centre())
                    && level.raycast(eye, way, reach).isEmpty();
        };
    }

    private void drawIcon(Clusters.Dot dot, Box box) {
        Glyphs.draw(
                canvas,
                Objects.requireNonNull(dot.thing().icon()),
                dot.thing().title(),
                box,
                dot.entry().colour());
    }

    private void drawBadge(MarkLayout.Mark mark) {
        Box box = mark.box();
        int count = mark.dots().size();
        canvas.fill(box, box.width() / 2, PLATE);
        float from = -TURN / 4;
        for (List<Clusters.Dot> kind : mark.byKind()) {
            float to = from + TURN * kind.size() / count;
            canvas.arc(
                    box.inset(1.5f, 1.5f), from, to, 2.2f, kind.get(0).entry().colour());
            from = to;
        }
        canvas.text(
                count < 1000 ? "" + count : count / 1000 + "k",
                box,
                0.5f,
                count < 100 ? COUNT_SIZE : 8.5f,
                WidgetColours.TEXT);
    }

    private void drawTallies(MarkLayout.Mark mark) {
        Box box = mark.box();
        canvas.fill(box, box.height() / 2, PLATE);
        float x = box.x() + 3;
        for (List<Clusters.Dot> kind : mark.byKind()) {
            drawIcon(kind.get(0), new Box(x, box.y() + 3, 15, 15));
            canvas.text(
                    "" + kind.size(), new Box(x + 15, box.y(), 17, box.height()), 0.4f, COUNT_SIZE, WidgetColours.TEXT);
            x += MarkLayout.TALLY;
        }
    }

    private static String describe(MarkLayout.Mark mark) {
        return mark.dots().size() == 1
                ? mark.dots().get(0).thing().title()
                : mark.byKind().stream()
                        .map(kind ->
                                kind.size() + " \u00D7 " + kind.get(0).entry().meaning())
                        .collect(Collectors.joining(", ", "", "\nClick to close in."));
    }
}
