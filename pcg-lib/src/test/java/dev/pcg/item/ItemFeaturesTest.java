package dev.pcg.item;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.loot.LootFiles;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemFeaturesTest {
    private static final String BASE = "{'id': 'b', 'name': 'Bow', 'type': 'weapon', 'stats': {'damage': 10}}";

    @Test
    void baseStatsRollGrowAndRoundToTheirDecimals() {
        LootTable table = LootTable.read(Tables.parse("""
                {'stats': [{'id': 'damage', 'decimals': 0}, {'id': 'speed', 'decimals': 1}, {'id': 'life'}], 'rarities': [{'id': 'r', 'multiplier': 9}],
                 'bases': [{'id': 'b', 'name': 'B', 'type': 't', 'stats': {'damage': [10, 12], 'speed': [1, 2], 'life': 5},
                   'perLevel': {'damage': 1, 'life': 0.25}, 'modifiers': [{'stat': 'damage', 'op': 'percent', 'range': 10}]}]}"""));
        assertEquals(List.of(11.0, 12.0, 13.0), values(table, 1, item -> item.stat("damage")));
        assertEquals(List.of(22.0, 23.0, 24.0), values(table, 11, item -> item.stat("damage")));
        assertEquals(List.of(5.75), values(table, 4, item -> item.stat("life")));
        assertEquals(11, values(table, 1, item -> item.stat("speed")).size());
    }

    @Test
    void aTotalBoundsBothKindsAndOneStandsInForTheOther() {
        String table =
                "{'rarities': [{'id': 'magic', 'affixes': [1, 2], 'prefixes': [0, 1], 'suffixes': [0, 1]}], 'bases': ["
                        + BASE + "], 'affixes': ["
                        + "{'id': 'p', 'name': 'P', 'kind': 'prefix', 'minLevel': 5, 'stat': 'damage', 'range': 1}, {'id': 's', 'name': 'S', 'kind': 'suffix', 'stat': 'damage', 'range': 2}]}";
        LootTable magic = LootTable.read(Tables.parse(table));
        assertEquals(List.of("Bow S", "P Bow", "P Bow S"), values(magic, 5, Item::name));
        assertEquals(List.of("Bow S"), values(magic, 4, Item::name));
        assertEquals(
                Map.of("p", 0.75, "s", 0.75),
                magic.roller(Request.atLevel(5)).odds().affixes());
        assertEquals(List.of(), LootTable.lint(Tables.parse(table)));
    }

    @Test
    void oneRollServesSeveralStatsUnderOneWording() {
        LootTable table = withModifier("'stat': ['fire', 'cold'], 'range': [-1, 1], 'text': '{+value} to both'");
        assertEquals(List.of(0.0), values(table, 1, item -> item.stat("fire") - item.stat("cold")));
        assertEquals(
                List.of("+0 to both", "+1 to both", "-1 to both"),
                values(table, 1, item -> String.join("|", item.affixLines())));
    }

    @Test
    void aModifierWithParametersIsInNoFinalStatButHasPower() {
        LootTable table = withModifier("'stat': 'skill', 'range': 2, 'params': {'name': ['Nova', 'Bolt']}");
        assertEquals(
                List.of("+2 Skill (name: Bolt)", "+2 Skill (name: Nova)"),
                values(table, 1, item -> item.affixLines().get(0)));
        assertEquals(
                List.of("Bolt", "Nova"),
                values(table, 1, item -> item.modifiers("skill").get(0).params().text("name")));
        assertEquals(List.of("[Damage: 10] 12.0"), values(table, 1, item -> item.statLines() + " " + item.power()));
    }

    @Test
    void aBehaviourCarriesItsValueAndParameters() {
        Item item = withModifier(
                        "'behaviour': 'chain', 'range': 3, 'params': {'reach': 7.5}, 'text': '{value} jumps of {reach} m'")
                .roller(Request.atLevel(1))
                .roll(Seed.of(1));
        Item.Grant chain = item.behaviour("chain").orElseThrow();
        assertEquals(
                List.of(3.0, 7.5, "3 jumps of 7.5 m"),
                List.of(chain.value(), chain.params().number("reach"), chain.line()));
        assertFalse(item.has("homing"));
        assertEquals(
                List.of("Homing"),
                values(
                        withModifier("'behaviour': 'homing'"),
                        1,
                        each -> each.affixLines().get(0)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'stat': 'a', 'range': 1, 'text': '{skil}'|no such parameter",
                "'stat': 'a', 'behaviour': 'b', 'range': 1|make it two modifiers",
                "'stat': ['a', 'a'], 'range': 1|names a stat twice",
                "'stat': 'a', 'range': 1, 'price': 3|go in \"fields\"",
                "'range': 1|'stat' is missing"
            })
    void aFaultyModifierIsExplained(String modifier, String message) {
        String said = assertThrows(BadInputException.class, () -> withModifier(modifier))
                .getMessage();
        assertTrue(said.contains(message), said);
    }

    @Test
    void theSamplesItemsKeepTheirRulesAndSurviveSaving() {
        LootTable table = LootFiles.read(Tables.SAMPLE);
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 150; seed++) {
            for (Item item : table.drop("wyrm", 1 + seed % 60, 1, Seed.of(seed))) {
                assertEquals(
                        item,
                        Item.read(DataFiles.readJson(
                                new ByteArrayInputStream(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, item::write)),
                                "item")));
                assertFalse(item.type().equals("jewel") && item.rarity().equals("normal"));
                assertEquals(item.rarity().equals("set"), item.fields().has("setName"));
                assertEquals(
                        item.name().equals("The Last Word"),
                        item.fields().text("icon").equals("last-word.png"));
                seen.add(item.rarity());
            }
        }
        assertEquals(5, seen.size());
    }

    @Test
    void theSchemaAdmitsEveryFeatureAndWritingKeepsIt() {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(json(LootTable::writeSchema));
        for (LootTable table : List.of(LootFiles.read(Tables.SAMPLE), LootTable.read(Tables.random(1)))) {
            assertEquals(List.of(), schema.validate(json(table::write), InputFormat.JSON));
            assertEquals(
                    table.contents(),
                    LootTable.read(DataFiles.readJson(
                                    new ByteArrayInputStream(json(table::write).getBytes(UTF_8)), "t"))
                            .contents());
        }
    }

    private static String json(Consumer<DataWriter> value) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, value), UTF_8);
    }

    private static LootTable withModifier(String modifier) {
        return LootTable.read(Tables.parse("{'rarities': [{'id': 'r', 'prefixes': 1}], 'bases': [" + BASE
                + "], 'affixes': [{'id': 'a', 'name': 'A', 'kind': 'prefix', " + modifier + "}]}"));
    }

    private static <T extends Comparable<T>> List<T> values(LootTable table, int level, Function<Item, T> value) {
        Roller roller = table.roller(Request.atLevel(level));
        return IntStream.range(0, 200)
                .mapToObj(seed -> value.apply(roller.roll(Seed.of(seed))))
                .distinct()
                .sorted()
                .toList();
    }
}
