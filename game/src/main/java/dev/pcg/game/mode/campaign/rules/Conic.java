package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Figure;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The shape of a flat orbit.
 *
 * @param leanX with {@code leanZ}, the vector toward the periapsis whose length is the eccentricity
 * @param width the semi-latus rectum
 * @param isForward whether it is flown from +x toward +z, as most are
 */
public record Conic(double leanX, double leanZ, double width, boolean isForward) {
    /** A replay's track keeps a figure's position to a 128th, which is too coarse for an eccentricity. */
    private static final double FIGURE_SCALE = 1024;

    public static Conic of(double gravity, Vector3dc position, Vector3dc velocity) {
        double spin = position.x() * velocity.z() - position.z() * velocity.x();
        double distance = position.length();
        return new Conic(
                spin * velocity.z() / gravity - position.x() / distance,
                -spin * velocity.x() / gravity - position.z() / distance,
                spin * spin / gravity,
                spin >= 0);
    }

    /** From a figure that {@link #show} has set. */
    public static Conic of(Figure figure) {
        Vector3dc lean = figure.pose.position;
        return new Conic(
                lean.x() / FIGURE_SCALE,
                lean.z() / FIGURE_SCALE,
                figure.appearance.scale,
                figure.appearance.variant == 0);
    }

    public double eccentricity() {
        return Math.sqrt(leanX * leanX + leanZ * leanZ);
    }

    public double periapsis() {
        return width / (1 + eccentricity());
    }

    /** Infinite if it never comes back. */
    public double apoapsis() {
        return eccentricity() < 1 ? width / (1 - eccentricity()) : Double.POSITIVE_INFINITY;
    }

    /** The velocity of whatever flies it, at one of its points. */
    public Vector3d velocityAt(double gravity, Vector3dc point) {
        double speed = (isForward ? 1 : -1) * Math.sqrt(gravity / Math.max(width, 1e-3));
        double distance = point.length();
        return new Vector3d(-speed * (point.z() / distance + leanZ), 0, speed * (point.x() / distance + leanX));
    }

    void show(Figure figure) {
        figure.pose.position.set(leanX * FIGURE_SCALE, 0, leanZ * FIGURE_SCALE);
        figure.pose.rotation.identity();
        figure.appearance.set(CampaignLook.PATH, 0, isForward ? 0 : 1, width);
    }
}
