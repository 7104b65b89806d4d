package dev.pcg.level.tiles;

/** Which pixels in and around one standard tile of wall are solid, and which of those show the wall's top. */
final class WallShape {
    /** The rows of a tile that a wall's south face takes. */
    static final int FACE = 9;

    private static final int SIZE = StandardTiles.SIZE;
    private static final long ROW_OF_TILE = (1L << SIZE) - 1;

    /** The rows of pixels of nine tiles, with this one in the middle, and a bit for each pixel. */
    private final long[] solid = new long[3 * SIZE];

    private final long[] top = new long[3 * SIZE];

    /** A tile beside this one is wall if the point between them is. */
    WallShape(int floorPoints) {
        long[] tiles = {0, ROW_OF_TILE << SIZE, 0};
        for (int point = 0; point < WangSet.POINTS; point++) {
            if ((floorPoints >> point & 1) == 0) {
                tiles[WangSet.DOWN[point]] |= ROW_OF_TILE << (SIZE * WangSet.ACROSS[point]);
            }
        }
        for (int row = 0; row < solid.length - FACE; row++) {
            solid[row] = tiles[row / SIZE];
            top[row] = solid[row] & tiles[(row + FACE) / SIZE];
        }
    }

    boolean isSolid(int x, int y) {
        return (solid[SIZE + y] >> (SIZE + x) & 1) == 1;
    }

    boolean isTop(int x, int y) {
        return (top[SIZE + y] >> (SIZE + x) & 1) == 1;
    }

    /** How many steps, straight or diagonal, a pixel of the top lies from its rim, up to a limit. */
    int depthAt(int x, int y, int limit) {
        long column = 1L << (SIZE + x);
        for (int depth = 1; depth < limit; depth++) {
            long columns = (column >> depth) | column | (column << depth);
            if ((top[SIZE + y - depth] & top[SIZE + y] & top[SIZE + y + depth] & columns) != columns) {
                return depth;
            }
        }
        return limit;
    }
}
