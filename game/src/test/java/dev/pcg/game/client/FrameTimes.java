package dev.pcg.game.client;

import dev.pcg.Seed;
import dev.pcg.game.Runs;
import dev.pcg.game.client.audio.Audio;
import dev.pcg.game.client.render.Quality;
import dev.pcg.game.client.store.UserFolder;
import dev.pcg.game.replay.Run;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Mode;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.Simulation;
import dev.pcg.gl.Target;
import dev.pcg.gl.Window;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2i;
import org.lwjgl.opengl.GL33C;

/** Prints the mean time of a frame in each mode and at each quality, over three seconds of the bot's play. */
public final class FrameTimes {
    private static final int FRAMES = 90;
    private static final Vector2i PIXELS = new Vector2i(1280, 720);

    /** It starts once an event has happened so many times. */
    private record Scene(String name, Mode mode, EventKind event, int count) {}

    private FrameTimes() {}

    public static void main(String[] args) {
        Settings settings = new Settings();
        try (Window window = Window.open("frames", PIXELS.x, PIXELS.y, false);
                Client client = new Client(window, settings, Audio.SILENT, UserFolder.usual(), remark -> {});
                Target target = new Target(0)) {
            System.out.println("| Scene | Low | Medium | High |\n|---|---|---|---|");
            for (Scene scene : List.of(
                    new Scene("A fight in a mine", Mode.CLASSIC, EventKind.ENEMY_WOKE, 25),
                    new Scene("A fight in a raid", Mode.RAID, EventKind.ENEMY_WOKE, 8),
                    new Scene("Drift, in a belt", Mode.DRIFT, EventKind.BODY_ABSORBED, 3),
                    new Scene("Drift, reaching another system", Mode.DRIFT, EventKind.SYSTEM_ENTERED, 2),
                    new Scene("The campaign's orbit", Mode.CAMPAIGN, EventKind.BURN, 1))) {
                System.out.print("| " + scene.name + " |");
                for (Quality quality : List.of(Quality.LOW, Quality.MEDIUM, Quality.HIGH)) {
                    settings.quality.set(quality);
                    System.out.printf(Locale.ROOT, " %.0f ms |", millis(client, scene, target));
                }
                System.out.println();
            }
        }
    }

    private static double millis(Client client, Scene scene, Target target) {
        Simulation simulation = new Simulation(new Setup(scene.mode, Seed.of(42), 0));
        try (Showing showing = new Showing(client, Runs.byBot(simulation, Run.Witness.NONE), Seed.of(42), true)) {
            while (simulation.count(scene.event) < scene.count) {
                showing.skipTick();
            }
            Runnable frame = () -> {
                showing.advance(1 / 30.0, Viewpoint.COCKPIT);
                showing.draw(Viewpoint.COCKPIT, true);
            };
            long start = 0;
            for (int drawn = -15; drawn < FRAMES; drawn++) {
                if (drawn == 0) {
                    showing.scenery().settle();
                    start = System.nanoTime();
                }
                client.draw(PIXELS, 1 / 30.0, frame, () -> target.begin(PIXELS.x, PIXELS.y, 0));
                GL33C.glFinish();
            }
            return (System.nanoTime() - start) / 1e6 / FRAMES;
        }
    }
}
