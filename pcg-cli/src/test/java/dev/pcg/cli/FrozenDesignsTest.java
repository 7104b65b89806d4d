package dev.pcg.cli;

import static dev.pcg.cli.FrozenFilesTest.assertHolds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Catalog;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Documents;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A designer's files, and the recipes that hold them, as they were first released. Add files here and never edit one. */
class FrozenDesignsTest {
    static final Path DESIGN = FrozenFilesTest.FROZEN.resolve("design");

    private static final String PLANNED = "--plan ~/plan.json --templates ~/library.json";
    private static final String DUNGEON = "1b0655a42cce908a2410a8a1dc2d26ade9c0968eff51134e60e2d15b0d6f1338";

    @ParameterizedTest
    @ValueSource(strings = {PLANNED, "--map ~/map.txt", "--map ~/map.tmx"})
    void aPlanAndItsMapsGiveTheirDungeon(String flags) {
        assertEquals(DUNGEON, hashOf("dungeon --seed 1 " + flags));
    }

    @Test
    void aTilesetDrawsAMapThatIsReadBack(@TempDir Path folder) {
        Path map = folder.resolve("map.tmx");
        Run.of(DESIGN, "dungeon --seed 1 " + PLANNED + " --tsx ~/cave.tsx -o " + map)
                .result();
        assertEquals(DUNGEON, hashOf("dungeon --seed 1 --map " + map));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon " + PLANNED, "cave --plan ~/cave-plan.json --chamber-size 10 --voxel 1"})
    void anArrangementIsWrittenAgainAsItWasRead(String command) {
        String file = command.split(" ", 2)[0] + ".arrangement.json";
        assertHolds(
                DataFiles.readJson(DESIGN.resolve(file)),
                printed(command + " --arrangement ~/" + file + " --format arrangement.json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"edited-dungeon.json", "drawn-dungeon.json", "edited-cave.json"})
    void aRecipeThatHoldsADesignGivesItsLevelAndLosesNothing(String name) {
        DataNode saved = DataFiles.readJson(DESIGN.resolve(name));
        RecipeFile<?> file = RecipeFile.read(DESIGN.resolve(name), Catalog.load());
        assertEquals(List.of(), file.notices());
        assertEquals(saved.required("hash").text(), file.recipe().generate().hash());
        byte[] again = JsonWriter.bytes(
                JsonWriter.Layout.ONE_LINE, out -> Documents.write(file.recipe(), DESIGN.resolve(name), out));
        assertHolds(
                saved.required("recipe"),
                DataFiles.readJson(new ByteArrayInputStream(again), name).required("recipe"));
    }

    @Test
    void aThemeWithEveryFieldLosesNone() {
        assertHolds(DataFiles.readJson(DESIGN.resolve("theme.json")), printed("theme ~/theme.json"));
    }

    @Test
    void aKitStillBuildsItsLevel() {
        DungeonLevel level = RecipeFile.read(DESIGN.resolve("edited-dungeon.json"), new Dungeon())
                .recipe()
                .with(Dungeon.RAMPS, 0.0)
                .generate();
        assertEquals(
                List.of("ceiling.glb", "crate.glb", "door.glb", "doorway.glb", "stairs.glb", "wall.glb"),
                level.scene().orElseThrow().instances().stream()
                        .map(instance -> instance.model().name())
                        .filter(name -> name.endsWith(".glb"))
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static String hashOf(String command) {
        return printed(command).required("hash").text();
    }

    private static DataNode printed(String command) {
        return DataFiles.readJson(
                new ByteArrayInputStream(Run.of(DESIGN, command).result().getBytes(UTF_8)), command);
    }
}
