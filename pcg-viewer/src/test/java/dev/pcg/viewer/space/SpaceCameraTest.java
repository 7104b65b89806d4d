package dev.pcg.viewer.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.gl.Box;
import dev.pcg.space.Galaxies;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class SpaceCameraTest {
    private static final Box VIEW = new Box(0, 0, 800, 800);
    private static final Vector3dc SIDE = new Vector3d(0.3, 0.5, 1);

    private final GalaxySights atlas =
            GalaxySights.of(Galaxies.recipe(4).generate()).orElseThrow();
    private final Sight star = atlas.stars().get(0);
    private final Sight moon = atlas.bodiesAround(star).stream()
            .filter(body -> body.kind == Sight.Kind.MOON)
            .findFirst()
            .orElseThrow();

    @Test
    void aFlightDownToAMoonAndBackNeverJumps() {
        SpaceCamera camera = new SpaceCamera(atlas.whole(), SIDE);
        for (Sight goal : List.of(moon, atlas.stars().get(7), atlas.whole())) {
            Vector3d eye = camera.eye(0);
            camera.flyTo(goal, SIDE, 0);
            for (int frame = 0; camera.isFlying(); frame++) {
                assertTrue(frame < 600, "it never arrives");
                camera.advance(1 / 60.0);
                assertTrue(eye.distance(camera.eye(0)) < 0.15 * camera.distance(), "frame " + frame);
                eye = camera.eye(0);
            }
            assertEquals(3, eye.distance(goal.positionAt(0)) / goal.looks.extent(), 0.02);
        }
    }

    @Test
    void theWheelChangesSightsWithoutAJump() {
        SpaceCamera camera = new SpaceCamera(atlas.whole(), SIDE);
        for (int notch = 0; notch < 130; notch++) {
            Vector3d eye = camera.eye(0);
            if (notch < 65) {
                camera.zoomIn(notch < 18 ? star : moon, 1, 0);
            } else {
                camera.zoomOut(1, 0);
            }
            assertTrue(eye.distance(camera.eye(0)) < 0.35 * camera.distance(), "notch " + notch);
            assertTrue(camera.eye(0).distance(moon.positionAt(0)) > 1.2 * moon.looks.radius());
            assertTrue(notch != 64 || camera.distance() < 1.4 * moon.looks.radius());
        }
        assertEquals(atlas.whole(), camera.focus());
    }

    @Test
    void oneSlowFrameOfNotchesBacksOutFromAMoonToTheGalaxy() {
        SpaceCamera camera = new SpaceCamera(moon, SIDE);
        camera.zoomOut(65, 0);
        assertEquals(atlas.whole(), camera.focus());
    }

    @Test
    void aMoonThatIsFollowedHoldsStillAndHasDepthToSpare() {
        SpaceCamera camera = new SpaceCamera(moon, SIDE);
        for (double time = 1e7; time < 1e7 + 1; time += 0.1) {
            Vista vista = new Vista(atlas, camera, time, VIEW);
            Vista.Seen seen = vista.see(moon);
            assertEquals(0, new Vector2f(400).distance(seen.x(), seen.y()), 1e-3);
            assertTrue(vista.clearance() < seen.place().length() - 1.1 * moon.looks.radius());
            // Depths are exact up to four units of twice the clearance, and only their logarithms are kept beyond.
            assertTrue(seen.place().length() + moon.looks.radius() < 8 * vista.clearance());
        }
    }
}
