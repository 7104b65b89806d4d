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
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** Whole runs of the bot, which fail if it is ever stuck, through a wall or cheating. */
final class Watched {
    private static final List<EventKind> PROGRESS = List.of(
            CoreEvent.ENEMY_DESTROYED,
            CombatEvent.CRYSTAL_SHATTERED,
            RaidEvent.KEY_TAKEN,
            RaidEvent.BOSS_PHASE,
            RaidEvent.REACTOR_DESTROYED,
            CoreEvent.LEVEL_CLEARED);

    /** Without any progress. A raid's way from one key to the next can be long, and already cleared. */
    private static final int PATIENCE_SECONDS = 90;

    /** In one level, as hatched enemies could be destroyed for ever. */
    private static final int LONGEST_SECONDS = 600;

    private Watched() {}

    static Simulation play(Setup setup, Skill skill) {
        return play(setup, skill, second -> {});
    }

    /** The observer sees the run once a second, and as each level ends. */
    static Simulation play(Setup setup, Skill skill, Consumer<Simulation> observer) {
        int patience = setup.mode() == Modes.RAID ? PATIENCE_SECONDS : 60;
        Simulation simulation = new Simulation(setup);
        Run run = new Run(simulation, new Bot(simulation, skill), Run.Observer.NONE);
        int done = 0;
        int idle = 0;
        int seconds = 0;
        World world = simulation.world();
        Vector3d before = new Vector3d();
        while (!run.isOver()) {
            run.load(Listener.NONE);
            before.set(world.position(world.player));
            run.step();
            if (!world.isClear(before, world.position(world.player), 0) || simulation.hasCheated()) {
                throw fault(simulation, skill, "through a wall or cheating");
            }
            if (simulation.tick() % World.TICKS_PER_SECOND != 0 && !simulation.needsLoading() && !run.isOver()) {
                continue;
            }
            observer.accept(simulation);
            int now = PROGRESS.stream().mapToInt(simulation::count).sum();
            idle = now == done ? idle + 1 : 0;
            done = now;
            seconds = simulation.needsLoading() ? 0 : seconds + 1;
            if (idle > patience || (setup.mode() == Modes.RAID && seconds > LONGEST_SECONDS)) {
                throw fault(simulation, skill, "stuck");
            }
        }
        return simulation;
    }

    private static AssertionError fault(Simulation simulation, Skill skill, String state) {
        return new AssertionError(
                simulation.setup() + " with " + skill + " skill is " + state + " at tick " + simulation.tick());
    }
}
