package dev.pcg.level.cave.rock;

/** Joins of two distances that round the crease between them. */
final class Blend {
    private Blend() {}

    /** At most a quarter of the width above the greater. */
    static double max(double a, double b, double width) {
        double near = Math.max(0, width - Math.abs(a - b));
        return Math.max(a, b) + near * near * (0.25 / width);
    }

    static double min(double a, double b, double width) {
        return -max(-a, -b, width);
    }

    /** From 0 at 0 and below to 1 at 1 and above, level at both. */
    static double ease(double share) {
        double t = Math.max(0, Math.min(1, share));
        return t * t * (3 - 2 * t);
    }
}
