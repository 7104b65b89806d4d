package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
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
                    new Scene("A fight in a mine", Modes.CLASSIC, CombatEvent.ENEMY_WOKE, 25),
                    new Scene("A fight in a raid", Modes.RAID, RaidEvent.FOE_WOKE, 8),
                    new Scene("Drift, in a belt", Modes.DRIFT, DriftEvent.BODY_ABSORBED, 3),
                    new Scene("Drift, reaching another system", Modes.DRIFT, DriftEvent.SYSTEM_ENTERED, 2),
                    new Scene("The campaign's orbit", Modes.CAMPAIGN, CampaignEvent.BURN, 1))) {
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
        try (Presenter presenter =
                new Presenter(client, Runs.byBot(simulation, Run.Observer.NONE), simulation.setup(), true)) {
            while (simulation.count(scene.event) < scene.count) {
                presenter.skipTick();
            }
            Runnable frame = () -> {
                presenter.advance(1 / 30.0, Viewpoint.COCKPIT);
                presenter.draw(Viewpoint.COCKPIT, true);
            };
            long start = 0;
            for (int drawn = -15; drawn < FRAMES; drawn++) {
                if (drawn == 0) {
                    presenter.scenery().settle();
                    start = System.nanoTime();
                }
                client.draw(PIXELS, 1 / 30.0, frame, () -> target.begin(PIXELS.x, PIXELS.y, 0));
                GL33C.glFinish();
            }
            return (System.nanoTime() - start) / 1e6 / FRAMES;
        }
    }
}
