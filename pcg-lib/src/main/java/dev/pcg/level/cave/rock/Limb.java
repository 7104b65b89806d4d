package dev.pcg.level.cave.rock;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3dc;

/** A tapering rod with round ends. Most of what stands in a chamber is made of a few. */
final class Limb {
    private final double x;
    private final double y;
    private final double z;
    private final double east;
    private final double up;
    private final double south;
    private final double inverseSquare;
    private final double radius;
    private final double taper;
    private final double flatness;

    Limb(Vector3dc from, double radius, Vector3dc to, double endRadius) {
        this(from, radius, to, endRadius, 1);
    }

    /** @param flatness how many times lower than wide its ends are */
    Limb(Vector3dc from, double radius, Vector3dc to, double endRadius, double flatness) {
        x = from.x();
        y = from.y();
        z = from.z();
        east = to.x() - x;
        up = (to.y() - y) * flatness;
        south = to.z() - z;
        double square = east * east + up * up + south * south;
        inverseSquare = square == 0 ? 0 : 1 / square;
        this.radius = radius;
        taper = endRadius - radius;
        this.flatness = flatness;
    }

    double distance(double pointX, double pointY, double pointZ) {
        double a = pointX - x;
        double b = (pointY - y) * flatness;
        double c = pointZ - z;
        double share = Math.max(0, Math.min(1, (a * east + b * up + c * south) * inverseSquare));
        a -= share * east;
        b -= share * up;
        c -= share * south;
        return (float) Math.sqrt((float) (a * a + b * b + c * c)) - (radius + share * taper);
    }

    double lowest() {
        return y + (Math.min(0, up) - thickest()) / flatness;
    }

    double highest() {
        return y + (Math.max(0, up) + thickest()) / flatness;
    }

    private double thickest() {
        return radius + Math.max(0, taper);
    }

    /** Whether it may come within a distance of some point of an upright line. */
    boolean isNear(double lineX, double lineZ, double distance) {
        double a = lineX - x;
        double c = lineZ - z;
        double along = a * east + c * south;
        double share = along <= 0 ? 0 : Math.min(1, along / (east * east + south * south));
        return Vectors.length(a - share * east, 0, c - share * south) < distance + thickest();
    }
}
