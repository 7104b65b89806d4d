package dev.pcg.level.tiles;

import dev.pcg.level.plan.Orientation;

/** The flags with which Tiled turns a tile. They are the highest bits of its number in a layer. */
public final class Flips {
    public static final int HORIZONTAL = 1 << 31;
    public static final int VERTICAL = 1 << 30;
    /** Swaps x and y, before the other two apply. */
    public static final int DIAGONAL = 1 << 29;
    /** The bits below the flags. Tiled keeps one more flag for hexagons. */
    public static final int NUMBER = (1 << 28) - 1;

    private Flips() {}

    public static int of(Orientation orientation) {
        return (orientation.flipsX() ? HORIZONTAL : 0)
                | (orientation.flipsY() ? VERTICAL : 0)
                | (orientation.swaps() ? DIAGONAL : 0);
    }

    /** How a tile with flags lies. */
    public static Orientation orientationOf(int tile) {
        for (Orientation orientation : Orientation.ALL) {
            if (of(orientation) == (tile & (HORIZONTAL | VERTICAL | DIAGONAL))) {
                return orientation;
            }
        }
        throw new AssertionError("the eight orientations cover three flags");
    }

    /** A tile with flags, turned further. */
    public static int turned(int tile, Orientation orientation) {
        int swapped = (tile & ~(HORIZONTAL | VERTICAL)) | ((tile & HORIZONTAL) >>> 1) | ((tile & VERTICAL) << 1);
        return (orientation.swaps() ? swapped : tile) ^ of(orientation);
    }

    /** The quarter turns clockwise that an orientation makes, after any mirroring of west and east. */
    public static int quarters(Orientation orientation) {
        return orientation.ordinal() % 4;
    }
}
