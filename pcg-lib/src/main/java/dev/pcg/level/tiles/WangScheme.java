package dev.pcg.level.tiles;

import java.util.Arrays;

/**
 * How the walls and floors around a tile colour its points. Neighbours always agree on the points that they share.
 *
 * <p>A blob's edge lies inside the blob's own tiles. A corner set cannot draw both walls and doors that are one tile
 * wide in that way, so its tiles are shifted by half, and each corner shows the square that it then lies on.
 */
enum WangScheme {
    WALL_BLOB,
    FLOOR_BLOB,
    /** Shifted; an edge is wall only between two corners of wall. */
    SHIFTED_THIN_WALLS,
    SHIFTED_THIN_FLOORS;

    /** The ways in which nine squares can be open: bit {@code 3y + x}, with the tile's own in the middle. */
    static final int SURROUNDINGS = 1 << 9;

    static final int MIDDLE = 1 << 4;
    static final int SOUTH = 1 << 7;
    static final int ALL_FLOOR = (1 << WangSet.POINTS) - 1;

    /** By point, the squares that touch it. */
    private static final int[] TOUCHING = {0022, 0066, 0060, 0660, 0220, 0330, 0030, 0033};
    /** The same for a tile that is shifted north-west. */
    private static final int[] TOUCHING_SHIFTED = {0003, 0002, 0022, 0020, 0030, 0010, 0011, 0001};

    boolean isShifted() {
        return this == SHIFTED_THIN_WALLS || this == SHIFTED_THIN_FLOORS;
    }

    /** The points that show floor, a bit each. */
    int floorPoints(int open) {
        boolean thinWalls = this == WALL_BLOB || this == SHIFTED_THIN_WALLS;
        int points = 0;
        int[] squares = isShifted() ? TOUCHING_SHIFTED : TOUCHING;
        for (int point = 0; point < WangSet.POINTS; point++) {
            int touching = squares[point];
            if (thinWalls ? (open & touching) != 0 : (open & touching) == touching) {
                points |= 1 << point;
            }
        }
        return points;
    }

    /** Whether it is a wall with none beside it, whose points are all floor. */
    boolean isPillar(int open) {
        return this == WALL_BLOB && (open & MIDDLE) == 0 && floorPoints(open) == ALL_FLOOR;
    }

    boolean showsOnlyFloor(int open) {
        return this == WALL_BLOB ? (open & MIDDLE) != 0 : floorPoints(open) == ALL_FLOOR;
    }

    /** Every set of floor points that a level can need. */
    int[] patterns() {
        int[] patterns = new int[ALL_FLOOR + 1];
        boolean[] isListed = new boolean[patterns.length];
        int count = 0;
        for (int open = 0; open < SURROUNDINGS; open++) {
            int points = floorPoints(open);
            if (!isListed[points]) {
                isListed[points] = true;
                patterns[count++] = points;
            }
        }
        return Arrays.copyOf(patterns, count);
    }
}
