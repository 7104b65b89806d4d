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
        return Rect.sized(x, y, runsEast() ? width : 1, runsEast() ? 1 : width);
    }

    /** The west edge of the first square of a corridor that starts here, called its mouth. */
    public int mouthX(int corridorWidth) {
        return runsEast() ? x - (corridorWidth - width) / 2 : side.sign() > 0 ? x + 1 : x - corridorWidth;
    }

    public int mouthY(int corridorWidth) {
        return runsEast() ? side.sign() > 0 ? y + 1 : y - corridorWidth : y - (corridorWidth - width) / 2;
    }

    /** Where its mouth lies along the wall. */
    public int along(int corridorWidth) {
        return (runsEast() ? x : y) - (corridorWidth - width) / 2;
    }

    /** The tiles of a corridor that runs straight out. */
    public Rect straightOut(int corridorWidth, int length) {
        int start = side.sign() > 0 ? (runsEast() ? y : x) + 1 : (runsEast() ? y : x) - length;
        return runsEast()
                ? Rect.sized(along(corridorWidth), start, corridorWidth, length)
                : Rect.sized(start, along(corridorWidth), length, corridorWidth);
    }
}
