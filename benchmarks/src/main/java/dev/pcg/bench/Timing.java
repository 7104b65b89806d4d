package dev.pcg.bench;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * One result of JMH.
 *
 * @param params the values of its parameters, by name
 * @param bytes allocated for one operation, on all threads
 */
record Timing(String benchmark, Map<String, String> params, double nanos, double bytes) {
    static final List<String> JVM_OPTIONS =
            List.of("-Xms4g", "-Xmx4g", "-XX:+UseParallelGC", "-Djava.awt.headless=true");

    /** Runs the benchmarks that match a pattern, each in a JVM of its own, with so many seconds to warm up and to measure. */
    static List<Timing> of(String pattern, Pace pace, double warmSeconds, double seconds) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(pattern)
                .mode(org.openjdk.jmh.annotations.Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(pace == Pace.TRIAL ? 0 : 1)
                .warmupIterations(pace == Pace.TRIAL ? 0 : 1)
                .warmupTime(TimeValue.milliseconds(pace.millis(warmSeconds)))
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(pace.millis(seconds)))
                .jvmArgsAppend(JVM_OPTIONS.toArray(String[]::new))
                .addProfiler(GCProfiler.class)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        try {
            return new Runner(options).run().stream().map(Timing::of).toList();
        } catch (NoBenchmarksException noneMatches) {
            return List.of();
        }
    }

    private static Timing of(RunResult result) {
        BenchmarkParams run = result.getParams();
        return new Timing(
                run.getBenchmark(),
                run.getParamsKeys().stream().collect(Collectors.toMap(key -> key, run::getParam)),
                result.getPrimaryResult().getScore(),
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore());
    }

    Work work() throws ReflectiveOperationException {
        int dot = benchmark.lastIndexOf('.');
        Method method = Stream.of(Class.forName(benchmark.substring(0, dot)).getMethods())
                .filter(each -> each.getName().equals(benchmark.substring(dot + 1)))
                .findFirst()
                .orElseThrow();
        return Objects.requireNonNull(method.getAnnotation(Work.class));
    }

    String name() throws ReflectiveOperationException {
        return Pattern.compile("\\{(\\w+)}")
                .matcher(work().value())
                .replaceAll(key -> params.getOrDefault(key.group(1), ""));
    }
}
