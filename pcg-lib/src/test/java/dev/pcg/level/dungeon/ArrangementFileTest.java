package dev.pcg.level.dungeon;

import static dev.pcg.level.dungeon.EditingTest.SEEDS;
import static dev.pcg.level.dungeon.EditingTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits as they are stored: in a recipe, and in a file of their own. */
class ArrangementFileTest {
    @TempDir
    Path folder;

    @Test
    void editsSurviveTheirFiles() throws IOException {
        DungeonLevel first = Dungeon.recipe(7).preset("keep").generate();
        LayoutRoom boss = first.layout().room("boss");
        DungeonLevel level = first.withPaint(Paint.of(Brush.SPAWN, "a:b@1/2", 0, 0)
                        .at(boss.label().x(), boss.label().y(), boss.floor()))
                .withLocked("boss")
                .recipe()
                .withSeed(8)
                .generate();
        Export.write(level, folder.resolve("saved.json"));
        assertEquals(
                level.hash(),
                RecipeFile.read(folder.resolve("saved.json"), new Dungeon())
                        .recipe()
                        .generate()
                        .hash());

        Path file = folder.resolve("a.arrangement.json");
        Export.write(first, file);
        Recipe<DungeonLevel> given = RecipeFile.withText(first.recipe(), Dungeon.ARRANGEMENT, file.toString());
        assertEquals(first.arrangement(), given.get(Dungeon.ARRANGEMENT));
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("\"x\": \\d+", "\"x\": 1000000")
                        .replaceFirst("\"y\": \\d+", "\"y\": 1000000"));
        assertRefused("too far apart", () -> RecipeFile.withText(given, Dungeon.ARRANGEMENT, file.toString()));
    }

    @Test
    void aDamagedArrangementIsMendedOrRefused() throws IOException {
        Path file = folder.resolve("a.arrangement.json");
        Recipe<DungeonLevel> recipe = Recipes.typed(Dungeon.recipe(3), "rooms=8 floors=2");
        Export.write(recipe.generate(), file);
        String whole = Files.readString(file);
        List<MatchResult> numbers =
                Pattern.compile("(?<=[ \\[])[0-9]+").matcher(whole).results().toList();
        Rng rng = recipe.seed().rng();
        int mended = 0;
        for (int i = 0; i < 20 * SEEDS; i++) {
            MatchResult number = rng.pick(numbers);
            int other = rng.chance(0.7) ? Integer.parseInt(number.group()) + rng.between(-2, 2) : rng.below(200);
            Files.writeString(file, whole.substring(0, number.start()) + other + whole.substring(number.end()));
            try {
                Dungeons.checkPlan(RecipeFile.withText(recipe, Dungeon.ARRANGEMENT, file.toString())
                        .generate());
                mended++;
            } catch (ParamException refused) {
                assertEquals("arrangement", refused.param());
            }
        }
        assertTrue(mended > 5 * SEEDS, mended + " were mended");
    }

    /** Guards the digests by which a stored arrangement is known to suit a recipe. */
    @Test
    void aStoredArrangementStillHolds() {
        DungeonLevel level = Recipes.typed(
                        Dungeon.recipe(2),
                        "plan=entrance,exit arrangement=src/test/resources/two-rooms.arrangement.json")
                .generate();
        assertEquals(level.recipe().get(Dungeon.ARRANGEMENT), level.arrangement());
        assertNotEquals(
                level.layout(),
                Recipes.typed(Dungeon.recipe(2), "plan=entrance,exit")
                        .generate()
                        .layout());
    }
}
