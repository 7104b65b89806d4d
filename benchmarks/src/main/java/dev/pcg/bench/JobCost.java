package dev.pcg.bench;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The means of a {@link Job}'s runs, in nanoseconds and bytes. */
record JobCost(double nanos, double allocated, double written) {
    private static final double FIRST_WARM_SECONDS = 4;
    private static final double LATER_WARM_SECONDS = 0.6;
    private static final double MEASURED_SECONDS = 1;

    /** Times jobs that run much the same code, one after another in a new JVM. */
    static List<JobCost> of(List<String> jobs, Pace pace, String... options) throws IOException {
        return of(jobs, pace, "benchmarks/target/quick/lib/*", List.of(options));
    }

    static List<JobCost> ofRelease(List<String> jobs, Pace pace) throws IOException {
        return of(jobs, pace, Release.folder() + "/pcg-cli/target/quick/lib/*", List.of());
    }

    private static List<JobCost> of(List<String> jobs, Pace pace, String jars, List<String> options)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(Programs.JAVA));
        command.addAll(Timing.JVM_OPTIONS);
        command.addAll(options);
        command.addAll(List.of("-cp", Programs.OWN_CLASSES + File.pathSeparator + jars, Job.class.getName()));
        for (double seconds : List.of(FIRST_WARM_SECONDS, LATER_WARM_SECONDS, MEASURED_SECONDS)) {
            command.add(Long.toString(pace.millis(seconds)));
        }
        command.addAll(jobs);
        return Programs.output(new ProcessBuilder(command))
                .lines()
                .map(line -> line.split(" ", -1))
                .map(words -> new JobCost(
                        Double.parseDouble(words[0]), Double.parseDouble(words[1]), Double.parseDouble(words[2])))
                .toList();
    }
}
