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
    /** What a step along each axis adds to a hash, and then one along all three. A load is cheaper than a long constant. */
    private static final long[] AXIS_HASHES = {X, Y, Z, Long.sum(Long.sum(X, Y), Z)};

    private static final int DIRECTIONS = 256;
    /** Each direction's slope along u, then each one's along v, and then along w. One table takes one register. */
    private static final double[] SLOPES = new double[3 * DIRECTIONS];
    /** What a step of one cell along each axis adds to u, and so on likewise. */
    private static final double[] STEPS = {ONE, 0, 0, 0, 0, ONE, 0, 0, 0, 0, ONE, 0};

    private static final int STEP_V = 4;
    private static final int STEP_W = 8;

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
            SLOPES[i] = scale * (x - unskew);
            SLOPES[DIRECTIONS + i] = scale * (height - unskew);
            SLOPES[2 * DIRECTIONS + i] = scale * (z - unskew);
        }
    }

    private Simplex() {}

    /** The noise, from -1 to 1, at a skewed point in fixed point. */
    static double at(long seed, double u, double v, double w) {
        // Bits of its seed move each octave off the origin, where all would be zero.
        return inCell(seed, (long) u + (int) seed, (long) v + (seed >> 32), (long) w + (int) (seed >> 16));
    }

    private static double inCell(long seed, long u, long v, long w) {
        long hash = seed
                + (u >> FRACTION_BITS) * AXIS_HASHES[0]
                + (v >> FRACTION_BITS) * AXIS_HASHES[1]
                + (w >> FRACTION_BITS) * AXIS_HASHES[2];
        long a = u & FRACTION;
        long b = (v & FRACTION) | 1;
        long c = (w & FRACTION) | 2;
        int most = Math.max((int) a, Math.max((int) b, (int) c));
        int least = Math.min((int) a, Math.min((int) b, (int) c));
        long half = (a + b + c) >> 1;
        // A corner reaches to a squared distance of a half; any further and the noise would jump between cells.
        long falloff = ONE / 2 - ((a * a + b * b + c * c - half * half) >> FRACTION_BITS);
        return corners(hash, (double) a, (double) b, (double) c, most, least, falloff, half);
    }

    /** Apart from {@link #inCell} so that each is small enough for the JIT compiler to inline. */
    private static double corners(
            long hash, double a, double b, double c, int most, int least, long falloff, long half) {
        int first = most & 3;
        int last = least & 3;
        long farHash = hash + AXIS_HASHES[3];
        long lowered = falloff - ONE / 4 * 3;
        double farA = a - ONE;
        double farB = b - ONE;
        double farC = c - ONE;
        return corner(hash, falloff, a, b, c)
                + corner(
                        hash + AXIS_HASHES[first],
                        lowered - half + 2L * most,
                        a - STEPS[first],
                        b - STEPS[STEP_V + first],
                        c - STEPS[STEP_W + first])
                + (corner(
                                farHash - AXIS_HASHES[last],
                                falloff + 2 * (half - least) - ONE,
                                farA + STEPS[last],
                                farB + STEPS[STEP_V + last],
                                farC + STEPS[STEP_W + last])
                        + corner(farHash, lowered + half, farA, farB, farC));
    }

    private static double corner(long hash, long falloff, double a, double b, double c) {
        int direction = (int) (((hash ^ (hash >>> 32)) * AXIS_HASHES[0]) >>> 56);
        long clamped = falloff & ~(falloff >> 63);
        double square = (double) (clamped * clamped);
        return square
                * square
                * (SLOPES[direction] * a + SLOPES[DIRECTIONS + direction] * b + SLOPES[2 * DIRECTIONS + direction] * c);
    }
}
