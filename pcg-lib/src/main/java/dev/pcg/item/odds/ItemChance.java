package dev.pcg.item.odds;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.item.AffixKind;
import dev.pcg.item.Item;
import dev.pcg.item.Op;
import dev.pcg.item.Stat;
import dev.pcg.item.Unique;
import dev.pcg.item.roll.AffixPool;
import dev.pcg.item.roll.BonusRoll;
import dev.pcg.item.roll.Dice;
import dev.pcg.item.roll.EffectRoll;
import dev.pcg.item.roll.ItemBlank;
import dev.pcg.item.roll.ItemChoice;
import dev.pcg.item.roll.Power;
import dev.pcg.item.roll.Rulebook;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The exact chance that an item meets a condition. It follows only the sums that the condition looks at, through only the
 * groups of affixes that change them.
 */
final class ItemChance {
    /** What the spreads that are kept for pools may hold in all. */
    private static final int MOST_KEPT_ROWS = 100_000;

    private final Rulebook rules;
    private final Condition condition;
    private final Budget budget;
    /** A row has the adds and the percentages of each of these, and then a sum for each test that is not of a stat. */
    private final List<Stat> stats;

    private final int width;
    private final Map<AffixPool, SumDistribution> pools = new LinkedHashMap<>();
    private final Map<ItemChoice, Double> choices = new LinkedHashMap<>();
    private int keptRows;

    ItemChance(Rulebook rules, Condition condition, Budget budget) {
        this.rules = rules;
        this.condition = condition;
        this.budget = budget;
        stats = condition.rolled().stream()
                .flatMap(test -> switch (test.measure()) {
                    case STAT -> test.ids().stream();
                    case POWER -> rules.statIds().stream();
                    case AFFIX, BEHAVIOUR -> Stream.<String>empty();
                })
                .distinct()
                .map(rules::stat)
                .collect(toReadOnlyList());
        width = 2 * stats.size() + condition.rolled().size();
    }

    /** Throws {@link Budget.Spent} if it would take too long. */
    double of(ItemChoice choice) {
        return choices.computeIfAbsent(choice, absent -> {
            double[] sum = new double[1];
            choice.forEach((blank, chance) -> sum[0] += chance * of(blank));
            return Math.min(1, sum[0]);
        });
    }

    static boolean isPossible(ItemBlank blank, Condition condition) {
        Unique unique = blank.unique();
        return condition.holdsFor(new Condition.Traits(
                blank.base(), blank.rarity().id(), blank.level(), unique == null ? "" : unique.id(), blank.fields()));
    }

    private double of(ItemBlank blank) {
        if (!isPossible(blank, condition)) {
            return 0;
        }
        if (condition.rolled().isEmpty()) {
            return 1;
        }
        BonusRoll unique = blank.uniqueBonus();
        SumDistribution affixes =
                unique != null ? spreadOf(unique, "", blank.level()) : spreadOf(blank.pool(), blank.level());
        SumDistribution own = spreadOf(blank);
        budget.spend(5L * own.size() * affixes.size() * (width + 4));
        double[] sum = new double[1];
        own.forEach((first, ownChance) ->
                affixes.forEach((second, chance) -> sum[0] += passes(first, second) ? ownChance * chance : 0));
        return sum[0];
    }

    private boolean passes(double[] first, double[] second) {
        for (int t = 0; t < condition.rolled().size(); t++) {
            Condition.Rolled test = condition.rolled().get(t);
            double measure = first[slotOf(t)] + second[slotOf(t)];
            Power power = new Power();
            for (int s = 0; s < stats.size(); s++) {
                if (test.measure() == Condition.Measure.POWER) {
                    power.addStat(stats.get(s), finalValue(s, first, second));
                } else if (test.measure() == Condition.Measure.STAT
                        && test.ids().get(0).equals(stats.get(s).id())) {
                    measure = finalValue(s, first, second);
                }
            }
            power.add(measure);
            if (!test.passes().test(test.measure() == Condition.Measure.POWER ? power.total() : measure)) {
                return false;
            }
        }
        return true;
    }

    private double finalValue(int stat, double[] first, double[] second) {
        return rules.finalValue(
                stats.get(stat), first[2 * stat] + second[2 * stat], 100 + first[2 * stat + 1] + second[2 * stat + 1]);
    }

    /** Of a base's stats and implicit modifiers. */
    private SumDistribution spreadOf(ItemBlank blank) {
        BonusRoll implicit = blank.implicit();
        SumDistribution spread = implicit == null ? nothing() : spreadOf(implicit, "", blank.level());
        List<Item.Value> values = blank.baseRoll().stats();
        for (int i = 0; i < values.size(); i++) {
            int stat = stats.indexOf(values.get(i).stat());
            Dice dice = blank.baseRoll().dice(i);
            if (stat >= 0) {
                double[] row = new double[width];
                row[2 * stat] = dice == null ? values.get(i).value() : 1;
                spread = spread.plus(
                        dice == null ? SumDistribution.certain(row, budget) : scaled(row, dice, blank.level()));
            }
        }
        return spread;
    }

    /** Of all the affixes that are drawn from a pool. */
    private SumDistribution spreadOf(AffixPool pool, int level) {
        SumDistribution known = pools.get(pool);
        if (known != null) {
            return known;
        }
        PoolOdds odds = new PoolOdds(pool, budget);
        Map<Integer, SumDistribution> prefixes = groupsThatMatter(pool, odds, AffixKind.PREFIX, level);
        Map<Integer, SumDistribution> suffixes = groupsThatMatter(pool, odds, AffixKind.SUFFIX, level);
        // The suffixes that go with one set of prefixes are mixed first, so that the large sum is made once for each.
        Map<BitSet, Map<BitSet, Double>> ways = new LinkedHashMap<>();
        odds.forEachWay(keys(prefixes), keys(suffixes), (first, second, chance) -> {
            budget.spend(10L * Budget.STEPS_PER_OBJECT);
            ways.computeIfAbsent(first, absent -> new LinkedHashMap<>()).merge(second, chance, Double::sum);
        });
        SumDistribution all = new SumDistribution(budget);
        ways.forEach((first, seconds) -> {
            SumDistribution later = new SumDistribution(budget);
            seconds.forEach((second, chance) -> later.addAll(sum(second, suffixes), chance));
            all.addAll(sum(first, prefixes).plus(later), 1);
        });
        keptRows += all.size();
        if (keptRows > MOST_KEPT_ROWS) {
            pools.clear();
            keptRows = all.size();
        }
        pools.put(pool, all);
        return all;
    }

    /** For each group that can change a sum, the spread of the affix that stands for it when it is drawn. */
    private Map<Integer, SumDistribution> groupsThatMatter(AffixPool pool, PoolOdds odds, AffixKind kind, int level) {
        List<AffixPool.Candidate> all = pool.of(kind).items();
        Map<Integer, SumDistribution> groups = new LinkedHashMap<>();
        for (AffixPool.Candidate each : all) {
            if (isAny(marks(each.affix().id()))
                    || each.bonus().effects().stream()
                            .anyMatch(effect -> isAny(perPoint(effect)) || isAny(marks(effect)))) {
                groups.put(odds.groupOf(each), new SumDistribution(budget));
            }
        }
        for (int i = 0; i < all.size(); i++) {
            SumDistribution group = groups.get(odds.groupOf(all.get(i)));
            if (group != null) {
                group.addAll(spreadOf(all.get(i).bonus(), all.get(i).affix().id(), level), odds.shareOfGroup(kind, i));
            }
        }
        return groups;
    }

    private SumDistribution spreadOf(BonusRoll bonus, String affix, int level) {
        SumDistribution spread = SumDistribution.certain(marks(affix), budget);
        for (EffectRoll effect : bonus.effects()) {
            double[] perPoint = perPoint(effect);
            spread = spread.plus(SumDistribution.certain(marks(effect), budget));
            spread = isAny(perPoint) ? spread.plus(scaled(perPoint, effect.dice(), level)) : spread;
        }
        return spread;
    }

    /** What each point of a modifier's value adds to a row. */
    private double[] perPoint(EffectRoll effect) {
        double[] row = row(test -> test.measure() == Condition.Measure.POWER ? effect.ownPower() : 0);
        for (Stat stat : effect.summedStats()) {
            if (stats.contains(stat)) {
                row[2 * stats.indexOf(stat) + (effect.effect().op() == Op.ADD ? 0 : 1)] = 1;
            }
        }
        return row;
    }

    private double[] marks(EffectRoll effect) {
        return row(test -> test.measure() == Condition.Measure.BEHAVIOUR
                        && test.ids().contains(effect.effect().behaviour())
                ? 1
                : 0);
    }

    private double[] marks(String affix) {
        return row(
                test -> test.measure() == Condition.Measure.AFFIX && test.ids().contains(affix) ? 1 : 0);
    }

    private double[] row(ToDoubleFunction<Condition.Rolled> byTest) {
        budget.spend(width + 20L);
        double[] row = new double[width];
        for (int t = 0; t < condition.rolled().size(); t++) {
            row[slotOf(t)] = byTest.applyAsDouble(condition.rolled().get(t));
        }
        return row;
    }

    private SumDistribution scaled(double[] perPoint, Dice dice, int level) {
        SumDistribution spread = new SumDistribution(budget);
        for (long side = 0; side < dice.sides(); side++) {
            double value = dice.value(side, level);
            spread.add(Arrays.stream(perPoint).map(each -> each * value + 0.0).toArray(), 1.0 / dice.sides());
        }
        return spread;
    }

    private SumDistribution sum(BitSet drawn, Map<Integer, SumDistribution> groups) {
        return drawn.stream()
                .mapToObj(group -> Objects.requireNonNull(groups.get(group)))
                .reduce(SumDistribution::plus)
                .orElseGet(this::nothing);
    }

    private SumDistribution nothing() {
        return SumDistribution.certain(new double[width], budget);
    }

    private int slotOf(int test) {
        return 2 * stats.size() + test;
    }

    private static boolean isAny(double[] row) {
        return Arrays.stream(row).anyMatch(sum -> sum != 0);
    }

    private static BitSet keys(Map<Integer, SumDistribution> groups) {
        BitSet keys = new BitSet();
        groups.keySet().forEach(keys::set);
        return keys;
    }
}
