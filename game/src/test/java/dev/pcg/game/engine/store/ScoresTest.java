package dev.pcg.game.engine.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.gl.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresTest {
    private final List<String> remarks = new ArrayList<>();

    @TempDir
    Path folder;

    /** Adds scores as fast as it can, from when it is told to. */
    public static void main(String[] args) throws IOException {
        Scores scores = new Scores(new UserFolder(Path.of(args[0])), System.err::println);
        scores.add(score(0, 0));
        System.out.println();
        System.in.read();
        IntStream.range(1, 40).forEach(levels -> scores.add(score(levels, 0)));
    }

    @Test
    void twoGamesThatWriteAtOnceLoseNoScore() throws IOException {
        ProcessBuilder game = new ProcessBuilder(Jvm.command(ScoresTest.class, folder.toString()));
        List<Process> games = List.of(game.start(), game.start());
        for (Process each : games) {
            each.getInputStream().read();
        }
        for (Process each : games) {
            each.getOutputStream().close();
        }
        games.forEach(each -> assertEquals(0, each.onExit().join().exitValue()));
        assertEquals(80, open().best("classic").size());
    }

    @Test
    void twoWindowsKeepEachOthersScoresInOrder() {
        Scores one = open();
        Scores other = open();
        one.add(score(2, 500));
        other.add(score(5, 900));
        one.add(score(2, 400));
        assertEquals(List.of(score(5, 900), score(2, 400), score(2, 500)), open().best("classic"));
        assertEquals(List.of(), remarks);
    }

    @Test
    void eachDamagedFileIsSetAsideWhole() throws IOException {
        for (String damaged : List.of("{\"format\": 1, \"scores\": [{\"mo", "")) {
            Files.writeString(folder.resolve("scores.json"), damaged);
            open().add(score(1, 1));
        }
        assertEquals("{\"format\": 1, \"scores\": [{\"mo", Files.readString(folder.resolve("scores.json.damaged")));
        assertTrue(remarks.get(1).endsWith("set aside as scores.json.damaged_2"), remarks.get(1));
        assertEquals(List.of(score(1, 1)), open().best("classic"));
    }

    @Test
    void aLaterReleasesFileIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("scores.json"), "{\"format\": 2}");
        open().add(score(1, 1));
        assertEquals("{\"format\": 2}", Files.readString(folder.resolve("scores.json")));
        assertTrue(remarks.get(0).contains("left as it is"));
    }

    @Test
    void eachPlatformHasItsUsualFolder() {
        Path home = Path.of("home");
        assertEquals(
                Path.of("roaming/Ascent"),
                UserFolder.of("Windows 11", home, Map.of("APPDATA", "roaming")).path());
        assertEquals(
                Path.of("home/Library/Application Support/Ascent"),
                UserFolder.of("Mac OS X", home, Map.of()).path());
        assertEquals(
                Path.of("home/.local/share/ascent"),
                UserFolder.of("Linux", home, Map.of("XDG_DATA_HOME", "")).path());
    }

    private Scores open() {
        return new Scores(new UserFolder(folder), remarks::add);
    }

    private static Scores.Score score(int levels, int ticks) {
        return new Scores.Score("classic", "\"cave\" é", 0, levels, 3, ticks, "2027-01-01");
    }
}
