package dev.pcg.teavm.runtime;

/** The two halves of a double, by which fdlibm sorts its arguments, and its way of summing a series. */
final class Bits {
    private Bits() {}

    /** The sign, the exponent and the first 20 bits of the fraction. */
    static int high(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 32);
    }

    /** The same without the sign. */
    static int size(double x) {
        return high(x) & Integer.MAX_VALUE;
    }

    static double of(int high) {
        return Double.longBitsToDouble((long) high << 32);
    }

    static double withHigh(double x, int high) {
        return Double.longBitsToDouble((long) high << 32 | (Double.doubleToRawLongBits(x) & 0xFFFF_FFFFL));
    }

    /** With so few digits that the product of two such numbers is exact. */
    static double head(double x) {
        return of(high(x));
    }

    /** For exponents from -1022 to 1023. */
    static double twoTo(int exponent) {
        return of((1023 + exponent) << 20);
    }

    /** By Horner's rule, with the constant term first. */
    static double polynomial(double[] terms, double x) {
        double sum = terms[terms.length - 1];
        for (int i = terms.length - 2; i >= 0; i--) {
            sum = terms[i] + x * sum;
        }
        return sum;
    }
}
