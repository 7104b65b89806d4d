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

    private final GalaxyShape shape;
    private final int arms;
    private final double winding;
    private final List<Vector3d> clumps = new ArrayList<>();

    Swirl(GalaxyShape shape, int arms, double turns, Rng rng) {
        this.shape = shape;
        this.arms = shape == GalaxyShape.BARRED ? 2 * ((arms + 1) / 2) : arms;
        winding = 2 * Math.PI * turns;
        Vector3d clump = new Vector3d();
        for (int i = 0; i < CLUMPS; i++) {
            clump.add(rng.unitVector().mul(0.42, 0.12, 0.42)).mul(0.74);
            clumps.add(new Vector3d(clump));
        }
    }

    /** A point by density. The blur widens every feature; 1 is as designed. */
    Vector3d draw(Rng rng, double blur) {
        double part = rng.nextDouble();
        Vector3d point = switch (shape) {
            case SPIRAL ->
                part < 0.14
                        ? blob(rng, 0.13 * blur, 0.07, 0.13 * blur)
                        : part < 0.26 ? field(rng) : onArm(rng, 0.1, blur);
            case BARRED ->
                part < 0.2
                        ? blob(rng, 0.19 * blur, 0.05, 0.065 * blur)
                        : part < 0.28 ? field(rng) : onArm(rng, 0.3, blur);
            case RING ->
                part < 0.2
                        ? blob(rng, 0.1 * blur, 0.07, 0.1 * blur)
                        : part < 0.26
                                ? field(rng)
                                : around(0.76, rng.uniform(0, 2 * Math.PI))
                                        .add(blob(rng, 0.07 * blur, 0.025, 0.07 * blur));
            case ELLIPTICAL -> blob(rng, 0.4, 0.2, 0.28).mul(blur * rng.uniform(0.35, 1));
            case IRREGULAR ->
                part < 0.15
                        ? blob(rng, 0.34, 0.1, 0.34)
                        : blob(rng, 0.12 * blur, 0.07, 0.12 * blur).add(rng.pick(clumps));
        };
        double length = Vectors.length(point.x, point.y, point.z);
        return length > 1 ? point.mul(rng.uniform(0.6, 1) / length) : point;
    }

    /** From 0, where the stars are old and yellow, to 1, where they are young and blue. */
    double youth(Vector3dc point) {
        double out = Vectors.length(point.x(), point.y(), point.z());
        return switch (shape) {
            case ELLIPTICAL -> 0.3 * out;
            case IRREGULAR -> Math.min(1, 0.5 + out);
            default -> Math.max(0, Math.min(1, 2.6 * (out - 0.14)));
        };
    }

    /** Arms are logarithmic spirals that leave the x axis at their start. */
    private Vector3d onArm(Rng rng, double start, double blur) {
        double along = 1 - Math.sqrt(1 - 0.97 * rng.nextDouble());
        double out = start + (1.12 - start) * along * 0.95;
        double angle = 2 * Math.PI * rng.below(arms) / arms
                + winding * StrictMath.log(out / start) / StrictMath.log(1 / start);
        double width = blur * (0.026 + 0.03 * out);
        return around(out, angle).add(blob(rng, width, 0.018, width));
    }

    private static Vector3d field(Rng rng) {
        return blob(rng, 0.42, 0.025, 0.42);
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
