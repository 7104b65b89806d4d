package dev.pcg.item.balance;

import dev.pcg.item.Span;
import java.math.BigDecimal;
import java.math.MathContext;

/** How sure an estimate is, where an exact answer would take too long. */
public final class Sampling {
    /** For a whole answer. */
    public static final int ROLLS = 2_000_000;

    private static final double Z_95 = 1.96;
    /** Digits beyond these are the noise of the arithmetic. */
    private static final MathContext SOUND_DIGITS = new MathContext(12);

    private Sampling() {}

    /** The 95% Wilson interval of a share. */
    public static Span interval(double share, int rolls) {
        double spread = Z_95 * Z_95 / rolls;
        double reach = Math.sqrt(spread * Math.max(0, share * (1 - share)) + spread * spread / 4);
        double min = Math.max(0, (share + spread / 2 - reach) / (1 + spread));
        double max = Math.min(1, (share + spread / 2 + reach) / (1 + spread));
        return new Span(min, max);
    }

    public static double widestMargin() {
        return Z_95 * Math.sqrt(0.25 / ROLLS);
    }

    /** So that a chance of 0.3 is not shown as 0.29999999999999993. */
    public static double tidy(double figure) {
        return figure == 0 ? 0 : new BigDecimal(figure, SOUND_DIGITS).doubleValue();
    }
}
