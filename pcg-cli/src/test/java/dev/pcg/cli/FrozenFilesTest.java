package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.inspect.Edges;
import dev.pcg.inspect.MeshReport;
import dev.pcg.inspect.ObjFile;
import dev.pcg.io.DataFiles;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.Item;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.TableSource;
import dev.pcg.level.theme.Palette;
import dev.pcg.level.theme.Theme;
import dev.pcg.mesh.Material;
import dev.pcg.param.Param;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as the first release stored them. Every later one must open them, so add files here and never edit one. */
class FrozenFilesTest {
    static final Path FROZEN = Path.of("src/test/resources/frozen");

    static Stream<String> generators() {
        return Catalog.load().generators().stream().map(Generator::id);
    }

    @ParameterizedTest
    @MethodSource("generators")
    void anExportMakesItsContentAgain(String id) {
        assertMakesItsContent(id + ".json");
    }

    @ParameterizedTest
    @MethodSource("generators")
    void aParameterGainedSinceSaysItsEarlierValue(String id) {
        Set<String> saved = DataFiles.readJson(FROZEN.resolve(id + ".json"), "content")
                .required("recipe")
                .required("params")
                .fields()
                .keySet();
        for (Param<?, ?> param : Catalog.load().get(id).params()) {
            assertTrue(
                    saved.contains(param.name()) || param.earlierValue().isPresent(),
                    "saved recipes of " + id + " lack " + param + ": give it absentAs(the value that changes nothing)");
        }
    }

    @Test
    void soDoesALineOfABatch() {
        assertMakesItsContent("line.jsonl");
    }

    @Test
    void aRecipeWithItsMaskAndTileSet() {
        assertEquals(
                "697ea13ddb63c69eee67004f0c759e6624acccd9d694b4b15352cd6456b996cf",
                read("recipe.json").recipe().generate().hash());
    }

    @Test
    void aLootTableRollsTheItemThatWasSaved() {
        Item saved = Item.read(DataFiles.readJson(FROZEN.resolve("saved-item.json")));
        LootTable table = LootTable.read(DataFiles.readJson(FROZEN.resolve("full-loot-table.json")));
        assertEquals(
                saved,
                Items.recipe("frozen")
                        .with(Items.TABLE, TableSource.of(table))
                        .with(Items.RARITY, "rare")
                        .with(Items.LEVEL, 30)
                        .generate()
                        .item());
    }

    @Test
    void aReportGivesItsPopulationAndThatLeadsOn() {
        DataNode saved = DataFiles.readJson(FROZEN.resolve("population.json"));
        for (String source : List.of("--report ~/report.json", "--after ~/population.json")) {
            String json = Run.of(FROZEN, "populate ~/tunnels.json --table ~/loot-table.json " + source)
                    .result();
            assertHolds(saved, DataFiles.readJson(new ByteArrayInputStream(json.getBytes(UTF_8)), source));
        }
    }

    @Test
    void aThemeWithEveryFieldOfAMaterial() {
        Palette palette =
                Theme.read(DataFiles.readJson(FROZEN.resolve("theme.json"))).palette(Seed.of(1));
        Material wall = palette.material("ceiling");
        assertEquals(
                List.of("wall", 0xC9A56E, 64, 2f, 0.9f, 2.5f, 0xE5343C),
                List.of(
                        wall.name(),
                        wall.colour(),
                        wall.maps().emission().width(),
                        wall.glow(),
                        wall.translucency().opacity(),
                        palette.repeat("wall"),
                        palette.material("banner").colour()));
    }

    @Test
    void anObjWithItsMaterials() {
        ObjFile obj = ObjFile.read(FROZEN.resolve("shapes.obj"), Listener.NONE);
        assertEquals(List.of(), obj.warnings());
        assertEquals(4, MeshReport.of(obj.mesh(), Edges.of(obj.mesh())).area(), 1e-6);
        assertEquals(
                List.of(0x80664D, 0xFFFF80),
                obj.mesh().materials().stream().map(Material::colour).toList());
    }

    private static void assertMakesItsContent(String name) {
        RecipeFile<?> file = read(name);
        assertEquals(List.of(), file.notices());
        assertEquals(
                DataFiles.readJson(FROZEN.resolve(name), "content")
                        .required("hash")
                        .text(),
                file.recipe().generate().hash());
    }

    /** Every saved value must be there again, in its place. Objects may have gained fields. */
    static void assertHolds(DataNode saved, DataNode made) {
        String place = saved.place().toString();
        if (saved.isObject()) {
            saved.fields()
                    .forEach((name, field) ->
                            assertHolds(field, made.child(name).orElseThrow(() -> made.error(name + " is gone"))));
        } else if (saved.isList()) {
            assertEquals(saved.items().size(), made.items().size(), place);
            for (int i = 0; i < saved.items().size(); i++) {
                assertHolds(saved.items().get(i), made.items().get(i));
            }
        } else {
            assertEquals(valueOf(saved), valueOf(made), place);
        }
    }

    private static Object valueOf(DataNode node) {
        if (node.isNull()) {
            return Optional.empty();
        }
        return node.isText() ? node.text() : node.isNumber() ? (Object) node.number() : (Object) node.truth();
    }

    private static RecipeFile<?> read(String name) {
        return RecipeFile.read(FROZEN.resolve(name), Catalog.load());
    }
}
