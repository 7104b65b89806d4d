package dev.pcg.item.odds;

import dev.pcg.item.roll.Decimals;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The chances of a row of sums, such as an item's added damage and its percentage of damage. */
final class SumDistribution {
    /** Some tens of megabytes. */
    private static final int MOST_NUMBERS = 1_500_000;
    /** A row costs about as much memory as this many of its numbers. */
    private static final int NUMBERS_PER_ROW = 14;
    /** Sums are rounded to this, so that those which differ only by the order of their terms are one. */
    private static final int DECIMALS = 14;

    private static final class Row {
        private final double[] sums;

        Row(double[] sums) {
            this.sums = sums;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Row row && Arrays.equals(sums, row.sums);
        }

        @Override
        public int hashCode() {
            long hash = 0;
            for (double sum : sums) {
                hash = Rng.mix(hash ^ Double.doubleToLongBits(sum));
            }
            return (int) hash;
        }
    }

    private final Map<Row, Double> chances = new LinkedHashMap<>();
    private final Budget budget;

    /** One with no rows yet. */
    SumDistribution(Budget budget) {
        this.budget = budget;
    }

    static SumDistribution certain(double[] sums, Budget budget) {
        SumDistribution spread = new SumDistribution(budget);
        spread.add(sums, 1);
        return spread;
    }

    void add(double[] sums, double chance) {
        budget.spend(Budget.STEPS_PER_OBJECT + 4L * sums.length);
        chances.merge(new Row(sums), chance, Double::sum);
        if ((long) chances.size() * (sums.length + NUMBERS_PER_ROW) > MOST_NUMBERS) {
            throw new Budget.Spent();
        }
    }

    void addAll(SumDistribution other, double share) {
        other.forEach((sums, chance) -> add(sums, share * chance));
    }

    /** The spread of the sum of a row of this and an independent one of another. */
    SumDistribution plus(SumDistribution other) {
        SumDistribution both = new SumDistribution(budget);
        forEach((own, ownChance) -> other.forEach((more, chance) -> {
            double[] sums = own.clone();
            for (int i = 0; i < sums.length; i++) {
                sums[i] = more[i] == 0 ? sums[i] : own[i] == 0 ? more[i] : Decimals.round(own[i] + more[i], DECIMALS);
            }
            both.add(sums, ownChance * chance);
        }));
        return both;
    }

    int size() {
        return chances.size();
    }

    void forEach(BiConsumer<double[], Double> visit) {
        chances.forEach((row, chance) -> visit.accept(row.sums, chance));
    }
}
