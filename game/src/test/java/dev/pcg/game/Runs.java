package dev.pcg.game;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.replay.Feed;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Runs for tests to look at. */
public final class Runs {
    private Runs() {}

    public static Simulation loaded(long seed, int levels) {
        Simulation simulation = new Simulation(new Setup(Modes.CLASSIC, Seed.of(seed), levels));
        simulation.load(Listener.NONE);
        return simulation;
    }

    public static Run byBot(Simulation simulation, Run.Observer observer) {
        return new Run(simulation, new Bot(simulation), observer);
    }

    public static void finish(Feed feed, int mostTicks) {
        for (int tick = 0; tick < mostTicks && !feed.isOver(); tick++) {
            feed.load(Listener.NONE);
            feed.step();
        }
    }

    /** Lets the bot play, and returns the replay's bytes. */
    public static byte[] record(Simulation simulation, int mostTicks) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Recorder recorder = new Recorder(bytes, simulation.setup())) {
            finish(byBot(simulation, recorder), mostTicks);
        }
        return bytes.toByteArray();
    }

    public static Replay replay(byte[] bytes) {
        return new Replay(Path.of("test.replay"), ByteBuffer.wrap(bytes));
    }

    public static Snapshot view(Simulation simulation) {
        Snapshot view = new Snapshot();
        simulation.show(view);
        return view;
    }

    /** In bytes, after collecting the garbage. */
    public static double heapInUse() {
        // The serial collector leaves megabytes of garbage in place, except every fourth time.
        boolean isSerial = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .anyMatch(collector -> collector.getName().equals("MarkSweepCompact"));
        long least = Long.MAX_VALUE;
        for (int left = isSerial ? 4 : 1; left > 0; left--) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return (double) least;
    }

    public static <T> List<T> list(Pool<T> pool) {
        return IntStream.range(0, pool.size()).mapToObj(pool::get).toList();
    }

    public static List<Figure> figures(Simulation simulation, Look look) {
        return list(view(simulation).figures).stream()
                .filter(figure -> figure.appearance.look == look)
                .toList();
    }
}
