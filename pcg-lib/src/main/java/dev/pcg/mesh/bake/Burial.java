package dev.pcg.mesh.bake;

import dev.pcg.internal.IntList;
import dev.pcg.mesh.Bounds;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the facets that lie wholly inside other solids, by counting the surfaces above points just outside them. */
final class Burial {
    private static final int COLUMNS = 160;
    /** How far outside a surface the points are, as a share of the mesh's size. */
    private static final double LIFT = 4e-6;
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
            forColumnsUnder(facet, column -> {
                IntList over = columns[column];
                if (over == null) {
                    over = new IntList();
                    columns[column] = over;
                }
                over.add(facet.index());
            });
        }
    }

    boolean hides(Facet facet) {
        for (int corner = 2; corner < facet.size(); corner++) {
            Section section = new Section(facet.corner(0), facet.corner(corner - 1), facet.corner(corner), LIFT * size);
            if (!covers(facet, section.centre())) {
                return false;
            }
            BitSet near = near(facet);
            for (int other = near.nextSetBit(0); other >= 0; other = near.nextSetBit(other + 1)) {
                section.cutBy(facets.get(other));
            }
            if (!section.holdsBesideEveryCut(point -> covers(facet, point))) {
                return false;
            }
        }
        return true;
    }

    /** The other facets of the same body that share a column with one. */
    private BitSet near(Facet facet) {
        BitSet near = new BitSet();
        forColumnsUnder(facet, column -> {
            IntList over = columns[column];
            for (int i = 0; over != null && i < over.size(); i++) {
                if (bodies[over.get(i)] == bodies[facet.index()]) {
                    near.set(over.get(i));
                }
            }
        });
        near.clear(facet.index());
        return near;
    }

    private void forColumnsUnder(Facet facet, IntConsumer action) {
        Vector3d min = new Vector3d(facet.corner(0));
        Vector3d max = new Vector3d(min);
        for (Vector3dc corner : facet.corners()) {
            min.min(corner);
            max.max(corner);
        }
        for (int z = column(min.z, 2); z <= column(max.z, 2); z++) {
            for (int x = column(min.x, 0); x <= column(max.x, 0); x++) {
                action.accept(z * COLUMNS + x);
            }
        }
    }

    private int column(double place, int axis) {
        return Math.max(0, Math.min(COLUMNS - 1, (int) ((place - bounds.min().get(axis)) / size * COLUMNS)));
    }

    private boolean covers(Facet facet, Vector3dc above) {
        Vector3d point = new Vector3d(above).add(NUDGE * size, 0, 0.61 * NUDGE * size);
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
