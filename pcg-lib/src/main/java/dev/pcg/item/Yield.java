package dev.pcg.item;

import dev.pcg.data.DataWriter;
import dev.pcg.internal.Lazy;
import dev.pcg.item.odds.Averages;
import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.Rulebook;
import java.util.Map;
import java.util.function.IntFunction;

/** What one drop gives on average. Each map has all of the table's ids, in its order. */
public final class Yield {
    private final Averages.Figures figures;
    /** These cost far more than the rest, so they are worked out only if they are asked for. */
    private final Lazy<Averages.Figures> withAffixes;

    Yield(Rulebook rules, int levels, IntFunction<DropPlan> plans) {
        figures = Averages.of(rules, levels, plans, false);
        withAffixes = new Lazy<>(() -> Averages.of(rules, levels, plans, true));
    }

    /** How many, where a stack is one. */
    public double items() {
        return figures.items();
    }

    /** How many of each, counting all that a stack holds. */
    public Map<String, Double> bases() {
        return figures.bases();
    }

    public Map<String, Double> rarities() {
        return figures.rarities();
    }

    public Map<String, Double> types() {
        return figures.types();
    }

    public Map<String, Double> uniques() {
        return figures.uniques();
    }

    /** How many items carry each. */
    public Map<String, Double> affixes() {
        return withAffixes.get().affixes();
    }

    /** 0 if the affixes are exact, as all else always is. Otherwise each is within this of the truth, at a confidence of 95%. */
    public double margin() {
        return withAffixes.get().margin();
    }

    public boolean isExact() {
        return margin() == 0;
    }

    /** Writes its fields into an open object. */
    public void writeFields(DataWriter out) {
        out.name("exact")
                .value(isExact())
                .name("items")
                .value(items())
                .name("expected")
                .numbers(bases());
        out.name("rarities").numbers(rarities()).name("types").numbers(types());
        out.name("uniques").numbers(uniques()).name("affixes").numbers(affixes());
        if (!isExact()) {
            out.name("margin").value(margin());
        }
    }
}
