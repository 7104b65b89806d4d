package dev.pcg.item;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.item.balance.Chance;
import dev.pcg.item.balance.Yield;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exact figures against rolls. The sweep makes a million drops from each of eight random tables. */
class DropOddsTest {
    private static final int DROPS = Math.min(1_000_000, 200 * Recipes.SWEEP_SEEDS);
    private static final int TABLES = DROPS == 1_000_000 ? 8 : 4;
    /** In standard errors. Among a few thousand figures, chance alone goes this far about once in a thousand sweeps. */
    private static final double FURTHEST = 5.2;

    private static final List<String> CONDITIONS = List.of(
            "rarity >= rare",
            "unique = u0 or u1",
            "type = weapon and affix = a0 or a3",
            "behaviour = chain and affix != a1",
            "damage >= 9 and life > 0",
            "base = b1 and price=..60",
            "power=30.. and rarity=magic");

    static IntStream tables() {
        return IntStream.range(0, TABLES);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void averagesAgreeWithALongRun(int seed) {
        LootTable table = LootTable.read(Tables.random(seed));
        DropSource source = source(table, seed);
        Yield exact = source.average();
        assertTrue(exact.isExact());
        Map<String, Double> means = new LinkedHashMap<>(Map.of("items", exact.items()));
        List.of(exact.bases(), exact.rarities(), exact.types(), exact.uniques(), exact.affixes())
                .forEach(means::putAll);
        Map<String, double[]> sums = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        Pity pity = Pity.NONE;
        for (int drop = 0; drop < DROPS; drop++) {
            Loot loot = source.roll(Seed.of(drop), pity);
            pity = loot.pity();
            counts.clear();
            for (Item item : loot.items()) {
                counts.merge(item.base(), item.count(), Integer::sum);
                List.of("items", item.rarity(), item.type()).forEach(id -> counts.merge(id, 1, Integer::sum));
                item.affixes().forEach(bonus -> counts.merge(bonus.id(), 1, Integer::sum));
            }
            counts.forEach((id, count) -> {
                double[] sum = sums.computeIfAbsent(id, absent -> new double[2]);
                sum[0] += count;
                sum[1] += (double) count * count;
            });
        }
        means.forEach((id, mean) -> {
            double[] sum = sums.getOrDefault(id, new double[2]);
            double rolled = sum[0] / DROPS;
            double variance = Math.max(sum[1] / DROPS - rolled * rolled, mean < 0.01 ? mean : 0);
            assertEquals(mean, rolled, mean == 0 ? 0 : FURTHEST * Math.sqrt(variance / DROPS) + 2.0 / DROPS, id);
        });
    }

    /** Each player starts afresh, and kills until the thing drops. The first kill of each shows the chance for one. */
    @ParameterizedTest
    @MethodSource("tables")
    void chancesAndWaitsAgreeWithManyPlayers(int seed) {
        LootTable table = LootTable.read(Tables.random(seed));
        DropSource source = source(table, seed);
        for (String condition : CONDITIONS) {
            ItemFilter filter = table.filter(condition);
            Chance exact = source.chanceOf(filter);
            assertTrue(exact.isExact(), condition);
            long longest = exact.killsFor95().orElse(50);
            int players = (int) Math.max(20, DROPS / CONDITIONS.size() / (1 + longest / 3));
            long[] waits = new long[players];
            Rng rng = Seed.of(condition).rng();
            Arrays.setAll(waits, player -> killsUntil(source, filter, longest, rng));
            LongToDoubleFunction within =
                    kills -> Arrays.stream(waits).filter(wait -> wait <= kills).count() / (double) players;
            assertEquals(exact.perDrop(), within.applyAsDouble(1), error(exact.perDrop(), players), condition);
            if (exact.killsFor95().isEmpty()) {
                assertEquals(0, within.applyAsDouble(longest), condition);
                continue;
            }
            Map.of(0.5, exact.killsFor50().orElseThrow(), 0.95, longest)
                    .forEach((share, kills) -> assertTrue(
                            within.applyAsDouble(kills) >= share - error(share, players)
                                    && within.applyAsDouble(kills - 1) <= share + error(share, players),
                            condition + ": " + kills + " kills for " + share));
        }
    }

    @Test
    void picksWithoutReplacementHaveTheChancesThatAreWorkedOutByHand() {
        LootTable table = Tables.withDrops("""
                {'id': 'd', 'rolls': 2, 'distinct': true, 'entries': [{'base': 'axe'}, {'base': 'bow', 'weight': 2}, {'nothing': true, 'weight': 3}]}""");
        double axe = 1 / 6.0 + 2 / 6.0 / 4 + 3 / 6.0 / 3;
        assertEquals(axe, table.source("d", 1).average().bases().get("axe"), 1e-12);
        assertEquals(
                axe / 4,
                table.source("d", 1).chanceOf("base = axe and rarity = fine").perDrop(),
                1e-12);
    }

    @Test
    void pityCutsTheWaitAndRaisesTheAverage() {
        DropSource source = Tables.withDrops(
                        "{'id': 'd', 'entries': [{'unique': 'doom', 'chance': 0.02, 'pity': 40}, {'base': 'bow', 'weight': 0, 'pity': 10}]}")
                .source("d", 1);
        assertEquals(
                new Chance(0.02, Span.of(0.02), OptionalLong.of(35), OptionalLong.of(40), true),
                source.chanceOf("unique = doom"));
        assertEquals(0.02 / (1 - Math.pow(0.98, 40)), source.average().uniques().get("doom"), 1e-12);
        // Every tenth drop has a bow, and one bow in four is fine: three bows for an even chance, and eleven for 95%.
        assertEquals(
                new Chance(0, Span.of(0), OptionalLong.of(30), OptionalLong.of(110), true),
                source.chanceOf("base = bow and rarity = fine"));
        assertEquals(OptionalLong.empty(), source.chanceOf("base = cap").killsFor50());
    }

    @Test
    void aChanceInABillionKeepsItsDigits() {
        Chance chance = Tables.withDrops(
                        "{'id': 'd', 'rolls': 2, 'entries': [{'base': 'axe'}, {'nothing': true, 'weight': 1999999999}]}")
                .source("d", 1)
                .chanceOf("base = axe");
        assertEquals(1e-9, chance.perDrop(), 1e-18);
        assertEquals(693_147_181, (double) chance.killsFor50().orElseThrow(), 1);
    }

    private static DropSource source(LootTable table, int seed) {
        DropSource source = table.source("d0", 1).atLevels(4, 4 + seed % 3).withLuck(seed % 2 * 0.5);
        return seed % 4 < 2 ? source.when("hard") : source;
    }

    private static long killsUntil(DropSource source, ItemFilter filter, long most, Rng rng) {
        Pity pity = Pity.NONE;
        for (long kills = 1; kills <= most; kills++) {
            Loot loot = source.roll(Seed.of(rng.nextLong()), pity);
            if (loot.items().stream().anyMatch(filter)) {
                return kills;
            }
            pity = loot.pity();
        }
        return Long.MAX_VALUE;
    }

    private static double error(double share, int players) {
        return FURTHEST * Math.sqrt(share * (1 - share) / players) + 2.0 / players;
    }
}
