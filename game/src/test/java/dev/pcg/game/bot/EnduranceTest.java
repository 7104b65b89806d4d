package dev.pcg.game.bot;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The heap differs by megabytes between one level or system and another, and steps up when a pool or a cache first
 * grows. A leak differs from both in adding to every lap, so the lower quartile of the laps' gains is judged.
 */
@Isolated
@Tag("slow")
class EnduranceTest {
    private static final int LAP_TICKS = 20 * World.TICKS_PER_SECOND;
    /** An hour in the sweep. In a cold JVM, compiling adds to the heap for the first dozen laps or so. */
    private static final int LAPS = Sweep.cases(21, 180);
    /** The smallest object takes 16 bytes. */
    private static final double MOST_BYTES_PER_TICK = 8;

    @ParameterizedTest
    @MethodSource("dev.pcg.game.engine.sim.Mode#all")
    void aLongRecordedRunKeepsNothingFromItsTicks(Mode mode) {
        double[] heaps = heapAfterEachLap(mode, () -> {});
        String found = "bytes after each lap: " + Arrays.toString(heaps);
        assertTrue(steadyGain(heaps) < MOST_BYTES_PER_TICK * LAP_TICKS, found);
        // For an array that doubles now and then. The least is taken, as each star system that is near adds megabytes.
        double late = Arrays.stream(heaps, 2 * LAPS / 3, heaps.length).min().orElseThrow();
        assertTrue(late - heaps[1] < 3e6, found);
    }

    @Test
    void oneSmallObjectKeptFromEachTickWouldBeFound() {
        List<Object> leak = new ArrayList<>();
        assertTrue(steadyGain(heapAfterEachLap(Modes.CLASSIC, () -> leak.add(new Object())))
                > MOST_BYTES_PER_TICK * LAP_TICKS);
    }

    @ParameterizedTest
    @MethodSource("dev.pcg.game.engine.sim.Mode#all")
    void aRunThatIsOverLeavesNothingBehind(Mode mode) {
        double[] heaps = IntStream.rangeClosed(1, Sweep.cases(4, 40))
                .mapToDouble(seed -> {
                    Runs.record(new Simulation(new Setup(mode, Seed.of(seed), 0)), World.TICKS_PER_SECOND);
                    return Runs.heapInUse();
                })
                .toArray();
        assertTrue(steadyGain(heaps) < 20_000, steadyGain(heaps) + " bytes a run");
    }

    private static double[] heapAfterEachLap(Mode mode, Runnable eachTick) {
        double[] heaps = new double[LAPS + 1];
        // The last level that was flown stays in memory, so laps count from the first.
        boolean hasFlownALevel = false;
        for (int seed = 1, lap = 0; lap < heaps.length; seed++) {
            Simulation simulation = new Simulation(new Setup(mode, Seed.of(seed), 0));
            try (Recorder recorder = new Recorder(OutputStream.nullOutputStream(), simulation.setup())) {
                for (Run run = new Run(simulation, lapping(simulation), recorder);
                        !run.isOver() && lap < heaps.length; ) {
                    run.step();
                    eachTick.run();
                    hasFlownALevel |= simulation.stage().isLevel();
                    if (hasFlownALevel && simulation.tick() % LAP_TICKS == 2) {
                        heaps[lap++] = Runs.heapInUse();
                    }
                }
            }
        }
        return heaps;
    }

    /** The bot, unharmed, and in a mode of levels sent back to the first after each lap. */
    private static Pilot lapping(Simulation simulation) {
        Bot bot = new Bot(simulation);
        boolean hasLevels =
                List.of(Modes.CLASSIC, Modes.RAID).contains(simulation.setup().mode());
        return command -> {
            bot.steer(command);
            if (simulation.tick() == 0) {
                command.cheat(Cheat.GOD_MODE, 1);
            } else if (hasLevels && simulation.tick() % LAP_TICKS == 0) {
                command.cheat(Cheat.SET_LEVEL, 1);
            }
        };
    }

    private static double steadyGain(double[] heaps) {
        double[] gains = IntStream.range(1, heaps.length)
                .mapToDouble(i -> heaps[i] - heaps[i - 1])
                .sorted()
                .toArray();
        return gains[gains.length / 4];
    }
}
