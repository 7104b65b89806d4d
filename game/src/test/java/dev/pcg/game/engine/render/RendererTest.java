package dev.pcg.game.engine.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL43C.GL_FLOAT;
import static org.lwjgl.opengl.GL43C.GL_RGB;
import static org.lwjgl.opengl.GL43C.GL_RGBA;
import static org.lwjgl.opengl.GL43C.GL_RGBA8;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL43C.glReadPixels;
import static org.lwjgl.opengl.GL43C.glTexSubImage2D;

import dev.pcg.game.FrameMeter;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.view.Facing;
import dev.pcg.game.combat.view.Sprites;
import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Girders;
import dev.pcg.game.engine.render.scene.LampShadows;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.ui.Gauges;
import dev.pcg.game.mode.campaign.render.BlackHole;
import dev.pcg.game.mode.classic.view.ClassicView;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.PassTimes;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.ToneMapper;
import dev.pcg.mesh.Mesh;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;

class RendererTest {
    @RegisterExtension
    static final SharedRenderer SHARED = new SharedRenderer();

    private final Renderer renderer = SHARED.renderer();

    @Test
    void cullingLightsChangesNoPixel() {
        try (Hall hall = new Hall(renderer, 320, 180, 1000)) {
            Runnable nearAndFar = () -> {
                renderer.scene.lights.add(
                        renderer.camera().pose.toWorld(new Vector3d(3, 1, -4)), Tint.WHITE, 1, 45, 0.3f);
                renderer.scene.lights.add(
                        renderer.camera().pose.toWorld(new Vector3d(0, 0, 300)), Tint.WHITE, 9, 250, 0.3f);
            };
            int[] culled = hall.picture(Quality.HIGH, true, nearAndFar);
            assertTrue(Arrays.stream(culled).distinct().count() > 5000);
            assertArrayEquals(hall.picture(Quality.HIGH, false, nearAndFar), culled);
        }
    }

    @Test
    void aModelOutOfSightShadowsTheWallBeyondItAndNoOther() {
        Mesh block = new Girders().bar(Girders.STEEL, 0, 0, 0, 1, 1, 1).build();
        try (Hall hall = new Hall(renderer, 192, 108, 0);
                InstancedMesh model = InstancedMesh.of(block, renderer.passes.shader("model", "model"))) {
            int[] brightness = DoubleStream.of(-3, -9)
                    .mapToInt(ahead -> hall.picture(Quality.MEDIUM, true, () -> {
                                Transform eye = renderer.camera().pose;
                                Vector3d at = eye.toWorld(new Vector3d(0, 0, -6));
                                LampShadows.Source lamp = new LampShadows.Source(at, 200, (shader, face, source) -> {});
                                renderer.scene.shadows.choose(List.of(lamp));
                                renderer.scene.lights.addShadowed(
                                        at, Tint.WHITE, 9, 200, 0.3f, renderer.scene.shadows.slotOf(lamp), 1);
                                renderer.scene.model(
                                        model,
                                        new Transform().set(eye.toWorld(new Vector3d(0, 0, ahead))),
                                        1,
                                        Tint.BLACK,
                                        0,
                                        0);
                            })[54 * 192 + 96]
                            & 255)
                    .toArray();
            assertTrue(brightness[0] + 30 < brightness[1], Arrays.toString(brightness));
        }
    }

    @Test
    void glowsFadeIntoWallsAndHideBehindThem() {
        try (Hall hall = new Hall(renderer, 320, 180, 0)) {
            int[] brightness = DoubleStream.of(40, 61.5, 70)
                    .mapToInt(ahead -> hall.picture(
                                            Quality.LOW,
                                            true,
                                            () -> renderer.scene.glow(
                                                    DrawList.Glow.HALO,
                                                    renderer.camera().pose.toWorld(new Vector3d(0, 0, ahead)),
                                                    6,
                                                    DrawList.NO_STREAK,
                                                    Tint.WHITE,
                                                    0.5f))[90 * 320 + 160]
                            & 255)
                    .toArray();
            assertTrue(
                    brightness[0] > brightness[1] + 30 && brightness[1] > brightness[2] + 20,
                    Arrays.toString(brightness));
            assertEquals(hall.picture(Quality.LOW, true, () -> {})[90 * 320 + 160] & 255, brightness[2]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 12, 30})
    void aBlastOfAnyNearnessShadesFewFragmentsAndStillShows(int metres) {
        try (Hall hall = new Hall(renderer, 320, 180, 0)) {
            Vector3d at = renderer.camera().pose.toWorld(new Vector3d(0, 0, metres));
            for (int blast = 0; blast < 4; blast++) {
                Stream.of(Spray.SMOKE, Spray.FIRE)
                        .forEach(spray -> renderer.particles.emit(spray, at, DrawList.NO_STREAK, Tint.WHITE));
            }
            Runnable wave = () -> renderer.scene.glow(DrawList.Glow.RING, at, 9, DrawList.NO_STREAK, Tint.WHITE, 1);
            for (int frame = 0; frame < 10; frame++) {
                double fragments =
                        FrameMeter.fragments(new Vector2i(320, 180), () -> hall.draw(Quality.HIGH, true, wave));
                assertTrue(fragments <= 6, fragments + " in frame " + frame);
            }
            assertTrue((hall.picture(Quality.HIGH, true, wave)[90 * 320 + 160] & 255) > 100);
        }
    }

    @Test
    void aModelKeepsItsOutlineAgainstAGlowThatIsDrawnCoarsely() {
        Mesh block = new Girders().bar(Girders.DARK, 0, 0, 0, 1, 1, 1).build();
        try (Hall hall = new Hall(renderer, 320, 180, 0);
                InstancedMesh model = InstancedMesh.of(block, renderer.passes.shader("model", "model"))) {
            renderer.particles.clear();
            Transform eye = renderer.camera().pose;
            Transform pose = new Transform().set(eye.toWorld(new Vector3d(0, 0, 6)));
            // So many faint layers are drawn at the coarsest, and one as bright as them all is drawn finely.
            List<int[]> pictures = Stream.of(1, 60)
                    .map(layers -> hall.picture(Quality.LOW, true, () -> {
                        renderer.scene.model(model, pose, 1, Tint.BLACK, 0, 0);
                        for (int layer = 0; layer < layers; layer++) {
                            renderer.scene.glow(
                                    DrawList.Glow.HALO,
                                    eye.toWorld(new Vector3d(0, 0, 40)),
                                    22,
                                    DrawList.NO_STREAK,
                                    Tint.WHITE,
                                    1f / layers);
                        }
                    }))
                    .toList();
            assertTrue((pictures.get(0)[90 * 320 + 160 + 30] & 255) > 100, "the glow shows beside the block");
            long unlike = IntStream.range(0, 320 * 180)
                    .filter(at -> Math.abs((pictures.get(0)[at] & 255) - (pictures.get(1)[at] & 255)) > 30)
                    .count();
            assertTrue(unlike < 30, unlike + " pixels differ");
        }
    }

    @Test
    void transformFeedbackMovesParticlesAsTheComputeShaderDoes() {
        assumeTrue(
                GL.getCapabilities().OpenGL43 || System.getenv("PCG_REQUIRE_GRAPHICS") != null,
                "this driver has no compute shaders");
        float[] computed = sparks(true);
        assertTrue(IntStream.range(0, Particles.CAPACITY)
                .allMatch(i -> Math.abs(computed[16 * i + 1] - 5) > 1e-6 && computed[16 * i + 3] > 0));
        assertArrayEquals(computed, sparks(false), 1e-4f);
    }

    @Test
    void smoothingBringsASlantedEdgeNearerToItsTrueCoverage() {
        try (Passes passes = new Passes();
                RenderTarget jagged = RenderTarget.ofLight().resize(64, 64);
                ToneMapper tones = new ToneMapper(passes, new PassTimes());
                Framebuffer screen = new Framebuffer(0)) {
            // Bloom is kept out of the whole picture.
            tones.unlit.set(0.5f, 0.5f, 0.01f, 0.01f);
            for (boolean upright : List.of(false, true)) {
                IntToDoubleFunction coverage = i -> Math.max(
                        0,
                        Math.min(1, 20.1 + 0.19 * ((upright ? i / 64 : i % 64) + 0.5) - (upright ? i % 64 : i / 64)));
                float[] light = new float[3 * 64 * 64];
                IntStream.range(0, light.length).forEach(i -> light[i] = coverage.applyAsDouble(i / 3) > 0.5 ? 200 : 0);
                ToDoubleFunction<Boolean> error = smooths -> {
                    jagged.read(Sampler.SOURCE);
                    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 64, 64, GL_RGB, GL_FLOAT, light);
                    tones.show(jagged, 1, smooths, new Vector2i(64), () -> screen.begin(64, 64, 0));
                    int[] pixels = new int[64 * 64];
                    glReadPixels(0, 0, 64, 64, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
                    return IntStream.range(0, pixels.length)
                            .mapToDouble(i -> Math.abs((pixels[i] & 255) / 255.0 - coverage.applyAsDouble(i)))
                            .sum();
                };
                double before = error.applyAsDouble(false);
                double after = error.applyAsDouble(true);
                assertTrue(after < 0.4 * before, after + " of " + before);
            }
        }
    }

    @Test
    void onlyTheGaugeThatChangedIsPaintedAgain() {
        try (Hall hall = new Hall(renderer, 320, 180, 0)) {
            Snapshot view = Runs.view(Runs.loaded(1, 0));
            Overlay overlay = renderer.overlay();
            Runnable gauges = () -> {
                Gauges.drawPlace(overlay, view, "LEVEL 1", "1");
                new ClassicView().drawGauges(overlay, view, new Bindings());
            };
            int[] first = hall.picture(Quality.LOW, true, gauges);
            int paintings = overlay.paintings();
            assertArrayEquals(first, hall.picture(Quality.LOW, true, gauges));
            view.set(CoreGauge.HEALTH, 90);
            assertFalse(Arrays.equals(first, hall.picture(Quality.LOW, true, gauges)));
            assertEquals(paintings + 1, overlay.paintings());
        }
    }

    @Test
    void theTimesAreThoseOfTheLastFrameAlone() {
        try (Hall hall = new Hall(renderer, 32, 18, 0);
                BlackHole hole = new BlackHole(renderer)) {
            renderer.times.setOn(true);
            hall.draw(Quality.LOW, true, () -> hole.submit(0, 100, 1));
            Set<String> withHole = Set.copyOf(renderer.times.millis().keySet());
            hall.draw(
                    Quality.LOW,
                    true,
                    () -> assertEquals(withHole, renderer.times.millis().keySet(), "while the next is drawn"));
            Set<String> without = renderer.times.millis().keySet();
            assertTrue(withHole.contains("shadows") && without.contains("opaque"));
            assertEquals(Set.of("submit", "opaque", "bloom", "tone mapping"), without);
        } finally {
            renderer.times.setOn(false);
        }
    }

    @Test
    void drawsAreSortedAndJoined() {
        DrawQueue queue = new DrawQueue();
        StringBuilder drawn = new StringBuilder();
        List<DrawQueue.Drawable> drawables = Stream.of(" a", " b")
                .<DrawQueue.Drawable>map(name -> (first, count) -> drawn.append(name)
                        .append(IntStream.range(first, first + count)
                                .mapToObj(place -> (int) queue.firstNumber(place))
                                .toList()))
                .toList();
        List<DrawQueue.Queue> queues =
                List.of(DrawQueue.Queue.INTERFACE, DrawQueue.Queue.TRANSPARENT, DrawQueue.Queue.OPAQUE);
        int[] distances = {5, 9, 300, 1, 2};
        for (int i = 0; i < 15; i++) {
            queue.submit(queues.get(i % 3), drawables.get(i / 3 % 2), distances[i / 3])
                    .putFloat(distances[i / 3]);
        }
        queue.sort();
        Stream.of(DrawQueue.Queue.values()).forEach(queue::draw);
        assertEquals(
                " b[1, 9] a[2, 5, 300]" + " a[300] b[9] a[5, 2] b[1]" + " a[5] b[9] a[300] b[1] a[2]",
                drawn.toString());
    }

    @Test
    void theMapHoldsOnlyWhatWasInSight() {
        Simulation simulation = Runs.loaded(42, 1);
        try (StageView view = new StageView(renderer, simulation.stage(), stage -> new ClassicView())) {
            IntStream.range(0, 30).forEach(look -> view.explore(Runs.view(simulation)));
            Vector3fc exit = simulation.stage().level().exit().bounds().centre();
            assertTrue(view.mapBounds()
                    .contains(simulation.stage().level().entrance().bounds().centre()));
            assertFalse(view.mapBounds().contains(exit));
            Runs.finish(Runs.byBot(simulation, (run, command) -> view.explore(Runs.view(run))), Integer.MAX_VALUE);
            assertTrue(view.mapBounds().contains(exit));
        }
    }

    @Test
    void aShipsSpriteCoversWhatItsModelWouldFromAnySide() {
        // This seed's ships are pale, and what they cover is told by its brightness.
        Stage stage = Runs.loaded(300936483903504683L, 1).stage();
        try (Hall hall = new Hall(renderer, 512, 288, 0);
                InstancedMesh model = InstancedMesh.of(stage.ship(1), renderer.passes.shader("model", "model"));
                Sprites sprites = new Sprites(renderer, List.of(model))) {
            int[] empty = hall.picture(Quality.LOW, true, () -> {});
            Rng rng = new Rng(2);
            for (int i = 0; i < 12; i++) {
                Transform eye = renderer.camera().pose;
                Transform pose = new Transform().set(eye.toWorld(new Vector3d(0, 0, 50)));
                pose.turnToward(
                        new Vector3d(Facing.viewer(rng.below(Facing.VIEWS))).mul(i % 2 * 2 - 1, 1, 1),
                        eye.forward(new Vector3d()).negate(),
                        4,
                        new Vector3d());
                pose.turn(eye.forward(new Vector3d()), i);
                // Both are dim, or their bloom would be measured too.
                double scale = 8 / model.reach;
                int[] solid = hall.picture(
                        Quality.LOW, true, () -> renderer.scene.model(model, pose, scale, Tint.BLACK, 0, 0.02f));
                int[] flat = hall.picture(Quality.LOW, true, () -> sprites.ship(model, pose, scale, 0.35f));
                BiPredicate<int[], Integer> covers =
                        (picture, at) -> Math.abs((picture[at] >> 16 & 255) - (empty[at] >> 16 & 255)) > 8;
                long both = IntStream.range(0, empty.length)
                        .filter(at -> covers.test(solid, at) && covers.test(flat, at))
                        .count();
                long either = IntStream.range(0, empty.length)
                        .filter(at -> covers.test(solid, at) || covers.test(flat, at))
                        .count();
                assertTrue(both > 0.6 * either, "view " + i + ": " + both + " of " + either);
            }
        }
    }

    /** More bursts than one pass takes, and more particles than the ring holds. */
    private static float[] sparks(boolean computes) {
        try (Passes passes = new Passes();
                RenderTarget surface = new RenderTarget(GL_RGBA8).resize(4, 4);
                Particles particles = new Particles(passes, computes)) {
            surface.begin(null);
            for (int frame = 0; frame < 4; frame++) {
                IntStream.range(0, 100)
                        .forEach(i ->
                                particles.emit(Spray.SPARKS, new Vector3d(i, 5, 0), new Vector3d(0, 1, 0), Tint.WHITE));
                particles.update(0.05f);
            }
            return particles.readBack();
        }
    }
}
