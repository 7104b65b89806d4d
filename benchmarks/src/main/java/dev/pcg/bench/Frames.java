package dev.pcg.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The game's frames, beside those of the first release. One class measures both; see FrameMeter among the game's tests. */
final class Frames {
    private static final double MOST_FRAGMENTS = 6;
    private static final List<String> RELEASE_SOURCES =
            List.of("benchmarks/src/release/FrameTimes.java", "game/src/test/java/dev/pcg/game/FrameMeter.java");

    /** One of today's scenes, the release's that it is set against, and how many times as fast it should be, or 0. */
    private record Row(String title, String scene, String before, double goal) {}

    private static final List<Row> ROWS = List.of(
            new Row("A fight in a mine", "MINE", "MINE", 0),
            new Row("A raid's cave, against that mine", "CAVE", "MINE", 1),
            new Row("A raid's station, against that mine", "STATION", "MINE", 0),
            new Row("Drift, in a belt", "BELT", "BELT", 2),
            new Row("Drift, reaching another system", "SYSTEM", "SYSTEM", 2),
            new Row("The campaign's orbit", "ORBIT", "ORBIT", 2));

    private Frames() {}

    static String table() throws IOException {
        Map<String, List<Double>> release = figures(printedByRelease());
        Map<String, List<Double>> today = figures(Programs.printedBy("game", "dev.pcg.game.engine.client.FrameTimes"));
        Table table = new Table("Scene", "Fragments", "Low", "Medium", "High", "Goal");
        for (Row row : ROWS) {
            List<Double> now = Objects.requireNonNull(today.get(row.scene));
            List<Double> before = Objects.requireNonNull(release.get(row.before));
            List<String> cells = new ArrayList<>(List.of(row.title));
            String fragments =
                    Table.marked(String.format(Locale.ROOT, "%.1f", now.get(0)), now.get(0) > MOST_FRAGMENTS);
            cells.add(String.format(Locale.ROOT, "%.1f → %s", before.get(0), fragments));
            for (int quality = 1; quality < now.size(); quality++) {
                double ratio = before.get(quality) / now.get(quality);
                String times = Table.times(ratio, ratio < row.goal);
                cells.add(
                        String.format(Locale.ROOT, "%.0f → %.0f ms, %s", before.get(quality), now.get(quality), times));
            }
            cells.add(row.goal > 0 ? String.format(Locale.ROOT, "%.0f×", row.goal) : "");
            table.row(cells.toArray(String[]::new));
        }
        return table.toString();
    }

    private static String printedByRelease() throws IOException {
        Path built = Release.folder().resolve("game/target/quick");
        Path classes = Files.createDirectories(Programs.CHECKOUT.resolve("benchmarks/target/release-frames"));
        try (Stream<Path> libraries = Files.list(built.resolve("lib"))) {
            String classPath = Stream.concat(Stream.of(classes, built.resolve("game.jar")), libraries)
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
            List<String> words = new ArrayList<>(RELEASE_SOURCES);
            words.addAll(List.of("-proc:none", "-cp", classPath, "-d", classes.toString()));
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new)) != 0) {
                throw new IOException(RELEASE_SOURCES + " do not compile against the release");
            }
            return Programs.output(new ProcessBuilder(
                    Programs.JAVA, "-XX:+UseParallelGC", "-cp", classPath, "dev.pcg.game.client.FrameTimes"));
        }
    }

    /** By scene: its fragments, and then its milliseconds at each quality. */
    private static Map<String, List<Double>> figures(String printed) {
        return printed.lines()
                .map(line -> List.of(line.split("\t", -1)))
                .collect(Collectors.toMap(
                        cells -> cells.get(0),
                        cells -> cells.stream().skip(1).map(Double::valueOf).toList()));
    }
}
