package dev.pcg.item;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.ContentHash;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.io.JsonWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropTest {
    @Test
    void countsMakeItemsOrStacksAndGrowWithLevel() {
        LootTable table = Tables.withDrops("""
                {'id': 'd', 'entries': [{'base': 'gold', 'count': 30, 'perLevel': 20.5, 'always': true},
                  {'base': 'axe', 'rarity': 'fine', 'count': 2, 'always': true}, {'unique': 'doom'}]}""");
        assertEquals(List.of("Gold \u00d7 30", "Axe", "Axe", "Doom"), titles(table.source("d", 1)));
        assertEquals(
                List.of("Gold \u00d7 100", "Gold \u00d7 100", "Gold \u00d7 14", "Axe", "Axe", "Doom"),
                titles(table.source("d", 10)));
        assertEquals(214, table.source("d", 10).average().bases().get("gold"));
        assertEquals(6, table.source("d", 10).average().items());
    }

    @Test
    void levelsAndConditionsDecideWhichEntriesApply() {
        LootTable table = Tables.withDrops("""
                {'id': 'd', 'entries': [{'tag': 'heavy', 'always': true, 'when': ['hard', 'not cursed']},
                  {'base': 'bow', 'always': true, 'maxLevel': 5}, {'base': 'cap', 'always': true}]}""");
        assertEquals(List.of("Bow"), titles(table.source("d", 5)));
        assertEquals(List.of("Axe"), titles(table.source("d", 6).when("hard", "raining")));
        assertEquals(List.of("Cap"), titles(table.source("d", 10).when("hard").when("cursed")));
        assertEquals(List.of("hard", "cursed"), table.contents().conditions());
    }

    @Test
    void distinctPicksNeverRepeatAndStopWhenNoneIsLeft() {
        LootTable table = Tables.withDrops(
                "{'id': 'd', 'rolls': 5, 'distinct': true, 'entries': [{'base': 'axe', 'weight': 1000}, {'base': 'bow'}]}");
        for (int seed = 0; seed < 50; seed++) {
            assertEquals(
                    List.of("axe", "bow"),
                    table.drop("d", 1, 0, Seed.of(seed)).stream()
                            .map(Item::base)
                            .sorted()
                            .toList());
        }
    }

    @Test
    void boostsMultiplyOnTheWayIn() {
        LootTable table = Tables.withDrops("""
                {'id': 'boss', 'boost': {'fine': 3}, 'entries': [{'table': 'gear'}]}, {'id': 'gear', 'boost': {'fine': 3}, 'entries': [{}]}""");
        assertEquals(0.5, table.source("gear", 1).average().rarities().get("fine"));
        assertEquals(0.75, table.source("boss", 1).average().rarities().get("fine"));
    }

    @Test
    void pityBoundsEveryDrySpellAcrossSavesAndSources() {
        LootTable table = Tables.withDrops("""
                {'id': 'rat', 'entries': [{'table': 'rare'}, {'nothing': true, 'weight': 9}]}, {'id': 'bat', 'entries': [{'table': 'rare', 'chance': 0.1}]},
                {'id': 'rare', 'entries': [{'unique': 'doom', 'pity': 7}]}""");
        Pity pity = Pity.NONE;
        int longest = 0;
        for (int kill = 0, dry = 0; kill < 300; kill++) {
            Loot loot = table.source(kill % 2 == 0 ? "rat" : "bat", 1).roll(Seed.of(kill), pity);
            dry = loot.items().isEmpty() ? dry + 1 : 0;
            longest = Math.max(longest, dry);
            assertEquals(
                    dry == 0 ? Map.of() : Map.of("rare/doom", dry), loot.pity().misses());
            pity = Pity.read(
                    Tables.parse(new String(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, loot.pity()::write), UTF_8)));
        }
        assertEquals(6, longest);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'base': 'axes'|did you mean 'axe'?",
                "'base': 'axe', 'count': 20000|give a base that drops in large counts a stack",
                "'chance': 5|5% is 0.05",
                "'chance': 0.5, 'weight': 2|leave out one",
                "'when': 'players >= 3'|a condition is a name",
                "'when': 'hard and late'|a condition is a name",
                "'nothing': true, 'base': 'axe'|only one of them",
                "'nothing': true, 'pity': 5|at least one thing",
                "'count': [3, 1]|reversed",
                "'count': 1.5|whole number"
            })
    void aFaultyEntryIsExplained(String entry, String message) {
        String said = assertThrows(
                        BadInputException.class, () -> Tables.withDrops("{'id': 'd', 'entries': [{" + entry + "}]}"))
                .getMessage();
        assertTrue(said.contains(message) && said.contains("drops[0]"), said);
    }

    /** The digest is of what the first release rolled. */
    @Test
    void releasedTablesKeepTheirDropsAndRerolls() {
        assertEquals("3f7fe3bfbf766015b554ce14dde522bec124ec2922b47fd391fa2952a13a7296", ContentHash.of(out -> {
            for (LootTable table : List.of(LootTable.space(), LootTable.fantasy())) {
                out.value(table.hash());
                for (int seed = 0; seed < 600; seed++) {
                    for (Item item : table.drop(
                            List.of("enemy", "chest", "boss").get(seed % 3),
                            1 + seed % 100,
                            seed % 4 * 0.5,
                            Seed.of(seed))) {
                        item.write(out);
                        for (int affix = 0; affix < item.affixes().size(); affix++) {
                            table.reroll(item, affix, Seed.of(seed)).write(out);
                        }
                    }
                }
            }
        }));
    }

    private static List<String> titles(DropSource source) {
        return source.roll(Seed.of(1)).stream().map(Item::title).toList();
    }
}
