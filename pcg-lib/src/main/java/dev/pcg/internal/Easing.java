package dev.pcg.internal;

/** Smooth curves for blending one thing into another. */
public final class Easing {
    private Easing() {}

    /** Goes smoothly from 0 to 1 as a value goes between two others, in either order. */
    public static double ramp(double value, double zero, double one) {
        double share = Math.max(0, Math.min(1, (value - zero) * (1 / (one - zero))));
        return share * share * (3 - 2 * share);
    }

    /** 1 where a value is at the middle, falling smoothly to 0 at a reach on either side. */
    public static double hump(double value, double middle, double reach) {
        double away = (value - middle) * (1 / reach);
        double rest = Math.max(0, 1 - away * away);
        return rest * rest;
    }

    /** From one number at 0 to the other at 1. */
    public static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
