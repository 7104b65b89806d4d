package dev.pcg.game.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Seed;
import dev.pcg.game.Faults;
import dev.pcg.game.Runs;
import dev.pcg.game.replay.Recorder;
import dev.pcg.game.replay.Run;
import dev.pcg.game.sim.Mode;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.World;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EnduranceTest {
    /** An hour in the sweep. */
    private static final int MINUTES = Math.min(60, Faults.ROUNDS / 10);

    @ParameterizedTest
    @EnumSource(Mode.class)
    void recordedPlayRunAfterRunKeepsMemoryFlat(Mode mode) {
        List<Double> used = new ArrayList<>();
        int ticksPerSample = MINUTES * 60 * World.TICKS_PER_SECOND / 4;
        for (int seed = 1, ticks = 0; used.size() < 4; seed++) {
            Simulation simulation = new Simulation(new Setup(mode, Seed.of(seed), 0));
            try (Recorder recorder = new Recorder(OutputStream.nullOutputStream(), simulation.setup())) {
                for (Run run = Runs.byBot(simulation, recorder); !run.isOver() && used.size() < 4; ) {
                    run.step();
                    if (++ticks % ticksPerSample == 0) {
                        used.add(Runs.heapInUse());
                    }
                }
            }
        }
        // What is live differs by this much between a small level and a large one, or one system and two.
        assertEquals(used.get(0), Collections.max(used), 8e6, "bytes at each quarter: " + used);
    }
}
