package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Real files against the schemas that the command prints, by a validator that is not ours. */
class SchemaCommandTest {
    private static final Path SAMPLES = Path.of("../samples");
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    private static final Map<String, Schema> SCHEMAS = new ConcurrentHashMap<>();
    /** Objects whose names are the user's or the table's, and so cannot be listed. */
    private static final Set<String> OPEN = Set.of("metrics", "stats", "baseStats", "properties", "fields", "params");

    static Stream<String> presets() {
        return Catalog.load().generators().stream()
                .flatMap(generator ->
                        generator.presetNames().stream().map(name -> generator.id() + " --preset " + name));
    }

    @ParameterizedTest
    @MethodSource("dev.pcg.cli.FrozenFilesTest#generators")
    void aFrozenExportFitsAndNoFieldCanBeAddedToIt(String id) throws IOException {
        JsonNode export = JSON.readTree(Files.readString(FrozenFilesTest.FROZEN.resolve(id + ".json")));
        Schema schema = schema(id + " --export");
        requireExactFit(schema, export, OPEN);
    }

    @ParameterizedTest
    @CsvSource({"dungeon, edited-dungeon.json", "dungeon, drawn-dungeon.json", "cave, edited-cave.json"})
    void soDoesARecipeThatHoldsADesign(String id, String file) throws IOException {
        ObjectNode params = (ObjectNode) JSON.readTree(Files.readString(FrozenDesignsTest.DESIGN.resolve(file)))
                .at("/recipe/params");
        requireExactFit(schema(id), recipeOf(params), Set.of("properties", "keys", "legend", "materials"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "paint | wall@1/2 | wal@1/2",
                "paint | lock=red:boss@-1/2 | lock:boss@-1/2",
                "paint | floor@1/2/3 | floor=red@1/2/3",
                "edits | keep:gate+boss@2 | hold:gate",
                "edits | move:boss@0/-14 | move:boss"
            })
    void textThatWouldBeRefusedDoesNotFit(String param, String good, String bad) {
        for (String text : List.of(good, bad)) {
            ObjectNode params = JSON.createObjectNode();
            params.putArray(param).add(text);
            assertEquals(
                    text.equals(good),
                    schema("dungeon").validate(recipeOf(params)).isEmpty(),
                    text);
        }
    }

    private static ObjectNode recipeOf(ObjectNode params) {
        return JSON.createObjectNode().set("params", params);
    }

    private static void requireExactFit(Schema schema, JsonNode document, Set<String> open) {
        assertEquals(List.of(), schema.validate(document));
        int added = addStrayFields(document, "", open);
        assertEquals(
                added,
                schema.validate(document).stream()
                        .filter(fault -> "stray".equals(fault.getProperty()))
                        .map(fault -> fault.getInstanceLocation().toString())
                        .distinct()
                        .count());
    }

    @ParameterizedTest
    @MethodSource("presets")
    @Tag("slow")
    void everyPresetsExportFits(String command) {
        requireFit(command + " --seeds 1.." + Math.max(1, Integer.getInteger("sweep.seeds", 40) / 500));
    }

    /** What only a designer's own files bring into an export. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "dungeon --seed 1 --plan ~/plans/lighthouse.json --kit ~/kits/keep/kit.json --populate",
                "dungeon --seed 1 --plan ~/tiled/plan.json --theme ~/themes/sandstone.json",
                "dungeon --seed 1 --rooms 4 --templates ~/rooms/crypt.json",
                "dungeon --seed 1 --map ~/maps/cellar.txt",
                "grid --seed 1 --width 6 --height 6 --layers 2 --tile-set ~/tile-sets/station.json",
                "item --seeds 1..60 --level 40 --table ~/loot/emberdeep",
                "item --seeds 1..60 --level 30 --table src/test/resources/frozen/deep-loot-table.json"
            })
    @Tag("slow")
    void anExportOfOwnFilesFits(String command) {
        requireFit(command);
    }

    @ParameterizedTest
    @CsvSource({
        "plan, plans/barracks.json plans/lighthouse.json tiled/plan.json tutorial/temple.json",
        "templates, plans/library.json rooms/crypt.json",
        "kit, kits/keep/kit.json kits/kaykit-dungeon.json",
        "theme, themes/sandstone.json",
        "loot, loot/starter.json",
        "tunnels, recipes/boss-mine.json",
        "grid, recipes/skull-station.json"
    })
    void theSamplesFit(String name, String files) throws IOException {
        for (String file : files.split(" ", -1)) {
            ObjectNode sample = (ObjectNode) JSON.readTree(Files.readString(SAMPLES.resolve(file)));
            assertEquals(List.of(), schema(name).validate(sample), file);
            assertFalse(schema(name).validate(sample.put("stray", 1)).isEmpty(), file);
        }
    }

    @Test
    @Tag("slow")
    void everySchemaIsItselfValid() {
        Schema standard = REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_2020_12.getDialectId()));
        Stream.concat(
                        Stream.of("plan", "templates", "kit", "theme", "loot"),
                        Catalog.load().generators().stream().map(generator -> generator.id() + " --export"))
                .forEach(name -> assertEquals(
                        List.of(),
                        standard.validate(Run.of(SAMPLES, "schema " + name).result(), InputFormat.JSON),
                        name));
    }

    private static void requireFit(String command) {
        Schema schema = schema(command.split(" ", 2)[0] + " --export");
        Run.of(SAMPLES, command + " --format jsonl")
                .result()
                .lines()
                .forEach(export -> assertEquals(List.of(), schema.validate(export, InputFormat.JSON)));
    }

    /** Returns how many objects got one. */
    private static int addStrayFields(JsonNode node, String name, Set<String> open) {
        if (open.contains(name)) {
            return 0;
        }
        int added = 0;
        if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> field : object.properties()) {
                added += addStrayFields(field.getValue(), field.getKey(), open);
            }
            object.put("stray", 1);
            return added + 1;
        }
        for (JsonNode item : node) {
            added += addStrayFields(item, name, open);
        }
        return added;
    }

    private static Schema schema(String words) {
        return SCHEMAS.computeIfAbsent(
                words,
                name -> REGISTRY.getSchema(Run.of(SAMPLES, "schema " + name).result()));
    }
}
