package dev.pcg.item.odds;

import dev.pcg.internal.Lazy;
import dev.pcg.item.balance.Yield;
import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.Rulebook;
import java.util.Map;
import java.util.function.IntFunction;

/** A yield whose affixes are worked out on first use. */
public final class LazyYield implements Yield {
    private final Averages.Figures figures;
    /** These cost far more than the rest, so they are worked out only if they are asked for. */
    private final Lazy<Averages.Figures> withAffixes;

    public LazyYield(Rulebook rules, int levels, IntFunction<DropPlan> plans) {
        figures = Averages.of(rules, levels, plans, false);
        withAffixes = new Lazy<>(() -> Averages.of(rules, levels, plans, true));
    }

    @Override
    public double items() {
        return figures.items();
    }

    @Override
    public Map<String, Double> bases() {
        return figures.bases();
    }

    @Override
    public Map<String, Double> rarities() {
        return figures.rarities();
    }

    @Override
    public Map<String, Double> types() {
        return figures.types();
    }

    @Override
    public Map<String, Double> uniques() {
        return figures.uniques();
    }

    @Override
    public Map<String, Double> affixes() {
        return withAffixes.get().affixes();
    }

    @Override
    public double margin() {
        return withAffixes.get().margin();
    }
}
