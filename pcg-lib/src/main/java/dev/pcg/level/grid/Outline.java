package dev.pcg.level.grid;

/** The built-in shapes of a grid. Each is stretched to the width and height. */
public enum Outline {
    RECTANGLE,
    CIRCLE,
    RING,
    CROSS,
    DIAMOND;

    /** Whether a point is inside; both coordinates run from 0 at the middle to 1 at the edge. */
    public boolean covers(double x, double z) {
        double square = x * x + z * z;
        return switch (this) {
            case RECTANGLE -> true;
            case CIRCLE -> square <= 1;
            case RING -> square <= 1 && square >= 0.16;
            case CROSS -> x <= 0.42 || z <= 0.42;
            case DIAMOND -> x + z <= 1.1;
        };
    }
}
