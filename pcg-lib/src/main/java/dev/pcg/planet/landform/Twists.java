package dev.pcg.planet.landform;

import dev.pcg.internal.Easing;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Bends the sphere's surface by turning its slices about one axis after another, each slice by its own angle. Unlike a warp
 * by noise, it never folds and can be undone, so a plate stays in one piece and its border can be traced exactly.
 */
public final class Twists {
    private static final int COUNT = 16;
    /** Slices to a unit of length, in the first twist; each has more than the last. */
    private static final double FIRST_FREQUENCY = 1.6;

    private static final double GROWTH = 1.24;
    /** How far neighbouring slices may slip, as a share of their thickness. */
    private static final double SHEAR = 0.2;

    private final Vector3dc[] axes = new Vector3dc[COUNT];
    private final double[] frequencies = new double[COUNT];
    private final double[][] turns = new double[COUNT][];

    Twists(Rng rng) {
        double frequency = FIRST_FREQUENCY;
        for (int i = 0; i < COUNT; i++, frequency *= GROWTH) {
            axes[i] = rng.unitVector();
            frequencies[i] = frequency;
            turns[i] = new double[(int) (2 * frequency) + 3];
            for (int slice = 0; slice < turns[i].length; slice++) {
                turns[i][slice] = rng.uniform(-SHEAR, SHEAR) / frequency;
            }
        }
    }

    /** Turns a point about a unit axis, by the angle whose half has the given tangent. */
    public static void turn(Vector3d point, Vector3dc axis, double tangent) {
        double x = axis.y() * point.z - axis.z() * point.y;
        double y = axis.z() * point.x - axis.x() * point.z;
        double z = axis.x() * point.y - axis.y() * point.x;
        double sine = 2 * tangent / (1 + tangent * tangent);
        point.add(
                sine * (x + tangent * (axis.y() * z - axis.z() * y)),
                sine * (y + tangent * (axis.z() * x - axis.x() * z)),
                sine * (z + tangent * (axis.x() * y - axis.y() * x)));
    }

    Vector3d apply(Vector3d point) {
        for (int i = COUNT - 1; i >= 0; i--) {
            turn(point, axes[i], turnAt(i, point));
        }
        return point;
    }

    Vector3d undo(Vector3d point) {
        for (int i = 0; i < COUNT; i++) {
            turn(point, axes[i], -turnAt(i, point));
        }
        return point;
    }

    private double turnAt(int twist, Vector3dc point) {
        double place = (Vectors.dot(point, axes[twist]) + 1) * frequencies[twist];
        int slice = (int) place;
        double share = place - slice;
        return Easing.mix(turns[twist][slice], turns[twist][slice + 1], share * share * (3 - 2 * share));
    }
}
