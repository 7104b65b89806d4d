package dev.pcg.game.mode.raid;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.game.combat.view.CombatSounds;
import dev.pcg.game.combat.view.LevelScenery;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.MusicStyle;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.ClientMode;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.LiveRun;
import dev.pcg.game.engine.client.Scenery;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.bot.RaidBot;
import dev.pcg.game.mode.raid.menu.RaidController;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.RaidSave;
import dev.pcg.game.mode.raid.view.RaidSounds;
import dev.pcg.game.mode.raid.view.RaidView;

/** Keys, reactor and exit, with better gear each time. */
public final class RaidMode extends ClientMode {
    public RaidMode() {
        super(
                Excursion.MODE,
                "Twelve reactors in four biomes: blow each, get out, and build a better ship",
                Excursion.PROTOCOL);
    }

    @Override
    public Rules rules(World world, Setup setup) {
        return new RaidRules(world, setup);
    }

    @Override
    public Pilot bot(Simulation simulation, Skill skill) {
        return new RaidBot(simulation, skill);
    }

    @Override
    public Saved read(DataNode state, Seed seed) {
        return RaidSave.read(state);
    }

    @Override
    public boolean takesAnyLevel() {
        return true;
    }

    @Override
    public Scenery scenery(Client client, Stage stage, String seed) {
        return new LevelScenery(client, stage, seed, view -> new RaidView(client.renderer, view));
    }

    @Override
    public Controller controller(LiveRun run) {
        return new RaidController(
                run.client(), run.simulation(), run.simulation().rules(RaidRules.class), run.orders(), run.slot());
    }

    @Override
    public MusicStyle musicStyle(Snapshot view) {
        return RaidSounds.musicStyle(RaidView.biomeOf(view));
    }

    @Override
    public void playSound(Event event, Audio audio) {
        CombatSounds.play(event, audio);
        RaidSounds.play(event, audio);
    }
}
