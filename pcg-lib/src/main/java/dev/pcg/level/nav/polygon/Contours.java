package dev.pcg.level.nav.polygon;

/**
 * Closed lines that neither touch nor cross, seen from above. What lies inside an odd number of them is floor.
 * Coordinates are whole numbers, so that three points in a row are found exactly, and are sorted by z and then by x.
 */
public final class Contours {
    private final double[] x;
    private final double[] z;
    private final int[] neighbours;

    /** Takes two neighbours for each point, in any order. */
    public Contours(double[] x, double[] z, int[] neighbours) {
        this.x = x;
        this.z = z;
        this.neighbours = neighbours;
    }

    int size() {
        return x.length;
    }

    int neighbour(int point, int which) {
        return neighbours[2 * point + which];
    }

    /** Above 0 if three points run counter-clockwise. */
    double turn(int a, int b, int c) {
        return (z[b] - z[a]) * (x[c] - x[a]) - (x[b] - x[a]) * (z[c] - z[a]);
    }

    /** The dot product of the lines from a corner to two points. */
    double dot(int corner, int a, int b) {
        return (x[a] - x[corner]) * (x[b] - x[corner]) + (z[a] - z[corner]) * (z[b] - z[corner]);
    }
}
