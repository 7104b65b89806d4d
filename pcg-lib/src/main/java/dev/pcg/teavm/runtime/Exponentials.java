package dev.pcg.teavm.runtime;

import static dev.pcg.teavm.runtime.Bits.polynomial;

/** The exponential and the logarithm of {@link StrictMath}, which keep to fdlibm as {@link Trigonometry} does. */
public final class Exponentials {
    static final double[] EXP = {
        0.16666666666666602,
        -0.0027777777777015593,
        6.613756321437934e-05,
        -1.6533902205465252e-06,
        4.1381367970572385e-08
    };

    private static final double[] EXPM1 = {
        1,
        -0.03333333333333313,
        0.0015873015872548146,
        -7.93650757867488e-05,
        4.008217827329362e-06,
        -2.0109921818362437e-07
    };
    private static final double[] LOG = {
        0.6666666666666735,
        0.3999999999940942,
        0.2857142874366239,
        0.22222198432149784,
        0.1818357216161805,
        0.15313837699209373,
        0.14798198605116586
    };
    private static final double[] LOG_ODD = {LOG[0], LOG[2], LOG[4], LOG[6]};
    private static final double[] LOG_EVEN = {LOG[1], LOG[3], LOG[5]};
    private static final double LN2_HEAD = 0.6931471803691238;
    private static final double LN2_TAIL = 1.9082149292705877e-10;
    private static final double LOG2_E = 1.4426950408889634;
    private static final double OVERFLOW = 709.782712893384;
    private static final double UNDERFLOW = -745.1332191019411;
    private static final int ONE = 0x3FF00000;
    private static final int FRACTION = 0xFFFFF;

    private Exponentials() {}

    public static double exp(double x) {
        if (!(x <= OVERFLOW && x >= UNDERFLOW)) {
            return x < 0 ? 0 : x * Double.MAX_VALUE;
        }
        if (Math.abs(x) < 0x1p-28) {
            return 1 + x;
        }
        int twos = twosIn(x);
        double head = x - twos * LN2_HEAD;
        double tail = twos * LN2_TAIL;
        double rest = head - tail;
        double series = rest - rest * rest * polynomial(EXP, rest * rest);
        return twos == 0
                ? 1 - ((rest * series) / (series - 2) - rest)
                : scaled(1 - ((tail - (rest * series) / (2 - series)) - head), twos);
    }

    public static double expm1(double x) {
        if (!(x <= OVERFLOW)) {
            return x * Double.MAX_VALUE;
        }
        int size = Bits.size(x);
        if (x < 0 && size >= 0x4043687A) {
            return -1;
        }
        if (Math.abs(x) < 0x1p-54) {
            return x;
        }
        int twos = twosIn(x);
        double head = x - twos * LN2_HEAD;
        double tail = twos * LN2_TAIL;
        double rest = head - tail;
        double halfSquare = rest * (0.5 * rest);
        double series = polynomial(EXPM1, halfSquare);
        double three = 3 - series * (0.5 * rest);
        double error = halfSquare * ((series - three) / (6 - rest * three));
        if (twos == 0) {
            return rest - (rest * error - halfSquare);
        }
        double lost = (head - rest) - tail;
        error = (rest * (error - lost) - lost) - halfSquare;
        if (twos == -1) {
            return 0.5 * (rest - error) - 0.5;
        }
        if (twos == 1) {
            return rest < -0.25 ? -2 * (error - (rest + 0.5)) : 1 + 2 * (rest - error);
        }
        if (twos < 0 || twos > 56) {
            return scaled(1 - (error - rest), twos) - 1;
        }
        double unit = Bits.twoTo(-twos);
        return scaled(twos < 20 ? (1 - unit) - (error - rest) : (rest - (error + unit)) + 1, twos);
    }

    public static double sinh(double x) {
        double size = Math.abs(x);
        if (!(size >= 0x1p-28)) {
            return x;
        }
        double half = Math.copySign(0.5, x);
        if (size < 22) {
            double less = expm1(size);
            return half * (size < 1 ? 2 * less - less * less / (less + 1) : less + less / (less + 1));
        }
        if (Bits.size(x) < 0x40862E42) {
            return half * exp(size);
        }
        double root = exp(0.5 * size);
        return half * root * root;
    }

    public static double log(double x) {
        if (!(x > 0 && x <= Double.MAX_VALUE)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
        }
        boolean isTiny = x < Double.MIN_NORMAL;
        double normal = isTiny ? x * 0x1p54 : x;
        int fraction = Bits.high(normal) & FRACTION;
        // It is brought to between the root of a half and the root of two.
        int halved = (fraction + 0x95F64) >> 20;
        int twos = (Bits.high(normal) >> 20) - 1023 - (isTiny ? 54 : 0) + halved;
        double rest = Bits.withHigh(normal, fraction | (ONE - (halved << 20))) - 1;
        double tail = twos * LN2_TAIL;
        if (((fraction + 2) & FRACTION) < 3) {
            return twos * LN2_HEAD - ((rest * rest * (0.5 - rest * (1.0 / 3)) - tail) - rest);
        }
        double ratio = rest / (2 + rest);
        double square = ratio * ratio;
        double fourth = square * square;
        double series = square * polynomial(LOG_ODD, fourth) + fourth * polynomial(LOG_EVEN, fourth);
        double halfSquare = 0.5 * rest * rest;
        double excess = fraction >= 0x6147A && fraction <= 0x6B851
                ? halfSquare - (ratio * (halfSquare + series) + tail)
                : ratio * (rest - series) - tail;
        return twos * LN2_HEAD - (excess - rest);
    }

    public static double log1p(double x) {
        if (!(x > -1 && x <= Double.MAX_VALUE)) {
            return log(x + 1);
        }
        if (Math.abs(x) < 0x1p-29) {
            return Math.abs(x) < 0x1p-54 ? x : x - x * x * 0.5;
        }
        int twos = 0;
        double rest = x;
        double lost = 0;
        boolean isNearlyPower = false;
        if (Bits.size(x) >= (x > 0 ? 0x3FDA827A : 0x3FD2BEC4)) {
            double sum = x < 0x1p53 ? 1 + x : x;
            twos = (Bits.high(sum) >> 20) - 1023;
            lost = x >= 0x1p53 ? 0 : (twos > 0 ? 1 - (sum - x) : x - (sum - 1)) / sum;
            int fraction = Bits.high(sum) & FRACTION;
            int halved = fraction < 0x6A09E ? 0 : 1;
            twos += halved;
            rest = Bits.withHigh(sum, fraction | (ONE - (halved << 20))) - 1;
            isNearlyPower = fraction == 0 || fraction > FRACTION - 3;
        }
        double halfSquare = 0.5 * rest * rest;
        double tail = twos == 0 ? 0 : twos * LN2_TAIL + lost;
        if (isNearlyPower) {
            return twos * LN2_HEAD - ((halfSquare * (1 - rest * (2.0 / 3)) - tail) - rest);
        }
        double ratio = rest / (2 + rest);
        double series = ratio * ratio * polynomial(LOG, ratio * ratio);
        return twos * LN2_HEAD - ((halfSquare - (ratio * (halfSquare + series) + tail)) - rest);
    }

    /** Times a power of two, with one rounding if the result is below the normal numbers. */
    static double scaled(double nearOne, int twos) {
        return nearOne * Bits.twoTo(twos / 2) * Bits.twoTo(twos - twos / 2);
    }

    /** The nearest multiple of the logarithm of two. */
    private static int twosIn(double x) {
        int size = Bits.size(x);
        return size <= 0x3FD62E42
                ? 0
                : size < 0x3FF0A2B2 ? (x < 0 ? -1 : 1) : (int) (LOG2_E * x + (x < 0 ? -0.5 : 0.5));
    }
}
