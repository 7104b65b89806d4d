package dev.pcg.noise;

/** One octave of simplex noise in two dimensions, with the fixed-point coordinates and hashes of {@link Simplex}. */
final class FlatSimplex {
    static final double SKEW = (Math.sqrt(3) - 1) / 2;

    private static final double UNSKEW = (3 - Math.sqrt(3)) / 6;
    /** Three unit gradients that all point the best way sum to just under the inverse of this. */
    private static final double TO_UNIT_RANGE = 99.2;

    private static final int DIRECTIONS = 64;
    private static final float[] SLOPES = new float[2 * DIRECTIONS];
    private static final int BITS = Simplex.FRACTION_BITS;
    /** In the skewed space a squared distance is this share of a² + b² - ab, and a corner reaches to a half. */
    private static final double SQUEEZE = 2.0 / 3;

    private static final int REACH = Simplex.ONE / 4 * 3;

    static {
        double scale = TO_UNIT_RANGE * SQUEEZE * SQUEEZE * SQUEEZE * SQUEEZE / Simplex.ONE;
        for (int i = 0; i < DIRECTIONS; i++) {
            double angle = (i + 0.5) * 2 * Math.PI / DIRECTIONS;
            double x = StrictMath.cos(angle);
            double y = StrictMath.sin(angle);
            SLOPES[2 * i] = (float) (scale * (x - UNSKEW * (x + y)));
            SLOPES[2 * i + 1] = (float) (scale * (y - UNSKEW * (x + y)));
        }
    }

    private FlatSimplex() {}

    /** The noise, from -1 to 1, at a skewed point in fixed point. */
    static float at(long seed, long u, long v) {
        long hash = seed + (u >> BITS) * Simplex.X + (v >> BITS) * Simplex.Y;
        int a = (int) u & (Simplex.ONE - 1);
        int b = (int) v & (Simplex.ONE - 1);
        int falloff = REACH - (int) (((long) a * (a - b) + (long) b * b) >> BITS);
        int below = (b - a) >> 31;
        int stepU = below & Simplex.ONE;
        return corner(hash, falloff, a, b)
                + corner(
                        hash + Simplex.Y + (below & (Simplex.X - Simplex.Y)),
                        falloff - Simplex.ONE + Math.max(2 * a - b, 2 * b - a),
                        a - stepU,
                        b - Simplex.ONE + stepU)
                + corner(hash + Simplex.X + Simplex.Y, falloff - Simplex.ONE + a + b, a - Simplex.ONE, b - Simplex.ONE);
    }

    private static float corner(long hash, int falloff, float a, float b) {
        int direction = 2 * (int) (((hash ^ (hash >>> 32)) * Simplex.X) >>> 58);
        float share = (falloff & ~(falloff >> 31)) * (1f / Simplex.ONE);
        float square = share * share;
        return square * square * (SLOPES[direction] * a + SLOPES[direction + 1] * b);
    }
}
