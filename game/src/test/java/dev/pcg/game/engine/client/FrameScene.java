package dev.pcg.game.engine.client;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.FrameMeter;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.gl.Framebuffer;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector2ic;

/** The moments of the bot's play at which frames are measured. Each starts on a level, once an event has happened so many times. */
record FrameScene(String name, Mode mode, int level, EventKind event, int count) {
    static final List<FrameScene> ALL = List.of(
            new FrameScene("MINE", Modes.CLASSIC, 1, CombatEvent.ENEMY_WOKE, 25),
            new FrameScene("CAVE", Modes.RAID, 4, RaidEvent.FOE_WOKE, 4),
            new FrameScene("STATION", Modes.RAID, 10, RaidEvent.FOE_WOKE, 4),
            new FrameScene("BELT", Modes.DRIFT, 1, DriftEvent.BODY_ABSORBED, 3),
            new FrameScene("SYSTEM", Modes.DRIFT, 1, DriftEvent.SYSTEM_ENTERED, 2),
            new FrameScene("ORBIT", Modes.CAMPAIGN, 1, CampaignEvent.BURN, 1));

    <T> T measure(Client client, Function<FrameMeter, T> measure) {
        Simulation simulation = new Simulation(new Setup(mode, Seed.of(42), 0));
        if (level > 1) {
            simulation.load(Listener.NONE);
            simulation.step(new Command().cheat(Cheat.GOD_MODE, 1));
            simulation.step(new Command().cheat(Cheat.SET_LEVEL, level));
        }
        try (Presenter presenter =
                        new Presenter(client, Runs.byBot(simulation, Run.Observer.NONE), simulation.setup(), true);
                Framebuffer target = new Framebuffer(0)) {
            while (simulation.count(event) < count) {
                if (presenter.isOver()) {
                    throw new IllegalStateException("the run ended before the scene " + name);
                }
                presenter.skipTick();
            }
            return measure.apply(
                    new FrameMeter(new Shown(client, presenter), size -> target.begin(size.x(), size.y(), 0)));
        }
    }

    private record Shown(Client client, Presenter presenter) implements FrameMeter.Play {
        @Override
        public void draw(String quality, Vector2ic pixels, double seconds, Runnable screen) {
            client.settings.quality.set(Quality.valueOf(quality));
            Runnable frame = () -> {
                presenter.advance(seconds, Viewpoint.COCKPIT);
                presenter.draw(Viewpoint.COCKPIT, true);
            };
            client.draw(pixels, seconds, frame, screen);
        }

        @Override
        public void settle() {
            presenter.scenery().settle();
        }
    }
}
