package dev.pcg.item;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.loot.LootFiles;
import dev.pcg.random.Rng;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CraftingTest {
    private static final LootTable TABLE = LootFiles.read(Tables.SAMPLE);
    private static final Crafting BENCH = TABLE.crafting();
    private static final Seed SEED = Seed.of(1);

    @Test
    void anyRunOfOperationsIsPureAndKeepsTheRulesAndTheLocks() {
        Rng rng = new Rng(1);
        int[] done = new int[9];
        for (int trial = 0; trial < 4 * Recipes.SWEEP_SEEDS; trial++) {
            Item item = TABLE.roller(new Request("", "", rng.between(1, 60), 1)).roll(rng);
            for (int step = 0; step < 12; step++) {
                Item other = TABLE.roller(new Request(item.type(), "", rng.between(1, 60), 2))
                        .roll(rng);
                int operation = rng.below(done.length);
                Function<Item, Optional<Item>> change = change(
                        operation, rng.below(Math.max(1, item.affixes().size())), other, Seed.of(rng.nextLong()));
                Item after = change.apply(item).orElse(item);
                assertEquals(after, change.apply(saved(item)).orElse(item));
                assertTrue(after.affixes()
                        .containsAll(item.affixes().stream()
                                .filter(Item.Bonus::locked)
                                .toList()));
                assertEquals(
                        Arrays.asList(item.base(), item.level(), item.implicit(), item.baseStats()),
                        Arrays.asList(after.base(), after.level(), after.implicit(), after.baseStats()));
                check(after);
                done[operation] += after.equals(item) ? 0 : 1;
                item = after;
            }
        }
        assertTrue(Arrays.stream(done).allMatch(count -> count > 10), Arrays.toString(done));
    }

    @Test
    void aPlainItemIsUpgradedStepByStep() {
        Item plain = TABLE.roller(new Request("weapon", "normal", 20, 0)).roll(SEED);
        assertFalse(BENCH.canAdd(plain));
        Item magic = BENCH.upgrade(plain, SEED);
        Item rare = BENCH.upgrade(magic, SEED);
        assertEquals(
                List.of("magic", "rare", 5.0),
                List.of(magic.rarity(), rare.rarity(), rare.fields().number("sellFactor")));
        assertTrue(!magic.affixes().isEmpty()
                && rare.affixes().size() >= 3
                && rare.affixes().containsAll(magic.affixes()));
        assertFalse(BENCH.canUpgrade(rare) || rare.name().contains(rare.baseName()));
    }

    @Test
    void aCraftedAffixNeverRollsButCanBeAddedAndTakenOffAgain() {
        assertEquals(0, TABLE.roller(Request.atLevel(30)).odds().affixes().get("ages"));
        Item bare = BENCH.upgrade(
                TABLE.roller(new Request("weapon", "normal", 20, 0)).roll(SEED), SEED);
        while (!bare.affixes().isEmpty()) {
            bare = BENCH.removeAny(bare, SEED);
        }
        Item aged = BENCH.add(bare, "ages", SEED);
        assertTrue(aged.has("indestructible") && aged.name().endsWith(" of Ages"));
        assertEquals(bare, BENCH.remove(aged, 0));
        assertThrows(BadInputException.class, () -> BENCH.add(aged, "haste", SEED));
        assertThrows(BadInputException.class, () -> BENCH.add(aged, "sturdy", SEED));
        assertThrows(BadInputException.class, () -> BENCH.remove(BENCH.lock(aged, 0), 0));
        assertEquals(aged, BENCH.unlock(BENCH.lock(aged, 0), 0));
    }

    @Test
    void stacksMergeUpToTheirSize() {
        Item gold = TABLE.drop("wyrm", 1, 0, SEED).get(0);
        assertEquals(
                5000,
                BENCH.merge(gold.withCount(4000), gold.withCount(1000), SEED).count());
        assertFalse(BENCH.canMerge(gold.withCount(4000), gold.withCount(1001))
                || BENCH.canAdd(gold)
                || BENCH.canUpgrade(gold));
    }

    private static Function<Item, Optional<Item>> change(int operation, int index, Item other, Seed seed) {
        return item -> {
            try {
                return Optional.of(
                        switch (operation) {
                            case 0 -> BENCH.add(item, seed);
                            case 1 -> BENCH.upgrade(item, seed);
                            case 2 -> BENCH.merge(item, other, seed);
                            case 3 -> BENCH.removeAny(item, seed);
                            case 4 -> BENCH.reroll(item, index, seed);
                            case 5 -> BENCH.rerollAll(item, seed);
                            case 6 -> BENCH.rerollValues(item, seed);
                            case 7 -> BENCH.add(item, AffixKind.SUFFIX, seed);
                            default -> BENCH.lock(item, index);
                        });
            } catch (BadInputException refused) {
                assertFalse(
                        operation == 0
                                ? BENCH.canAdd(item)
                                : operation == 1
                                        ? BENCH.canUpgrade(item)
                                        : operation == 2 && BENCH.canMerge(item, other));
                return Optional.empty();
            }
        };
    }

    private static void check(Item item) {
        TableContents table = TABLE.contents();
        Rarity rarity = Names.find("rarity", item.rarity(), table.rarities(), Rarity::id);
        Base base = Names.find("base", item.base(), table.bases(), Base::id);
        List<Affix> affixes = item.affixes().stream()
                .filter(bonus -> bonus.kind() != AffixKind.UNIQUE)
                .map(bonus -> Names.find("affix", bonus.id(), table.affixes(), Affix::id))
                .toList();
        assertEquals(
                affixes.size(), affixes.stream().map(Affix::group).distinct().count());
        assertTrue(affixes.size() <= rarity.total().max() && rarity.levels().contains(item.level()));
        assertTrue(affixes.stream()
                .allMatch(affix -> affix.isFor(base) && affix.levels().contains(item.level())));
        for (AffixKind kind : List.of(AffixKind.PREFIX, AffixKind.SUFFIX)) {
            assertTrue(affixes.stream().filter(affix -> affix.kind() == kind).count()
                    <= rarity.count(kind).max());
        }
        for (String stat : List.of("damage", "armour", "life")) {
            double[] sums = {
                item.baseStats().stream()
                        .filter(value -> value.stat().id().equals(stat))
                        .mapToDouble(Item.Value::value)
                        .sum(),
                100
            };
            item.modifiers(stat).forEach(modifier -> sums[modifier.op().ordinal()] += modifier.value());
            assertEquals((double) Math.round(sums[0] * sums[1] / 100), item.stat(stat));
        }
    }

    private static Item saved(Item item) {
        return Item.read(DataFiles.readJson(
                new ByteArrayInputStream(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, item::write)), "item"));
    }
}
