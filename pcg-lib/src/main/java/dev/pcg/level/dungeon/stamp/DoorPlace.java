package dev.pcg.level.dungeon.stamp;

import dev.pcg.level.Side;

/**
 * Tiles of a room's wall that can be a door.
 *
 * @param x its north or west end
 * @param side the way out through it
 */
public record DoorPlace(int x, int y, int width, Side side) {
    public boolean runsEast() {
        return side.axis() == 2;
    }

    public DoorPlace moved(int east, int south) {
        return new DoorPlace(x + east, y + south, width, side);
    }

    /** The last row of a corridor that has run straight out for some tiles, as a door of the corridor's width. */
    public DoorPlace ahead(int length, int corridorWidth) {
        int across = (runsEast() ? y : x) + side.sign() * length;
        return runsEast()
                ? new DoorPlace(along(corridorWidth), across, corridorWidth, side)
                : new DoorPlace(across, along(corridorWidth), corridorWidth, side);
    }

    public Rect tiles() {
        return Rect.sized(x, y, extent(side.along(0), width, 1), extent(side.along(2), width, 1));
    }

    /** The west edge of the first square of a corridor that starts here, called its mouth. */
    public int mouthX(int corridorWidth) {
        return x + offset(side.along(0), corridorWidth, corridorWidth);
    }

    public int mouthY(int corridorWidth) {
        return y + offset(side.along(2), corridorWidth, corridorWidth);
    }

    /** Where its mouth lies along the wall. */
    public int along(int corridorWidth) {
        return (runsEast() ? x : y) - (corridorWidth - width) / 2;
    }

    /** The tiles of a corridor that runs straight out. */
    public Rect straightOut(int corridorWidth, int length) {
        return Rect.sized(
                x + offset(side.along(0), corridorWidth, length),
                y + offset(side.along(2), corridorWidth, length),
                extent(side.along(0), corridorWidth, length),
                extent(side.along(2), corridorWidth, length));
    }

    /**
     * Where a straight corridor starts on one axis, along which it runs back, not at all or forward: -1, 0 or 1. Doors are
     * drawn at random, so a branch on that would be guessed wrong half the time.
     */
    private int offset(int way, int corridorWidth, int length) {
        return Math.max(way, 0) + Math.min(way, 0) * length - (1 - way * way) * ((corridorWidth - width) / 2);
    }

    private static int extent(int way, int breadth, int length) {
        return breadth + way * way * (length - breadth);
    }
}
