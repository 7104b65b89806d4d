package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.GoldenRecipes;
import dev.pcg.Recipes;
import dev.pcg.crystal.Crystals;
import dev.pcg.data.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipeTextTest {
    private static final Catalog CATALOG = Catalog.load();

    @Test
    void everyPresetComesBackFromItsText() {
        GoldenRecipes.ofPresets().forEach((key, recipe) -> {
            String json = Documents.toJson(recipe);
            RecipeFile<?> read = RecipeFile.fromJson(json, CATALOG);
            assertEquals(json, Documents.toJson(read.recipe()), key);
            assertEquals(List.of(), read.notices(), key);
        });
    }

    @Test
    void anExportGivesItsRecipe() {
        Content crystal = Crystals.recipe(3).generate();
        assertEquals(
                crystal.hash(),
                RecipeFile.fromJson(Recipes.json(crystal), CATALOG)
                        .recipe()
                        .generate()
                        .hash());
    }

    @Test
    void noFileIsOpened() {
        String table = "src/main/resources/dev/pcg/item/space.json";
        assertTrue(Files.exists(Path.of(table)));
        for (String value : List.of("\"" + table + "\"", "{\"source\": \"" + table + "\"}")) {
            assertEquals(
                    "opens none; put its contents here",
                    refusal("{\"generator\": \"item\", \"params\": {\"table\": " + value + "}}")
                            .replaceFirst(".* as text ", ""));
        }
        String plan = "{\"rooms\": [{\"id\": \"a\"}], \"links\": [], \"templates\": [\"rooms.json\"]}";
        assertTrue(refusal("{\"generator\": \"dungeon\", \"params\": {\"plan\": " + plan + "}}")
                .contains("templates"));
    }

    private static String refusal(String json) {
        return assertThrows(BadInputException.class, () -> RecipeFile.fromJson(json, CATALOG))
                .getMessage();
    }
}
