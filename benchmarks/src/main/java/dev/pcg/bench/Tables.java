package dev.pcg.bench;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that come from JMH. */
final class Tables {
    private static final double MOST_GROWTH = 12;

    private Tables() {}

    static String machine() throws RunnerException {
        List<Timing> limits = Timing.of("LimitBenchmark", 2, 3);
        Table table = new Table("Machine", "Java", "Copying in memory", "Writing a file");
        table.row(
                System.getProperty("os.name") + " on " + System.getProperty("os.arch") + ", "
                        + Runtime.getRuntime().availableProcessors() + " cores",
                System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
                rate(LimitBenchmark.BYTES, limits.get(0)),
                rate(LimitBenchmark.BYTES, limits.get(1)));
        return table.toString();
    }

    static String peers(String only) throws RunnerException, ReflectiveOperationException {
        List<Timing> all = Timing.of("(" + only + ").*\\.(ours|peer)", 3, 5);
        Table table = new Table("Work", "pcg", "Allocated", "Peer", "Ratio", "Goal");
        for (Timing ours : all.stream()
                .filter(timing -> timing.benchmark().contains(".ours"))
                .toList()) {
            Timing peer = all.stream()
                    .filter(other -> other.benchmark().equals(ours.benchmark().replace(".ours", ".peer"))
                            && other.params().equals(ours.params()))
                    .findFirst()
                    .orElseThrow();
            int goal = ours.work()
                    .goals()[
                    all.stream()
                            .filter(other -> other.benchmark().equals(ours.benchmark()))
                            .toList()
                            .indexOf(ours)];
            double ratio = peer.nanos() / ours.nanos();
            table.row(
                    ours.name(),
                    Table.time(ours.nanos()),
                    Table.size(ours.bytes()),
                    ours.work().peer() + ": " + Table.time(peer.nanos()),
                    Table.times(ratio, ratio < goal),
                    goal + "×");
        }
        return table.toString();
    }

    static String jobs() throws RunnerException, IOException {
        Table table = new Table("Job", "Time", "Growth", "Allocated", "Growth", "Files", "Written at");
        Timing last = null;
        for (Timing timing : Timing.of("JobBenchmark", 3, 3)) {
            String job = Objects.requireNonNull(timing.params().get("job"));
            Timing smaller = last != null && series(last).equals(series(timing)) ? last : null;
            long written = JobBenchmark.bytesWritten(job);
            table.row(
                    "`" + job + "`",
                    Table.time(timing.nanos()),
                    smaller == null ? "" : growth(timing.nanos() / smaller.nanos()),
                    Table.size(timing.bytes()),
                    smaller == null ? "" : growth(timing.bytes() / smaller.bytes()),
                    written == 0 ? "" : Table.size((double) written),
                    written == 0 ? "" : rate(written, timing));
            last = timing;
        }
        return table.toString();
    }

    static String steps(String only) throws RunnerException, ReflectiveOperationException {
        return timesOf("^(?=.*(" + only + ")).*((Query|Tick)Benchmark|Benchmark\\.step)");
    }

    static String textured() throws RunnerException, ReflectiveOperationException {
        return timesOf("TexturedBenchmark");
    }

    private static String timesOf(String benchmarks) throws RunnerException, ReflectiveOperationException {
        Table table = new Table("Work", "Time", "Allocated");
        for (Timing timing : Timing.of(benchmarks, 3, 3)) {
            table.row(timing.name(), Table.time(timing.nanos()), Table.size(timing.bytes()));
        }
        return table.toString();
    }

    /** Jobs that differ only in their numbers are a series, in which each is ten times the work of the last. */
    private static String series(Timing timing) {
        return timing.params().toString().replaceAll("\\d", "");
    }

    private static String growth(double ratio) {
        return Table.times(ratio, ratio > MOST_GROWTH);
    }

    private static String rate(long bytes, Timing timing) {
        return Table.size(1e9 * bytes / timing.nanos()) + "/s";
    }
}
