package dev.pcg.level.volume.carve;

/** Where the cells of one lattice axis lie in metres. Their widths repeat, but need not be equal. */
public final class Ruler {
    /** Beyond any level, yet far from overflow when stepping on. */
    private static final double FARTHEST_PERIOD = 1 << 28;

    private final double period;
    private final double[] edges;

    /**
     * A pattern that repeats every {@code period} metres.
     *
     * @param edges where each cell of the first period starts, as rising shares of the period
     */
    public Ruler(double period, double... edges) {
        this.period = period;
        this.edges = edges.clone();
    }

    /** Where a cell starts. Every part of a level takes its coordinates from here, so that they agree exactly. */
    public float edge(int cell) {
        // Dividing by a constant is several times quicker, and every point of a level comes through here.
        int periods = switch (edges.length) {
            case 1 -> cell;
            case 2 -> cell >> 1;
            case 3 -> Math.floorDiv(cell, 3);
            default -> Math.floorDiv(cell, edges.length);
        };
        return (float) (period * (periods + edges[cell - periods * edges.length]));
    }

    public float centre(int cell) {
        return (edge(cell) + edge(cell + 1)) / 2;
    }

    public int cellAt(float metres) {
        double periods = Math.floor(metres / period - edges[0]);
        if (!(Math.abs(periods) < FARTHEST_PERIOD)) {
            return (int) FARTHEST_PERIOD;
        }
        // Starts one early and compares with the rounded edges, which are what the mesh has.
        int cell = ((int) periods) * edges.length - 1;
        for (int step = 0; step <= edges.length && edge(cell + 1) <= metres; step++) {
            cell++;
        }
        return cell;
    }
}
