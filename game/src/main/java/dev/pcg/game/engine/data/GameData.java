package dev.pcg.game.engine.data;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Level;
import dev.pcg.param.Param;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** The game's data files, which are JSON resources under {@code data/}. */
public final class GameData {
    private GameData() {}

    public static DataNode read(String name) {
        String file = "data/" + name + ".json";
        try (InputStream in = GameData.class.getResourceAsStream("/" + file)) {
            return DataFiles.readJson(Objects.requireNonNull(in, file), file);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** The object that a file holds under a constant's name. Any field but those listed is refused. */
    public static DataNode entry(String file, Enum<?> constant, String... fields) {
        DataNode entry = read(file).required(Names.of(constant));
        entry.allowOnly(fields);
        return entry;
    }

    /** Sets each parameter that an object names, as a recipe holds it. */
    public static <T extends Content> Recipe<T> withParams(Recipe<T> recipe, DataNode params) {
        Recipe<T> changed = recipe;
        for (String name : params.fields().keySet()) {
            Param<T, ?> param = Names.find("parameter", name, recipe.generator().params(), Param::name);
            changed = withParam(changed, param, params.required(name));
        }
        return changed;
    }

    private static <T extends Content, V> Recipe<T> withParam(Recipe<T> recipe, Param<T, V> param, DataNode value) {
        return recipe.with(param, param.type().load(value));
    }

    /** The recipe of a level, as a save or a replay holds it. */
    public static Recipe<?> levelRecipe(DataNode node) {
        return node.convert(
                any -> requireLevel(RecipeFile.read(Path.of(node.place().file()), node, Catalog.load())
                        .recipe()));
    }

    /** Refuses the recipe of anything else, and of a level that is too large to mesh. */
    public static Recipe<?> requireLevel(Recipe<?> recipe) {
        if (!Level.class.isAssignableFrom(recipe.generator().type())) {
            throw new BadInputException(
                    "it is a recipe for " + recipe.generator().id() + ", which makes no level");
        }
        recipe.check().checkMeshBudget();
        return recipe;
    }
}
