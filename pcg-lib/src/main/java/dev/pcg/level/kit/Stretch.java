package dev.pcg.level.kit;

/** How one axis of a piece is scaled, and then moved. */
record Stretch(double scale, double shift) {
    /** Takes one span onto another. A span with no length goes to the middle. */
    static Stretch between(double from, double to, double newFrom, double newTo) {
        return to != from
                ? about(from, newFrom, (newTo - newFrom) / (to - from))
                : about(from, (newFrom + newTo) / 2, 1);
    }

    /** Takes a piece's whole extent along an axis onto a span. */
    static Stretch fitting(Shape shape, int axis, double from, double to) {
        return between(shape.min(axis), shape.max(axis), from, to);
    }

    /** Scales about a point, and takes that point to another. */
    static Stretch about(double point, double target, double scale) {
        return new Stretch(scale, target - scale * point);
    }

    double apply(double coordinate) {
        return scale * coordinate + shift;
    }
}
