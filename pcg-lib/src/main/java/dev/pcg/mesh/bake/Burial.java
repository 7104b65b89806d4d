package dev.pcg.mesh.bake;

import dev.pcg.internal.IntList;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the facets that lie wholly inside other solids, by counting the surfaces above points just outside them. */
final class Burial {
    private static final int COLUMNS = 160;
    /** How far apart the points are, as a share of the mesh's size. */
    private static final double SPACING = 1.0 / 120;

    private static final double LIFT = 2e-5;
    /** Keeps the points off the edges, where a facet's own neighbours would be counted. */
    private static final double INSET = 0.01;
    /** Odd, so that no point of a mirrored mesh lies just under an edge. */
    private static final double NUDGE = 1.37e-7;

    private final List<Facet> facets;
    private final int[] bodies;
    private final Bounds bounds;
    private final double size;
    /** For each column of a grid on the ground, the facets over it. */
    private final @Nullable IntList[] columns = new IntList[COLUMNS * COLUMNS];

    /** @param bodies a number for each facet; only facets with the same number hide each other */
    Burial(List<Facet> facets, int[] bodies, Bounds bounds) {
        this.facets = facets;
        this.bodies = bodies;
        this.bounds = bounds;
        size = bounds.longestSide();
        for (Facet facet : facets) {
            if (facet.normal().y() != 0) {
                file(facet);
            }
        }
    }

    boolean hides(Facet facet) {
        for (int corner = 2; corner < facet.size(); corner++) {
            if (!covers(facet, facet.corner(0), facet.corner(corner - 1), facet.corner(corner))) {
                return false;
            }
        }
        return true;
    }

    /** Tries rows of points across one triangle of a facet. */
    private boolean covers(Facet facet, Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d centre = new Vector3d(a).add(b).add(c).mul(1.0 / 3);
        int rows = stepsOver(Math.max(Vectors.distance(a, b), Vectors.distance(a, c)));
        for (int row = 0; row <= rows; row++) {
            Vector3d from = Vectors.between(a, b, (double) row / rows);
            Vector3d to = Vectors.between(a, c, (double) row / rows);
            int steps = stepsOver(Vectors.distance(from, to));
            for (int step = row == 0 ? steps : 0; step <= steps; step++) {
                if (!covers(facet, Vectors.between(Vectors.between(from, to, (double) step / steps), centre, INSET))) {
                    return false;
                }
            }
        }
        return true;
    }

    private int stepsOver(double length) {
        return 1 + (int) (length / (SPACING * size));
    }

    private void file(Facet facet) {
        Vector3d min = new Vector3d(facet.corner(0));
        Vector3d max = new Vector3d(min);
        for (Vector3dc corner : facet.corners()) {
            min.min(corner);
            max.max(corner);
        }
        for (int z = column(min.z, 2); z <= column(max.z, 2); z++) {
            for (int x = column(min.x, 0); x <= column(max.x, 0); x++) {
                IntList over = columns[z * COLUMNS + x];
                if (over == null) {
                    over = new IntList();
                    columns[z * COLUMNS + x] = over;
                }
                over.add(facet.index());
            }
        }
    }

    private int column(double place, int axis) {
        return Math.max(0, Math.min(COLUMNS - 1, (int) ((place - bounds.min().get(axis)) / size * COLUMNS)));
    }

    private boolean covers(Facet facet, Vector3dc on) {
        Vector3d point =
                new Vector3d(facet.normal()).mul(LIFT * size).add(on).add(NUDGE * size, 0, 0.61 * NUDGE * size);
        IntList over = columns[column(point.z, 2) * COLUMNS + column(point.x, 0)];
        int winding = 0;
        for (int i = 0; over != null && i < over.size(); i++) {
            if (bodies[over.get(i)] == bodies[facet.index()]) {
                Facet other = facets.get(over.get(i));
                for (int corner = 2; corner < other.size(); corner++) {
                    winding += crossing(other.corner(0), other.corner(corner - 1), other.corner(corner), point);
                }
            }
        }
        return winding > 0;
    }

    /** 1 if a ray straight up from a point leaves a solid through the triangle, -1 if it enters, and 0 if it misses. */
    private static int crossing(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc point) {
        double nearA = turn(b, c, point);
        double nearB = turn(c, a, point);
        double nearC = turn(a, b, point);
        int side = nearA > 0 && nearB > 0 && nearC > 0 ? 1 : nearA < 0 && nearB < 0 && nearC < 0 ? -1 : 0;
        return side != 0 && (nearA * a.y() + nearB * b.y() + nearC * c.y()) / (nearA + nearB + nearC) > point.y()
                ? side
                : 0;
    }

    private static double turn(Vector3dc from, Vector3dc to, Vector3dc point) {
        return (from.z() - point.z()) * (to.x() - point.x()) - (from.x() - point.x()) * (to.z() - point.z());
    }
}
