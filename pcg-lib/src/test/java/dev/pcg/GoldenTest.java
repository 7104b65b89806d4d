package dev.pcg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.pcg.Golden.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The seed promise. Hashes and geometry hold across releases, so their lines are never changed; the files hold within a
 * release. With -Dgolden.write, new presets are added to the first two lists, and the third is written afresh.
 */
class GoldenTest {
    /** Only the first digest of each line counts. Those after it are of the first release's files. */
    private static final Path HASHES = Path.of("src/test/resources/golden.txt");

    private static final Path GEOMETRY = Path.of("src/test/resources/golden-geometry.txt");
    private static final Path FILES = Path.of("src/test/resources/golden-files.txt");
    private static final String EVERY_PRESET = ".+";
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @BeforeAll
    static void writeIfAsked(@TempDir Path scratch) throws IOException {
        if (Boolean.getBoolean("golden.write")) {
            List<Result> results = Golden.results(1, scratch, EVERY_PRESET);
            addMissing(HASHES, results, Result::hash);
            addMissing(GEOMETRY, results, Result::geometry);
            Files.writeString(FILES, "");
            addMissing(FILES, results, Result::files);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void matchOnAnyNumberOfThreads(int threads) throws IOException {
        assertGolden(Golden.results(threads, folder, EVERY_PRESET), EVERY_PRESET);
    }

    /** PCG_OTHER_JAVAS adds commands that start other JVMs, with semicolons between. */
    static Stream<String> otherJvms() {
        Stream<String> options = Stream.of(
                "-Xint",
                "-Duser.language=tr -Duser.country=TR -Dfile.encoding=ISO-8859-9",
                "-Duser.language=fr -Duser.country=FR -XX:ActiveProcessorCount=1",
                "-Djoml.useMathFma -Djoml.fastmath -Djoml.sinLookup");
        String others = System.getenv().getOrDefault("PCG_OTHER_JAVAS", "");
        return Stream.concat(options, Stream.of(others.split(";")).filter(command -> !command.isBlank()));
    }

    @ParameterizedTest
    @MethodSource("otherJvms")
    @Tag("slow")
    void matchInAnotherJvm(String words) throws IOException {
        // The interpreter is ten times slower, so it gets to the presets only in the sweep.
        String presets = words.equals("-Xint") && Recipes.SWEEP_SEEDS < 1000 ? "default" : EVERY_PRESET;
        List<String> command = new ArrayList<>(words.startsWith("-") ? List.of(JAVA) : List.of());
        command.addAll(List.of(words.strip().split(" +")));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Golden.class.getName()));
        command.addAll(List.of(folder.toString(), presets));
        Process jvm = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertGolden(
                new String(jvm.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .map(Result::parse)
                        .toList(),
                presets);
    }

    private static void assertGolden(List<Result> results, String presets) throws IOException {
        Map<String, String> hashes = read(HASHES, presets);
        hashes.replaceAll((key, digests) -> digests.split(" ", -1)[0]);
        assertMatch(hashes, results, Result::hash, "the content has changed, which breaks the seed promise");
        assertMatch(
                read(GEOMETRY, presets),
                results,
                Result::geometry,
                "the geometry has changed, which breaks the seed promise");
        assertMatch(
                read(FILES, presets),
                results,
                Result::files,
                "the files have changed; if that is meant, run with -Dgolden.write");
    }

    private static void assertMatch(
            Map<String, String> golden, List<Result> results, Function<Result, String> column, String problem) {
        for (Result result : results) {
            String expected = golden.remove(result.key());
            assertNotNull(expected, result.key() + " has no line yet; run with -Dgolden.write");
            assertEquals(expected, column.apply(result), result.key() + ": " + problem);
        }
        assertEquals(Map.of(), golden, "these were not made");
    }

    /** Each line's digests, by the generator, preset and seed before them. */
    private static Map<String, String> read(Path list, String presets) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (String line : Files.readAllLines(list)) {
            String[] words = line.split(" ", 4);
            if (words[1].matches(presets)) {
                digests.put(String.join(" ", words[0], words[1], words[2]), words[3]);
            }
        }
        return digests;
    }

    private static void addMissing(Path list, List<Result> results, Function<Result, String> column)
            throws IOException {
        Map<String, String> known = read(list, EVERY_PRESET);
        String lines = results.stream()
                .filter(result -> !known.containsKey(result.key()))
                .map(result -> result.key() + " " + column.apply(result) + "\n")
                .collect(Collectors.joining());
        Files.writeString(list, lines, StandardOpenOption.APPEND);
    }
}
