package dev.pcg.space;

import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a galaxy's matter lies: a density over the unit ball, with any disc in the plane y = 0. */
final class Swirl {
    private static final int CLUMPS = 9;

    /** Knots are where stars form: small, bright clouds that make a smooth shape ragged. */
    private static final int KNOTS = 140;

    private static final double SHARE_IN_KNOTS = 0.16;

    /** Its angle where it starts, how far it winds from there, and how far out it ends. */
    private record Arm(double angle, double winding, double end) {}

    private final GalaxyShape shape;

    /** Multiples of the usual, which make each galaxy its own. */
    private final double bulge;

    private final double squash;
    /** The directions that its own x and z are turned to. */
    private final Vector3dc forward;

    private final Vector3dc sideways;
    private final List<Arm> arms = new ArrayList<>();
    private final List<Vector3d> clumps = new ArrayList<>();
    private final List<Vector3d> knots = new ArrayList<>();

    Swirl(GalaxyShape shape, int armCount, double turns, Rng rng) {
        this.shape = shape;
        bulge = rng.uniform(0.75, 1.25);
        squash = rng.uniform(0.72, 1);
        double heading = rng.uniform(0, 2 * Math.PI);
        forward = around(1, heading);
        sideways = around(1, heading - Math.PI / 2);
        boolean barred = shape == GalaxyShape.BARRED;
        int count = barred ? 2 * ((armCount + 1) / 2) : armCount;
        double winding = 2 * Math.PI * turns * rng.uniform(0.75, 1.25);
        for (int i = 0; i < count; i++) {
            // A bar has only two ends, so further pairs fork from them and wind more loosely.
            int pair = i / 2;
            arms.add(new Arm(
                    barred ? Math.PI * i : 2 * Math.PI * (i + rng.uniform(-0.08, 0.08)) / count,
                    winding * rng.uniform(0.95, 1.05) * (barred ? 1 - 1.7 * pair / count : 1),
                    rng.uniform(0.88, 1.04)));
        }
        for (int i = 0; i < CLUMPS; i++) {
            clumps.add(rng.unitVector().mul(0.85, 0.08, 0.85 * squash).mul(rng.uniform(0.5, 1)));
        }
        for (int i = 0; i < KNOTS && shape != GalaxyShape.ELLIPTICAL; i++) {
            knots.add(young(rng, 1.15));
        }
    }

    /** A point by density. The blur widens every feature; 1 is as designed. */
    Vector3d draw(Rng rng, double blur) {
        double part = rng.nextDouble();
        Vector3d own;
        if (part < 0.17 || knots.isEmpty()) {
            own = old(rng, blur);
        } else if (part < 0.33) {
            own = blob(rng, 0.4, 0.03, 0.4);
        } else if (part < 0.33 + SHARE_IN_KNOTS) {
            own = blob(rng, 0.014 * blur, 0.012, 0.014 * blur).add(rng.pick(knots));
        } else {
            own = young(rng, blur);
        }
        Vector3d point =
                own.set(own.x * forward.x() + own.z * sideways.x(), own.y, own.x * forward.z() + own.z * sideways.z());
        double length = Vectors.length(point.x, point.y, point.z);
        return length > 1 ? point.mul(rng.uniform(0.6, 1) / length) : point;
    }

    /** From 0, where the stars are old and yellow, to 1, where they are young and blue. */
    double youth(Vector3dc point) {
        double out = Vectors.length(point.x(), point.y(), point.z());
        return switch (shape) {
            case ELLIPTICAL -> 0.3 * out;
            case IRREGULAR -> Math.min(1, 0.5 + out);
            default -> Math.max(0, Math.min(1, 2.2 * (out - 0.12)));
        };
    }

    /** The bulge or bar, which is all that an elliptical galaxy has. */
    private Vector3d old(Rng rng, double blur) {
        Vector3d point = switch (shape) {
            case SPIRAL, RING -> blob(rng, 0.16, 0.08, 0.16);
            case BARRED -> blob(rng, 0.24 / bulge, 0.06, 0.085);
            case ELLIPTICAL -> blob(rng, 0.46, 0.2 / bulge, 0.46 * squash * squash);
            case IRREGULAR -> blob(rng, 0.34, 0.08, 0.2);
        };
        return point.mul(bulge * blur * rng.uniform(0.3, 1));
    }

    private Vector3d young(Rng rng, double blur) {
        return switch (shape) {
            case SPIRAL -> onArm(rng, 0.12, blur);
            case BARRED -> onArm(rng, 0.28, blur);
            case RING ->
                around(0.8, rng.uniform(0, 2 * Math.PI))
                        .mul(1, 1, squash)
                        .add(blob(rng, 0.06 * blur, 0.02, 0.06 * blur));
            case IRREGULAR, ELLIPTICAL ->
                blob(rng, 0.12 * blur, 0.05, 0.12 * blur).add(rng.pick(clumps));
        };
    }

    /** Arms are logarithmic spirals, which thin out toward their ends. */
    private Vector3d onArm(Rng rng, double start, double blur) {
        Arm arm = rng.pick(arms);
        double out = start + (arm.end - start) * (1 - Math.sqrt(rng.nextDouble()));
        double angle = arm.angle + arm.winding * StrictMath.log(out / start) / StrictMath.log(1 / start);
        double width = blur * (0.026 + 0.036 * out);
        return around(out, angle).add(blob(rng, width, 0.018, width));
    }

    private static Vector3d around(double out, double angle) {
        return new Vector3d(out * StrictMath.cos(angle), 0, -out * StrictMath.sin(angle));
    }

    /** Nearly normal, with these deviations. */
    private static Vector3d blob(Rng rng, double x, double y, double z) {
        return new Vector3d(x * bell(rng), y * bell(rng), z * bell(rng));
    }

    private static double bell(Rng rng) {
        return 2 * (rng.nextDouble() + rng.nextDouble() + rng.nextDouble()) - 3;
    }
}
