package dev.pcg.viewer.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.gl.Box;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.scene.Storey;
import dev.pcg.viewer.scene.ViewOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanViewTest {
    @Test
    void aPlanHasOneScaleAtEveryHeightAndZoomsAboutTheMouse() {
        Camera camera = new Camera();
        camera.setPlan(true);
        camera.frame(new Bounds(new Vector3f(), new Vector3f(40, 8, 30)), new float[] {0, 0, 0, 40, 8, 30}, 1.5f);
        Box box = new Box(100, 50, 600, 400);
        Viewport view = Viewport.of(box, camera);
        Vector3f place = new Vector3f(10, 0, 5);
        Vector2f at = view.project(place).orElseThrow();
        float scale = view.pointsToMetre(place);
        assertEquals(
                0,
                view.project(new Vector3f(13, 8, 9)).orElseThrow().distance(at.x + 3 * scale, at.y + 4 * scale),
                0.01);
        camera.zoom(5, new Vector2f(at).sub(box.middleX(), box.middleY()).div(box.height()));
        assertEquals(0, Viewport.of(box, camera).project(place).orElseThrow().distance(at), 0.01);
        assertTrue(Viewport.of(box, camera).pointsToMetre(place) > 1.5f * scale);
    }

    @Test
    void aMeasurementSnapsToTilesAndNamesBothSides() {
        Vector2f from = Measurement.snapped(new Vector2f(2.1f, 3.9f), 2, 0.2f);
        assertEquals("10 m, 5 tiles (6 by 8 m)", new Measurement(from, new Vector2f(8, 12)).describe(2));
        assertEquals(new Vector2f(2.5f, 4), Measurement.snapped(new Vector2f(2.5f, 4.1f), 2, 0.2f));
        assertEquals(
                List.of(0.05, 2.0, 10.0, 500.0),
                Stream.of(0.03, 1.1, 10.0, 201.0).map(Measurement::roundLength).toList());
    }

    @ParameterizedTest
    @CsvSource({"dungeon, floors=3, 3", "grid, layers=2, 2", "tunnels, rooms=12, 0"})
    void everyRoomIsOnAStoreyWhoseCutMeetsItsWalls(String id, String setting, int count) {
        Level level = (Level) Draft.of(Requests.of(id, null, null, "seed=1", "theme=plain", setting))
                .recipe()
                .recipe()
                .generate();
        List<Storey> storeys = Storey.of(level);
        assertTrue(count == 0 || count == storeys.size());
        for (Room room : level.rooms()) {
            Storey own = storeys.stream()
                    .filter(storey -> new ViewOptions.Heights(storey.bottom(), storey.top()).holds(room.bounds()))
                    .findFirst()
                    .orElseThrow();
            own.cut().ifPresent(height -> {
                List<Float> lengths = new ArrayList<>();
                SectionCut.of(level.mesh(room), (float) height, (from, to) -> lengths.add(from.distance(to)));
                assertTrue(
                        lengths.stream().mapToDouble(Float::doubleValue).sum()
                                > room.bounds().size().x(),
                        room.toString());
            });
        }
    }
}
