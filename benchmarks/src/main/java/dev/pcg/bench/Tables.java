package dev.pcg.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that come from JMH. */
final class Tables {
    private static final double WARM_SECONDS = 2;
    /** These run so much code that the compiler needs longer. */
    private static final String WHOLE_LEVELS = ".*(TileLevel|Cave|Tick|Plan)Benchmark";

    private static final double LEVEL_WARM_SECONDS = 5;
    private static final double MEASURED_SECONDS = 1.5;

    private final Pace pace;
    /** A pattern that the names of the benchmarks must hold. */
    private final String only;

    Tables(Pace pace, String only) {
        this.pace = pace;
        this.only = only;
    }

    String machine() throws RunnerException {
        List<Timing> limits = Timing.of("LimitBenchmark", pace, 0.5, 1);
        Table table = new Table("Machine", "Java", "Copying in memory", "Writing a file");
        table.row(
                System.getProperty("os.name") + " on " + System.getProperty("os.arch") + ", "
                        + Runtime.getRuntime().availableProcessors() + " cores",
                System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
                Table.rate(LimitBenchmark.BYTES, limits.get(0).nanos()),
                Table.rate(LimitBenchmark.BYTES, limits.get(1).nanos()));
        return table.toString();
    }

    String peers() throws RunnerException, ReflectiveOperationException {
        List<Timing> all = timings("\\.(ours|peer)");
        Table table = new Table("Work", "pcg", "Allocated", "Peer", "Ratio", "Goal");
        List<String> seen = new ArrayList<>();
        for (Timing ours : all) {
            if (!ours.benchmark().contains(".ours")) {
                continue;
            }
            Timing peer = all.stream()
                    .filter(other -> other.benchmark().equals(ours.benchmark().replace(".ours", ".peer"))
                            && other.params().equals(ours.params()))
                    .findFirst()
                    .orElseThrow();
            double goal = ours.work().goals()[Collections.frequency(seen, ours.benchmark())];
            seen.add(ours.benchmark());
            double ratio = peer.nanos() / ours.nanos();
            table.row(
                    ours.name(),
                    Table.time(ours.nanos()),
                    Table.size(ours.bytes()),
                    ours.work().peer() + ": " + Table.time(peer.nanos()),
                    Table.times(ratio, ratio < goal),
                    Table.times(goal, false).replace(".0", ""));
        }
        return table.toString();
    }

    String steps() throws RunnerException, ReflectiveOperationException {
        Table table = new Table("Work", "Time", "Allocated", "Goal");
        for (Timing timing : timings("((Query|Tick)Benchmark|Benchmark\\.step)")) {
            double most = timing.work().mostNanos();
            table.row(
                    timing.name(),
                    Table.marked(Table.time(timing.nanos()), most > 0 && timing.nanos() > most),
                    Table.size(timing.bytes()),
                    most > 0 ? Table.time(most) : "");
        }
        return table.toString();
    }

    private List<Timing> timings(String pattern) throws RunnerException {
        String chosen = "(?=.*(" + only + ")).*" + pattern;
        List<Timing> all = new ArrayList<>(
                Timing.of("^(?=" + WHOLE_LEVELS + ")" + chosen, pace, LEVEL_WARM_SECONDS, MEASURED_SECONDS));
        all.addAll(Timing.of("^(?!" + WHOLE_LEVELS + ")" + chosen, pace, WARM_SECONDS, MEASURED_SECONDS));
        return all;
    }
}
