package dev.pcg.noise;

import dev.pcg.random.Rng;

/**
 * Finds the two nearest points of cellular noise, in integers and with no branches. Each neighbouring cell gets a key, which
 * is the squared distance to its point with the neighbour's number in the lowest bits, and the two least keys win.
 */
final class CellSearch {
    /** A neighbour's number has two bits for each axis. */
    static final int NUMBER = 63;

    /** With longer cells a key could overflow. */
    private static final int LONGEST_UNIT = 12_000;

    private static final int OUTERMOST = 2;

    final CellAxis x;
    final CellAxis y;
    final CellAxis z;
    final int unit;
    /** A hash that is shifted right by this much is how far a point strays. The cell is sized to suit, which saves multiplying. */
    final int shift;

    private final double cellsPerUnit;
    /** The furthest that a point is from the middle of its cell, along an axis. */
    private final int stray;

    CellSearch(long seed, double frequency, double jitter, int columns, int rows) {
        int span = Math.max(2, Integer.highestOneBit((int) (jitter * LONGEST_UNIT)));
        unit = (int) Math.min(LONGEST_UNIT, span / jitter);
        shift = Integer.numberOfLeadingZeros(span) + 1;
        stray = span / 2;
        cellsPerUnit = 1.0 / unit;
        Rng rng = new Rng(seed);
        x = new CellAxis((int) rng.nextLong(), frequency, unit, columns);
        y = new CellAxis((int) rng.nextLong(), frequency, unit, rows);
        z = new CellAxis((int) rng.nextLong(), frequency, unit, 0);
    }

    CellularNoise.Cell find(double a, double b, double c, boolean solid) {
        int cellX = x.cell(a);
        int cellY = y.cell(b);
        int cellZ = z.cell(c);
        int dx = x.offset(a);
        int left = x.hash(cellX, -1);
        int middle = x.hash(cellX, 0);
        int right = x.hash(cellX, 1);
        int best = Integer.MAX_VALUE;
        int next = Integer.MAX_VALUE;
        int layers = solid ? 1 : 0;
        for (int k = -layers; k <= layers; k++) {
            int dz = z.offset(c) + k * unit;
            for (int j = -1; j <= 1; j++) {
                int row = y.hash(cellY, j) * (solid ? z.hash(cellZ, k) : 1);
                int dy = y.offset(b) + j * unit;
                int first = key(square(left * row, dx - unit, dy, dz, solid), number(-1, j, k));
                int second = key(square(middle * row, dx, dy, dz, solid), number(0, j, k));
                int third = key(square(right * row, dx + unit, dy, dz, solid), number(1, j, k));
                int least = Math.min(Math.min(first, second), third);
                int median = Math.max(Math.min(first, second), Math.min(Math.max(first, second), third));
                next = Math.min(Math.min(next, median), Math.max(best, least));
                best = Math.min(best, least);
            }
        }
        int hash = x.hash(cellX, step(best, 0))
                * y.hash(cellY, step(best, 1))
                * (solid ? z.hash(cellZ, step(best, 2)) : 1);
        if (!isSure(next, dx, y.offset(b), solid ? z.offset(c) : 0)) {
            return findFurther(a, b, c, solid, best, next, hash);
        }
        return new CellularNoise.Cell(distance(best), distance(next), id(hash));
    }

    /** Whether no point beyond the neighbours can be nearer than a key. It nearly always holds. */
    boolean isSure(int key, int dx, int dy, int dz) {
        return key < gapSquare(OUTERMOST * unit - Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz))));
    }

    /** Goes on through the cells round the neighbours. */
    private CellularNoise.Cell findFurther(
            double a, double b, double c, boolean solid, int least, int secondLeast, int leastHash) {
        int best = least;
        int next = secondLeast;
        int bestHash = leastHash;
        int layers = solid ? OUTERMOST : 0;
        for (int k = -layers; k <= layers; k++) {
            for (int j = -OUTERMOST; j <= OUTERMOST; j++) {
                int dy = y.offset(b) + j * unit;
                int dz = solid ? z.offset(c) + k * unit : 0;
                int room = next - gapSquare(dy) - gapSquare(dz);
                boolean whole = Math.abs(k) == OUTERMOST || Math.abs(j) == OUTERMOST;
                for (int i = -OUTERMOST; i <= OUTERMOST && room > 0; i += whole ? 1 : 2 * OUTERMOST) {
                    int dx = x.offset(a) + i * unit;
                    if (gapSquare(dx) >= room) {
                        continue;
                    }
                    int hash =
                            x.farHash(x.cell(a), i) * y.farHash(y.cell(b), j) * (solid ? z.farHash(z.cell(c), k) : 1);
                    // These squares can reach the sign bit, but not pass it.
                    int square = square(hash, dx, dy, dz, solid);
                    if (square >= 0 && square < next) {
                        next = Math.max(best, square);
                        bestHash = square < best ? hash : bestHash;
                        best = Math.min(best, square);
                    }
                }
            }
        }
        return new CellularNoise.Cell(distance(best), distance(next), id(bestHash));
    }

    /** Along one axis, from a place to the nearest that a cell's point can be. */
    private int gapSquare(int toMiddle) {
        int gap = Math.max(0, Math.abs(toMiddle) - stray);
        return gap * gap;
    }

    private int square(int hash, int dx, int dy, int dz, boolean solid) {
        return flatSquare(hash, shift, dx, dy) + (solid ? depthSquare(hash, shift, dz) : 0);
    }

    static int flatSquare(int hash, int shift, int dx, int dy) {
        int across = dx + (hash >> shift);
        int down = dy + (hash << 10 >> shift);
        return across * across + down * down;
    }

    static int depthSquare(int hash, int shift, int dz) {
        int deep = dz + (hash << 20 >> shift);
        return deep * deep;
    }

    static int key(int square, int number) {
        return (square & ~NUMBER) | number;
    }

    static int number(int i, int j, int k) {
        return (i + 1) | (j + 1) << 2 | (k + 1) << 4;
    }

    /** Which way a key's cell lies along an axis. */
    static int step(int key, int axis) {
        return ((key >> (2 * axis)) & 3) - 1;
    }

    double distance(int key) {
        return (float) Math.sqrt((float) (key & ~NUMBER)) * cellsPerUnit;
    }

    static int id(int hash) {
        int mixed = (hash ^ (hash >>> 15)) * 0x2C1B3C6D;
        return mixed ^ (mixed >>> 16);
    }
}
