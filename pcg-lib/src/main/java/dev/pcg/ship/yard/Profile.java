package dev.pcg.ship.yard;

import java.util.List;

/** The cross-section of a pod, within a square from -1 to 1. Its top and bottom are flat. */
public enum Profile {
    BEVELLED(0.68, 1, 1, 0.55, 1, -0.55, 0.68, -1),
    CHINED(0.45, 1, 1, 0, 0.55, -1),
    SLOPED(0.48, 1, 1, 0.05, 1, -0.55, 0.72, -1),
    ROUND(0.3, 1, 0.76, 0.72, 1, 0.26, 1, -0.26, 0.76, -0.72, 0.3, -1),
    OCTAGON(0.42, 1, 1, 0.42, 1, -0.42, 0.42, -1),
    SQUARE(1, 1, 1, -1);

    static final List<Profile> HULLS = List.of(BEVELLED, CHINED, SLOPED, ROUND);

    /** The corners of the right half, from the top down, as x and y. */
    @SuppressWarnings("ImmutableEnumChecker") // Never written after this.
    private final double[] half;

    Profile(double... half) {
        this.half = half;
    }

    public int corners() {
        return half.length;
    }

    /** Half the width of the flat top. */
    public double deck() {
        return half[0];
    }

    public double x(int corner) {
        return 2 * corner < corners() ? half[2 * corner] : -half[2 * (corners() - 1 - corner)];
    }

    public double y(int corner) {
        return half[2 * Math.min(corner, corners() - 1 - corner) + 1];
    }

    /** Counts the side after a corner from the top, 0, down to the bottom. Mirrored sides have the same number. */
    public int band(int corner) {
        return Math.min(corner + 1, corners() - 1 - corner);
    }

    public int bottomBand() {
        return corners() / 2;
    }
}
