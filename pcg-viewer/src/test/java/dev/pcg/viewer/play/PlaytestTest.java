package dev.pcg.viewer.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.data.BadInputException;
import dev.pcg.gl.Desktop;
import dev.pcg.io.RecipeFile;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class PlaytestTest {
    @TempDir
    Path folder;

    /** Plays with a script in place of the launcher, found as it would be from a package's jar. */
    private String play(String script, String... settings) throws IOException {
        Files.writeString(folder.resolve("pcg"), script);
        Draft draft = Draft.of(Requests.of("dungeon", null, null, settings));
        try (Session session = new Session(draft, () -> {}, scene -> {});
                Playtest playtest = new Playtest(
                        session, () -> Launcher.above(folder.resolve("lib/graphics/pcg-viewer.jar")), () -> {})) {
            playtest.start();
            while (playtest.isRunning() || playtest.worker().current().isPresent()) {
                Desktop.pause(10);
                playtest.worker().collect();
            }
            return session.message();
        }
    }

    @Test
    void theGameIsGivenTheLevelAsItIsNow() throws IOException {
        String[] settings = {"seed=it's $5", "plan=../samples/plans/barracks.json", "floors=2"};
        assertEquals("", play("[ \"$1 $2\" = \"play --level\" ] && cp \"$3\" \"${0%/*}/given.json\"", settings));
        assertEquals(
                Draft.of(Requests.of("dungeon", null, null, settings))
                        .recipe()
                        .recipe()
                        .generate()
                        .hash(),
                RecipeFile.read(folder.resolve("given.json"), Catalog.load())
                        .recipe()
                        .generate()
                        .hash());
    }

    @Test
    void aFailureIsToldInTheGamesOwnWords() throws IOException {
        assertEquals(
                "Ascent could not fly this level: it ended with status 1\npcg: building needs Maven",
                play("echo 'pcg: building needs Maven' >&2; exit 1", "seed=1"));
        assertTrue(play("", "seed=1", "rooms=-1").startsWith("Ascent could not fly this level: rooms"));
        assertTrue(assertThrows(BadInputException.class, () -> Launcher.above(folder.getRoot()))
                .getMessage()
                .contains("pcg play --level"));
    }
}
