package dev.pcg.level.nav;

import org.joml.Vector3fc;

/**
 * The directions in which one can see from a point, seen from above. Each side is the difference of two points of the
 * mesh and is never scaled, so a vertex in line with it is found to be exactly in line. A side of 0, 0 sets no limit.
 */
record Cone(Vector3fc apex, double leftX, double leftZ, double rightX, double rightZ) {
    static Cone allRound(Vector3fc apex) {
        return new Cone(apex, 0, 0, 0, 0);
    }

    boolean passesLeftOf(Vector3fc point) {
        return cross(rightX, rightZ, toX(point), toZ(point)) < 0;
    }

    boolean passesRightOf(Vector3fc point) {
        return cross(leftX, leftZ, toX(point), toZ(point)) > 0;
    }

    boolean contains(Vector3fc point) {
        return !passesLeftOf(point) && !passesRightOf(point);
    }

    /** The part that goes between two points, which may have no {@link #hasWidth width}. */
    Cone between(Vector3fc left, Vector3fc right) {
        boolean keepsLeft = passesRightOf(left);
        boolean keepsRight = passesLeftOf(right);
        return new Cone(
                apex,
                keepsLeft ? leftX : toX(left),
                keepsLeft ? leftZ : toZ(left),
                keepsRight ? rightX : toX(right),
                keepsRight ? rightZ : toZ(right));
    }

    boolean hasWidth() {
        return cross(rightX, rightZ, leftX, leftZ) > 0;
    }

    /** What a corner on the left side hides, as seen from that corner. */
    Cone behindLeft(Vector3fc corner) {
        return new Cone(corner, 0, 0, leftX, leftZ);
    }

    Cone behindRight(Vector3fc corner) {
        return new Cone(corner, rightX, rightZ, 0, 0);
    }

    /** The length of the shortest way to a goal that keeps within the cone until it meets the line of an edge. */
    double distanceThrough(Vector3fc left, Vector3fc right, Vector3fc goal) {
        double edgeX = (double) left.x() - right.x();
        double edgeZ = (double) left.z() - right.z();
        double depth = cross(toX(right), toZ(right), edgeX, edgeZ);
        double x = toX(goal);
        double z = toZ(goal);
        double shortfall = depth - cross(x, z, edgeX, edgeZ);
        if (shortfall > 0) {
            // The way to a goal on this side of the line is as long as the way to its mirror image.
            double reach = 2 * shortfall / (edgeX * edgeX + edgeZ * edgeZ);
            x -= reach * edgeZ;
            z += reach * edgeX;
        }
        boolean isLeft = cross(leftX, leftZ, x, z) > 0;
        if (!isLeft && cross(rightX, rightZ, x, z) >= 0) {
            return length(x, z);
        }
        double sideX = isLeft ? leftX : rightX;
        double sideZ = isLeft ? leftZ : rightZ;
        double scale = depth / cross(sideX, sideZ, edgeX, edgeZ);
        return scale * length(sideX, sideZ) + length(x - scale * sideX, z - scale * sideZ);
    }

    private double toX(Vector3fc point) {
        return (double) point.x() - apex.x();
    }

    private double toZ(Vector3fc point) {
        return (double) point.z() - apex.z();
    }

    /** Above 0 if the second direction is to the left of the first. */
    private static double cross(double firstX, double firstZ, double secondX, double secondZ) {
        return firstZ * secondX - firstX * secondZ;
    }

    private static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }
}
