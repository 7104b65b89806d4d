package dev.pcg.level.plan;

import dev.pcg.level.Side;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** One of the eight ways to turn and mirror a drawing. As in Tiled, x and y are swapped first, and then flipped. */
public enum Orientation {
    UPRIGHT(false, false, false),
    /** A quarter turn clockwise. */
    RIGHT(true, true, false),
    HALF(false, true, true),
    LEFT(true, false, true),
    /** West and east change places. */
    MIRRORED(false, true, false),
    MIRRORED_RIGHT(true, true, true),
    MIRRORED_HALF(false, false, true),
    MIRRORED_LEFT(true, false, false);

    public static final List<Orientation> ALL = List.of(values());

    private final boolean swaps;
    private final boolean flipsX;
    private final boolean flipsY;

    Orientation(boolean swaps, boolean flipsX, boolean flipsY) {
        this.swaps = swaps;
        this.flipsX = flipsX;
        this.flipsY = flipsY;
    }

    /** The ways in which a drawing may lie, if it may be turned and if it may be mirrored. */
    public static List<Orientation> allowed(boolean turn, boolean mirror) {
        if (turn) {
            return mirror ? ALL : List.of(UPRIGHT, RIGHT, HALF, LEFT);
        }
        return mirror ? List.of(UPRIGHT, MIRRORED) : List.of(UPRIGHT);
    }

    public boolean swaps() {
        return swaps;
    }

    public boolean flipsX() {
        return flipsX;
    }

    public boolean flipsY() {
        return flipsY;
    }

    public boolean isMirrored() {
        return swaps ^ flipsX ^ flipsY;
    }

    /** Where tile {@code x, y} of a drawing of the given size comes to lie. */
    public Vector2ic apply(int x, int y, int width, int height) {
        int across = swaps ? y : x;
        int down = swaps ? x : y;
        return new Vector2i(
                flipsX ? (swaps ? height : width) - 1 - across : across,
                flipsY ? (swaps ? width : height) - 1 - down : down);
    }

    public Side apply(Side side) {
        if (side.axis() == 1) {
            return side;
        }
        boolean alongX = (side.axis() == 0) != swaps;
        return Side.of(alongX ? 0 : 2, (side.sign() > 0) != (alongX ? flipsX : flipsY));
    }
}
