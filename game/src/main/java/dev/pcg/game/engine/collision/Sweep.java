package dev.pcg.game.engine.collision;

/**
 * Conservative advancement. The gap between convex solids is a convex function of time, so following its tangent down
 * to zero never passes the first touch, however long the move or thin the solid.
 */
public final class Sweep {
    public static final double MISS = Double.POSITIVE_INFINITY;

    static final double TOUCHING = 1e-6;
    static final int MOST_STEPS = 48;

    private Sweep() {}

    static double advance(double share, double gap, double closing) {
        return closing > 0 ? share + gap / closing : MISS;
    }
}
