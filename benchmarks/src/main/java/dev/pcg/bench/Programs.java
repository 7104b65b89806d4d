package dev.pcg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs other programs, from the root of the checkout. */
final class Programs {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final Path CHECKOUT = Path.of("").toAbsolutePath();
    static final Path OWN_CLASSES = CHECKOUT.resolve("benchmarks/target/quick/classes");

    /** The mean wall time of a run, and the most memory that any had resident. */
    record Cost(double nanos, double bytes) {}

    private Programs() {}

    /** What a program among a module's tests prints. */
    static String printedBy(String module, String main) throws IOException {
        String classPath = Stream.of("test-classes", "classes", "lib/*")
                .map(part -> module + "/target/quick/" + part)
                .collect(Collectors.joining(File.pathSeparator));
        return output(new ProcessBuilder(JAVA, "-XX:+UseParallelGC", "-cp", classPath, main));
    }

    /**
     * Runs a shell command so many times, in a new folder from which {@code samples} can be reached. In it {@code $run}
     * counts the runs, and {@code pcg} is the launcher of the given tree.
     */
    static Cost cost(Path tree, int runs, String command) throws IOException {
        try (Scratch folder = new Scratch()) {
            Files.createSymbolicLink(folder.path().resolve("samples"), tree.resolve("samples"));
            ProcessBuilder shell = new ProcessBuilder().directory(folder.path().toFile());
            shell.environment().merge("PATH", tree.toString(), (old, root) -> root + File.pathSeparator + old);
            // The launcher is run first by itself, so that no build is timed.
            String word = command.replaceFirst("^pcg (view|play)?.*", "$1");
            output(shell.command(
                    "sh", "-c", (command.startsWith("pcg") ? "pcg " + word + " --help" : command) + " >log"));
            String loop =
                    "for run in $(seq " + runs + "); do " + command + " >log 2>&1 || { cat log >&2; exit 1; }; done";
            long start = System.nanoTime();
            output(shell.command("/usr/bin/time", "-f", "%M", "-o", "peak", "sh", "-c", loop));
            double nanos = (double) (System.nanoTime() - start) / runs;
            return new Cost(
                    nanos,
                    1024.0
                            * Long.parseLong(Files.readString(folder.path().resolve("peak"))
                                    .strip()));
        }
    }

    static String output(ProcessBuilder builder) throws IOException {
        Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(builder.command() + " failed");
        }
        return printed;
    }
}
