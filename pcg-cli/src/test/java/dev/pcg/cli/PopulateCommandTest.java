package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PopulateCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tunnels", "grid", "dungeon"})
    void exportsHoldThePopulationInPlaceOfThePool(String generator) throws IOException {
        run(generator + " --seed 1 -o ~/pool.json").result();
        run("populate ~/pool.json -o ~/cast.json -o ~/a.glb --level ~/a.json").result();
        run(generator + " --seeds 1..2 --populate -o ~/{seed}.glb -o ~/{seed}.json")
                .result();
        assertTrue(run("inspect ~/pool.json --json").result().contains("\"sound\": true"));
        long chosen = count("\"kind\": \"enemy\"", "cast.json");
        assertTrue(chosen > 0 && chosen < count("\"kind\": \"enemy\"", "pool.json"));
        assertEquals(chosen, count("\"kind\": \"enemy\"", "a.json"));
        assertEquals(chosen, count("\"name\":\"spawn_enemy", "a.glb"));
        assertEquals(chosen, count("\"properties\":{\"difficulty\":", "a.glb"));
        assertArrayEquals(Files.readAllBytes(folder.resolve("a.glb")), Files.readAllBytes(folder.resolve("1.glb")));
        assertEquals(Files.readString(folder.resolve("a.json")), Files.readString(folder.resolve("1.json")));
        assertTrue(
                run(generator + " --recipe ~/a.json -o ~/again.json").err().contains("is not what its recipe gives"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-o ~/a.json --level ~/a.json|a.json",
                "-o ~/a.json --level ~/a.gbl|gbl",
                "-o ~/a.json --level ~/pool.json|is an input",
                "-o ~/a.glb --table space|add -o FILE.json"
            })
    void aRefusalWritesNothing(String flags, String words) throws IOException {
        run("tunnels --seed 1 -o ~/pool.json").result();
        Run refused = run("populate ~/pool.json " + flags);
        assertTrue(refused.status() == 2 && refused.err().contains(words), refused.err());
        assertEquals(List.of("pool.json"), Run.filesIn(folder));
    }

    private long count(String text, String file) throws IOException {
        return Pattern.compile(text, Pattern.LITERAL)
                .matcher(Files.readString(folder.resolve(file), ISO_8859_1))
                .results()
                .count();
    }

    private Run run(String line) {
        return Run.of(folder, line);
    }
}
