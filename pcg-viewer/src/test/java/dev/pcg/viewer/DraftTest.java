package dev.pcg.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Snippets;
import dev.pcg.viewer.panel.SliderScale;
import dev.pcg.viewer.session.Exports;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tunnels|seed=it's \"deep\"|preset=flat|rooms=7|loops=1..2|wrap=0.5|tunnel-width=3|pins=boss:9x3x9",
                "../samples/recipes/skull-station.json|width=40",
                "ship|seed=2|faction=12|class=drone",
                "item|seed=2|table=space"
            })
    void theCopiedJavaCompilesAndMakesTheSameThing(String words) throws Exception {
        String[] parts = words.split("\\|", -1);
        Draft draft = Draft.of(Requests.of(parts[0], null, null, Arrays.copyOfRange(parts, 1, parts.length)));
        Recipe<?> recipe = draft.recipe().recipe();
        Path source = Files.writeString(
                folder.resolve("Pasted.java"),
                "import dev.pcg.*; import dev.pcg.io.*; import java.nio.file.*; import "
                        + recipe.generator().getClass().getPackageName()
                        + ".*; public class Pasted { public static String hash() {" + Snippets.java(draft, recipe)
                        + "return result.hash(); } }");
        assertEquals(
                0,
                java.util.spi.ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertEquals(
                    recipe.generate().hash(),
                    loader.loadClass("Pasted").getMethod("hash").invoke(null));
        }
    }

    @Test
    void theCopiedCommandUsesDoubleQuotesAndOnlyWhereTheyAreNeeded() {
        assertEquals(
                Optional.of("pcg grid --seed=\"it's (deep)\" --keys=1..2 --exit=\"8,0\""),
                Snippets.command(
                        Draft.of(Requests.of("grid", null, null, "seed=it's (deep)", "keys=1..2", "exit=8,0"))));
        assertEquals(Optional.of("pcg grid --seed=\"C:\\My levels\\a\""), commandWithSeed("C:\\My levels\\a"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'42'", "$HOME", "%PATH%", "a\"b", "go!", "`a`", "a&b", "a|b", "a<b", "a>b", "a^b", "a*", "a?", "a\\",
                "a\\\\b", "a\nb", "é"
            })
    void textThatSomeShellWouldChangeIsNeverPutInACommand(String seed) {
        assertEquals(Optional.empty(), commandWithSeed(seed));
    }

    @Test
    void aCopiedRecipeReplacesNoOtherFileAndIsNotWrittenTwice() throws IOException {
        Path stem = folder.resolve("grid");
        Path first = Exports.keep(stem, new byte[] {1});
        Path second = Exports.keep(stem, new byte[] {2});
        assertEquals(first, Exports.keep(stem, new byte[] {1}));
        assertArrayEquals(new byte[] {1}, Files.readAllBytes(first));
        assertArrayEquals(new byte[] {2}, Files.readAllBytes(second));
    }

    private static Optional<String> commandWithSeed(String seed) {
        return Snippets.command(Draft.of(Requests.of("grid", null, null, "seed=" + seed)));
    }

    @Test
    void everySliderStaysWithinItsParameter() {
        for (Generator<?> generator : Catalog.load().generators()) {
            for (Param<?, ?> param : generator.params()) {
                SliderScale.of(param)
                        .ifPresent(scale -> IntStream.rangeClosed(0, 200).forEach(step -> {
                            double value = SliderScale.ends(
                                            param.parse(scale.textAt(step / 200.0)) instanceof Double number
                                                    ? NumberType.text(number)
                                                    : scale.textAt(step / 200.0))
                                    .sum();
                            assertTrue(
                                    value >= scale.min()
                                            && value <= scale.max()
                                            && (step < 200 || value == scale.max())
                                            && (step > 0 || value == scale.min()),
                                    param + " " + value);
                        }));
            }
        }
    }
}
