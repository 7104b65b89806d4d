package dev.pcg.noise;

import java.util.Arrays;

/**
 * Sums octaves of {@link Simplex} for many points, an octave at a time. What an octave needs then stays in registers, and
 * the JIT compiler turns the short loops into vector code.
 */
final class SimplexBatch {
    /** Its arrays then fit the nearest cache. */
    private static final int MOST_POINTS = 128;

    // The points; skewed and in fixed point once a sum has begun.
    private final double[] u;
    private final double[] v;
    private final double[] w;
    private final double[] totals;
    private int count;

    SimplexBatch(int points) {
        totals = new double[Math.min(points, MOST_POINTS)];
        u = new double[totals.length];
        v = new double[totals.length];
        w = new double[totals.length];
    }

    int capacity() {
        return totals.length;
    }

    void load(double[] x, double[] y, double[] z, int first, int number) {
        count = number;
        System.arraycopy(x, first, u, 0, number);
        System.arraycopy(y, first, v, 0, number);
        System.arraycopy(z, first, w, 0, number);
    }

    void scale(double factor) {
        for (int i = 0; i < count; i++) {
            u[i] *= factor;
            v[i] *= factor;
            w[i] *= factor;
        }
    }

    void bend(double[] alongX, double[] alongY, double[] alongZ, double strength) {
        for (int i = 0; i < count; i++) {
            u[i] += strength * alongX[i];
            v[i] += strength * alongY[i];
            w[i] += strength * alongZ[i];
        }
    }

    void beginSum() {
        for (int i = 0; i < count; i++) {
            double x = u[i];
            double y = v[i];
            double z = w[i];
            double skew = (x + y + z) * Simplex.SKEW;
            u[i] = (x + skew) * Simplex.ONE;
            v[i] = (y + skew) * Simplex.ONE;
            w[i] = (z + skew) * Simplex.ONE;
        }
        Arrays.fill(totals, 0);
    }

    void addOctave(long seed, double amplitude) {
        for (int i = 0; i < count; i++) {
            totals[i] += amplitude * Simplex.at(seed, u[i], v[i], w[i]);
        }
    }

    void storeSum(double[] values, int first) {
        System.arraycopy(totals, 0, values, first, count);
    }
}
