package dev.pcg.game.mode.drift.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.FrameMeter;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.SharedRenderer;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.replay.Rerun;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.gl.Framebuffer;
import dev.pcg.planet.Planet;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DriftViewTest {
    @RegisterExtension
    static final SharedRenderer SHARED = new SharedRenderer();

    private final Renderer renderer = SHARED.renderer();
    private final Simulation simulation = new Simulation(new Setup(Modes.DRIFT, Seed.of(1), 0));
    private final List<Runnable> waiting = new ArrayList<>();
    private final Vector2i size = new Vector2i(320, 180);
    private Quality quality = Quality.LOW;
    private Framebuffer target;
    private DriftView space;

    @BeforeEach
    void open() {
        target = new Framebuffer(0);
        simulation.load(Listener.NONE);
        space = new DriftView(
                renderer, simulation.stage(), (Galaxy) simulation.stage().setting(), waiting::add);
    }

    @AfterEach
    void close() {
        space.close();
        target.close();
    }

    @Test
    void aWorkerThatStallsHoldsUpNoFrameAndChangesNoReplay() {
        Simulation unseen = new Simulation(simulation.setup());
        Rerun rerun = new Rerun(Runs.replay(Runs.record(unseen, 600)));
        for (int tick = 0; tick < 600; tick++) {
            rerun.run().step();
            if (tick % 30 == 0) {
                Snapshot view = Runs.view(rerun.run().simulation());
                draw(view, view.player().pose, 40);
                // It does nothing for five seconds, and then one job a frame.
                if (tick >= 300) {
                    waiting.remove(0).run();
                }
            }
        }
        assertFalse(waiting.isEmpty());
        assertEquals(unseen.stateHash(), rerun.run().simulation().stateHash());
    }

    /** Millions of metres from the origin, a float is good to half a metre: twenty pixels of this picture. */
    @Test
    void theShipDoesNotJitterFarFromTheOrigin() {
        Snapshot view = Runs.view(simulation);
        Transform ship = view.player().pose;
        ship.position.set(Chunk.EDGE / 2.1);
        int[] first = null;
        for (int step = 0; step < 5; step++) {
            ship.position.add(0.13, 0.21, 0.17);
            Transform eye = new Transform().set(ship);
            ship.toWorld(eye.position.set(0, 2, -12));
            int[] pixels = draw(view, eye, 12);
            first = first == null ? pixels : first;
            assertEquals(0, differing(first, pixels), 5);
            ship.toWorld(eye.position.set(0.5, 2, -12));
            assertTrue(differing(first, draw(view, eye, 12)) > 300);
        }
    }

    /** The view is the same whatever the unit, though that moves the planet through five orders of magnitude of depth. */
    @Test
    void aPlanetAndItsRingsKeepTheirOrderAtEveryScale() {
        Snapshot view = Runs.view(simulation);
        space.follow(view, view.player());
        SpaceBody ringed = ringed();
        Transform eye =
                new Transform().set(new Vector3d(0, 0.6, -4).mul(ringed.radius).add(ringed.position));
        int[] bare = draw(view, eye, 1000);
        for (int round = 0; round < 3; round++) {
            List.copyOf(waiting).forEach(Runnable::run);
            waiting.clear();
            draw(view, eye, 1000);
            draw(view, eye, 1000);
        }
        int[] near = draw(view, eye, 1000);
        assertTrue(differing(bare, near) > 1500);
        for (double metres : List.of(10.0, 1.0, 0.01)) {
            assertEquals(0, differing(near, draw(view, eye, metres)), 25, "with a unit of " + metres + " m");
        }
    }

    @Test
    void theFullestViewsShadeAtMostSixFragmentsForEachPixel() {
        Snapshot view = Runs.view(simulation);
        space.follow(view, view.player());
        quality = Quality.HIGH;
        // No speck is smaller than a few pixels, so they would crowd a smaller picture.
        size.set(640, 360);
        Galaxy galaxy = space.bubble().galaxy();
        List<Vector3d> eyes = new ArrayList<>();
        for (double radii : List.of(0.1, 1.0)) {
            eyes.add(new Vector3d(0, 0.1, -1).mul(radii * galaxy.radius()).add(galaxy.centre()));
        }
        for (SpaceBody body : List.of(ringed(), ringed().parent())) {
            eyes.add(new Vector3d(0, 0.5, -1.5).mul(body.radius).add(body.position));
        }
        for (Vector3d place : eyes) {
            Transform eye = new Transform().set(place);
            draw(view, eye, 100);
            List.copyOf(waiting).forEach(Runnable::run);
            waiting.clear();
            draw(view, eye, 100);
            double fragments = FrameMeter.fragments(size, () -> draw(view, eye, 100));
            assertTrue(fragments > 2 && fragments <= 6, fragments + " from eye " + eyes.indexOf(place));
        }
    }

    private SpaceBody ringed() {
        return space.bubble().bodies().stream()
                .filter(body -> body.kind == SpaceBody.Kind.PLANET
                        && !((Planet) body.satellite().recipe().generate())
                                .rings()
                                .isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private int[] draw(Snapshot view, Transform eye, double metres) {
        renderer.begin(size, new Renderer.Options(quality, 1, false, true));
        space.advance(view, view.player(), 0);
        space.lookFrom(eye, metres, 60);
        space.submit(view, view.player(), null, true);
        renderer.finish(0, () -> target.begin(size.x, size.y, 0));
        return target.screenshot().getRGB(0, 0, size.x, size.y, null, 0, size.x);
    }

    private static int differing(int[] first, int[] second) {
        return (int) IntStream.range(0, first.length)
                .filter(i -> Math.abs((first[i] >> 8 & 255) - (second[i] >> 8 & 255)) > 12)
                .count();
    }
}
