package dev.pcg.item.balance;

import dev.pcg.data.DataWriter;
import dev.pcg.item.Span;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The chance that an item has each rarity, base and affix, in the table's order.
 *
 *  @param margin 0 if the affixes' chances are exact; otherwise they were sampled, and each is within this much of the
 *     truth at a confidence of 95% or more
 */
public record Odds(
        Map<String, Double> rarities,
        Map<String, Double> bases,
        Map<String, Double> affixes,
        Map<String, Double> uniques,
        double margin) {
    /** From what a source of single items gives on average. */
    public static Odds of(Yield single) {
        Map<String, Double> rarities = new LinkedHashMap<>(single.rarities());
        rarities.values().removeIf(chance -> chance == 0);
        return new Odds(
                Collections.unmodifiableMap(rarities),
                single.bases(),
                single.affixes(),
                single.uniques(),
                single.margin());
    }

    public boolean isExact() {
        return margin == 0;
    }

    /** The 95% Wilson interval of an affix's chance; just the chance, if that is exact. */
    public Span interval(String affix) {
        double share = Objects.requireNonNull(affixes.get(affix), affix);
        return isExact() ? Span.of(share) : Sampling.interval(share, Sampling.ROLLS);
    }

    public void write(DataWriter out) {
        writeFields(out.beginObject());
        out.endObject();
    }

    /** Writes its fields into an open object. */
    public void writeFields(DataWriter out) {
        out.name("exact").value(isExact());
        out.name("rarities")
                .numbers(rarities)
                .name("bases")
                .numbers(bases)
                .name("affixes")
                .numbers(affixes)
                .name("uniques")
                .numbers(uniques);
        if (!isExact()) {
            out.name("intervals").beginObject();
            affixes.keySet()
                    .forEach(id -> out.name(id)
                            .beginList()
                            .value(interval(id).min())
                            .value(interval(id).max())
                            .endList());
            out.endObject();
        }
    }
}
