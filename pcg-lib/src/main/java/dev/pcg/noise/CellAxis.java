package dev.pcg.noise;

/**
 * One axis of the grid of cellular noise. A cell's hash is the product of those of its axes, which are odd.
 *
 * @param unit the length of a cell in the integers that the search uses
 * @param period the cells after which it repeats, or 0
 */
record CellAxis(int seed, double frequency, int unit, int period) {
    int cell(double place) {
        long cell = (long) Math.floor(place * frequency);
        return (int) (period == 0 || (cell >= 0 && cell < period) ? cell : Math.floorMod(cell, (long) period));
    }

    /** From a place to the middle of its cell. */
    int offset(double place) {
        double scaled = place * frequency;
        return (int) ((Math.floor(scaled) - scaled) * unit) + unit / 2;
    }

    /** For a step of at most one cell. */
    int hash(int cell, int step) {
        return scramble(wrap(cell + step, period) + seed);
    }

    /** For any step. */
    int farHash(int cell, int step) {
        return hash(period == 0 ? cell + step : Math.floorMod(cell + step, period), 0);
    }

    static int wrap(int cell, int period) {
        return cell + (period & (cell >> 31)) - (period & ((period - 1 - cell) >> 31));
    }

    static int scramble(int bits) {
        int first = bits * 0x9E3779B1;
        int second = (first ^ (first >>> 15)) * 0x85EBCA6B;
        return (second ^ (second >>> 13)) | 1;
    }
}
