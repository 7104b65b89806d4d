package dev.pcg.teavm.runtime;

/** Java's rules for rounding. TeaVM takes halves away from zero, and lets casts wrap round where they should stop. */
public final class Rounding {
    /** From here up, every double is whole. */
    private static final double WHOLE = 0x1p52;

    private Rounding() {}

    public static double rint(double x) {
        return x == 0 || !(Math.abs(x) < WHOLE) ? x : Math.signum(x) * ((Math.abs(x) + WHOLE) - WHOLE);
    }

    public static long round(double x) {
        return toLong(halfUp(x));
    }

    public static int round(float x) {
        return toInt(halfUp(x));
    }

    @SuppressWarnings("IdentifierName") // It has the name of the method that it stands in for.
    public static double IEEEremainder(double x, double divisor) {
        double step = Math.abs(divisor);
        double rest = Math.abs(x) % (2 * step);
        if (rest + rest > step) {
            rest -= step;
            rest -= rest + rest >= step ? step : 0;
        }
        return Bits.high(x) < 0 ? -rest : rest;
    }

    public static int toInt(double x) {
        return x >= Integer.MAX_VALUE ? Integer.MAX_VALUE : x <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) x;
    }

    public static long toLong(double x) {
        return x >= 0x1p63 ? Long.MAX_VALUE : x <= -0x1p63 ? Long.MIN_VALUE : Double.isNaN(x) ? 0 : (long) x;
    }

    private static double halfUp(double x) {
        double below = Math.floor(x);
        return x - below >= 0.5 ? below + 1 : below;
    }
}
