package dev.pcg.noise;

import dev.pcg.Seed;

/**
 * Cellular (Worley) noise in two or three dimensions: space is cut into squares or cubes, each has one point, and a place
 * belongs to the cell of the nearest. It is immutable, and gives the same bits on every JVM.
 *
 * <pre>{@code
 * CellularNoise.Cell cell = CellularNoise.of(Seed.of(7)).withFrequency(0.25).at(x, y);
 * boolean onCrack = cell.second() - cell.nearest() < 0.05;
 * }</pre>
 */
public final class CellularNoise {
    private static final double USUAL_JITTER = 0.875;

    private final long seed;
    private final double frequency;
    private final double jitter;
    private final int columns;
    private final int rows;
    private final CellSearch search;

    /**
     * What lies round a place. Distances are in cells, and right to about a thousandth of one.
     *
     * @param nearest the distance to the nearest point, also called F1
     * @param second the distance to the next nearest, F2
     * @param id 32 random bits that are the same all over the cell
     */
    public record Cell(double nearest, double second, int id) {}

    private CellularNoise(long seed, double frequency, double jitter, int columns, int rows) {
        if (!Double.isFinite(frequency) || !(jitter >= 0 && jitter <= 1)) {
            throw new IllegalArgumentException("cellular noise needs a finite frequency, and a jitter from 0 to 1");
        }
        this.seed = seed;
        this.frequency = frequency;
        this.jitter = jitter;
        this.columns = columns;
        this.rows = rows;
        search = new CellSearch(seed, frequency, jitter, columns, rows);
    }

    public static CellularNoise of(Seed seed) {
        return new CellularNoise(seed.rng().nextLong(), 1, USUAL_JITTER, 0, 0);
    }

    /** Sets how many cells there are to a unit of length. It starts at 1. */
    public CellularNoise withFrequency(double other) {
        return new CellularNoise(seed, other, jitter, columns, rows);
    }

    /** Sets how far points stray, from 0, a regular grid, to 1, anywhere in their squares. It starts at 0.875. */
    public CellularNoise withJitter(double other) {
        return new CellularNoise(seed, frequency, other, columns, rows);
    }

    /** Makes it repeat after so many cells along x, and along y. */
    public CellularNoise tiled(int across, int down) {
        if (across < 1 || down < 1) {
            throw new IllegalArgumentException("a tile needs at least one cell each way");
        }
        return new CellularNoise(seed, frequency, jitter, across, down);
    }

    public Cell at(double x, double y) {
        return search.find(x, y, 0, false);
    }

    public Cell at(double x, double y, double z) {
        return search.find(x, y, z, true);
    }

    /** Fills the last three arrays with exactly what {@link #at(double, double)} gives for each point, but faster. */
    public void fill(double[] x, double[] y, double[] nearest, double[] second, int[] ids) {
        new CellBatch(search, false, ids.length).fill(x, y, y, nearest, second, ids);
    }

    /** The same in three dimensions. */
    public void fill(double[] x, double[] y, double[] z, double[] nearest, double[] second, int[] ids) {
        new CellBatch(search, true, ids.length).fill(x, y, z, nearest, second, ids);
    }
}
