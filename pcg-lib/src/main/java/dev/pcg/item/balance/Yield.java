package dev.pcg.item.balance;

import dev.pcg.data.DataWriter;
import java.util.Map;

/** What one drop gives on average. Each map has all of the table's ids, in its order. */
public interface Yield {
    /** How many, where a stack is one. */
    double items();

    /** How many of each, counting all that a stack holds. */
    Map<String, Double> bases();

    Map<String, Double> rarities();

    Map<String, Double> types();

    Map<String, Double> uniques();

    /** How many items carry each. */
    Map<String, Double> affixes();

    /** 0 if the affixes are exact, as all else always is. Otherwise each is within this of the truth, at a confidence of 95%. */
    double margin();

    default boolean isExact() {
        return margin() == 0;
    }

    /** Writes its fields into an open object. */
    default void writeFields(DataWriter out) {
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
