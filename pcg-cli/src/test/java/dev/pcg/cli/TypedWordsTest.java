package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.cli.console.TypedWords;
import dev.pcg.data.BadInputException;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedWordsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tunnels --seed '42'",
                "tunnels --seed='42'",
                "tunnels --seed \u201842\u2019",
                "tunnels --seed \u201C42\u201D",
                "tunnels --seed 1 -o '~/a.json'",
                "view ship --seed '42'",
                "loot drop --seed '42'",
                "play --headless --seed '42'",
                "play --headless --record '~/a.replay'",
                "search tunnels --where 'loops=2'"
            })
    void quotesThatTheShellLeftAreRefused(String line) throws IOException {
        Run run = Run.of(folder, line);
        assertEquals(List.of(2, "", List.of()), List.of(run.status(), run.out(), Run.filesIn(folder)));
        assertTrue(run.err().contains("use plain double quotes"), run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"'tis", "miners'", "rock'n'roll", "'"})
    void anApostropheIsPartOfItsSeed(String seed) {
        String export = Run.of(List.of("tunnels", "--seed", seed)).result();
        assertTrue(export.contains(Tunnels.recipe(seed).generate().hash()));
        assertEquals(List.of(seed), fromCmd('"' + seed + '"'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tunnels --seed 'deep core'", "tunnels --seed 'a", "tunnels --seed='a"})
    void aSingleQuoteThatCmdCutShortIsRefused(String line) {
        assertThrows(BadInputException.class, () -> fromCmd(line));
    }

    @Test
    void aFileNameThatTheLocaleDamagedIsRefused() {
        Run run = Run.of(folder, "tunnels -o ~/caf\uFFFD.json");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("use a UTF-8 locale"), run.err());
    }

    @Test
    void aWindowsCommandLineIsSplitAsOtherProgramsSplitIt() {
        assertEquals(List.of("a b", "c", "", "d*"), fromCmd(" \"a b\"\tc  \"\" d* "));
        assertEquals(List.of("C:\\maps\\\\a.obj", "--seed=x y"), fromCmd("C:\\maps\\\\a.obj --seed=\"x y\""));
        assertEquals(List.of("a\\\"b", "c"), fromCmd("a\\\\\\\"b c"));
        assertEquals(List.of("a\\\\b c"), fromCmd("a\\\\\\\\\"b c\""));
        assertEquals(List.of("say \"no\" twice"), fromCmd("\"say \"\"no\"\" twice"));
    }

    @Test
    void anyWordsSurviveEitherWindowsLauncher() {
        List<String> letters = List.of("a", " ", "\\", "\"", "'", "?", "*", "\u0103", "\u5751", "\uD83D\uDE80");
        Rng rng = new Rng(1);
        for (int round = 0; round < 2000; round++) {
            List<String> words = Stream.generate(() -> Stream.generate(() -> rng.pick(letters))
                            .limit(rng.between(0, 6))
                            .collect(Collectors.joining()))
                    .limit(rng.between(0, 4))
                    .toList();
            String line = words.stream()
                    .map(word -> word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)$", "$1$1"))
                    .map(word -> '"' + word + '"')
                    .collect(Collectors.joining(" "));
            assertEquals(words, fromCmd(line), line);
            String separated = words.stream().map(word -> "\u001F" + word).collect(Collectors.joining());
            assertEquals(words, TypedWords.of(List.of(), Map.of(TypedWords.WORDS, separated), true));
        }
    }

    @Test
    void withNoLauncherAQuestionMarkIsInDoubtOnWindowsOnly() {
        List<String> args = List.of("tunnels", "--seed", "??");
        assertThrows(BadInputException.class, () -> TypedWords.of(args, Map.of(), true));
        assertEquals(args, TypedWords.of(args, Map.of(TypedWords.COMMAND_LINE, "list"), false));
    }

    private static List<String> fromCmd(String line) {
        return TypedWords.of(List.of(), Map.of(TypedWords.COMMAND_LINE, line), true);
    }
}
