package dev.pcg.game.mode.raid.rules.symbol;

/** Shares as gauges hold them. */
public final class Percent {
    private Percent() {}

    /** Rounded up, so that only nothing at all shows as 0. */
    public static int of(double part, double whole) {
        return (int) Math.max(0, Math.ceil(100 * part / whole - 1e-9));
    }
}
