package dev.pcg.item;

import dev.pcg.random.Rng;

/** The numbers from {@code min} to {@code max}, both included. A table refuses one that is reversed. */
public record Span(double min, double max) {
    /** Every level. */
    public static final Span ALWAYS = new Span(1, LootTable.HIGHEST_LEVEL);

    public static Span of(double exactly) {
        return new Span(exactly, exactly);
    }

    boolean contains(double value) {
        return value >= min && value <= max;
    }

    boolean isWhole() {
        return min == Math.rint(min) && max == Math.rint(max);
    }

    int drawCount(Rng rng) {
        return min == max ? (int) min : rng.between((int) min, (int) max);
    }

    int decimals() {
        return Math.max(Decimals.of(min), Decimals.of(max));
    }

    /** Whole numbers if both ends are whole, and otherwise hundredths or the finer steps of an end; each equally likely. */
    double drawValue(double multiplier, Rng rng) {
        double steps = isWhole() ? 1 : Decimals.stepsPerUnit(decimals(), multiplier * Math.max(-min, max));
        long lowest = Math.round(min * multiplier * steps);
        long count = Math.round(max * multiplier * steps) - lowest + 1;
        return (lowest + (count <= Integer.MAX_VALUE ? rng.below((int) count) : (long) (count * rng.nextDouble())))
                / steps;
    }
}
