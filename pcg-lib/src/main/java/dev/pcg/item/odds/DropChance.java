package dev.pcg.item.odds;

import dev.pcg.Seed;
import dev.pcg.item.Span;
import dev.pcg.item.balance.Chance;
import dev.pcg.item.balance.Sampling;
import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.ItemBlank;
import dev.pcg.item.roll.ItemChoice;
import dev.pcg.item.roll.Rulebook;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/** Works out how likely a drop is to have an item that meets a condition. */
public final class DropChance {
    /** Whole items cost more to roll than affixes alone do. */
    private static final int ROLLS = Sampling.ROLLS / 2;

    private static final int FEWEST_ROLLS = 200;

    private final Rulebook rules;
    private final Condition condition;
    private final int levels;
    private final WaitingTime wait = new WaitingTime();
    private double low;
    private double middle;
    private double high;

    private DropChance(Rulebook rules, Condition condition, int levels) {
        this.rules = rules;
        this.condition = condition;
        this.levels = levels;
    }

    /** Over so many levels, each as likely as the next, whose plans are given by their index. */
    public static Chance of(Rulebook rules, Condition condition, int levels, IntFunction<DropPlan> plans) {
        DropChance chance = new DropChance(rules, condition, levels);
        for (int level = 0; level < levels; level++) {
            chance.addLevel(plans.apply(level), level);
        }
        WaitingTime.Kills kills = chance.wait.kills();
        return new Chance(
                Sampling.tidy(chance.middle),
                new Span(Sampling.tidy(chance.low), Sampling.tidy(chance.high)),
                kills.for50(),
                kills.for95(),
                chance.low == chance.high && kills.isExact());
    }

    private void addLevel(DropPlan plan, int level) {
        Set<ItemChoice> choices = new LinkedHashSet<>();
        Hits listing = new Hits(
                choice -> {
                    choices.add(choice);
                    return 0;
                },
                Set.of());
        listing.in(plan);
        plan.guarded().forEach(listing::in);
        Map<ItemChoice, Double> chances = new LinkedHashMap<>();
        Map<ItemChoice, Span> intervals = new LinkedHashMap<>();
        ItemChance exact = new ItemChance(rules, condition, Budget.forOneOf(levels));
        List<ItemChoice> hard = new ArrayList<>();
        for (ItemChoice choice : choices) {
            try {
                chances.put(choice, exact.of(choice));
            } catch (Budget.Spent tooLong) {
                hard.add(choice);
            }
        }
        Rng rng = Seed.of("chance").child(level).rng();
        for (ItemChoice choice : hard) {
            sample(choice, Math.max(FEWEST_ROLLS, ROLLS / levels / hard.size()), rng, chances, intervals);
        }
        ToDoubleFunction<ItemChoice> wanted = choice -> chances.getOrDefault(choice, 0.0);
        Function<ItemChoice, Span> bounds =
                choice -> intervals.getOrDefault(choice, Span.of(wanted.applyAsDouble(choice)));
        // A drop is likelier to have one as each of its items is, so the ends of their intervals bound its own.
        low += new Hits(choice -> bounds.apply(choice).min(), Set.of()).in(plan) / levels;
        middle += new Hits(wanted, Set.of()).in(plan) / levels;
        high += new Hits(choice -> bounds.apply(choice).max(), Set.of()).in(plan) / levels;
        wait.addLevel(plan, wanted, 1.0 / levels);
    }

    /** Rolls only the blanks that could meet the condition, so that no roll is spent on the others. */
    private void sample(
            ItemChoice choice, int rolls, Rng rng, Map<ItemChoice, Double> chances, Map<ItemChoice, Span> intervals) {
        List<Map.Entry<ItemBlank, Double>> possible = new ArrayList<>();
        choice.forEach((blank, chance) -> {
            if (ItemChance.isPossible(blank, condition)) {
                possible.add(Map.entry(blank, chance));
            }
        });
        double share = Math.min(1, possible.stream().map(Map.Entry::getValue).reduce(0.0, Double::sum));
        WeightedChoice<Map.Entry<ItemBlank, Double>> blanks = new WeightedChoice<>(possible, Map.Entry::getValue);
        int hits = 0;
        for (int i = 0; i < rolls; i++) {
            hits += condition.holdsFor(blanks.draw(rng).getKey().roll(rng), rules) ? 1 : 0;
        }
        Span interval = Sampling.interval((double) hits / rolls, rolls);
        chances.put(choice, share * hits / rolls);
        intervals.put(choice, new Span(share * interval.min(), share * interval.max()));
    }
}
