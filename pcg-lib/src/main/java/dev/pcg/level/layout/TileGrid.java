package dev.pcg.level.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pcg.data.BadInputException;
import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** Tile types, a byte each. The rows of all floors follow each other, so that most work need not know of floors. */
final class TileGrid {
    static final byte ROCK = 0;
    static final byte WALL = 1;
    static final byte WELL = 2;
    static final byte FLOOR = 3;
    static final byte CORRIDOR = 4;
    static final byte STAIRS_UP = 5;
    static final byte STAIRS_DOWN = 6;
    static final byte DOOR = 7;

    private static final TileType[] TYPES = TileType.values();
    private static final byte[] SIGNS = {' ', '#', '#', '.', '.', '<', '>', '+'};
    /** A comparison would be a branch for each tile. */
    private static final boolean[] IS_WALL = {true, true, true, false, false, false, false, false};

    final int width;
    final int height;
    final int floors;
    final int rows;
    final byte[] types;
    /** Whether it may have stairs or wells. Most grids have none, and need not be searched for them. */
    boolean joinsFloors;

    TileGrid(int width, int height, int floors) {
        if (floors < 1 || floors > Layout.MOST_FLOORS) {
            throw new BadInputException("a layout has from 1 to " + Layout.MOST_FLOORS + " floors, not " + floors);
        }
        if (width < 1
                || height < 1
                || Math.max(width, height) > Layout.LONGEST_SIDE
                || (long) width * height * floors > Layout.MOST_TILES) {
            throw new BadInputException("a layout has from 1 to " + Layout.LONGEST_SIDE + " tiles a side and "
                    + Layout.MOST_TILES + " in all, not " + width + " by " + height + " by " + floors);
        }
        this.width = width;
        this.height = height;
        this.floors = floors;
        rows = height * floors;
        // With rock at the end, so that it can be read 64 tiles at a time.
        types = new byte[(width * rows + Long.SIZE - 1) & -Long.SIZE];
    }

    int row(int y, int floor) {
        return floor * height + y;
    }

    boolean contains(int x, int y, int floor) {
        return x >= 0 && y >= 0 && floor >= 0 && x < width && y < height && floor < floors;
    }

    TileType at(int x, int y, int floor) {
        return contains(x, y, floor) ? TYPES[types[row(y, floor) * width + x]] : TileType.ROCK;
    }

    /** A tile that is known to be in the grid. */
    TileType at(int x, int row) {
        return TYPES[types[row * width + x]];
    }

    boolean isFloor(int x, int row) {
        return at(x, row) == TileType.FLOOR || at(x, row) == TileType.CORRIDOR;
    }

    LayoutException fault(int x, int row, String problem) {
        return new LayoutException(x, row % height, row / height, problem);
    }

    /** A copy with more rock on each side. */
    TileGrid grown(int west, int north, int east, int south) {
        TileGrid larger = new TileGrid(width + west + east, height + north + south, floors);
        for (int floor = 0; floor < floors; floor++) {
            for (int y = 0; y < height; y++) {
                System.arraycopy(
                        types,
                        row(y, floor) * width,
                        larger.types,
                        larger.row(y + north, floor) * larger.width + west,
                        width);
            }
        }
        larger.joinsFloors = joinsFloors;
        return larger;
    }

    /** Whether anything that needs a wall lies on one edge. */
    boolean isOpenAlong(Side edge) {
        boolean isRow = edge.axis() == 2;
        int first = edge.sign() < 0 ? 0 : isRow ? (height - 1) * width : width - 1;
        for (int floor = 0; floor < floors; floor++) {
            for (int i = 0; i < (isRow ? width : height); i++) {
                if (types[floor * height * width + first + (isRow ? i : i * width)] > WALL) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The size of the rectangle of one type whose north-west tile this is, or null if those tiles are no rectangle. */
    @Nullable
    Vector2ic rectangleAt(int tile) {
        int across = 1;
        int down = 1;
        while (types[tile + across] == types[tile]) {
            across++;
        }
        while (types[tile + down * width] == types[tile]) {
            down++;
        }
        for (int y = -1; y <= down; y++) {
            for (int x = -1; x <= across; x++) {
                if ((types[tile + y * width + x] == types[tile]) != (x >= 0 && y >= 0 && x < across && y < down)) {
                    return null;
                }
            }
        }
        return new Vector2i(across, down);
    }

    /** The next tile of a type that has none of that type to its west or north; -1 if there is none. */
    int nextCorner(byte type, int from) {
        for (int tile = from; tile < types.length && joinsFloors; tile++) {
            if (types[tile] == type && types[tile - 1] != type && types[tile - width] != type) {
                return tile;
            }
        }
        return -1;
    }

    /** Turns to wall the rock at the ends of a run of tiles that does not touch the edge, and on the sides asked for. */
    void wallIn(int start, int end, boolean north, boolean south) {
        wall(start - 1);
        wall(end);
        for (int tile = start - 1; north && tile <= end; tile++) {
            wall(tile - width);
        }
        for (int tile = start - 1; south && tile <= end; tile++) {
            wall(tile + width);
        }
    }

    private void wall(int tile) {
        types[tile] = (byte) Math.max(types[tile], WALL);
    }

    /** Whether an open tile meets the one to its south and east, for 1, or west, for -1, only at their corner. */
    boolean isPinch(int tile, int east) {
        return types[tile + width + east] >= FLOOR && types[tile + east] < FLOOR && types[tile + width] < FLOOR;
    }

    boolean hasSameTiles(TileGrid other) {
        return width == other.width && height == other.height && Arrays.equals(types, other.types);
    }

    boolean[][] walls(int floor) {
        boolean[][] walls = new boolean[width][];
        for (int x = 0; x < width; x++) {
            boolean[] column = new boolean[height];
            for (int y = 0, tile = row(0, floor) * width + x; y < height; y++, tile += width) {
                column[y] = IS_WALL[types[tile] & 7];
            }
            walls[x] = column;
        }
        return walls;
    }

    List<String> text(int floor) {
        List<String> text = new ArrayList<>(height);
        byte[] signs = new byte[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0, first = row(y, floor) * width; x < width; x++) {
                signs[x] = SIGNS[types[first + x]];
            }
            text.add(new String(signs, ISO_8859_1));
        }
        return text;
    }
}
