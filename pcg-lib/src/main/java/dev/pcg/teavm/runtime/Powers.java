package dev.pcg.teavm.runtime;

import static dev.pcg.teavm.runtime.Bits.head;
import static dev.pcg.teavm.runtime.Bits.polynomial;

/** {@link StrictMath#pow}, as fdlibm has it: a logarithm to base two in two parts, times the exponent, and back. */
public final class Powers {
    private static final double[] LOG = {
        0.5999999999999946,
        0.4285714285785502,
        0.33333332981837743,
        0.272728123808534,
        0.23066074577556175,
        0.20697501780033842
    };

    private static final Split LN_2 = new Split(0.6931471824645996, -1.904654299957768e-09);
    private static final double WHOLE_LN_2 = 0.6931471805599453;
    private static final Split LOG2_E = new Split(1.4426950216293335, 1.9259629911266175e-08);
    private static final double WHOLE_LOG2_E = 1.4426950408889634;
    /** Two thirds of the last. */
    private static final Split FACTOR = new Split(0.9617967009544373, -7.028461650952758e-09);

    private static final double WHOLE_FACTOR = 0.9617966939259756;
    private static final Split LOG2_OF_THREE_HALVES = new Split(0.5849624872207642, 1.350039202129749e-08);

    private record Split(double head, double tail) {
        static final Split ZERO = new Split(0, 0);

        static Split ofSum(double large, double small) {
            double head = Bits.head(large + small);
            return new Split(head, small - (head - large));
        }
    }

    private Powers() {}

    public static double pow(double base, double exponent) {
        if (exponent == 0) {
            return 1;
        }
        if (Double.isNaN(base) || Double.isNaN(exponent)) {
            return Double.NaN;
        }
        if (exponent == 2 || Math.abs(exponent) == 1) {
            return exponent == 2 ? base * base : exponent > 0 ? base : 1 / base;
        }
        double size = Math.abs(base);
        double limit = (size > 1) == (exponent > 0) ? Double.POSITIVE_INFINITY : 0;
        if (Double.isInfinite(exponent)) {
            return size == 1 ? Double.NaN : limit;
        }
        double sign = Bits.high(base) < 0 && Math.abs(exponent % 2) == 1 ? -1 : 1;
        if (size == 0 || Double.isInfinite(size)) {
            return sign * limit;
        }
        if (base < 0 && exponent % 1 != 0) {
            return Double.NaN;
        }
        if (size == 1 || exponent == 0.5) {
            return sign * Math.sqrt(size);
        }
        if (Bits.size(exponent) <= 0x41E00000) {
            return sign * raise(log2(size), exponent);
        }
        boolean isNearOne = Bits.high(size) >= 0x3FEFFFFF && Bits.high(size) <= 0x3FF00000;
        return sign * (isNearOne ? raise(log2OfOnePlus(size - 1), exponent) : limit);
    }

    private static Split log2OfOnePlus(double x) {
        double series = (x * x) * (0.5 - x * (1.0 / 3 - x * 0.25));
        return Split.ofSum(LOG2_E.head * x, x * LOG2_E.tail - series * WHOLE_LOG2_E);
    }

    private static Split log2(double x) {
        boolean isTiny = x < Double.MIN_NORMAL;
        double normal = isTiny ? x * 0x1p53 : x;
        int fraction = Bits.high(normal) & 0xFFFFF;
        int halved = fraction >= 0xBB67A ? 1 : 0;
        int twos = (Bits.high(normal) >> 20) - 1023 - (isTiny ? 53 : 0) + halved;
        int high = fraction | (0x3FF00000 - (halved << 20));
        double rest = Bits.withHigh(normal, high);
        // The series is taken about 1 or about 1.5, whichever is nearer.
        int upper = fraction > 0x3988E && halved == 0 ? 1 : 0;
        double centre = 1 + 0.5 * upper;
        Split offset = upper == 1 ? LOG2_OF_THREE_HALVES : Split.ZERO;

        double reciprocal = 1 / (rest + centre);
        double ratio = (rest - centre) * reciprocal;
        double ratioHead = head(ratio);
        double sumHead = Bits.of(((high >> 1) | 0x20000000) + 0x00080000 + (upper << 18));
        double sumTail = rest - (sumHead - centre);
        double ratioTail = reciprocal * (((rest - centre) - ratioHead * sumHead) - ratioHead * sumTail);

        double square = ratio * ratio;
        double series = square * square * polynomial(LOG, square) + ratioTail * (ratioHead + ratio);
        double threeHead = head(3 + ratioHead * ratioHead + series);
        double threeTail = series - ((threeHead - 3) - ratioHead * ratioHead);
        Split product = Split.ofSum(ratioHead * threeHead, ratioTail * threeHead + threeTail * ratio);
        double large = FACTOR.head * product.head;
        double small = FACTOR.tail * product.head + product.tail * WHOLE_FACTOR + offset.tail;
        double head = head(((large + small) + offset.head) + twos);
        return new Split(head, small - (((head - twos) - offset.head) - large));
    }

    private static double raise(Split log, double exponent) {
        double large = head(exponent) * log.head;
        double small = (exponent - head(exponent)) * log.head + exponent * log.tail;
        double sum = small + large;
        if (sum > 1024 || sum < -1075) {
            return sum > 0 ? Double.POSITIVE_INFINITY : 0;
        }
        int twos = Bits.size(sum) > 0x3FE00000 ? (int) (head(sum) + (sum < 0 ? -0.5 : 0.5)) : 0;
        Split rest = Split.ofSum(large - twos, small);
        double first = rest.head * LN_2.head;
        double second = rest.tail * WHOLE_LN_2 + rest.head * LN_2.tail;
        double x = first + second;
        double lost = second - (x - first);
        double series = x - x * x * polynomial(Exponentials.EXP, x * x);
        return Exponentials.scaled(1 - (((x * series) / (series - 2) - (lost + x * lost)) - x), twos);
    }
}
