package dev.pcg.viewer.open;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
    @ParameterizedTest
    @CsvSource({
        "cave, plans/barracks.json, cave, plan",
        "ship, plans/barracks.json, dungeon, plan",
        "ship, rooms/crypt.json, dungeon, templates",
        "tunnels, themes/sandstone.json, tunnels, theme",
        "tunnels, kits/keep/kit.json, dungeon, kit",
        "tunnels, maps/cellar.txt, dungeon, map",
        "tunnels, tile-sets/station.json, grid, tile-set",
        "tunnels, loot/starter.json, item, table",
        "tunnels, loot/emberdeep, item, table",
        "ship, recipes/boss-mine.json, tunnels, "
    })
    void eachKindOfFileFindsItsUse(String shown, String name, String generator, String param) {
        Path file = Path.of("../samples", name);
        Draft opened = FileKinds.opened(file, Draft.of(Requests.of(shown, null, null, "seed=7")), "7", Catalog.load());
        assertEquals(generator, opened.generator().id());
        assertEquals(
                file.toString(),
                param == null ? opened.file().toString() : opened.settings().get(param));
        assertTrue(opened.recipe().inputs().contains(file));
    }

    @Test
    void aFolderListsItsFoldersFirstAndOnlyWhatOpens(@TempDir Path folder) throws IOException {
        for (String name : List.of("b.GLB", "A.json", ".hidden.json", "notes.doc")) {
            Files.createFile(folder.resolve(name));
        }
        Files.createDirectory(folder.resolve("zoo"));
        assertEquals(
                List.of("zoo", "A.json", "b.GLB"),
                Folder.list(folder).items().stream().map(Folder.Item::name).toList());
        assertEquals(1, Folder.list(folder).matching("glb").size());
        assertTrue(Folder.list(folder.resolve("gone")).fault().contains("gone"));
    }
}
