package dev.pcg.level.dungeon.edit;

import dev.pcg.data.BadInputException;
import dev.pcg.level.layout.Layout;

/** A rectangle of tiles on one floor, from its north-west tile. */
public record TileBox(int x, int y, int width, int height, int floor) {
    public TileBox {
        if (Math.min(x, y) < 0
                || Math.min(width, height) < 1
                || Math.max((long) x + width, (long) y + height) > Layout.LONGEST_SIDE
                || floor < 0
                || floor >= Layout.MOST_FLOORS) {
            throw new BadInputException(width + " by " + height + " tiles at " + x + ", " + y + " of floor " + floor
                    + " do not lie on a map");
        }
    }
}
