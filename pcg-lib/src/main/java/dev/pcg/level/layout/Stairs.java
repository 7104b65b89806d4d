package dev.pcg.level.layout;

import dev.pcg.level.Side;
import java.util.Comparator;

/**
 * A straight flight from one floor to the next. It takes the same rectangle of tiles on both, with walls at its sides.
 *
 * @param x its north-west tile
 * @param floor the lower of its floors
 * @param up the way in which it climbs
 */
public record Stairs(int x, int y, int floor, int width, int height, Side up) {
    static final Comparator<Stairs> ORDER =
            Comparator.comparingInt(Stairs::floor).thenComparingInt(Stairs::y).thenComparingInt(Stairs::x);

    /** How many tiles it climbs over. */
    public int length() {
        return up.axis() == 0 ? width : height;
    }

    /** How many of its tiles lie before this one, on the way up. */
    public int stepsTo(int tileX, int tileY) {
        int along = up.axis() == 0 ? tileX - x : tileY - y;
        return up.sign() > 0 ? along : length() - 1 - along;
    }
}
