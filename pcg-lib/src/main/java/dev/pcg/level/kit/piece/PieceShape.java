package dev.pcg.level.kit.piece;

import dev.pcg.param.NumberType;
import dev.pcg.scene.Model;
import java.nio.FloatBuffer;

/** The triangles of a piece, turned as it will be used, to be measured with rays along the axes. */
public final class PieceShape {
    public static final int X = 0;
    public static final int Y = 1;
    public static final int Z = 2;

    private final float[] corners;
    private final double[] min = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    private final double[] max = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

    /** The turn is in degrees, clockwise from above, and a multiple of 90. */
    public PieceShape(Model model, int turn, double scale) {
        FloatBuffer source = model.triangles();
        corners = new float[source.remaining()];
        source.get(corners);
        for (int at = 0; at < corners.length; at += 3) {
            for (int turned = 0; turned < turn; turned += 90) {
                float east = corners[at];
                corners[at] = -corners[at + Z];
                corners[at + Z] = east;
            }
            for (int axis = 0; axis < 3; axis++) {
                corners[at + axis] *= (float) scale;
                min[axis] = Math.min(min[axis], corners[at + axis]);
                max[axis] = Math.max(max[axis], corners[at + axis]);
            }
        }
    }

    public double min(int axis) {
        return min[axis];
    }

    public double max(int axis) {
        return max[axis];
    }

    public double size(int axis) {
        return max[axis] - min[axis];
    }

    /** From its least coordinate at 0 to its greatest at 1. */
    public double at(int axis, double share) {
        return min[axis] + share * size(axis);
    }

    /** The highest surface over a point, or NaN. */
    double top(double x, double z) {
        return farthest(Y, z, x, 1);
    }

    double bottom(double x, double z) {
        return farthest(Y, z, x, -1);
    }

    /** The surface that is seen from the front, or NaN where one sees through. */
    public double front(double x, double y) {
        return farthest(Z, x, y, 1);
    }

    /** The area that faces +z, less that which faces -z. */
    double frontArea() {
        double area = 0;
        for (int at = 0; at < corners.length; at += 9) {
            area += cross(at, at + 3, X, Y, corners[at + 6 + X], corners[at + 6 + Y]) / 2;
        }
        return area;
    }

    /** The middle, along one axis, of the corners that lie between two coordinates on another; NaN if none does. */
    double middleWithin(int axis, int other, double from, double to) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < corners.length; at += 3) {
            if (corners[at + other] >= from && corners[at + other] <= to) {
                least = Math.min(least, corners[at + axis]);
                most = Math.max(most, corners[at + axis]);
            }
        }
        return (least + most) / 2;
    }

    /** Width, height and depth, for a message. */
    @Override
    public String toString() {
        return metres(size(X)) + " x " + metres(size(Y)) + " x " + metres(size(Z)) + " m";
    }

    public static String metres(double length) {
        return NumberType.text(Math.rint(100 * length) / 100);
    }

    /** The ray runs along an axis, through {@code u} and {@code v} on the two that follow it. */
    private double farthest(int axis, double u, double v, int sign) {
        int first = (axis + 1) % 3;
        int second = (axis + 2) % 3;
        double best = Double.NaN;
        for (int at = 0; at < corners.length; at += 9) {
            double a = cross(at + 3, at + 6, first, second, u, v);
            double b = cross(at + 6, at, first, second, u, v);
            double c = cross(at, at + 3, first, second, u, v);
            double sum = a + b + c;
            if (sum != 0 && a * sum >= 0 && b * sum >= 0 && c * sum >= 0) {
                double hit = (a * corners[at + axis] + b * corners[at + 3 + axis] + c * corners[at + 6 + axis]) / sum;
                best = Double.isNaN(best) || sign * hit > sign * best ? hit : best;
            }
        }
        return best;
    }

    private double cross(int from, int to, int first, int second, double u, double v) {
        return (corners[from + first] - u) * (corners[to + second] - v)
                - (corners[from + second] - v) * (corners[to + first] - u);
    }
}
