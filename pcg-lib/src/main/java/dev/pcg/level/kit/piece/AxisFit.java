package dev.pcg.level.kit.piece;

/** How one axis of a piece is scaled, and then moved. */
public record AxisFit(double scale, double shift) {
    /** Takes one span onto another. A span with no length goes to the middle. */
    public static AxisFit between(double from, double to, double newFrom, double newTo) {
        return to != from
                ? about(from, newFrom, (newTo - newFrom) / (to - from))
                : about(from, (newFrom + newTo) / 2, 1);
    }

    /** Takes a piece's whole extent along an axis onto a span. */
    public static AxisFit fitting(PieceShape shape, int axis, double from, double to) {
        return between(shape.min(axis), shape.max(axis), from, to);
    }

    /** Scales about a point, and takes that point to another. */
    public static AxisFit about(double point, double target, double scale) {
        return new AxisFit(scale, target - scale * point);
    }

    public double apply(double coordinate) {
        return scale * coordinate + shift;
    }
}
