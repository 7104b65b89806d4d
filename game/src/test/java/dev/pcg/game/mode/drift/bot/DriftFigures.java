package dev.pcg.game.mode.drift.bot;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.drift.rules.DriftRules;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.LongSummaryStatistics;

/** Prints how the bot does in open space, and how long the longest tick there takes, generation and all. */
public final class DriftFigures {
    private DriftFigures() {}

    public static void main(String[] args) {
        IntSummaryStatistics winningTicks = new IntSummaryStatistics();
        IntSummaryStatistics systems = new IntSummaryStatistics();
        LongSummaryStatistics nanos = new LongSummaryStatistics();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (int seed = 1; seed <= Integer.parseInt(args[0]); seed++) {
            Simulation simulation = new Simulation(new Setup(Modes.DRIFT, Seed.of(seed), 0));
            Run run = Runs.byBot(simulation, Run.Observer.NONE);
            while (!run.isOver() && simulation.tick() < DriftBotTest.HALF_AN_HOUR) {
                run.load(Listener.NONE);
                long start = threads.getCurrentThreadCpuTime();
                run.step();
                if (!simulation.stage().isLevel()) {
                    nanos.accept(threads.getCurrentThreadCpuTime() - start);
                }
            }
            if (simulation.outcome() == Outcome.WON) {
                winningTicks.accept(simulation.tick());
                systems.accept(((DriftRules) simulation.rules()).journal().systems());
            }
        }
        double minute = 60 * World.TICKS_PER_SECOND;
        System.out.printf(
                Locale.ROOT,
                "Wins %d of %s, in %.1f minutes (%.1f to %.1f) and %.1f systems. A tick takes %.0f µs of the processor, and the longest %.1f ms.%n",
                winningTicks.getCount(),
                args[0],
                winningTicks.getAverage() / minute,
                winningTicks.getMin() / minute,
                winningTicks.getMax() / minute,
                systems.getAverage(),
                nanos.getAverage() / 1e3,
                nanos.getMax() / 1e6);
    }
}
