package dev.pcg.viewer.mark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.gl.Box;
import dev.pcg.io.Export;
import dev.pcg.level.Level;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.theme.Theme;
import dev.pcg.mesh.Attribute;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.overlay.Overlays;
import dev.pcg.viewer.scene.Layers;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class MarkLayoutTest {
    private static final Level LEVEL = Dungeon.recipe(1)
            .with(Dungeon.ROOMS, 40)
            .with(Dungeon.THEME, Theme.PLAIN)
            .generate();
    private static final Box VIEW = new Box(330, 36, 726, 566);

    private static List<MarkLayout.Mark> marksAt(float distance, List<Overlay.Entry> entries) {
        Camera camera = new Camera();
        camera.setPlan(true);
        camera.frame(LEVEL.bounds(), LEVEL.mesh().vertexArray(Attribute.POSITION), VIEW.width() / VIEW.height());
        camera.centreOn((distance < 1 ? LEVEL.rooms().get(5).bounds() : LEVEL.bounds()).centre(), distance);
        return MarkLayout.of(
                Viewport.of(VIEW, camera), VIEW, LEVEL, entries, thing -> true, text -> 6.0 * text.length());
    }

    private static long count(List<MarkLayout.Mark> marks, MarkLayout.Shape shape) {
        return marks.stream().filter(mark -> mark.shape() == shape).count();
    }

    @Test
    void nothingOverlapsAndClustersOpenAsTheViewNears() {
        try (Layers layers = new Layers(() -> {}, fault -> {})) {
            layers.adopt(Overlays.of(new Export(LEVEL, Listener.NONE)));
            List<Overlay.Entry> entries = layers.shown();
            for (float distance : new float[] {4, 2, 1, 0.5f, 0.25f, 0.1f}) {
                List<MarkLayout.Mark> marks = marksAt(distance, entries);
                for (MarkLayout.Mark mark : marks) {
                    assertEquals(
                            1,
                            marks.stream()
                                    .filter(other -> other.box().overlaps(mark.box()))
                                    .count());
                    assertTrue(VIEW.contains(
                                    new Vector2f(mark.box().x(), mark.box().y()))
                            && mark.box().right() <= VIEW.right()
                            && mark.box().bottom() <= VIEW.bottom());
                }
            }
            List<MarkLayout.Mark> whole = marksAt(1, entries);
            assertEquals(
                    entries.stream()
                            .flatMap(entry -> entry.things().stream())
                            .filter(thing -> thing.icon() != null)
                            .count(),
                    whole.stream()
                            .filter(mark -> mark.shape() != MarkLayout.Shape.LABEL)
                            .mapToInt(mark -> mark.dots().size())
                            .sum(),
                    "every thing is counted");
            assertTrue(count(whole, MarkLayout.Shape.BADGE) <= LEVEL.rooms().size());
            assertTrue(count(marksAt(4, entries), MarkLayout.Shape.BADGE) < count(whole, MarkLayout.Shape.BADGE) / 2);
            List<MarkLayout.Mark> near = marksAt(0.1f, entries);
            assertTrue(count(near, MarkLayout.Shape.ICON) > 2 && count(near, MarkLayout.Shape.BADGE) == 0);
            assertTrue(count(whole, MarkLayout.Shape.LABEL) > 5 && count(near, MarkLayout.Shape.LABEL) > 0);
        }
    }

    @Test
    void aHiddenRoleLosesItsBoxesAndLabelsInEveryLaterScene() {
        try (Layers layers = new Layers(() -> {}, fault -> {})) {
            layers.adopt(Overlays.of(new Export(LEVEL, Listener.NONE)));
            Overlay rooms = layers.overlayOf(layers.all().get(0)).orElseThrow();
            Supplier<List<String>> roles = () -> layers.shown().stream()
                    .filter(entry -> entry.id().startsWith("rooms/"))
                    .map(Overlay.Entry::meaning)
                    .toList();
            List<String> all = roles.get();
            layers.isolate(rooms.entries().get(0), rooms);
            layers.adopt(Overlays.of(new Export(LEVEL, Listener.NONE)));
            assertEquals(List.of("entrance", "entrance"), roles.get());
            layers.isolate(rooms.entries().get(0), rooms);
            assertEquals(all, roles.get());
        }
    }
}
