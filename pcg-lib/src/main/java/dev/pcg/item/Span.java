package dev.pcg.item;

import dev.pcg.item.roll.Decimals;

/** The numbers from {@code min} to {@code max}, both included. A table refuses one that is reversed. */
public record Span(double min, double max) {
    /** Every level. */
    public static final Span ALWAYS = new Span(1, LootTable.HIGHEST_LEVEL);

    public static Span of(double exactly) {
        return new Span(exactly, exactly);
    }

    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    public boolean isWhole() {
        return min == Math.rint(min) && max == Math.rint(max);
    }

    /** Those of its finer end, but at least two. */
    public int decimals() {
        return Math.max(Decimals.of(min), Decimals.of(max));
    }
}
