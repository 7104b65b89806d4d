package dev.pcg.noise;

/**
 * One octave of simplex noise. Lattice points are hashed in 64 bits, so it does not repeat.
 *
 * <p>All is worked out in the skewed space, where the lattice is cubic and a squared distance is the sum of the squares
 * less a quarter of the square of the sum. Cells and falloffs use integers and the rest doubles, which keeps both
 * halves of a processor busy.
 */
final class Simplex {
    static final double SKEW = 1.0 / 3;
    /** One cell, in the fixed-point coordinates. */
    static final int ONE = 1 << 30;

    static final int FRACTION_BITS = 30;
    /** The lowest two bits of a fraction are replaced by its axis. */
    private static final int FRACTION = ONE - 4;
    /** Four unit gradients that all point the best way sum to just under the inverse of this. */
    private static final double TO_UNIT_RANGE = 107;

    static final long X = 0xD1B54A32D192ED03L;
    static final long Y = 0xABC98388FB8FAC03L;
    static final long Z = 0x8CB92BA72F3D8DD7L;
    private static final long[] AXIS_HASHES = {X, Y, Z, 0};
    private static final int DIRECTIONS = 256;
    /** For each direction, its slope along one skewed axis. */
    private static final double[] SLOPE_U = new double[DIRECTIONS];

    private static final double[] SLOPE_V = new double[DIRECTIONS];
    private static final double[] SLOPE_W = new double[DIRECTIONS];
    /** For each axis, what a step of one cell along it adds to u, v and w. */
    private static final double[] STEP_U = {ONE, 0, 0, 0};

    private static final double[] STEP_V = {0, ONE, 0, 0};
    private static final double[] STEP_W = {0, 0, ONE, 0};

    static {
        // A golden-angle spiral covers the sphere evenly, and favours no axis.
        double scale = TO_UNIT_RANGE * Math.scalb(1.0, -5 * FRACTION_BITS);
        for (int i = 0; i < DIRECTIONS; i++) {
            double height = 1 - (2 * i + 1.0) / DIRECTIONS;
            double angle = i * Math.PI * (3 - Math.sqrt(5));
            double radius = Math.sqrt(1 - height * height);
            double x = radius * StrictMath.cos(angle);
            double z = radius * StrictMath.sin(angle);
            double unskew = (x + height + z) / 6;
            SLOPE_U[i] = scale * (x - unskew);
            SLOPE_V[i] = scale * (height - unskew);
            SLOPE_W[i] = scale * (z - unskew);
        }
    }

    private Simplex() {}

    /** The noise, from -1 to 1, at a skewed point in fixed point. */
    static double at(long seed, long u, long v, long w) {
        long hash = seed + (u >> FRACTION_BITS) * X + (v >> FRACTION_BITS) * Y + (w >> FRACTION_BITS) * Z;
        int a = (int) u & FRACTION;
        int b = ((int) v & FRACTION) | 1;
        int c = ((int) w & FRACTION) | 2;
        int most = Math.max(a, Math.max(b, c));
        int least = Math.min(a, Math.min(b, c));
        long half = ((long) a + b + c) >> 1;
        // A corner reaches to a squared distance of a half; any further and the noise would jump between cells.
        int falloff = ONE / 2 - (int) (((long) a * a + (long) b * b + (long) c * c - half * half) >> FRACTION_BITS);
        return corners(hash, a, b, c, most, least, falloff, (int) half);
    }

    /** Apart from {@link #at} so that each is small enough for the JIT compiler to inline. */
    private static double corners(long hash, double a, double b, double c, int most, int least, int falloff, int half) {
        int first = most & 3;
        int last = least & 3;
        long farHash = hash + X + Y + Z;
        double farA = a - ONE;
        double farB = b - ONE;
        double farC = c - ONE;
        return corner(hash, falloff, a, b, c)
                + corner(
                        hash + AXIS_HASHES[first],
                        falloff + 2 * most - half - ONE / 4 * 3,
                        a - STEP_U[first],
                        b - STEP_V[first],
                        c - STEP_W[first])
                + (corner(
                                farHash - AXIS_HASHES[last],
                                falloff + 2 * (half - least) - ONE,
                                farA + STEP_U[last],
                                farB + STEP_V[last],
                                farC + STEP_W[last])
                        + corner(farHash, falloff + half - ONE / 4 * 3, farA, farB, farC));
    }

    private static double corner(long hash, int falloff, double a, double b, double c) {
        int direction = (int) (((hash ^ (hash >>> 32)) * X) >>> 56);
        long clamped = falloff & ~(falloff >> 31);
        double square = (double) (clamped * clamped);
        return square * square * (SLOPE_U[direction] * a + SLOPE_V[direction] * b + SLOPE_W[direction] * c);
    }
}
