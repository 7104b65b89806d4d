package dev.pcg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables that come from running whole programs. */
final class Commands {
    private static final int STARTS = 40;
    private static final double START_GOAL = 5;
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The mean wall time of a run, and the most memory that any had resident. */
    private record Cost(double nanos, double bytes) {}

    /** The program that starts are measured against. */
    public static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    private Commands() {}

    static String starts() throws IOException {
        Cost bare = cost(
                STARTS,
                "'" + JAVA + "' -cp '"
                        + Path.of("benchmarks/target/quick/classes").toAbsolutePath() + "' '" + Hello.class.getName()
                        + "'");
        Table table = new Table("Command", "Time", "Peak memory", "Times bare Java");
        table.row("A bare Java program", Table.time(bare.nanos), Table.size(bare.bytes), "");
        for (String words : List.of(
                "tunnels -o a.obj",
                "grid -o a.obj",
                "tunnels -o a.json",
                "tunnels -o a.obj -o a.json",
                "grid -o a.tmx",
                "grid -o a.png",
                "dungeon -o a.json",
                "dungeon -o a.tmx",
                "ship -o a.glb",
                "crystal -o a.glb",
                "item -o a.json",
                "asteroid -o a.glb",
                "planet -o a.glb",
                "system -o a.json",
                "galaxy -o a.json")) {
            Cost cost = cost(STARTS, "pcg " + words + " --seed $run");
            double ratio = cost.nanos / bare.nanos;
            table.row(
                    "`pcg " + words + "`",
                    Table.time(cost.nanos),
                    Table.size(cost.bytes),
                    Table.times(ratio, words.matches("(tunnels|grid|dungeon).*") && ratio > START_GOAL));
        }
        return table.toString();
    }

    static String longJobs() throws IOException {
        Table table = new Table("Command", "Time", "Peak memory");
        for (String words : List.of(
                "tunnels --seeds 1..2000 -o {seed}.obj",
                "ship --seeds 1..2000 -o {seed}.glb",
                "crystal --seeds 1..2000 -o {seed}.glb",
                "galaxy --seeds 1..2000 -o a.jsonl",
                "item --seeds 1..100000 -o a.jsonl",
                "item --seeds 1..1000000 -o a.jsonl",
                "tunnels --seed 7 --rooms 1000 -o a.glb",
                "tunnels --seed 7 --rooms 10000 -o a.glb",
                "planet --seed 7 --resolution 324 -o a.glb",
                "planet --seed 7 --resolution 1024 -o a.glb",
                "grid --seed 7 --width 1295 --height 1295 -o a.json",
                "grid --seed 7 --width 4096 --height 4096 -o a.json",
                "ship --seeds 1..100 --sheet a.png",
                "search tunnels --seeds 1..100000 --where routeLength=300.. --threads 1",
                "search tunnels --seeds 1..100000 --where routeLength=300.. --threads 2",
                "search tunnels --seeds 1..400000 --where routeLength=300.. --threads 1",
                "search tunnels --seeds 1..400000 --where routeLength=300.. --threads 2",
                "view tunnels --seed 7 --screenshot a.png",
                "play --mode classic --seed 7 --bot --headless --ticks 18000",
                "play --mode raid --seed 7 --bot --headless --ticks 18000",
                "play --mode drift --seed 7 --bot --headless --ticks 18000",
                "play --mode campaign --seed 7 --bot --headless --ticks 18000")) {
            Cost cost = cost(1, "pcg " + words);
            table.row("`pcg " + words + "`", Table.time(cost.nanos), Table.size(cost.bytes));
        }
        return table.toString();
    }

    /** What a program among a module's tests prints. */
    static String printedBy(String module, String main) throws IOException {
        String classPath = Stream.of("test-classes", "classes", "lib/*")
                .map(part -> module + "/target/quick/" + part)
                .collect(Collectors.joining(File.pathSeparator));
        return output(new ProcessBuilder(JAVA, "-XX:+UseParallelGC", "-cp", classPath, main));
    }

    /** The launcher is run first by itself, so that no build is timed. */
    private static Cost cost(int runs, String command) throws IOException {
        try (Scratch folder = new Scratch()) {
            String word = command.replaceFirst("^pcg (view|play)?.*", "$1");
            ProcessBuilder shell = new ProcessBuilder().directory(folder.path().toFile());
            shell.environment()
                    .merge(
                            "PATH",
                            Path.of("").toAbsolutePath().toString(),
                            (old, root) -> root + File.pathSeparator + old);
            output(shell.command(
                    "sh", "-c", (command.startsWith("pcg") ? "pcg " + word + " --help" : command) + " >log"));
            long start = System.nanoTime();
            output(shell.command(
                    "/usr/bin/time",
                    "-f",
                    "%M",
                    "-o",
                    "peak",
                    "sh",
                    "-ec",
                    "for run in $(seq " + runs + "); do " + command + "; done >log 2>&1"));
            return new Cost(
                    (double) (System.nanoTime() - start) / runs,
                    1024.0
                            * Long.parseLong(Files.readString(folder.path().resolve("peak"))
                                    .strip()));
        }
    }

    private static String output(ProcessBuilder builder) throws IOException {
        Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(builder.command() + " failed");
        }
        return printed;
    }
}
