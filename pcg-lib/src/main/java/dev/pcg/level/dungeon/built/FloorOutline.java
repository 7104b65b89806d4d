package dev.pcg.level.dungeon.built;

import static dev.pcg.level.nav.NavMesh.NONE;

import dev.pcg.internal.IntList;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.TileType;
import java.util.Arrays;

/**
 * The corners of one floor's level ground, shrunk from its walls, without its doorways, stairs and terraces. They lie
 * on lines, five for each edge between tiles: the edge itself, one on each side that is a walker's radius from it, and
 * beyond those the two at which a corner is cut off to clear the post of a pinch.
 */
final class FloorOutline {
    private static final int LINES = 5;

    private static final byte SOLID = 0;
    private static final byte LEVEL = 1;
    /** Has polygons of its own, which end at its edge: stairs and pits. */
    private static final byte FLUSH = 2;
    /** Has polygons of its own, which reach one radius out: doors and raised ground. */
    private static final byte PROUD = 3;

    private final int width;
    private final byte[] tiles;
    /** The four by four patches between the lines round one corner of tiles. */
    private final byte[] patches = new byte[16];

    private final IntList columns = new IntList();
    private final IntList rows = new IntList();
    private final IntList neighbours = new IntList();
    private final int[] lastInColumn;

    FloorOutline(Layout layout, int floor) {
        width = layout.width();
        tiles = new byte[width * layout.height()];
        lastInColumn = new int[LINES * (width + 1)];
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < width; x++) {
                TileType type = layout.at(x, y, floor);
                if (type.isOpen()) {
                    tiles[y * width + x] = type == TileType.DOOR ? PROUD : type.isStairs() ? FLUSH : LEVEL;
                }
            }
        }
    }

    /** A line by the west or north edge of a tile, at an offset from -2 to 2. */
    static int line(int tile, int offset) {
        return LINES * tile + LINES / 2 + offset;
    }

    static int edgeOf(int line) {
        return line / LINES;
    }

    static int offsetOf(int line) {
        return line % LINES - LINES / 2;
    }

    static int tileOf(int line) {
        return edgeOf(line - LINES / 2);
    }

    void leaveOut(int x0, int y0, int x1, int y1, boolean isRaised) {
        for (int y = y0; y < y1; y++) {
            Arrays.fill(tiles, y * width + x0, y * width + x1, isRaised ? PROUD : FLUSH);
        }
    }

    /** Finds the corners, from north to south and then from west to east. */
    void trace() {
        IntList bends = new IntList();
        for (int y = 1; y < tiles.length / width; y++) {
            bends.clear();
            for (int x = 1, tile = y * width + 1; x < width; x++, tile++) {
                if (!isStraight(tiles[tile - width - 1], tiles[tile - width], tiles[tile - 1], tiles[tile])) {
                    bends.add(x);
                }
            }
            for (int i = 0; i < bends.size(); i++) {
                int post = postSide(bends.get(i), y);
                if (post != 0) {
                    addCorner(line(bends.get(i), post), line(y, -2), line(bends.get(i), post), false);
                }
            }
            for (int row = 0; row < 3; row++) {
                for (int i = 0; i < bends.size(); i++) {
                    traceRow(bends.get(i), y, row);
                }
            }
        }
    }

    int size() {
        return columns.size();
    }

    int column(int corner) {
        return columns.get(corner);
    }

    int row(int corner) {
        return rows.get(corner);
    }

    /** Two for each corner. */
    int[] neighbours() {
        return neighbours.toArray();
    }

    /** The corner at which two lines are known to cross. */
    int cornerAt(int column, int row) {
        int low = 0;
        int high = size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (row(middle) < row || (row(middle) == row && column(middle) < column)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void traceRow(int x, int y, int row) {
        for (int i = 4 * row; i < 4 * row + 8; i++) {
            patches[i] = patch(x, y, i % 4, i / 4);
        }
        for (int column = 0, at = 4 * row; column < 3; column++, at++) {
            if (isStraight(patches[at], patches[at + 1], patches[at + 4], patches[at + 5])) {
                continue;
            }
            boolean northWest = patches[at] == LEVEL;
            boolean northEast = patches[at + 1] == LEVEL;
            boolean southWest = patches[at + 4] == LEVEL;
            if (northWest || northEast || southWest || patches[at + 5] == LEVEL) {
                int line = line(x, column - 1);
                int cut = row == 0 ? postSide(x, y) : 0;
                addCorner(line + cut, line(y, row - 1), northWest != northEast ? line : NONE, northWest != southWest);
            }
        }
    }

    /** -1 if a post stands on level ground to the north-west of a corner of tiles, 1 if to the north-east, or else 0. */
    private int postSide(int x, int y) {
        int south = y * width + x;
        int north = south - width;
        if (tiles[north - 1] == LEVEL && tiles[north] == SOLID) {
            return tiles[south - 1] == SOLID && tiles[south] != SOLID ? -1 : 0;
        }
        return tiles[north] == LEVEL && tiles[north - 1] == SOLID && tiles[south] == SOLID && tiles[south - 1] != SOLID
                ? 1
                : 0;
    }

    private void addCorner(int column, int row, int columnToNorth, boolean leadsWest) {
        int corner = size();
        columns.add(column);
        rows.add(row);
        neighbours.add(NONE);
        neighbours.add(NONE);
        if (columnToNorth != NONE) {
            join(lastInColumn[columnToNorth], corner);
        }
        if (leadsWest) {
            join(corner - 1, corner);
        }
        lastInColumn[column] = corner;
    }

    private void join(int one, int other) {
        neighbours.set(2 * one + (neighbours.get(2 * one) < 0 ? 0 : 1), other);
        neighbours.set(2 * other + (neighbours.get(2 * other) < 0 ? 0 : 1), one);
    }

    /** The outer patches lie in the middle of a tile, and the inner ones within a radius of two tiles or four. */
    private byte patch(int x, int y, int column, int row) {
        byte kind = tiles[(y - 1 + row / 2) * width + x - 1 + column / 2];
        for (int south = y - (row < 3 ? 1 : 0); south <= y - (row > 0 ? 0 : 1); south++) {
            for (int east = x - (column < 3 ? 1 : 0); east <= x - (column > 0 ? 0 : 1); east++) {
                byte near = tiles[south * width + east];
                if (near == SOLID) {
                    return SOLID;
                }
                kind = near == PROUD ? PROUD : kind;
            }
        }
        return kind;
    }

    private static boolean isStraight(byte northWest, byte northEast, byte southWest, byte southEast) {
        return (northWest == northEast && southWest == southEast) || (northWest == southWest && northEast == southEast);
    }
}
