package dev.pcg.game.mode.campaign.render;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.SharedRenderer;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BlackHoleTest {
    private static final Vector2ic PIXELS = new Vector2i(240, 240);

    @RegisterExtension
    static final SharedRenderer SHARED = new SharedRenderer();

    private final Renderer renderer = SHARED.renderer();

    @ParameterizedTest
    @EnumSource(names = {"LOW", "HIGH"})
    void theCentreIsUnlitAndHidesWhatIsBehindIt(Quality quality) {
        Vector3d centre = new Vector3d();
        assertTrue(brightness(quality, new Vector3d(0, -60, 0), centre, 0) < 30);
        assertTrue(brightness(quality, new Vector3d(0, 60, 0), centre, 0) > 120);
        assertTrue(brightness(quality, new Vector3d(0, -60, 0), new Vector3d(30, 0, 0), 0) > 250, "the disc glows");
    }

    @ParameterizedTest
    @CsvSource({"LOW, 1, 0", "LOW, 0, 1", "HIGH, -1, 0", "HIGH, 0, -1"})
    void aBodyCastsAShaftThroughTheFogAwayFromTheCentre(Quality quality, int x, int z) {
        Vector3d way = new Vector3d(x, 0, z).rotateY(0.4);
        Vector3d behind = way.mul(150, new Vector3d());
        // The dust has thin patches, and turns with time.
        int shaded = 0;
        int lit = 0;
        for (double seconds : List.of(0.0, 80.0)) {
            shaded += brightness(quality, way.mul(95, new Vector3d()), behind, seconds);
            lit += brightness(quality, way.mul(205, new Vector3d()), behind, seconds);
        }
        assertTrue(shaded < 0.7 * lit, shaded + " against " + lit);
    }

    /** The sum of the channels at a point, seen from straight above with a ball at another. */
    private int brightness(Quality quality, Vector3dc ball, Vector3dc point, double seconds) {
        try (BlackHole hole = new BlackHole(renderer);
                InstancedMesh model = Facets.blip(hole.sunlit);
                Framebuffer target = new Framebuffer(0)) {
            renderer.begin(PIXELS, new Renderer.Options(quality, 1, false, true));
            renderer.camera().pose.set(new Vector3d(0, 400, 1)).rotation.rotationX(Math.PI / 2);
            renderer.focus(50);
            hole.submit(seconds, Cosmos.FIRST_SAFE_RADIUS, 1);
            hole.light(model, new Transform().set(ball), 12, Tint.BLACK, 0, 0);
            renderer.finish(0, () -> target.begin(PIXELS.x(), PIXELS.y(), 0));
            Vector3f at = renderer.camera().project(point, new Vector3f());
            int rgb = target.screenshot()
                    .getRGB((int) ((1 + at.x) * PIXELS.x() / 2), (int) ((1 - at.y) * PIXELS.y() / 2));
            return (rgb >> 16 & 255) + (rgb >> 8 & 255) + (rgb & 255);
        }
    }
}
