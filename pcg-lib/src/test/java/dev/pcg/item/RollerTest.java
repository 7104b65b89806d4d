package dev.pcg.item;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.item.balance.Odds;
import dev.pcg.item.format.TableReader;
import dev.pcg.random.Rng;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RollerTest {
    private static final int MILLION = 1_000_000;

    static Stream<Arguments> tablesAndLevels() {
        return Stream.of(Arguments.of(LootTable.fantasy(), 38, 0.8), Arguments.of(LootTable.space(), 57, 0.0));
    }

    @ParameterizedTest
    @MethodSource("tablesAndLevels")
    void rollsBreakNoRuleAndMatchTheOdds(LootTable table, int level, double luck) {
        Roller roller = table.roller(new Request("", "", level, luck));
        Odds odds = roller.odds();
        assertTrue(odds.isExact());
        Rules rules = new Rules(table.contents());
        Map<String, Integer> counts = new HashMap<>();
        int rolls = Math.min(MILLION, 2500 * Recipes.SWEEP_SEEDS);
        for (int seed = 0; seed < rolls; seed++) {
            Item item = roller.roll(Seed.of(seed));
            rules.check(item);
            counts.merge("rarity " + item.rarity(), 1, Integer::sum);
            counts.merge("base " + item.base(), 1, Integer::sum);
            item.affixes()
                    .forEach(bonus -> counts.merge(
                            (bonus.kind() == AffixKind.UNIQUE ? "unique " : "affix ") + bonus.id(), 1, Integer::sum));
        }
        Map.of("rarity ", odds.rarities(), "base ", odds.bases(), "affix ", odds.affixes(), "unique ", odds.uniques())
                .forEach((section, chances) -> {
                    assertTrue(fits(chances, id -> counts.getOrDefault(section + id, 0), rolls, 1), section);
                    // Uniques are so rare that only the sweep rolls enough to tell odds that are 8% out.
                    boolean canTell = rolls == MILLION || !section.equals("unique ");
                    assertFalse(
                            canTell && fits(chances, id -> counts.getOrDefault(section + id, 0), rolls, 1.08),
                            section + "would fit wrong odds too");
                });
    }

    @Test
    void exactOddsEqualBruteForceOnSmallTables() {
        Rng rng = new Rng(1);
        for (int trial = 0; trial < 200; trial++) {
            List<Affix> affixes = IntStream.range(0, rng.between(1, 7))
                    .mapToObj(i -> affix(
                            "a" + i, rng.pick(TableReader.KIND.constants()), "g" + rng.below(4), rng.between(0, 9)))
                    .toList();
            Span prefixes = new Span(rng.between(0, 1), rng.between(1, 3));
            Span suffixes = new Span(rng.between(0, 2), rng.between(2, 3));
            Map<String, Double> expected = new HashMap<>();
            double each = 1 / ((prefixes.max() - prefixes.min() + 1) * (suffixes.max() - suffixes.min() + 1));
            for (int p = (int) prefixes.min(); p <= prefixes.max(); p++) {
                for (int s = (int) suffixes.min(); s <= suffixes.max(); s++) {
                    enumerate(affixes, p, s, each, expected);
                }
            }
            table(prefixes, suffixes, affixes)
                    .roller(Request.atLevel(1))
                    .odds()
                    .affixes()
                    .forEach((id, chance) -> assertEquals(expected.getOrDefault(id, 0.0), chance, 2e-12));
        }
    }

    @Test
    void aDominantGroupDoesNotSkewTheRest() {
        List<Affix> affixes = List.of(
                affix("big", AffixKind.PREFIX, "big", 1e6),
                affix("one", AffixKind.PREFIX, "one", 1),
                affix("three", AffixKind.PREFIX, "three", 3));
        Roller roller = table(Span.of(2), Span.of(0), affixes).roller(Request.atLevel(1));
        Rng rng = new Rng(1);
        assertEquals(
                0.75,
                Stream.generate(() -> roller.roll(rng))
                                .limit(40_000)
                                .filter(item -> item.affixes().get(1).id().equals("three"))
                                .count()
                        / 40_000.0,
                0.01);
    }

    @Test
    void sixDrawsFromTwoHundredGroupsAreExact() {
        List<Affix> affixes = IntStream.range(0, 200)
                .mapToObj(i -> affix("a" + i, AffixKind.PREFIX, "g" + i, 1))
                .toList();
        Odds odds = table(Span.of(6), Span.of(0), affixes)
                .roller(Request.atLevel(1))
                .odds();
        assertTrue(odds.isExact());
        odds.affixes().values().forEach(chance -> assertEquals(0.03, chance, 1e-13));
    }

    @Test
    @Tag("slow")
    void aHugeTableGetsAnEstimateWhoseIntervalsHold() {
        // Only groups that prefixes and suffixes share in great numbers are beyond exact odds.
        List<Affix> affixes = IntStream.range(0, 200)
                .mapToObj(i -> affix("a" + i, i < 100 ? AffixKind.PREFIX : AffixKind.SUFFIX, "g" + i % 100, 1))
                .toList();
        Odds odds = table(Span.of(6), Span.of(6), affixes)
                .roller(Request.atLevel(1))
                .odds();
        assertFalse(odds.isExact());
        assertEquals(
                190.0,
                (double) affixes.stream()
                        .filter(affix -> odds.interval(affix.id()).contains(0.06))
                        .count(),
                9);
    }

    @Test
    void flatComesBeforePercent() {
        Affix both = Affix.of(
                "a",
                "Hot",
                AffixKind.PREFIX,
                "a",
                1,
                Effect.of("damage", Op.PERCENT, 50, 50),
                Effect.of("damage", Op.ADD, 4, 4),
                Effect.of("heat", Op.PERCENT, -10, -10));
        Affix more = Affix.of(
                "b",
                "of Pain",
                AffixKind.SUFFIX,
                "b",
                1,
                Effect.of("damage", Op.PERCENT, 25, 25),
                Effect.of("critChance", Op.ADD, -1.5, -1.5));
        Item item = table(Span.of(1), Span.of(1), List.of(both, more))
                .roller(Request.atLevel(1))
                .roll(Seed.of(1));
        assertEquals("Hot Laser of Pain", item.name());
        assertEquals(List.of("Damage: 24.5", "Crit Chance: -1.5"), item.statLines());
        assertEquals(
                List.of(
                        "50% increased Damage",
                        "+4 Damage", "10% reduced Heat", "25% increased Damage", "-1.5 Crit Chance"),
                item.affixLines());
        assertEquals(23, item.power());
    }

    @Test
    void classicRollsHigherAtEachTier() {
        double below = 0;
        for (String rarity : List.of("common", "uncommon", "rare", "legendary")) {
            Recipe<ItemRoll> recipe =
                    Items.recipe(0).preset("classic").with(Items.TYPE, "weapon").with(Items.RARITY, rarity);
            List<Item> items = LongStream.range(0, 300)
                    .mapToObj(seed -> recipe.withSeed(seed).generate().item())
                    .toList();
            assertTrue(items.stream().anyMatch(item -> item.name().equals("Keen Laser of Haste"))
                    && items.stream().allMatch(item -> item.affixes().size() == 2));
            DoubleSummaryStatistics keen = items.stream()
                    .map(item -> item.affixes().get(0))
                    .filter(bonus -> bonus.id().equals("keen"))
                    .mapToDouble(bonus -> bonus.modifiers().get(0).value())
                    .summaryStatistics();
            assertTrue(keen.getMin() > below);
            below = keen.getMax();
        }
    }

    @Test
    void dropTablesNestAndLuckHelps() {
        LootTable table = LootTable.of(table(Span.of(0), Span.of(0), List.of())
                .contents()
                .withDrops(List.of(
                        new DropTable("outer", Span.of(2), List.of(DropTable.Entry.table(1, "inner"))),
                        new DropTable(
                                "inner",
                                new Span(1, 3),
                                List.of(DropTable.Entry.item(1, "weapon", ""), DropTable.Entry.nothing(3))))));
        Map.of(0.0, 1.0, 2.0, 2.0)
                .forEach((luck, mean) -> assertEquals(
                        mean,
                        IntStream.range(0, 20_000)
                                .map(seed -> table.drop("outer", 1, luck, Seed.of(seed))
                                        .size())
                                .average()
                                .orElseThrow(),
                        0.03));
        Map<String, Double> plain =
                LootTable.space().roller(Request.atLevel(20)).odds().rarities();
        Map<String, Double> lucky =
                LootTable.space().roller(new Request("", "", 20, 1)).odds().rarities();
        assertEquals(4 * plain.get("rare") / plain.get("common"), lucky.get("rare") / lucky.get("common"), 1e-9);
    }

    /** A chi-square test at the 99.9th percentile, by the Wilson-Hilferty approximation. */
    private static boolean fits(Map<String, Double> chances, ToIntFunction<String> count, int rolls, double skew) {
        double sum = 0;
        int cells = 0;
        for (Map.Entry<String, Double> chance : chances.entrySet()) {
            double expected = rolls * chance.getValue() * skew;
            double miss = count.applyAsInt(chance.getKey()) - expected;
            sum += miss == 0 ? 0 : miss * miss / (expected * (1 - chance.getValue()));
            cells += expected > 0 ? 1 : 0;
        }
        return sum < cells * Math.pow(1 - 2.0 / (9 * cells) + 3.09 * Math.sqrt(2.0 / (9 * cells)), 3);
    }

    /** Every order of draws, one by one. */
    private static void enumerate(
            List<Affix> free, int prefixes, int suffixes, double chance, Map<String, Double> totals) {
        if (prefixes + suffixes == 0) {
            return;
        }
        List<Affix> pool = free.stream()
                .filter(affix ->
                        affix.weight() > 0 && affix.kind() == (prefixes > 0 ? AffixKind.PREFIX : AffixKind.SUFFIX))
                .toList();
        if (pool.isEmpty() && prefixes > 0) {
            enumerate(free, 0, suffixes, chance, totals);
        }
        for (Affix affix : pool) {
            double share = chance
                    * affix.weight()
                    / pool.stream().mapToDouble(Affix::weight).sum();
            totals.merge(affix.id(), share, Double::sum);
            enumerate(
                    free.stream()
                            .filter(other -> !other.group().equals(affix.group()))
                            .toList(),
                    Math.max(0, prefixes - 1),
                    suffixes - (prefixes > 0 ? 0 : 1),
                    share,
                    totals);
        }
    }

    private static Affix affix(String id, AffixKind kind, String group, double weight) {
        return Affix.of(id, id, kind, group, weight, Effect.of("damage", Op.ADD, 1, 2));
    }

    private static LootTable table(Span prefixes, Span suffixes, List<Affix> affixes) {
        Rarity rarity = new Rarity("rare", 1, prefixes, suffixes, 1, Rarity.Style.AFFIXED, 0, Span.ALWAYS);
        return LootTable.of(TableContents.of(
                List.of(rarity), List.of(Base.of("laser", "Laser", "weapon", Map.of("damage", 10.0))), affixes));
    }
}
