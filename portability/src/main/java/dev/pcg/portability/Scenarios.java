package dev.pcg.portability;

import static dev.pcg.GoldenRecipes.typed;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Catalog;
import dev.pcg.ContentHash;
import dev.pcg.GoldenRecipes;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.director.Director;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Documents;
import dev.pcg.io.GlbOptions;
import dev.pcg.io.GlbWriter;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.ObjWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.DropTable;
import dev.pcg.item.Item;
import dev.pcg.item.Loot;
import dev.pcg.item.LootTable;
import dev.pcg.item.Pity;
import dev.pcg.item.Request;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.nav.Access;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.TileLayer;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Texture;
import dev.pcg.space.Elements;
import dev.pcg.space.Orbit;
import dev.pcg.texture.TexturePattern;
import dev.pcg.texture.TextureRecipe;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** What a game does besides generating a preset. Each gives a digest, which must be the same in Node as on the JVM. */
final class Scenarios {
    private Scenarios() {}

    static Map<String, Supplier<String>> all() {
        Map<String, Consumer<DataWriter>> all = new LinkedHashMap<>();
        all.put("arithmetic", Arithmetic::write);
        all.put("seeds", Scenarios::seeds);
        all.put("recipes as JSON", Scenarios::recipes);
        all.put("bad recipes", Scenarios::badRecipes);
        all.put("loot", Scenarios::loot);
        all.put("odds", Scenarios::odds);
        all.put("director", Scenarios::director);
        all.put("walking and tiles", Scenarios::dungeon);
        all.put("orbits", Scenarios::orbits);
        all.put("textures", Scenarios::textures);
        all.put("exports", Scenarios::exports);
        Map<String, Supplier<String>> digests = new LinkedHashMap<>();
        all.forEach((key, scenario) -> digests.put(key, () -> ContentHash.of(scenario)));
        return digests;
    }

    private static void seeds(DataWriter out) {
        for (String text : List.of(
                "e\u0301t\u00e9", "\u00a0deep\u2003core\u3000", "\ud83d\udc09", "18446744073709551615", "+007")) {
            out.value(Seed.of(text).bits()).value(Seed.of(text).toString());
        }
    }

    private static void recipes(DataWriter out) {
        Catalog catalog = Catalog.load();
        GoldenRecipes.ofPresets().values().forEach(recipe -> {
            String json = Documents.toJson(recipe);
            out.value(json)
                    .value(Documents.toJson(RecipeFile.fromJson(json, catalog).recipe()));
        });
        String typed =
                "\ufeff{ // by hand\r\n\"seed\": \"h\u00f6hle\", \"params\": {\"rooms\": \"3..4\", \"tunnel-width\": 4.1,}}";
        out.value(RecipeFile.fromJson(typed, Tunnels.recipe(1).generator())
                .recipe()
                .generate()
                .hash());
    }

    private static void badRecipes(DataWriter out) {
        for (String json : List.of(
                "{\"generator\": \"tunels\"}",
                "{\"generator\": \"grid\", \"params\": {\"width\": -1}}",
                "{\"generator\": \"item\", \"params\": {\"table\": \"mine.json\"}}",
                "{\"generator\": \"grid\"",
                "[1e999999999999]")) {
            try {
                out.value(RecipeFile.fromJson(json, Catalog.load()).hasSeed());
            } catch (BadInputException refused) {
                out.value(refused.getMessage());
            }
        }
    }

    private static void loot(DataWriter out) {
        for (LootTable bundled : List.of(LootTable.fantasy(), LootTable.space())) {
            LootTable table = LootTable.read(parse(json(bundled::write)));
            out.value(table.hash());
            Pity pity = Pity.NONE;
            for (DropTable drop : table.contents().drops()) {
                for (int kill = 0; kill < 10; kill++) {
                    Loot loot = table.source(drop.id(), 12).withLuck(0.5).roll(Seed.of(kill), pity);
                    pity = loot.pity();
                    loot.items()
                            .forEach(item -> out.texts(item.statLines())
                                    .texts(item.affixLines())
                                    .value(new String(json(item::write), UTF_8)));
                }
            }
            Item item = table.roller(new Request("", "rare", 20, 0)).roll(Seed.of(1));
            table.crafting()
                    .rerollAll(Item.read(parse(json(item::write))), Seed.of(2))
                    .write(out);
        }
    }

    private static void odds(DataWriter out) {
        LootTable table = LootTable.fantasy();
        table.roller(new Request("weapon", "", 8, 0)).odds().write(out);
        table.source(table.contents().drops().get(0).id(), 8)
                .chanceOf("rarity = rare")
                .write(out);
    }

    private static void director(DataWriter out) {
        for (Recipe<? extends Level> recipe : List.of(Tunnels.recipe(3), Grid.recipe(3))) {
            Level level = recipe.generate();
            out.value(Director.ADAPTIVE.populate(level).applyTo(level).hash());
        }
    }

    private static void dungeon(DataWriter out) {
        DungeonLevel level =
                typed(Dungeon.recipe(4).preset("keep"), "theme=plain").generate();
        Vector3fc start = level.spawns(SpawnKind.PLAYER).get(0).position();
        for (Spawn spawn : level.spawns()) {
            level.navMesh()
                    .path(start, spawn.position(), Access.NONE.withKeys("red", "blue"))
                    .ifPresent(path -> path.forEach(
                            corner -> out.value(corner.x()).value(corner.y()).value(corner.z())));
            level.raycast(spawn.position(), spawn.facing(), 100).ifPresent(hit -> out.value(hit.distance()));
        }
        TileMap map = level.tileMap(0);
        TileLayer tiles = Autotiler.standard().tile(level, 0);
        for (int tile = 0; tile < map.width() * map.height(); tile++) {
            out.value(tiles.at(tile % map.width(), tile / map.width()));
        }
    }

    private static void orbits(DataWriter out) {
        Orbit parked = Orbit.of(398_600.4418, new Elements(7000, 0.1, 0.5, 0, 0, 0), 0);
        for (double boost : new double[] {0, 0.1, 0.9}) {
            Vector3d later =
                    parked.afterImpulse(600, parked.velocityAt(600).mul(boost)).positionAt(1e9);
            out.value(later.x).value(later.y).value(later.z);
        }
    }

    private static void textures(DataWriter out) {
        for (TexturePattern pattern : TexturePattern.values()) {
            Texture colour = TextureRecipe.of(pattern)
                    .with(TextureRecipe.PIXELS, 32)
                    .material("wall", Seed.of(7))
                    .maps()
                    .colour();
            for (IntBuffer pixels = colour == null ? IntBuffer.allocate(0) : colour.pixels(); pixels.hasRemaining(); ) {
                out.value(pixels.get());
            }
        }
    }

    private static void exports(DataWriter out) {
        Level level = typed(Tunnels.recipe(5), "rooms=3").generate();
        out.bytes(ByteBuffer.wrap(json(document -> Documents.write(level, document))));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ObjWriter.write(level.mesh(), "a.mtl", bytes);
            GlbWriter.write(level, GlbOptions.DEFAULT, bytes);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        out.bytes(ByteBuffer.wrap(bytes.toByteArray()));
    }

    private static byte[] json(Consumer<DataWriter> value) {
        return JsonWriter.bytes(JsonWriter.Layout.INDENTED, value);
    }

    private static DataNode parse(byte[] json) {
        return DataFiles.readJson(new ByteArrayInputStream(json), "text");
    }
}
