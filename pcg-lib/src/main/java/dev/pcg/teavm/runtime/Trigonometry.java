package dev.pcg.teavm.runtime;

import static dev.pcg.teavm.runtime.Bits.polynomial;

/**
 * {@link StrictMath} is specified as the algorithms of fdlibm 5.3, while each browser has its own. So these keep to
 * fdlibm's coefficients, thresholds and order of operations, and none of those can be tidied.
 */
public final class Trigonometry {
    private static final double SINE_CUBIC = -0.16666666666666632;
    private static final double[] SINE = {
        0.00833333333332249,
        -0.0001984126982985795,
        2.7557313707070068e-06,
        -2.5050760253406863e-08,
        1.58969099521155e-10
    };
    private static final double[] COSINE = {
        0.0416666666666666,
        -0.001388888888887411,
        2.480158728947673e-05,
        -2.7557314351390663e-07,
        2.087572321298175e-09,
        -1.1359647557788195e-11
    };
    private static final double TANGENT_CUBIC = 0.3333333333333341;
    private static final double[] TANGENT_ODD = {
        0.13333333333320124,
        0.021869488294859542,
        0.0035920791075913124,
        0.0005880412408202641,
        7.817944429395571e-05,
        -1.8558637485527546e-05
    };
    private static final double[] TANGENT_EVEN = {
        0.05396825397622605,
        0.0088632398235993,
        0.0014562094543252903,
        0.0002464631348184699,
        7.140724913826082e-05,
        2.590730518636337e-05
    };
    private static final double[] ARC_EVEN = {
        0.3333333333333293,
        0.14285714272503466,
        0.09090887133436507,
        0.06661073137387531,
        0.049768779946159324,
        0.016285820115365782
    };
    private static final double[] ARC_ODD = {
        -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916
    };
    /** The arc tangents of 0.5, 1, 1.5 and infinity, and what each lacks. */
    private static final double[] ARCS = {0.4636476090008061, Math.PI / 4, 0.982793723247329, Math.PI / 2};

    private static final double[] ARC_TAILS = {
        2.2698777452961687e-17, 3.061616997868383e-17, 1.3903311031230998e-17, 6.123233995736766e-17
    };
    private static final double PI_TAIL = 1.2246467991473532e-16;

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
            double acute =
                    steepness > 60 ? ARCS[3] + 0.5 * PI_TAIL : isBehind && steepness < -60 ? 0 : atan(Math.abs(y / x));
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
