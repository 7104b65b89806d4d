package dev.pcg.level.plan;

import dev.pcg.param.IntRange;
import dev.pcg.param.NumberType;
import dev.pcg.param.RangeType;

/**
 * How often a room of a plan is in a level. The seed decides, and a count of 0 leaves the room out.
 *
 * @param repeat how many lie in a row: links to the room reach the first, and links from it leave the last
 * @param copies how many such rows lie side by side, each with the room's links
 * @param chance how likely it is to be there at all. Without it, the two links of a room that has two become one; any
 *     other room goes with all that only it leads to
 */
public record Occurrence(IntRange repeat, IntRange copies, double chance) {
    public static final RangeType COUNT = new RangeType(0, Plan.MOST_ROOMS);

    public static final Occurrence ONCE = new Occurrence(IntRange.of(1), IntRange.of(1), 1);

    public Occurrence {
        COUNT.check(repeat);
        COUNT.check(copies);
        chance = NumberType.FRACTION.check(chance);
    }

    /** Whether some levels lack the room. */
    public boolean isOptional() {
        return chance < 1 || repeat.min() == 0 || copies.min() == 0;
    }

    /** The most rooms that it makes. */
    public int most() {
        return chance == 0 ? 0 : repeat.max() * copies.max();
    }
}
