package dev.pcg.teavm.runtime;

import static dev.pcg.teavm.runtime.Bits.polynomial;

/**
 * {@link StrictMath} is specified as the algorithms of fdlibm 5.3, while each browser has its own. So these keep to
 * fdlibm's coefficients, thresholds and order of operations, and none of those can be tidied.
 */
public final class Trigonometry {
    private static final double SINE_CUBIC = -1.66666666666666324348e-01;
    private static final double[] SINE = {
        8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06, -2.50507602534068634195e-08, 1.58969099521155010221e-10
    };
    private static final double[] COSINE = {
        4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05, -2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11
    };
    private static final double TANGENT_CUBIC = 3.33333333333334091986e-01;
    private static final double[] TANGENT_ODD = {
        1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03, 5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05
    };
    private static final double[] TANGENT_EVEN = {
        5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03, 2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05
    };
    private static final double[] ARC_EVEN = {
        3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02, 6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02
    };
    private static final double[] ARC_ODD = {
        -1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02, -5.83357013379057348645e-02, -3.65315727442169155270e-02
    };
    /** The arc tangents of 0.5, 1, 1.5 and infinity, and what each lacks. */
    private static final double[] ARCS = {4.63647609000806093515e-01, Math.PI / 4, 9.82793723247329054082e-01, Math.PI / 2};

    private static final double[] ARC_TAILS = {
        2.26987774529616870924e-17, 3.06161699786838301793e-17, 1.39033110312309984516e-17, 6.12323399573676603587e-17
    };
    private static final double PI_TAIL = 1.2246467991473531772e-16;

    private Trigonometry() {}

    public static double sin(double x) {
        return sine(x, 0);
    }

    public static double cos(double x) {
        return sine(x, 1);
    }

    public static double tan(double angle) {
        if (!Double.isFinite(angle)) {
            return Double.NaN;
        }
        if (Math.abs(angle) < 0x1p-28) {
            return angle;
        }
        ReducedAngle reduced = ReducedAngle.of(angle);
        boolean isOdd = reduced.quadrant() % 2 == 1;
        double x = reduced.head();
        double tail = reduced.tail();
        if (Math.abs(x) < 0x1p-28) {
            return isOdd ? negativeReciprocal(x, tail) : x;
        }
        double sign = Math.signum(x);
        boolean isSteep = Bits.size(x) >= 0x3FE59428;
        if (isSteep) {
            x = (ARCS[1] - sign * x) + (ARC_TAILS[1] - sign * tail);
            tail = 0;
        }
        double square = x * x;
        double cube = square * x;
        double series = polynomial(TANGENT_ODD, square * square) + square * polynomial(TANGENT_EVEN, square * square);
        double rest = tail + square * (cube * series + tail) + TANGENT_CUBIC * cube;
        double tangent = x + rest;
        if (isSteep) {
            double one = isOdd ? -1 : 1;
            return sign * (one - 2 * (x - (tangent * tangent / (tangent + one) - rest)));
        }
        return isOdd ? negativeReciprocal(x, rest) : tangent;
    }

    public static double atan(double slope) {
        double x = Math.abs(slope);
        if (!(x >= 0x1p-29)) {
            return slope;
        }
        if (x >= 0x1p66) {
            return Math.copySign(ARCS[3], slope);
        }
        if (x < 0.4375) {
            return slope - slope * arcSeries(slope);
        }
        int nearest = x < 0.6875 ? 0 : x < 1.1875 ? 1 : x < 2.4375 ? 2 : 3;
        double rest = switch (nearest) {
            case 0 -> (2 * x - 1) / (2 + x);
            case 1 -> (x - 1) / (x + 1);
            case 2 -> (x - 1.5) / (1 + 1.5 * x);
            default -> -1 / x;
        };
        double arc = ARCS[nearest] - ((rest * arcSeries(rest) - ARC_TAILS[nearest]) - rest);
        return slope < 0 ? -arc : arc;
    }

    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        if (x == 1) {
            return atan(y);
        }
        boolean isBehind = Bits.high(x) < 0;
        int steepness = (Bits.size(y) - Bits.size(x)) >> 20;
        double arc;
        if (Double.isInfinite(x) && Double.isInfinite(y)) {
            arc = (isBehind ? 3 : 1) * ARCS[1];
        } else if (y == 0 || Double.isInfinite(x)) {
            arc = isBehind ? Math.PI : 0;
        } else if (x == 0 || Double.isInfinite(y)) {
            arc = ARCS[3];
        } else {
            double acute = steepness > 60 ? ARCS[3] + 0.5 * PI_TAIL : isBehind && steepness < -60 ? 0 : atan(Math.abs(y / x));
            arc = isBehind ? Math.PI - (acute - PI_TAIL) : acute;
        }
        return Bits.high(y) < 0 ? -arc : arc;
    }

    private static double sine(double angle, int quadrantsAhead) {
        if (!Double.isFinite(angle)) {
            return Double.NaN;
        }
        ReducedAngle reduced = ReducedAngle.of(angle);
        int quadrant = (reduced.quadrant() + quadrantsAhead) & 3;
        double value = quadrant % 2 == 1
                ? smallCosine(reduced.head(), reduced.tail())
                : smallSine(reduced.head(), reduced.tail(), reduced.head() != angle);
        return quadrant < 2 ? value : -value;
    }

    private static double smallSine(double x, double tail, boolean hasTail) {
        if (Math.abs(x) < 0x1p-27) {
            return x;
        }
        double square = x * x;
        double cube = square * x;
        double series = polynomial(SINE, square);
        return hasTail
                ? x - ((square * (0.5 * tail - cube * series) - tail) - cube * SINE_CUBIC)
                : x + cube * (SINE_CUBIC + square * series);
    }

    private static double smallCosine(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) {
            return 1;
        }
        int size = Bits.size(x);
        double square = x * x;
        double series = square * polynomial(COSINE, square);
        // Taken from both 1 and the next term, which then subtract exactly.
        double quarter = size < 0x3FD33333 ? 0 : size > 0x3FE90000 ? 0.28125 : Bits.of(size - 0x00200000);
        return (1 - quarter) - ((0.5 * square - quarter) - (square * series - x * tail));
    }

    private static double negativeReciprocal(double x, double tail) {
        double head = Bits.head(x + tail);
        double reciprocal = -1 / (x + tail);
        double rough = Bits.head(reciprocal);
        return rough + reciprocal * ((1 + rough * head) + rough * (tail - (head - x)));
    }

    private static double arcSeries(double x) {
        double square = x * x;
        double fourth = square * square;
        return square * polynomial(ARC_EVEN, fourth) + fourth * polynomial(ARC_ODD, fourth);
    }
}
