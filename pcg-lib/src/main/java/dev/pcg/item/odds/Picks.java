package dev.pcg.item.odds;

import dev.pcg.item.Span;
import dev.pcg.item.roll.DropPlan;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The odds of a drop table's rolls. */
final class Picks {
    /** Below this, two hits in one drop are too rare to show, and 1 minus the chance of none would lose its digits. */
    private static final double RARE = 1e-7;

    private Picks() {}

    /** How often each of a plan's picks comes up, on average, when its table is opened. */
    static double[] means(DropPlan plan) {
        double[] chances = chances(plan);
        Span rolls = plan.table().rolls();
        if (!plan.table().distinct()) {
            return Arrays.stream(chances).map(chance -> chance * mean(rolls)).toArray();
        }
        double[] draws = new double[(int) rolls.max() + 1];
        Arrays.fill(draws, (int) rolls.min(), draws.length, 1 / choices(rolls));
        return new Race(chances, (int) rolls.max(), Budget.endless()).chances(draws, new BitSet());
    }

    /** The chance of at least one hit among a plan's picks, from the chance that each is one when it comes up. */
    static double anyHit(DropPlan plan, double[] hits) {
        Span rolls = plan.table().rolls();
        if (!plan.table().distinct()) {
            return anyOf(rolls, dot(chances(plan), hits));
        }
        double mean = dot(means(plan), hits);
        if (mean < RARE) {
            return mean;
        }
        Race race = new Race(chances(plan), (int) rolls.max(), Budget.endless());
        double[] misses = Arrays.stream(hits).map(hit -> 1 - hit).toArray();
        double none = 0;
        for (int draws = (int) rolls.min(); draws <= rolls.max(); draws++) {
            none += race.meanProduct(draws, misses) / choices(rolls);
        }
        return Math.max(0, 1 - none);
    }

    /** The chance of at least one hit in a number of tries that is drawn from a range. */
    static double anyOf(Span tries, double hit) {
        double sum = 0;
        double perTry = StrictMath.log1p(-Math.min(1, hit));
        for (int n = Math.max(1, (int) tries.min()); n <= tries.max() && hit > 0; n++) {
            sum += n == 1 ? Math.min(1, hit) : -StrictMath.expm1(n * perTry);
        }
        return sum / choices(tries);
    }

    /** The chance of either of two things that are independent. */
    static double either(double one, double other) {
        return one + other * (1 - one);
    }

    static double mean(Span count) {
        return (count.min() + count.max()) / 2;
    }

    /** How many whole numbers a range holds. */
    static double choices(Span count) {
        return count.max() - count.min() + 1;
    }

    private static double[] chances(DropPlan plan) {
        return IntStream.range(0, plan.picks().items().size())
                .mapToDouble(plan.picks()::chance)
                .toArray();
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
