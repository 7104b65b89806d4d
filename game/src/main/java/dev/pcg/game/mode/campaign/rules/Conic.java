package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Figure;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The shape of a flat orbit.
 *
 * @param eccentricityX with {@code eccentricityZ}, the eccentricity vector, which points to the periapsis
 * @param isPrograde whether it is flown from +x toward +z, as most are
 */
public record Conic(double eccentricityX, double eccentricityZ, double semiLatusRectum, boolean isPrograde) {
    /** A replay's track keeps a figure's position to a 128th, which is too coarse for an eccentricity. */
    private static final double FIGURE_SCALE = 1024;

    public static Conic of(double gravity, Vector3dc position, Vector3dc velocity) {
        double angularMomentum = position.x() * velocity.z() - position.z() * velocity.x();
        double distance = position.length();
        return new Conic(
                angularMomentum * velocity.z() / gravity - position.x() / distance,
                -angularMomentum * velocity.x() / gravity - position.z() / distance,
                angularMomentum * angularMomentum / gravity,
                angularMomentum >= 0);
    }

    /** From a figure that {@link #show} has set. */
    public static Conic of(Figure figure) {
        Vector3dc scaled = figure.pose.position;
        return new Conic(
                scaled.x() / FIGURE_SCALE,
                scaled.z() / FIGURE_SCALE,
                figure.appearance.scale,
                figure.appearance.variant == 0);
    }

    public double eccentricity() {
        return Math.sqrt(eccentricityX * eccentricityX + eccentricityZ * eccentricityZ);
    }

    public double periapsis() {
        return semiLatusRectum / (1 + eccentricity());
    }

    /** Infinite if it never comes back. */
    public double apoapsis() {
        return eccentricity() < 1 ? semiLatusRectum / (1 - eccentricity()) : Double.POSITIVE_INFINITY;
    }

    /** The velocity of whatever flies it, at one of its points. */
    public Vector3d velocityAt(double gravity, Vector3dc point) {
        double speed = (isPrograde ? 1 : -1) * Math.sqrt(gravity / Math.max(semiLatusRectum, 1e-3));
        double distance = point.length();
        return new Vector3d(
                -speed * (point.z() / distance + eccentricityZ), 0, speed * (point.x() / distance + eccentricityX));
    }

    void show(Figure figure) {
        figure.pose.position.set(eccentricityX * FIGURE_SCALE, 0, eccentricityZ * FIGURE_SCALE);
        figure.pose.rotation.identity();
        figure.appearance.set(CampaignLook.PATH, 0, isPrograde ? 0 : 1, semiLatusRectum);
    }
}
