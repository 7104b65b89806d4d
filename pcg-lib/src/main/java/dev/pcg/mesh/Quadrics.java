package dev.pcg.mesh;

import org.joml.Vector3dc;

/** For each of many points, a weighted sum of squared distances from planes, after Garland and Heckbert. */
final class Quadrics {
    /** The upper half of a symmetric 4 by 4 matrix, and then the sum of the weights. */
    private static final int TERMS = 11;

    private final float[] points;
    private final double[] terms;

    /** @param points three numbers each */
    Quadrics(float[] points) {
        this.points = points;
        terms = new double[TERMS * (points.length / 3)];
    }

    /** Adds a plane through the point itself. One whose normal is no number is passed over. */
    void addPlane(int point, Vector3dc normal, double weight) {
        if (!Vectors.isFinite(normal)) {
            return;
        }
        double x = normal.x();
        double y = normal.y();
        double z = normal.z();
        double d = -(x * points[3 * point] + y * points[3 * point + 1] + z * points[3 * point + 2]);
        double twice = 2 * weight;
        int at = TERMS * point;
        terms[at] += weight * x * x;
        terms[at + 1] += twice * x * y;
        terms[at + 2] += twice * x * z;
        terms[at + 3] += twice * x * d;
        terms[at + 4] += weight * y * y;
        terms[at + 5] += twice * y * z;
        terms[at + 6] += twice * y * d;
        terms[at + 7] += weight * z * z;
        terms[at + 8] += twice * z * d;
        terms[at + 9] += weight * d * d;
        terms[at + 10] += weight;
    }

    void merge(int point, int into) {
        for (int term = 0; term < TERMS; term++) {
            terms[TERMS * into + term] += terms[TERMS * point + term];
        }
    }

    /** The sum for one point's planes, measured at another point. */
    double sumAt(int point, int place) {
        int at = TERMS * point;
        if (terms[at + TERMS - 1] == 0) {
            return 0;
        }
        double x = points[3 * place];
        double y = points[3 * place + 1];
        double z = points[3 * place + 2];
        return x * (terms[at] * x + terms[at + 1] * y + terms[at + 2] * z + terms[at + 3])
                + y * (terms[at + 4] * y + terms[at + 5] * z + terms[at + 6])
                + z * (terms[at + 7] * z + terms[at + 8])
                + terms[at + 9];
    }

    /** The same, divided by the weights. */
    double meanAt(int point, int place) {
        return sumAt(point, place) / Math.max(Double.MIN_NORMAL, terms[TERMS * point + TERMS - 1]);
    }
}
