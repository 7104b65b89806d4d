package dev.pcg.level.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pcg.data.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tile types, a byte each, row after row. */
final class TileGrid {
    static final byte ROCK = 0;
    static final byte WALL = 1;
    static final byte FLOOR = 2;
    static final byte CORRIDOR = 3;
    static final byte DOOR = 4;

    private static final TileType[] TYPES = TileType.values();
    private static final byte[] SIGNS = {' ', '#', '.', '.', '+'};

    final int width;
    final int height;
    final byte[] types;

    TileGrid(int width, int height) {
        if (width < 1
                || height < 1
                || Math.max(width, height) > Layout.LONGEST_SIDE
                || (long) width * height > Layout.MOST_TILES) {
            throw new BadInputException("a layout has from 1 to " + Layout.LONGEST_SIDE + " tiles a side and "
                    + Layout.MOST_TILES + " in all, not " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        types = new byte[width * height];
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    TileType at(int x, int y) {
        return contains(x, y) ? TYPES[types[y * width + x]] : TileType.ROCK;
    }

    boolean isFloor(int x, int y) {
        return at(x, y) == TileType.FLOOR || at(x, y) == TileType.CORRIDOR;
    }

    TileGrid copy() {
        return grown(0, 0, 0, 0);
    }

    /** A copy with more rock on each side. */
    TileGrid grown(int west, int north, int east, int south) {
        TileGrid larger = new TileGrid(width + west + east, height + north + south);
        for (int y = 0; y < height; y++) {
            System.arraycopy(types, y * width, larger.types, (y + north) * larger.width + west, width);
        }
        return larger;
    }

    /** Whether any tile is open in a line of {@code count} tiles, {@code stride} apart. */
    boolean hasOpen(int first, int stride, int count) {
        for (int i = 0; i < count; i++) {
            if (types[first + i * stride] >= FLOOR) {
                return true;
            }
        }
        return false;
    }

    /** Turns to wall the rock around a run of tiles that does not touch the edge. */
    void wallIn(int start, int end) {
        for (int row = -width; row <= width; row += 2 * width) {
            for (int tile = start - 1 + row; tile <= end + row; tile++) {
                types[tile] = (byte) Math.max(types[tile], WALL);
            }
        }
        types[start - 1] = (byte) Math.max(types[start - 1], WALL);
        types[end] = (byte) Math.max(types[end], WALL);
    }

    /** Whether an open tile meets the one to its south and east, for 1, or west, for -1, only at their corner. */
    boolean isPinch(int tile, int east) {
        return types[tile + width + east] >= FLOOR && types[tile + east] < FLOOR && types[tile + width] < FLOOR;
    }

    boolean hasSameTiles(TileGrid other) {
        return width == other.width && Arrays.equals(types, other.types);
    }

    List<String> rows() {
        List<String> rows = new ArrayList<>(height);
        byte[] row = new byte[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = SIGNS[types[y * width + x]];
            }
            rows.add(new String(row, ISO_8859_1));
        }
        return rows;
    }
}
