package dev.pcg.viewer.session;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.gl.Desktop;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReloadTest {
    private static final String CELL = "#####\n#...#\n#...#\n#...#\n#####\n";

    @TempDir
    Path folder;

    /** The last column is the file to change, or its folder. */
    @ParameterizedTest
    @CsvSource({
        "dungeon, plan, plans, barracks.json, rooms",
        "dungeon, templates, rooms, crypt.json, crypt.json",
        "dungeon, kit, kits/keep, kit.json, wall.glb",
        "tunnels, theme, themes, sandstone.json, sandstone.json",
        "item, table, loot/emberdeep, '', bases.csv"
    })
    void aChangeToAnyFileBehindADraftIsNoticed(String id, String param, String sample, String named, String changed)
            throws IOException {
        Path source = Path.of("../samples", sample);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(source.relativize(file)));
            }
        }
        List<Path> inputs = Draft.of(Requests.of(id, null, null, "seed=1", param + "=" + folder.resolve(named)))
                .recipe()
                .inputs();
        FileWatch watch = new FileWatch();
        watch.succeed(inputs);
        assertFalse(watch.hasChanged());
        Files.writeString(
                inputs.stream()
                        .filter(file -> file.startsWith(folder.resolve(changed)) && Files.isRegularFile(file))
                        .findFirst()
                        .orElseThrow(),
                " ",
                StandardOpenOption.APPEND);
        assertTrue(watch.hasChanged());
    }

    @Test
    void aFileThatWasNeverReadWellIsTriedAgainOnceItIsMended() throws IOException {
        Path plan = Files.writeString(folder.resolve("plan.json"), """
                {"templates": [{"id": "cell", "file": "cell.txt"}],
                 "rooms": [{"id": "a", "role": "entrance"}, {"id": "b", "role": "exit", "templates": ["cell"]}],
                 "links": [{"from": "a", "to": "b"}]}""");
        Draft draft = Draft.of(Requests.of("dungeon", null, null, "seed=1", "theme=plain", "plan=" + plan));
        try (Session session = new Session(draft, () -> {}, scene -> {})) {
            session.regenerate();
            await(session, () -> session.message().contains("cell.txt"));
            Files.writeString(folder.resolve("cell.txt"), CELL.replace("#...#", "#.?.#"));
            await(session, () -> session.message().contains("?"));
            Files.writeString(folder.resolve("cell.txt"), CELL);
            await(session, () -> session.scene().isPresent());
            assertTrue(session.reloads() <= 4, session.reloads() + " reloads");
        }
    }

    private static void await(Session session, BooleanSupplier done) {
        for (int tries = 0; !done.getAsBoolean(); tries++) {
            assertTrue(tries < 6000, session.message());
            Desktop.pause(10);
            session.worker().collect();
            session.reloadChangedFiles();
        }
    }
}
