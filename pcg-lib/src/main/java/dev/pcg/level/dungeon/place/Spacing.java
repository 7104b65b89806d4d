package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.DoorRules;
import dev.pcg.param.IntRange;

/**
 * How rooms should lie to each other, as far as the plan lets them.
 *
 * @param length of a corridor, in tiles
 * @param sharedWalls the share of links whose rooms touch, with one door between them
 * @param bends the share of corridors that turn
 * @param compactness from 0, where rooms go any way, to 1, where they crowd round the middle
 */
public record Spacing(DoorRules doors, IntRange length, double sharedWalls, double bends, double compactness) {
    private static final double NEARLY_ALL = 0.999;

    int width() {
        return doors.corridorWidth();
    }

    /** A corridor holds at least one square of its own width, and two doors are never nearly one. */
    int shortest() {
        return Math.max(2, width());
    }

    /** Whether every link must be a door in a shared wall. */
    boolean isStrict() {
        return sharedWalls == 1;
    }

    /** For rooms that may already touch. */
    Spacing sharing() {
        return new Spacing(doors, length, NEARLY_ALL, bends, compactness);
    }

    /** With longer corridors and fewer shared walls, for a plan that found no room. */
    Spacing looser(int tiles) {
        return new Spacing(
                doors,
                new IntRange(length.min() + tiles, length.max() + 2 * tiles),
                Math.min(NEARLY_ALL, sharedWalls) / (1 + tiles),
                bends,
                compactness);
    }
}
