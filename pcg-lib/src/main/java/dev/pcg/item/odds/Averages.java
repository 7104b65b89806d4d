package dev.pcg.item.odds;

import dev.pcg.Seed;
import dev.pcg.item.Base;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.TableContents;
import dev.pcg.item.Unique;
import dev.pcg.item.balance.Sampling;
import dev.pcg.item.balance.Yield;
import dev.pcg.item.roll.AffixPool;
import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.ItemChoice;
import dev.pcg.item.roll.Rulebook;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a drop gives on average: how often each table is opened, then each choice of item, and then each affix. */
public final class Averages {
    /** As {@link Yield} describes them. */
    public record Figures(
            double items,
            Map<String, Double> bases,
            Map<String, Double> rarities,
            Map<String, Double> types,
            Map<String, Double> uniques,
            Map<String, Double> affixes,
            double margin) {}

    private final TableContents table;
    private final int levels;
    private final Map<String, Double> bases;
    private final Map<String, Double> rarities;
    private final Map<String, Double> types;
    private final Map<String, Double> uniques;
    private final double[] affixes;
    private double items;
    private boolean sampled;

    // Of the level in hand. Plans and pools are told apart by identity, and kept in the order in which they were met.
    private final IdentityHashMap<DropPlan, Double> openings = new IdentityHashMap<>();
    private final Map<ItemChoice, double[]> choices = new LinkedHashMap<>();

    private Averages(TableContents table, int levels) {
        this.table = table;
        this.levels = levels;
        bases = zeros(table.bases().stream().map(Base::id));
        rarities = zeros(table.rarities().stream().map(Rarity::id));
        types = zeros(table.types().stream());
        uniques = zeros(table.uniques().stream().map(Unique::id));
        affixes = new double[table.affixes().size()];
    }

    /** Over so many levels, each as likely as the next, whose plans are given by their index. */
    public static Figures of(Rulebook rules, int levels, IntFunction<DropPlan> plans, boolean withAffixes) {
        Averages averages = new Averages(rules.contents(), levels);
        Map<String, Double> misses = meanMisses(levels, plans);
        for (int level = 0; level < levels; level++) {
            averages.addLevel(plans.apply(level), misses);
            Map<AffixPool, Double> pools = averages.addItems(withAffixes);
            averages.addAffixes(pools, level);
        }
        return averages.result();
    }

    /** For each protected entry, the chance that a drop which could give it does not. */
    private static Map<String, Double> meanMisses(int levels, IntFunction<DropPlan> plans) {
        Map<String, Double> sums = new LinkedHashMap<>();
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (int level = 0; level < levels; level++) {
            DropPlan plan = plans.apply(level);
            for (DropPlan.Outcome outcome : plan.guarded()) {
                sums.merge(outcome.pityKey(), miss(plan, outcome), Double::sum);
                counts.merge(outcome.pityKey(), 1, Integer::sum);
            }
        }
        sums.replaceAll((key, sum) -> sum / counts.getOrDefault(key, 1));
        return sums;
    }

    private static double miss(DropPlan plan, DropPlan.Outcome outcome) {
        return 1 - new Hits(items -> 0, Collections.singleton(outcome.pityKey())).in(plan);
    }

    private void addLevel(DropPlan top, Map<String, Double> misses) {
        openings.clear();
        choices.clear();
        List<DropPlan> innerFirst = new ArrayList<>();
        top.guarded().forEach(outcome -> list(outcome.table(), innerFirst));
        list(top, innerFirst);
        openings.put(top, 1.0 / levels);
        for (DropPlan.Outcome outcome : top.guarded()) {
            double atLimit = shareAtLimit(
                    misses.getOrDefault(outcome.pityKey(), 0.0), outcome.entry().pity());
            add(outcome, atLimit * miss(top, outcome) / levels);
        }
        for (int i = innerFirst.size() - 1; i >= 0; i--) {
            DropPlan plan = innerFirst.get(i);
            double opened = openings.getOrDefault(plan, 0.0);
            plan.beside()
                    .forEach(outcome -> add(outcome, opened * outcome.entry().chance()));
            double[] means = Picks.means(plan);
            for (int pick = 0; pick < means.length; pick++) {
                add(plan.picks().items().get(pick), opened * means[pick]);
            }
        }
    }

    /** In the long run, the share of drops that start one miss short of an entry's pity. */
    private static double shareAtLimit(double miss, int pity) {
        double all = 0;
        double last = 1;
        for (int misses = 0; misses < pity; misses++) {
            last *= misses == 0 ? 1 : miss;
            all += last;
        }
        return last / all;
    }

    private void list(@Nullable DropPlan plan, List<DropPlan> innerFirst) {
        if (plan != null && openings.put(plan, 0.0) == null) {
            Stream.concat(plan.beside().stream(), plan.picks().items().stream())
                    .forEach(outcome -> list(outcome.table(), innerFirst));
            innerFirst.add(plan);
        }
    }

    private void add(DropPlan.Outcome outcome, double times) {
        double units = times * Picks.mean(outcome.count());
        if (outcome.table() != null) {
            openings.merge(outcome.table(), units, Double::sum);
        } else if (outcome.items() != null) {
            double[] unitsAndStacks = choices.computeIfAbsent(outcome.items(), absent -> new double[2]);
            Span count = outcome.count();
            unitsAndStacks[0] += units;
            unitsAndStacks[1] += times
                    * (stacksUpTo(count.max(), outcome.stack())
                            - stacksUpTo(Math.max(0, count.min() - 1), outcome.stack()))
                    / Picks.choices(count);
        }
    }

    /** The stacks that piles of every size from 1 to the largest take, in all. */
    private static long stacksUpTo(double largest, int stack) {
        long full = (long) largest / stack;
        return stack * full * (full + 1) / 2 + ((long) largest - full * stack) * (full + 1);
    }

    /** Returns how many items draw from each pool. */
    private Map<AffixPool, Double> addItems(boolean withAffixes) {
        Map<AffixPool, Double> pools = new LinkedHashMap<>();
        choices.forEach((choice, unitsAndStacks) -> choice.forEach((blank, chance) -> {
            double count = chance * unitsAndStacks[1];
            items += count;
            bases.merge(blank.base().id(), chance * unitsAndStacks[0], Double::sum);
            rarities.merge(blank.rarity().id(), count, Double::sum);
            types.merge(blank.base().type(), count, Double::sum);
            Unique unique = blank.unique();
            if (unique != null) {
                uniques.merge(unique.id(), count, Double::sum);
            } else if (withAffixes && count > 0 && blank.rarity().total().max() > 0) {
                pools.merge(blank.pool(), count, Double::sum);
            }
        }));
        return pools;
    }

    private void addAffixes(Map<AffixPool, Double> pools, int level) {
        double[] own = new double[affixes.length];
        try {
            Budget budget = Budget.forOneOf(levels);
            pools.forEach((pool, count) -> new PoolOdds(pool, budget).addTo(own, count));
        } catch (Budget.Spent tooLong) {
            sampled = true;
            Arrays.fill(own, 0);
            WeightedChoice<Map.Entry<AffixPool, Double>> choice =
                    new WeightedChoice<>(List.copyOf(pools.entrySet()), Map.Entry::getValue);
            int rolls = Sampling.ROLLS / levels;
            double each = pools.values().stream().reduce(0.0, Double::sum) / rolls;
            Rng rng = Seed.of("odds").child(level).rng();
            for (int i = 0; i < rolls; i++) {
                choice.draw(rng).getKey().draw(rng).forEach(drawn -> own[drawn.index()] += each);
            }
        }
        Arrays.setAll(affixes, i -> affixes[i] + own[i]);
    }

    private Figures result() {
        Map<String, Double> byId = new LinkedHashMap<>();
        for (int i = 0; i < affixes.length; i++) {
            byId.put(table.affixes().get(i).id(), affixes[i]);
        }
        return new Figures(
                Sampling.tidy(items),
                tidy(bases),
                tidy(rarities),
                tidy(types),
                tidy(uniques),
                tidy(byId),
                sampled ? Sampling.tidy(items) * Sampling.widestMargin() : 0);
    }

    private static Map<String, Double> tidy(Map<String, Double> figures) {
        figures.replaceAll((id, figure) -> Sampling.tidy(figure));
        return Collections.unmodifiableMap(figures);
    }

    private static Map<String, Double> zeros(Stream<String> ids) {
        Map<String, Double> zeros = new LinkedHashMap<>();
        ids.forEach(id -> zeros.put(id, 0.0));
        return zeros;
    }
}
