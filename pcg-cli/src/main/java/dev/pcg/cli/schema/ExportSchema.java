package dev.pcg.cli.schema;

import dev.pcg.Generator;
import dev.pcg.data.DataWriter;
import dev.pcg.io.Descriptions;

/** The JSON Schema of a generator's exports. */
public final class ExportSchema {
    public static final String DIALECT = "https://json-schema.org/draft/2020-12/schema";

    private ExportSchema() {}

    public static void write(Generator<?> generator, DataWriter out) {
        out.beginObject().name("$schema").value(DIALECT);
        out.name("title").value("A pcg export of " + generator.id());
        ObjectType.OBJECT
                .with("format", JsonType.INTEGER, "The version of this layout")
                .with("recipe", recipeOf(generator), "All that it takes to make the content again")
                .with("hash", JsonType.HASH, "The SHA-256 of the content")
                .with("metrics", JsonType.NUMBER.byName(), "Measures of the content, which pcg search can look for")
                .with("content", contentOf(generator), "What was made. Points are x, y and z in metres, with +y up")
                .write(out);
        out.endObject();
    }

    static JsonType recipeOf(Generator<?> generator) {
        return out -> Descriptions.writeSavedRecipe(generator, out);
    }

    private static JsonType contentOf(Generator<?> generator) {
        return switch (generator.id()) {
            case "tunnels" -> LevelContent.TUNNELS;
            case "grid" -> LevelContent.GRID;
            case "dungeon" -> LevelContent.DUNGEON;
            case "cave" -> LevelContent.CAVE;
            case "ship" -> ModelContent.SHIP;
            case "crystal" -> ModelContent.CRYSTAL;
            case "planet" -> GlobeContent.PLANET;
            case "asteroid" -> GlobeContent.ASTEROID;
            case "galaxy" -> SpaceContent.GALAXY;
            case "system" -> SpaceContent.SYSTEM;
            case "item" -> ItemContent.ITEM;
            // A plugin's content may be anything.
            default -> out -> {};
        };
    }
}
