package dev.pcg.item;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.item.roll.Decimals;
import dev.pcg.item.roll.Dice;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values keep the decimals that the designer wrote. */
class PrecisionTest {
    @ParameterizedTest
    @CsvSource({
        "0.002, 0.004, 0.002 0.003 0.004",
        "0.005, 0.008, 0.005 0.006 0.007 0.008",
        "-0.001, 0.001, -0.001 0 0.001",
        "0.998, 1, 0.998 0.999 1",
        "1e-9, 2e-9, 0.000000001 0.000000002",
        "99999.9998, 100000, 99999.9998 99999.9999 100000",
        "0.28, 0.30000000000000004, 0.28 0.29 0.3"
    })
    void aRangeRollsEachOfItsSteps(double min, double max, String values) {
        Roller roller = roller(0, Effect.of("luck", Op.ADD, min, max));
        List<Item> items = IntStream.range(0, 100)
                .mapToObj(seed -> roller.roll(Seed.of(seed)))
                .toList();
        items.forEach(
                item -> assertEquals(item.affixes().get(0).modifiers().get(0).value(), item.stat("luck")));
        assertEquals(
                List.of(values.split(" ")),
                items.stream()
                        .map(item -> item.stat("luck"))
                        .distinct()
                        .sorted()
                        .map(Decimals::text)
                        .toList());
    }

    @Test
    void aRangeOfMoreStepsThanAnIntHoldsIsStillEven() {
        Rng rng = new Rng(1);
        double[] values = IntStream.range(0, 2000)
                .mapToDouble(i -> Dice.of(new Span(1e-9, 100_000), 100).roll(1, rng))
                .sorted()
                .toArray();
        assertTrue(values[0] >= 0 && values[1999] <= 1e7);
        assertEquals(5e6, values[1000], 5e5);
    }

    @Test
    void aBaseStatAndItsPercentagesAreKept() {
        Item item = roller(0.025, Effect.of("luck", Op.PERCENT, 10, 10)).roll(Seed.of(1));
        assertEquals(List.of("Luck: 0.0275"), item.statLines());
        assertEquals(0.0275, item.power());
        assertEquals(
                10.0125,
                roller(10, Effect.of("luck", Op.PERCENT, 0.125, 0.125))
                        .roll(Seed.of(1))
                        .stat("luck"));
    }

    @Test
    void aStatOfTwoDecimalsStaysAtTwoBesideAFinerOne() {
        Item item = roller(0.25, Effect.of("luck", Op.PERCENT, 11, 11), Effect.of("leech", Op.ADD, 0.002, 0.002))
                .roll(Seed.of(1));
        assertEquals(List.of("Luck: 0.28", "Leech: 0.002"), item.statLines());
        assertEquals(List.of("11% increased Luck", "+0.002 Leech"), item.affixLines());
    }

    @Test
    void rangesOfTwoDecimalsRollAsInRevisionOne() {
        Rng rng = new Rng(1);
        for (int trial = 0; trial < 10_000; trial++) {
            int reach = rng.pick(List.of(10, 1000, 10_000_000));
            int low = rng.between(-reach, reach);
            Span span = new Span(low / 100.0, rng.between(low, reach) / 100.0);
            double multiplier = rng.pick(List.of(1.0, 0.1, 1.375, 100.0));
            double steps = span.isWhole() ? 1 : 100;
            int drawn = new Rng(trial).between((int) Math.round(span.min() * multiplier * steps), (int)
                    Math.round(span.max() * multiplier * steps));
            assertEquals(drawn / steps, Dice.of(span, multiplier).roll(1, new Rng(trial)));
        }
    }

    private static Roller roller(double luck, Effect... effects) {
        return LootTable.of(TableContents.of(
                        List.of(Rarity.of("plain", 1, 1, 0)),
                        List.of(Base.of("ring", "Ring", "jewel", Map.of("luck", luck))),
                        List.of(Affix.of("a", "Lucky", AffixKind.PREFIX, "a", 1, effects))))
                .roller(Request.atLevel(1));
    }
}
