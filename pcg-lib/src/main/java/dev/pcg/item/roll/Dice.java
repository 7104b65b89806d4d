package dev.pcg.item.roll;

import dev.pcg.item.Span;
import dev.pcg.item.Stat;
import dev.pcg.random.Rng;

/**
 * The values that a range can roll, each equally likely.
 *
 * @param lowest the first, in steps
 * @param perLevel added for each level above 1
 * @param decimals what a value is rounded to once that is added
 */
public record Dice(long lowest, long sides, double stepsPerUnit, double perLevel, int decimals) {
    /** Whole numbers if both ends are whole, and otherwise hundredths or the finer steps of an end. */
    public static Dice of(Span range, double multiplier) {
        return of(range, multiplier, 0, Stat.AS_WRITTEN);
    }

    /** The same, unless a stat states its decimals. */
    public static Dice of(Span range, double multiplier, double perLevel, int stated) {
        boolean asWritten = stated == Stat.AS_WRITTEN;
        double steps = Decimals.stepsPerUnit(
                asWritten ? range.isWhole() ? 0 : range.decimals() : stated,
                multiplier * Math.max(-range.min(), range.max()));
        long lowest = Math.round(range.min() * multiplier * steps);
        return new Dice(
                lowest,
                Math.round(range.max() * multiplier * steps) - lowest + 1,
                steps,
                perLevel,
                asWritten ? Math.max(range.decimals(), Decimals.of(perLevel)) : stated);
    }

    /** A whole number. It takes no draw if there is no choice. */
    public static int count(Span range, Rng rng) {
        return range.min() == range.max() ? (int) range.min() : rng.between((int) range.min(), (int) range.max());
    }

    public double roll(int level, Rng rng) {
        return value(side(rng), level);
    }

    long side(Rng rng) {
        return sides <= Integer.MAX_VALUE ? rng.below((int) sides) : (long) (sides * rng.nextDouble());
    }

    public double value(long side, int level) {
        double plain = (lowest + side) / stepsPerUnit;
        return perLevel == 0 ? plain : Decimals.round(plain + perLevel * (level - 1), decimals);
    }
}
