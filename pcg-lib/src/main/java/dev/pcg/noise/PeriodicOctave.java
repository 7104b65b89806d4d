package dev.pcg.noise;

import dev.pcg.random.Rng;

/**
 * One octave of gradient noise on a lattice that wraps. Each lattice point has a value as well as a slope, or the noise would
 * be zero on a visible grid. It blends along u and then along v, so an image does the first once for many rows.
 */
final class PeriodicOctave {
    /** With slopes of up to 1 each way, which add at most 1 to a value of up to 1. */
    private static final float TO_UNIT_RANGE = 0.5f / 128;

    private final long seed;
    private final int columns;
    private final int rows;
    private final double shiftU;
    private final double shiftV;
    private final float amplitude;

    PeriodicOctave(Rng rng, int columns, int rows, float amplitude) {
        seed = rng.nextLong();
        this.columns = columns;
        this.rows = rows;
        shiftU = rng.nextDouble();
        shiftV = rng.nextDouble();
        this.amplitude = amplitude * TO_UNIT_RANGE;
    }

    /** For u and v from 0 to 1. */
    float at(double u, double v) {
        double x = u * columns + shiftU;
        double y = v * rows + shiftV;
        int column = (int) x;
        int row = (int) y;
        float across = (float) (x - column);
        float down = (float) (y - row);
        int left = wrap(column, columns);
        int right = wrap(left + 1, columns);
        int top = wrap(row, rows);
        int bottom = wrap(top + 1, rows);
        int topLeft = point(left, top);
        int topRight = point(right, top);
        int bottomLeft = point(left, bottom);
        int bottomRight = point(right, bottom);
        float blend = ease(across);
        float lower = amplitude * ease(down);
        float upper = amplitude - lower;
        return upper * (value(topLeft, topRight, across, blend) + slope(topLeft, topRight, blend) * down)
                + lower
                        * (value(bottomLeft, bottomRight, across, blend)
                                + slope(bottomLeft, bottomRight, blend) * (down - 1));
    }

    /** Three signed bytes: the value, the slope along u and that along v. */
    private int point(int column, int row) {
        long hash = (seed + column * Simplex.X) ^ (row * Simplex.Y);
        return (int) (((hash ^ (hash >>> 32)) * Simplex.Z) >> 40);
    }

    private static float value(int left, int right, float across, float blend) {
        float fromLeft = (left >> 16) + (byte) (left >> 8) * across;
        float fromRight = (right >> 16) + (byte) (right >> 8) * (across - 1);
        return fromLeft + blend * (fromRight - fromLeft);
    }

    private static float slope(int left, int right, float blend) {
        return (byte) left + blend * ((byte) right - (byte) left);
    }

    private static float ease(float share) {
        return share * share * (3 - 2 * share);
    }

    private static int wrap(int index, int period) {
        return index >= period ? index - period : index;
    }

    /** Goes down an image, keeping the lattice's rows above and below as they are blended along u. */
    final class Scan {
        private final int[] left;
        private final float[] across;
        private float[] topValue;
        private float[] topSlope;
        private float[] bottomValue;
        private float[] bottomSlope;
        /** The lattice's row that is held as the bottom. */
        private int held = -1;

        Scan(int width) {
            left = new int[width];
            across = new float[width];
            topValue = new float[width];
            topSlope = new float[width];
            bottomValue = new float[width];
            bottomSlope = new float[width];
            for (int i = 0; i < width; i++) {
                double x = (i + 0.5) / width * columns + shiftU;
                left[i] = wrap((int) x, columns);
                across[i] = (float) (x - (int) x);
            }
        }

        void addTo(float[] pixels, double v) {
            double y = v * rows + shiftV;
            int row = (int) y;
            for (int next = Math.max(row, held + 1); next <= row + 1; next++) {
                advanceTo(next);
            }
            float down = (float) (y - row);
            float lower = amplitude * ease(down);
            add(pixels, amplitude - lower, lower, down);
        }

        private void add(float[] pixels, float upper, float lower, float down) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] += upper * (topValue[i] + topSlope[i] * down)
                        + lower * (bottomValue[i] + bottomSlope[i] * (down - 1));
            }
        }

        private void advanceTo(int row) {
            float[] values = topValue;
            float[] slopes = topSlope;
            topValue = bottomValue;
            topSlope = bottomSlope;
            bottomValue = values;
            bottomSlope = slopes;
            held = row;
            int wrapped = row % rows;
            int column = -1;
            int from = 0;
            int to = 0;
            for (int i = 0; i < values.length; i++) {
                if (left[i] != column) {
                    column = left[i];
                    from = point(column, wrapped);
                    to = point(wrap(column + 1, columns), wrapped);
                }
                float blend = ease(across[i]);
                values[i] = value(from, to, across[i], blend);
                slopes[i] = slope(from, to, blend);
            }
        }
    }
}
