package dev.pcg.game.engine.collision;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The distance from the origin to a convex set, by the method of Gilbert, Johnson and Keerthi. */
final class Gjk {
    private static final int MOST_STEPS = 64;
    private static final double TOLERANCE = 1e-10;

    private final Vector3d[] simplex = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d nearest = new Vector3d();
    private final Vector3d candidate = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private int count;
    /** A bit for each corner that the nearest point needs. */
    private int needed;

    /** Returns 0 if the set holds the origin, and otherwise also gives the direction from the origin to the set. */
    double distance(Difference set, Vector3d direction) {
        double touching = TOLERANCE * set.size();
        nearest.set(set.support(set.offset().negate(direction), simplex[0]));
        count = 1;
        for (int step = 0; step < MOST_STEPS; step++) {
            double distance = nearest.length();
            if (distance <= touching) {
                return 0;
            }
            Vector3d added = set.support(nearest.negate(direction), simplex[count++]);
            if (distance - nearest.dot(added) / distance <= touching) {
                break;
            }
            if (count == 4 && holdsOrigin()) {
                return 0;
            }
            if (!approach()) {
                break;
            }
        }
        nearest.normalize(direction);
        return nearest.length();
    }

    /** Tries every part of the simplex with the newest corner in it, so that flat ones need no special case. */
    private boolean approach() {
        int newest = count - 1;
        needed = 0;
        offer(simplex[newest], 1 << newest);
        for (int i = 0; i < newest; i++) {
            tryEdge(i, newest);
            for (int j = 0; j < i; j++) {
                tryFace(j, i, newest);
            }
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if ((needed >> i & 1) != 0) {
                simplex[kept++].set(simplex[i]);
            }
        }
        count = kept;
        return kept > 0;
    }

    private void tryEdge(int a, int b) {
        double share = -simplex[a].dot(simplex[b].sub(simplex[a], edge)) / edge.lengthSquared();
        if (share > 0 && share < 1) {
            offer(simplex[a].fma(share, edge, candidate), 1 << a | 1 << b);
        }
    }

    private void tryFace(int a, int b, int c) {
        simplex[b].sub(simplex[a], normal).cross(simplex[c].sub(simplex[a], edge));
        double first = volume(normal, simplex[b], simplex[c]);
        double second = volume(normal, simplex[c], simplex[a]);
        double third = volume(normal, simplex[a], simplex[b]);
        if (first > 0
                && second > 0
                && third > 0
                && normal.lengthSquared() > 1e-20 * edge.lengthSquared() * simplex[b].distanceSquared(simplex[a])) {
            offer(normal.mul(normal.dot(simplex[a]) / normal.lengthSquared(), candidate), 1 << a | 1 << b | 1 << c);
        }
    }

    private boolean holdsOrigin() {
        double a = volume(simplex[1], simplex[2], simplex[3]);
        double b = volume(simplex[0], simplex[3], simplex[2]);
        double c = volume(simplex[0], simplex[1], simplex[3]);
        double d = volume(simplex[0], simplex[2], simplex[1]);
        double length = simplex[0].length() + simplex[1].length() + simplex[2].length() + simplex[3].length();
        double rounding = 1e-16 * length * length * length;
        return Math.min(Math.min(a, b), Math.min(c, d)) > rounding
                || Math.max(Math.max(a, b), Math.max(c, d)) < -rounding;
    }

    private double volume(Vector3dc a, Vector3dc b, Vector3dc c) {
        return a.dot(b.cross(c, candidate));
    }

    private void offer(Vector3dc point, int corners) {
        if (point.lengthSquared() < nearest.lengthSquared()) {
            nearest.set(point);
            needed = corners;
        }
    }
}
