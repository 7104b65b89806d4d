package dev.pcg.space;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pcg.data.BadInputException;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class OrbitTest {
    private static final double EARTH = 398_600.4418;
    private static final List<Double> ECCENTRICITIES =
            List.of(0.0, 1e-13, 1e-7, 0.3, 0.95, 1 - 1e-9, 1.0, 1 + 1e-9, 1.4, 12.0);
    private static final List<Double> FLAT_AND_POLAR = List.of(0.0, 1e-12, Math.PI / 2, Math.PI - 1e-12, Math.PI);

    private final Rng rng = new Rng(11);

    /** Example 2-4 of Vallado's Fundamentals of Astrodynamics and Applications, as several open test suites quote it. */
    @Test
    void anOutlineGoesOnceRoundFromTheBody() {
        Orbit orbit = Orbit.of(1000, new Elements(10, 0.8, 0.4, 1, 2, 0), 0);
        List<Vector3d> corners = orbit.outline(3 * orbit.period(), 8);
        assertEquals(
                0, corners.get(0).distance(orbit.positionAt(0)) + corners.get(8).distance(corners.get(0)), 1e-9);
        assertEquals(50, corners.get(2).length(), 1e-9);
        assertEquals(90, corners.get(4).length(), 1e-9);
        assertThrows(
                BadInputException.class,
                () -> Orbit.of(1000, new Elements(10, 1.5, 0, 0, 0, 0), 0).outline(0, 8));
    }

    @Test
    void predictsAPublishedFlight() {
        Orbit orbit = Orbit.of(EARTH, zUp(1131.340, -2282.343, 6672.423), zUp(-5.64305, 4.30333, 2.42879), 0);
        assertEquals(0, orbit.positionAt(2400).distance(zUp(-4219.7527, 4363.0292, -3958.7666)), 2e-4);
        assertEquals(0, orbit.velocityAt(2400).distance(zUp(3.689866, -1.916735, -6.112511)), 2e-6);
    }

    /** Example 4.3 of Curtis's Orbital Mechanics for Engineering Students, as published workings of it give it. */
    @Test
    void findsAPublishedRetrogradeOrbit() {
        Elements found = Orbit.of(398_600, zUp(-6045, -3490, 2500), zUp(-3.457, 6.618, 2.533), 0)
                .elementsAt(0);
        assertEquals(0.1712, found.eccentricity(), 1e-4);
        assertEquals(8788.10, found.semiMajorAxis(), 0.01);
        assertEquals(153.2492, Math.toDegrees(found.inclination()), 1e-4);
        assertEquals(255.2793, Math.toDegrees(found.node()), 1e-4);
    }

    @Test
    void agreesWithNumericalIntegrationForwardAndBack() {
        for (int i = 0; i < 300; i++) {
            Orbit orbit = Orbit.of(1, elements(), 5);
            double span = rng.uniform(-40, 40);
            Vector3d position = orbit.positionAt(5);
            Vector3d velocity = orbit.velocityAt(5);
            for (int step = 0; step < 8000; step++) {
                rungeKutta(position, velocity, span / 8000);
            }
            assertEquals(0, orbit.positionAt(5 + span).distance(position), 1e-7 * position.length());
            assertEquals(0, orbit.velocityAt(5 + span).distance(velocity), 1e-7 * velocity.length());
        }
    }

    @Test
    void noRoundTripThroughElementsJumps() {
        for (int i = 0; i < 100_000; i++) {
            double gravity = Math.pow(10, rng.uniform(-3, 20));
            Orbit orbit = i % 2 == 0
                    ? Orbit.of(gravity, elements(), 0)
                    : Orbit.of(
                            gravity,
                            rng.unitVector().mul(rng.uniform(1, 9)),
                            rng.unitVector().mul(Math.sqrt(gravity) * rng.uniform(0.2, 2)),
                            0);
            Orbit again = Orbit.of(gravity, orbit.elementsAt(0), 0);
            assertEquals(
                    0,
                    again.positionAt(0).distance(orbit.positionAt(0)),
                    1e-9 * orbit.positionAt(0).length());
            assertEquals(
                    0,
                    again.velocityAt(0).distance(orbit.velocityAt(0)),
                    1e-9 * orbit.velocityAt(0).length());
        }
    }

    @Test
    void anglesComeBackInEveryQuadrant() {
        for (int quadrants = 0; quadrants < 128; quadrants++) {
            int bits = quadrants;
            double[] angles = IntStream.of(0, 2, 4)
                    .mapToDouble(shift -> ((bits >> shift & 3) + 0.4) * Math.PI / 2)
                    .toArray();
            Elements found = Orbit.of(
                            3, new Elements(2, 0.4, bits < 64 ? 0.7 : 2.5, angles[0], angles[1], angles[2]), 0)
                    .elementsAt(0);
            assertArrayEquals(angles, new double[] {found.node(), found.argument(), found.anomaly()}, 1e-12);
        }
    }

    @Test
    void energyIsUnchangedAfterAMillionPeriods() {
        for (int i = 0; i < 2000; i++) {
            Orbit orbit = Orbit.of(EARTH, new Elements(7000, rng.uniform(0, 0.99), 1, 2, 3, rng.uniform(0, 6)), 0);
            assertEquals(1, energy(orbit, (1e6 + rng.nextDouble()) * orbit.period()) / energy(orbit, 0), 1e-9);
            assertEquals(
                    0,
                    orbit.positionAt(1e6 * orbit.period()).distance(orbit.positionAt(0)),
                    1e-5 * orbit.positionAt(0).length());
        }
    }

    @Test
    void anOpenOrbitIsFollowedToAnyDistance() {
        Orbit orbit = Orbit.of(1, new Elements(1, 3, 0, 0, 0, 0), 0);
        for (double time = 1e6; time < 1e100; time *= 1e7) {
            assertEquals(Math.sqrt(2), orbit.positionAt(-time).length() / time, 1e-4);
        }
    }

    @Test
    void twoImpulsesMakeAHohmannTransfer() {
        Orbit low = Orbit.of(1, new Elements(1, 0, 0.3, 1, 0, 0), 0);
        Orbit transfer = low.afterImpulse(2, low.velocityAt(2).mul(Math.sqrt(1.6) - 1));
        assertEquals(low.positionAt(2), transfer.positionAt(2));
        double arrival = 2 + transfer.period() / 2;
        Elements high = transfer.afterImpulse(
                        arrival, transfer.velocityAt(arrival).mul(Math.sqrt(2.5) - 1))
                .elementsAt(99);
        assertArrayEquals(
                new double[] {4, 0, 0.3},
                new double[] {high.periapsis(), high.eccentricity(), high.inclination()},
                1e-12);
    }

    @Test
    void aBodyAtRestFallsStraightAndHasNoElements() {
        Orbit fall = Orbit.of(1, new Vector3d(2, 0, 0), new Vector3d(), 0);
        assertEquals(0, fall.positionAt(1 + Math.PI / 2).distance(1, 0, 0), 1e-12);
        assertThrows(BadInputException.class, () -> fall.elementsAt(1));
        assertThrows(BadInputException.class, () -> fall.positionAt(Double.NaN));
        assertThrows(BadInputException.class, () -> Orbit.of(1, new Vector3d(), new Vector3d(1), 0));
        assertThrows(BadInputException.class, () -> new Elements(1, 2, 0, 0, 0, 3));
    }

    private Elements elements() {
        double eccentricity = rng.pick(ECCENTRICITIES);
        double widest = eccentricity < 0.99 ? Math.PI : 0.9 * Math.acos(-1 / Math.max(1, eccentricity));
        double inclination = rng.chance(0.4) ? rng.pick(FLAT_AND_POLAR) : rng.uniform(0, Math.PI);
        return new Elements(
                rng.uniform(1, 3),
                eccentricity,
                inclination,
                rng.uniform(0, 7),
                rng.uniform(0, 7),
                rng.uniform(-widest, widest));
    }

    private static Vector3d zUp(double x, double y, double z) {
        return new Vector3d(x, z, -y);
    }

    private static double energy(Orbit orbit, double time) {
        return orbit.velocityAt(time).lengthSquared() / 2
                - orbit.gravity() / orbit.positionAt(time).length();
    }

    private static void rungeKutta(Vector3d position, Vector3d velocity, double seconds) {
        Vector3d from = new Vector3d(position);
        Vector3d fromVelocity = new Vector3d(velocity);
        Vector3d speed = new Vector3d();
        Vector3d pull = new Vector3d();
        for (int stage = 0; stage < 4; stage++) {
            double ahead = seconds * (stage == 3 ? 1 : 0.5);
            Vector3d at = from.fma(ahead, speed, new Vector3d());
            fromVelocity.fma(ahead, pull, speed);
            at.mul(-1 / (at.lengthSquared() * at.length()), pull);
            double weight = seconds / (stage % 3 == 0 ? 6 : 3);
            position.fma(weight, speed);
            velocity.fma(weight, pull);
        }
    }
}
