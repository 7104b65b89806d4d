package dev.pcg.space;

import dev.pcg.data.BadInputException;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The shape and tilt of an orbit, and a place on it. Angles are in radians, counter-clockwise seen from the north. The
 * periapsis stands for the size, as it is finite for every conic.
 *
 * @param periapsis the least distance from the centre
 * @param eccentricity 0 for a circle, 1 for a parabola, and more for a hyperbola
 * @param inclination from 0 to π; past π/2 the orbit is retrograde
 * @param node from +x to where the orbit rises through the plane; 0 for one that lies in it
 * @param argument from the node to the periapsis
 * @param anomaly the true anomaly: from the periapsis to the body
 */
public record Elements(
        double periapsis, double eccentricity, double inclination, double node, double argument, double anomaly) {
    public Elements {
        if (!(periapsis > 0 && eccentricity >= 0 && inclination >= 0 && inclination <= Math.PI)
                || !Double.isFinite(periapsis + eccentricity + node + argument + anomaly)) {
            throw new BadInputException(
                    "an orbit needs finite elements: a periapsis above 0, an eccentricity of 0 or more, and an inclination from 0 to pi");
        }
        if (1 + eccentricity * StrictMath.cos(anomaly) <= 0) {
            throw new BadInputException("an open orbit never reaches that anomaly");
        }
    }

    /** Every angle comes from both its sine and its cosine, so circles and flat orbits need no threshold. */
    static Elements of(double gravity, Vector3dc position, Vector3dc velocity) {
        Vector3d momentum = Vectors.cross(position, velocity);
        double spin = Vectors.length(momentum.x, momentum.y, momentum.z);
        if (spin == 0) {
            throw new BadInputException("a body that falls straight has no orbital plane, and so no elements");
        }
        double tilt = Vectors.length(momentum.x, 0, momentum.z);
        double node = tilt == 0 ? 0 : StrictMath.atan2(momentum.x, momentum.z);
        double inclination = StrictMath.atan2(tilt, momentum.y);
        double distance = Vectors.length(position.x(), position.y(), position.z());
        double semiLatus = spin * spin / gravity;
        double along = semiLatus / distance - 1;
        double across = spin * Vectors.dot(position, velocity) / (gravity * distance);
        double eccentricity = Vectors.length(along, across, 0);
        double anomaly = StrictMath.atan2(across, along);
        double latitude = StrictMath.atan2(
                Vectors.dot(position, inPlane(node, inclination, Math.PI / 2)),
                Vectors.dot(position, inPlane(node, inclination, 0)));
        return new Elements(
                semiLatus / (1 + eccentricity),
                eccentricity,
                inclination,
                withinTurn(node),
                withinTurn(latitude - anomaly),
                withinTurn(anomaly));
    }

    /** An ellipse that is turned at random, with the body anywhere on it. */
    static Elements drawn(double semiMajorAxis, double eccentricity, double inclination, Rng rng) {
        return new Elements(
                semiMajorAxis * (1 - eccentricity),
                eccentricity,
                inclination,
                rng.uniform(0, 2 * Math.PI),
                rng.uniform(0, 2 * Math.PI),
                rng.uniform(0, 2 * Math.PI));
    }

    /** Negative for a hyperbola, and infinite for a parabola. */
    public double semiMajorAxis() {
        return periapsis / (1 - eccentricity);
    }

    Vector3d position() {
        return inPlane(node, inclination, argument + anomaly)
                .mul(semiLatus() / (1 + eccentricity * StrictMath.cos(anomaly)));
    }

    Vector3d velocity(double gravity) {
        return inPlane(node, inclination, argument + anomaly + Math.PI / 2)
                .add(inPlane(node, inclination, argument + Math.PI / 2).mul(eccentricity))
                .mul(Math.sqrt(gravity / semiLatus()));
    }

    private double semiLatus() {
        return periapsis * (1 + eccentricity);
    }

    /** The unit vector at an angle past the node. */
    private static Vector3d inPlane(double node, double inclination, double angle) {
        double toNode = StrictMath.cos(angle);
        double onward = StrictMath.sin(angle) * StrictMath.cos(inclination);
        return new Vector3d(
                toNode * StrictMath.cos(node) - onward * StrictMath.sin(node),
                StrictMath.sin(angle) * StrictMath.sin(inclination),
                -toNode * StrictMath.sin(node) - onward * StrictMath.cos(node));
    }

    private static double withinTurn(double angle) {
        return angle - 2 * Math.PI * Math.floor(angle / (2 * Math.PI));
    }
}
