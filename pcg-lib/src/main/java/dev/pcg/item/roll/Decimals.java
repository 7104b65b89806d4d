package dev.pcg.item.roll;

import dev.pcg.param.NumberType;
import java.math.BigDecimal;
import java.math.MathContext;

/** How finely a designer wrote a number, and rounding to match. */
public final class Decimals {
    /** Values are never coarser than this, unless they are whole. */
    public static final int USUAL = 2;

    private static final int MOST = 20;
    /** A number is read to twelve digits, so that the noise in a computed 0.30000000000000004 is no precision. */
    private static final double NOISE = 1e-12;
    /** Doubles hold every whole number up to here. */
    private static final double MOST_STEPS = 1e15;

    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    private Decimals() {}

    /** A value of an item as it would be typed, with every decimal that it has. */
    public static String text(double value) {
        return of(value) <= USUAL
                ? NumberType.text(value)
                : new BigDecimal(value, SHOWN_DIGITS).stripTrailingZeros().toPlainString();
    }

    /** The count of a number's decimals, but at least {@link #USUAL}. */
    public static int of(double value) {
        int decimals = USUAL;
        for (double scale = 100; decimals < MOST; scale *= 10, decimals++) {
            double steps = Math.abs(value * scale);
            if (!(Math.abs(steps - Math.rint(steps)) > NOISE * steps)) {
                break;
            }
        }
        return decimals;
    }

    /** Ten to the power of the decimals, or of as many as a double can hold at the given size. */
    public static double stepsPerUnit(int decimals, double size) {
        double steps = 1;
        for (int i = 0; i < decimals && 10 * steps * Math.abs(size) < MOST_STEPS; i++) {
            steps *= 10;
        }
        return steps;
    }

    public static double round(double value, int decimals) {
        double steps = stepsPerUnit(decimals, value);
        return Math.round(value * steps) / steps;
    }
}
