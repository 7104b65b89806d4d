package dev.pcg.space;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The path of a body round a fixed mass at the origin. It is immutable, gives the same bits on every machine, and works
 * out any moment directly, so no error builds up with time.
 */
public final class Orbit {
    /** Enough to halve any bracket down to the last digit. */
    private static final int MOST_STEPS = 200;

    private final double gravity;
    private final Vector3dc start;
    private final Vector3dc startVelocity;
    private final double epoch;
    private final double rootGravity;
    private final double distance;

    /** One over the semi-major axis, which passes through 0 at a parabola. */
    private final double binding;

    private final double outward;

    private Orbit(double gravity, Vector3dc position, Vector3dc velocity, double time) {
        this.gravity = gravity;
        start = new Vector3d(position);
        startVelocity = new Vector3d(velocity);
        epoch = time;
        rootGravity = Math.sqrt(gravity);
        distance = Math.sqrt(Vectors.dot(position, position));
        binding = 2 / distance - Vectors.dot(velocity, velocity) / gravity;
        outward = Vectors.dot(position, velocity) / rootGravity;
        if (!(gravity > 0) || !Double.isFinite(gravity + distance + binding + outward + time)) {
            throw new BadInputException(
                    "an orbit needs finite numbers, gravity above 0, and a place away from the centre");
        }
    }

    /**
     * The orbit of a body that has a position and velocity at some time.
     *
     * @param gravity the gravitational constant times the central mass
     */
    public static Orbit of(double gravity, Vector3dc position, Vector3dc velocity, double time) {
        return new Orbit(gravity, position, velocity, time);
    }

    /** The orbit of a body that has some elements at some time. */
    public static Orbit of(double gravity, Elements elements, double time) {
        return new Orbit(gravity, elements.position(), elements.velocity(gravity), time);
    }

    public double gravity() {
        return gravity;
    }

    /** Infinite if it never comes back. */
    public double period() {
        return binding > 0 ? 2 * Math.PI / (rootGravity * binding * Math.sqrt(binding)) : Double.POSITIVE_INFINITY;
    }

    /** Sets the position and velocity at any time, past or future. It allocates nothing. */
    public void stateAt(double time, Vector3d position, Vector3d velocity) {
        if (!Double.isFinite(time)) {
            throw new BadInputException("the time must be finite");
        }
        stateAtAnomaly(solve(rootGravity * StrictMath.IEEEremainder(time - epoch, period())), position, velocity);
    }

    public Vector3d positionAt(double time) {
        Vector3d position = new Vector3d();
        stateAt(time, position, new Vector3d());
        return position;
    }

    public Vector3d velocityAt(double time) {
        Vector3d velocity = new Vector3d();
        stateAt(time, new Vector3d(), velocity);
        return velocity;
    }

    /** A body that falls straight toward the centre has none, which is bad input. */
    public Elements elementsAt(double time) {
        return Elements.of(gravity, positionAt(time), velocityAt(time));
    }

    /** The orbit after a sudden change of velocity. */
    public Orbit afterImpulse(double time, Vector3dc change) {
        return new Orbit(gravity, positionAt(time), velocityAt(time).add(change), time);
    }

    /**
     * The corners of a line once round an ellipse, from where the body is at a time and back to there. They lie closer
     * together where it bends more sharply. An orbit that never comes back is bad input.
     */
    public List<Vector3d> outline(double time, int steps) {
        if (binding <= 0 || steps < 1) {
            throw new BadInputException("an outline needs a closed orbit and at least one step");
        }
        Orbit fromThere = new Orbit(gravity, positionAt(time), velocityAt(time), time);
        List<Vector3d> corners = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            corners.add(new Vector3d());
            fromThere.stateAtAnomaly(
                    2 * Math.PI * step / steps / Math.sqrt(binding), corners.get(step), new Vector3d());
        }
        return corners;
    }

    /** For an ellipse whose state was given at time 0. */
    void write(DataWriter out) {
        Elements elements = elementsAt(0);
        writeState(out.beginObject().name("gravity").value(gravity));
        out.name("period").value(period()).name("periapsis").value(elements.periapsis());
        out.name("eccentricity")
                .value(elements.eccentricity())
                .name("inclination")
                .value(elements.inclination());
        out.name("node").value(elements.node()).name("argument").value(elements.argument());
        out.name("anomaly").value(elements.anomaly()).endObject();
    }

    /** Writes the state that it was given into an open object. */
    void writeState(DataWriter out) {
        out.name("position").point(start).name("velocity").point(startVelocity);
    }

    private void stateAtAnomaly(double anomaly, Vector3d position, Vector3d velocity) {
        double z = binding * anomaly * anomaly;
        double versine = anomaly * anomaly * Stumpff.c(z);
        double sine = anomaly * (1 - z * Stumpff.s(z));
        double now = distanceAt(anomaly);
        mix(1 - versine / distance, (distance * sine + outward * versine) / rootGravity, position);
        mix(-rootGravity * sine / (now * distance), 1 - versine / now, velocity);
    }

    /**
     * Kepler's equation in the universal anomaly. Time only ever grows with that, so the root is bracketed first, and
     * Newton's step is taken only where it stays inside and makes good progress.
     */
    private double solve(double scaledTime) {
        if (scaledTime == 0) {
            return 0;
        }
        double way = Math.signum(scaledTime);
        double low = 0;
        double high = Math.max(Double.MIN_NORMAL, Math.min(Math.abs(scaledTime) / distance, Math.sqrt(distance)));
        while (way * (timeAt(way * high) - scaledTime) < 0) {
            low = high;
            high *= 2;
        }
        double size = high;
        double lastStep = Double.POSITIVE_INFINITY;
        for (int step = 0; step < MOST_STEPS && lastStep > Math.ulp(size); step++) {
            double excess = way * (timeAt(way * size) - scaledTime);
            low = excess < 0 ? size : low;
            high = excess < 0 ? high : size;
            double next = size - excess / distanceAt(way * size);
            next = next >= low && next <= high && Math.abs(next - size) < lastStep / 2 ? next : (low + high) / 2;
            lastStep = Math.abs(next - size);
            size = next;
        }
        return way * size;
    }

    private double timeAt(double anomaly) {
        double z = binding * anomaly * anomaly;
        return anomaly
                * (distance + anomaly * (outward * Stumpff.c(z) + anomaly * (1 - binding * distance) * Stumpff.s(z)));
    }

    private double distanceAt(double anomaly) {
        double z = binding * anomaly * anomaly;
        return distance
                + anomaly * (outward * (1 - z * Stumpff.s(z)) + anomaly * (1 - binding * distance) * Stumpff.c(z));
    }

    private void mix(double ofPosition, double ofVelocity, Vector3d result) {
        result.set(
                ofPosition * start.x() + ofVelocity * startVelocity.x(),
                ofPosition * start.y() + ofVelocity * startVelocity.y(),
                ofPosition * start.z() + ofVelocity * startVelocity.z());
    }
}
