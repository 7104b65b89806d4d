package dev.pcg.item;

import dev.pcg.item.roll.Decimals;
import org.jspecify.annotations.Nullable;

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

    /** Written out, since Java takes 15 ms to make a record's own the first time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span that && Double.compare(min, that.min) == 0 && Double.compare(max, that.max) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(min) + Double.hashCode(max);
    }
}
