package dev.pcg.game.bot;

import dev.pcg.Listener;
import dev.pcg.game.Modes;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.RaidEvent;
import java.util.List;
import org.joml.Vector3d;

/** Whole runs of the bot, which fail if it is ever stuck, passes through a wall or cheats. */
final class Watched {
    private static final List<EventKind> PROGRESS = List.of(
            CoreEvent.ENEMY_DESTROYED,
            CombatEvent.CRYSTAL_SHATTERED,
            RaidEvent.KEY_TAKEN,
            RaidEvent.REACTOR_DESTROYED,
            CoreEvent.LEVEL_CLEARED);

    private Watched() {}

    static Simulation play(Setup setup, Skill skill) {
        // A raid's way from one key to the next can be long, and already cleared.
        int patience = (setup.mode() == Modes.RAID ? 180 : 60) * World.TICKS_PER_SECOND;
        Simulation simulation = new Simulation(setup);
        Run run = new Run(simulation, new Bot(simulation, skill), Run.Observer.NONE);
        int done = 0;
        int since = 0;
        Vector3d before = new Vector3d();
        while (!run.isOver()) {
            run.load(Listener.NONE);
            World world = simulation.world();
            before.set(world.position(world.player));
            run.step();
            int now = PROGRESS.stream().mapToInt(simulation::count).sum();
            since = now == done ? since + 1 : 0;
            done = now;

            if (since > patience
                    || !world.isClear(before, world.position(world.player), 0)
                    || simulation.hasCheated()) {
                throw new AssertionError(setup + " with " + skill
                        + " skill is stuck, through a wall or cheating at tick " + simulation.tick());
            }
        }
        return simulation;
    }
}
