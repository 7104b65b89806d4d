package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.Rect;

/**
 * A rectangle of corridor.
 *
 * @param floor for stairs, the lower of their two
 */
public record Stretch(Rect area, int floor, boolean isStairs) {
    Stretch(Rect area, int floor) {
        this(area, floor, false);
    }

    int topFloor() {
        return isStairs ? floor + 1 : floor;
    }
}
