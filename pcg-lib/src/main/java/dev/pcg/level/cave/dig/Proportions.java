package dev.pcg.level.cave.dig;

import dev.pcg.level.cave.chamber.ChamberKind;

/**
 * The size of a chamber's body. Seen from above it is a stadium: all within a radius of a straight spine.
 *
 * @param halfSpine 0 for a round chamber
 * @param height above its main floor
 * @param depth below its main floor
 * @param mouthsBelow the share of the depth in which tunnels may meet it, where players fly
 * @param mouthsAbove the same for the height
 */
public record Proportions(
        double halfSpine, double radius, double height, double depth, double mouthsBelow, double mouthsAbove) {
    /** For a chamber that takes about as much ground as a circle of radius {@code r}. */
    static Proportions of(ChamberKind kind, double r) {
        return switch (kind) {
            case DOME -> new Proportions(0, r, 0.85 * r + 3, 0, 0, 0.2);
            case CHASM -> new Proportions(0.75 * r, 0.42 * r + 1, 0.9 * r + 3, r, 0.2, 0.35);
            case SHAFT -> new Proportions(0, 0.5 * r + 1.5, 1.4 * r + 4, 0.8 * r, 0.3, 0.6);
            case GALLERY -> new Proportions(0.95 * r, 0.5 * r + 1, 0.35 * r + 4, 1.6, 0, 0.05);
            case GEODE -> new Proportions(0, 0.8 * r, 0.8 * r + 2, 0.45 * r, 0, 0.2);
            case ARCHES -> new Proportions(0.6 * r, 0.7 * r, 0.65 * r + 5, 0, 0, 0.1);
            case BRIDGE -> new Proportions(0.35 * r, 0.85 * r, 0.65 * r + 4, 0.75 * r, 0, 0.25);
            case PILLARS -> new Proportions(0, 1.15 * r, 0.3 * r + 5, 0, 0, 0.05);
            case TERRACES -> new Proportions(0, 1.2 * r, 0.6 * r + 7, 0, 0, 0.1);
            case POOL -> new Proportions(0, 1.05 * r, 0.55 * r + 4, 2.8, 0, 0.1);
            case HALL -> new Proportions(0.55 * r, 0.58 * r, 0.2 * r + 4, 0, 0, 0);
        };
    }

    Proportions atLeast(double leastRadius, double leastHeight) {
        return new Proportions(
                halfSpine,
                Math.max(radius, leastRadius),
                Math.max(height, leastHeight),
                depth,
                mouthsBelow,
                mouthsAbove);
    }
}
