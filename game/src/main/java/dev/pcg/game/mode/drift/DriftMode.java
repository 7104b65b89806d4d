package dev.pcg.game.mode.drift;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.ClientMode;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.LiveRun;
import dev.pcg.game.engine.client.Scenery;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.drift.bot.DriftBot;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.rules.DriftLook;
import dev.pcg.game.mode.drift.rules.DriftRules;
import dev.pcg.game.mode.drift.view.DriftController;
import dev.pcg.game.mode.drift.view.DriftScenery;
import dev.pcg.game.mode.drift.view.DriftSounds;
import dev.pcg.game.mode.raid.Excursion;
import dev.pcg.space.Galaxy;

/** Open space, on a tether. Its derelicts are raids. */
public final class DriftMode extends ClientMode {
    public DriftMode() {
        super(
                "drift",
                "Swing through an endless universe on a tether, and grow until you can swallow a star",
                Excursion.PROTOCOL.with(DriftGauge.values(), DriftEvent.values(), DriftLook.values()));
    }

    @Override
    public Rules rules(World world, Setup setup) {
        return new DriftRules(world, setup);
    }

    @Override
    public Pilot bot(Simulation simulation, Skill skill) {
        return new DriftBot(simulation.rules(DriftRules.class), skill);
    }

    @Override
    public Saved read(DataNode state, Seed seed) {
        return DriftRules.read(state);
    }

    @Override
    public String progress(Checkpoint place) {
        return Style.words(Names.of(DriftRules.rankIn(place.state())));
    }

    @Override
    public void upgrade(Snapshot frame, long revision) {
        if (frame.clock > 0) {
            frame.endWith(CoreEvent.LEVEL_CLEARED, Outcome.WON);
            frame.endWith(CoreEvent.PLAYER_DESTROYED, Outcome.LOST);
        }
    }

    @Override
    public Mode guest() {
        return Excursion.mode();
    }

    @Override
    public Scenery scenery(Client client, Stage stage, String seed) {
        return new DriftScenery(client, stage, stage.setting(Galaxy.class), seed);
    }

    @Override
    public Controller controller(LiveRun run) {
        return new DriftController(
                run.client(), run.simulation(), run.simulation().rules(DriftRules.class), run.presenter());
    }

    @Override
    public void playSound(Event event, Audio audio) {
        DriftSounds.play(event, audio);
    }
}
