package dev.pcg.noise;

/**
 * Finds the two nearest points of cellular noise, for one place after another. The neighbours are ranked in integers, with no
 * branches: a key is a squared distance with the neighbour's number in its lowest bits. The best two are then measured exactly.
 */
final class CellSearch {
    /** One cell, in the units of the ranking. */
    static final int ONE = 1 << 13;

    /** A neighbour's number has two bits for each axis. */
    private static final int NUMBER = 63;

    private static final int SCRAMBLE = 0x9E3779B1;
    private static final int OUTERMOST = 2;

    final boolean solid;
    /** What a signed byte of a hash is multiplied by to place a point. */
    final int stray;

    private final long seed;
    private final double frequency;
    private final int columns;
    private final int rows;

    private long cellX;
    private long cellY;
    private long cellZ;
    /** From the place to the middle of its cell. */
    private double toX;

    private double toY;
    private double toZ;

    double nearest;
    double second;
    int id;

    CellSearch(long seed, double frequency, double jitter, int columns, int rows, boolean solid) {
        this.seed = seed;
        this.frequency = frequency;
        this.columns = columns;
        this.rows = rows;
        this.solid = solid;
        stray = (int) (jitter * (ONE >> Byte.SIZE));
    }

    CellularNoise.Cell find(double x, double y, double z) {
        moveTo(x, y, z);
        int best = Integer.MAX_VALUE;
        int next = Integer.MAX_VALUE;
        int left = hashX(-1);
        int middle = hashX(0);
        int right = hashX(1);
        int dx = offsetX();
        int layers = solid ? 1 : 0;
        for (int k = -layers; k <= layers; k++) {
            for (int j = -1; j <= 1; j++) {
                int row = hashY(j) ^ hashZ(k);
                int dy = offsetY() + j * ONE;
                int dz = offsetZ() + k * ONE;
                int a = key(left ^ row, dx - ONE, dy, dz, number(-1, j, k));
                int b = key(middle ^ row, dx, dy, dz, number(0, j, k));
                int c = key(right ^ row, dx + ONE, dy, dz, number(1, j, k));
                int least = Math.min(Math.min(a, b), c);
                int median = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
                next = Math.min(Math.min(next, median), Math.max(best, least));
                best = Math.min(best, least);
            }
        }
        measure(best, next);
        return new CellularNoise.Cell(nearest, second, id);
    }

    void moveTo(double x, double y, double z) {
        double a = x * frequency;
        double b = y * frequency;
        cellX = (long) Math.floor(a);
        cellY = (long) Math.floor(b);
        toX = Math.floor(a) + 0.5 - a;
        toY = Math.floor(b) + 0.5 - b;
        if (solid) {
            double c = z * frequency;
            cellZ = (long) Math.floor(c);
            toZ = Math.floor(c) + 0.5 - c;
        }
    }

    int offsetX() {
        return (int) (toX * ONE);
    }

    int offsetY() {
        return (int) (toY * ONE);
    }

    int offsetZ() {
        return (int) (toZ * ONE);
    }

    /** A cell's hash is the exclusive or of those of its three axes. */
    int hashX(int step) {
        return hash(wrap(cellX + step, columns), Simplex.X);
    }

    int hashY(int step) {
        return hash(wrap(cellY + step, rows), Simplex.Y);
    }

    int hashZ(int step) {
        return solid ? hash(cellZ + step, Simplex.Z) : 0;
    }

    private int hash(long cell, long axis) {
        long bits = (seed + cell) * axis;
        return (int) (((bits ^ (bits >>> 32)) * axis) >>> 32);
    }

    private static long wrap(long cell, int period) {
        return period == 0 || (cell >= 0 && cell < period) ? cell : Math.floorMod(cell, (long) period);
    }

    static int number(int i, int j, int k) {
        return (i + 1) | (j + 1) << 2 | (k + 1) << 4;
    }

    private int key(int hash, int dx, int dy, int dz, int number) {
        return solid ? solidKey(hash, stray, dx, dy, dz, number) : flatKey(hash, stray, dx, dy, number);
    }

    static int flatKey(int hash, int stray, int dx, int dy, int number) {
        int point = hash * SCRAMBLE;
        int x = dx + (point >> 24) * stray;
        int y = dy + (point << 8 >> 24) * stray;
        return ((x * x + y * y) & ~NUMBER) | number;
    }

    static int solidKey(int hash, int stray, int dx, int dy, int dz, int number) {
        int point = hash * SCRAMBLE;
        int x = dx + (point >> 24) * stray;
        int y = dy + (point << 8 >> 24) * stray;
        int z = dz + (point << 16 >> 24) * stray;
        return ((x * x + y * y + z * z) & ~NUMBER) | number;
    }

    /** Sets the results from the two least keys. */
    void measure(int best, int next) {
        nearest = Double.POSITIVE_INFINITY;
        second = Double.POSITIVE_INFINITY;
        offer((best & 3) - 1, (best >> 2 & 3) - 1, (best >> 4 & 3) - 1);
        offer((next & 3) - 1, (next >> 2 & 3) - 1, (next >> 4 & 3) - 1);
        // No point beyond the neighbours is nearer than one cell.
        if (second > 1) {
            offerOutermost();
        }
        nearest = Math.sqrt(nearest);
        second = Math.sqrt(second);
        id = (id ^ (id >>> 15)) * SCRAMBLE;
        id ^= id >>> 16;
    }

    private void offerOutermost() {
        double offCentre = Math.max(Math.max(Math.abs(toX), Math.abs(toY)), Math.abs(toZ));
        double clear = OUTERMOST - offCentre - stray * 128.0 / ONE;
        int layers = solid ? OUTERMOST : 0;
        for (int k = -layers; k <= layers && second > clear * clear; k++) {
            for (int j = -OUTERMOST; j <= OUTERMOST; j++) {
                boolean wholeRow = Math.abs(k) == OUTERMOST || Math.abs(j) == OUTERMOST;
                for (int i = -OUTERMOST; i <= OUTERMOST; i += wholeRow ? 1 : 2 * OUTERMOST) {
                    offer(i, j, k);
                }
            }
        }
    }

    private void offer(int i, int j, int k) {
        int point = (hashX(i) ^ hashY(j) ^ hashZ(k)) * SCRAMBLE;
        double x = toX + (i * ONE + (point >> 24) * stray) * (1.0 / ONE);
        double y = toY + (j * ONE + (point << 8 >> 24) * stray) * (1.0 / ONE);
        double z = solid ? toZ + (k * ONE + (point << 16 >> 24) * stray) * (1.0 / ONE) : 0;
        double square = x * x + y * y + z * z;
        second = Math.min(second, Math.max(nearest, square));
        if (square < nearest) {
            nearest = square;
            id = point;
        }
    }
}
