package dev.pcg.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.cli.Main;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.gl.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
    private record Result(int status, String out, String err) {}

    @TempDir
    Path folder;

    @Test
    void headlessPrintsOneLineThatItsReplayRepeats() throws IOException {
        Result played = play("--seed 7 --bot --headless --levels 1 --record a.replay");
        assertEquals(0, played.status, played.err);
        assertTrue(
                played.out.matches(
                        "\\{\"outcome\":\"cleared\",\"ticks\":\\d+,\"levelsCleared\":1,\"stateHash\":\"\\w{16}\".*\"enemyDestroyed\":[1-9].*}}\n"),
                played.out);
        assertEquals(played, play("--replay a.replay --headless"));
        assertTrue(play("--replay a.replay --headless --ticks 50")
                .out
                .startsWith("{\"outcome\":\"stopped\",\"ticks\":50,"));

        byte[] bytes = Files.readAllBytes(folder.resolve("a.replay"));
        bytes[bytes.length / 2]++;
        Files.write(folder.resolve("a.replay"), bytes);
        Result damaged = play("--replay a.replay --headless");
        assertEquals(List.of(2, ""), List.of(damaged.status, damaged.out));
        assertTrue(damaged.err.contains("a.replay is damaged after tick"), damaged.err);
    }

    @Test
    void onlyALevelCanBeFlown() throws IOException {
        Files.writeString(folder.resolve("a.json"), "{\"generator\": \"ship\"}");
        Result refused = play("--level a.json --bot --headless");
        assertEquals(2, refused.status);
        assertTrue(refused.err.contains("a.json: it is a recipe for ship"), refused.err);
    }

    /** The second would open a window. */
    @ParameterizedTest
    @ValueSource(strings = {"--headless --ticks 5", "--bot"})
    void aRecordingNeverReplacesAnotherKindOfFile(String words) throws IOException {
        Path table = Files.writeString(folder.resolve("loot.json"), "{}");
        Result result = play(words + " --record loot.json");
        assertEquals(List.of(2, "{}"), List.of(result.status, Files.readString(table)));
        assertTrue(result.err.contains("loot.json exists and is not a replay"), result.err);
    }

    @ParameterizedTest
    @CsvSource({
        "--headless, would never end",
        "--mode clasic --headless --bot, classic",
        "--replay absent --headless, no such file",
        "--replay a --seed 1, cannot go with --replay",
        "--level absent.json --bot --headless, no such file",
        "--level a --mode drift --bot --headless, cannot go with the mode drift",
        "--levels 0 --bot --headless, --levels",
        "--record a.png --screenshot ./a.png, both name",
        "--set qualty=low, quality",
        "--set quality=best --screenshot a.png, high"
    })
    void badFlagsAreNamed(String words, String said) throws IOException {
        Result result = play(words);
        assertEquals(2, result.status, result.err);
        assertTrue(result.err.contains(said), result.err);
    }

    @Test
    @Tag("slow")
    void aKilledRunLeavesAReplayThatPlays() throws IOException {
        Path file = folder.resolve("a.replay");
        Process process = start("--seed 1 --headless --ticks 2000000000 --record a.replay", Map.of());
        while (process.isAlive() && file.toFile().length() < 20_000) {
            dev.pcg.gl.Desktop.pause(20);
        }
        process.destroyForcibly().onExit().join();
        Result result = play("--replay a.replay --headless");
        assertEquals(0, result.status, result.err);
        assertTrue(result.out.matches("(?s).*\"ticks\":\\d{4,}.*"), result.out);
    }

    @Test
    @Tag("slow")
    void aFightLooksTheSameOnOpenGl41() throws IOException {
        dev.pcg.gl.Graphics.headless(400, 400).close();
        Simulation simulation = Runs.loaded(42, 0);
        Run run = Runs.byBot(simulation, Run.Observer.NONE);
        while (simulation.count(CoreEvent.ENEMY_DESTROYED) == 0) {
            run.step();
        }
        String words = "--seed 42 --bot --window 640x400 --ticks " + (simulation.tick() + 8) + " --screenshot ";
        assertEquals(new Result(0, "", ""), play(words + "new.png"));
        assertEquals(
                new Result(0, "", ""),
                finish(start(
                        words + "old.png",
                        Map.of("MESA_GL_VERSION_OVERRIDE", "4.1", "MESA_GLSL_VERSION_OVERRIDE", "410"))));
        int[] newer = pixels("new.png");
        int[] older = pixels("old.png");
        assertTrue(Arrays.stream(newer).distinct().count() > 5000);
        assertTrue(IntStream.range(0, newer.length)
                        .filter(i -> Math.abs((newer[i] >> 8 & 255) - (older[i] >> 8 & 255)) > 8)
                        .count()
                < 200);
    }

    private int[] pixels(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile()).getRGB(0, 0, 640, 400, null, 0, 640);
    }

    private Result play(String words) throws IOException {
        return finish(start(words, Map.of()));
    }

    private static Result finish(Process process) throws IOException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Result(
                process.onExit().join().exitValue(),
                out,
                err.lines()
                        .filter(line -> line.startsWith("pcg") || line.contains("Exception"))
                        .collect(Collectors.joining("\n")));
    }

    private Process start(String words, Map<String, String> environment) throws IOException {
        List<String> command = Jvm.command(Main.class, ("play " + words).split(" "));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(environment);
        builder.environment().put("ASCENT_HOME", folder.toString());
        return builder.start();
    }
}
