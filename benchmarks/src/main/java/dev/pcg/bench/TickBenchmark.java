package dev.pcg.bench;

import dev.pcg.Seed;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Simulation;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The game's rules with the bot at the controls, over run after run. Loading the levels is included. */
@State(Scope.Thread)
public class TickBenchmark {
    @Param({"raid", "drift"})
    public String mode = "";

    private @Nullable Run run;
    private long seed = 7000;

    @Benchmark
    @Work("A tick of the mode `{mode}`, with the bot")
    public void tick() {
        if (run == null || run.isOver()) {
            Simulation simulation =
                    new Simulation(new dev.pcg.game.engine.sim.Setup(Mode.named(mode), Seed.of(++seed), 0));
            run = new Run(simulation, new Bot(simulation), Run.Observer.NONE);
        }
        run.step();
    }
}
