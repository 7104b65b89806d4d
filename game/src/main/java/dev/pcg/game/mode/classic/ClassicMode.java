package dev.pcg.game.mode.classic;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.game.combat.CombatProtocol;
import dev.pcg.game.combat.bot.CombatBot;
import dev.pcg.game.combat.view.CombatSounds;
import dev.pcg.game.combat.view.LevelScenery;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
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
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.classic.rules.Cannon;
import dev.pcg.game.mode.classic.rules.ClassicEvent;
import dev.pcg.game.mode.classic.rules.ClassicGauge;
import dev.pcg.game.mode.classic.rules.ClassicRules;
import dev.pcg.game.mode.classic.rules.ClassicSave;
import dev.pcg.game.mode.classic.view.ClassicController;
import dev.pcg.game.mode.classic.view.ClassicView;

/** Mine after mine, with one gun and one life. */
public final class ClassicMode extends ClientMode {
    public ClassicMode() {
        super(
                "classic",
                "Clear each mine of its enemies, for as long as you live",
                CombatProtocol.SHARED.with(ClassicGauge.values(), ClassicEvent.values()));
    }

    @Override
    public Rules rules(World world, Setup setup) {
        return new ClassicRules(world, setup);
    }

    @Override
    public Pilot bot(Simulation simulation, Skill skill) {
        return new CombatBot(simulation, skill, Cannon.BULLET_SPEED);
    }

    @Override
    public Saved read(DataNode state, Seed seed) {
        return ClassicSave.read(state);
    }

    @Override
    public boolean takesAnyLevel() {
        return true;
    }

    @Override
    public boolean hasDifficulty() {
        return false;
    }

    @Override
    public Scenery scenery(Client client, Stage stage, String seed) {
        return new LevelScenery(client, stage, seed, view -> new ClassicView());
    }

    @Override
    public Controller controller(LiveRun run) {
        return new ClassicController(run.simulation());
    }

    @Override
    public void playSound(Event event, Audio audio) {
        CombatSounds.play(event, audio);
        if (event.kind == ClassicEvent.WEAPON_UPGRADED) {
            audio.signal(Sound.UPGRADE);
        }
    }
}
