package dev.pcg.mesh.bake;

import java.util.ArrayList;
import java.util.List;

/** An island of a UV layout: facets that lie flat side by side, in metres, with y growing downward. */
final class Chart {
    /** What is put down to rounding, as a share of the length of an edge. */
    static final double SLACK = 2e-5;

    final List<Facet> facets = new ArrayList<>();
    final boolean hidden;
    /** Two numbers for each vertex of the mesh. All charts share it, and each writes only its own vertices. */
    private final double[] flat;

    double left = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;

    Chart(double[] flat, boolean hidden) {
        this.flat = flat;
        this.hidden = hidden;
    }

    /** Takes in a facet whose vertices have their places. */
    void add(Facet facet) {
        facets.add(facet);
        for (int corner = 0; corner < facet.size(); corner++) {
            left = Math.min(left, x(facet, corner));
            right = Math.max(right, x(facet, corner));
            top = Math.min(top, y(facet, corner));
            bottom = Math.max(bottom, y(facet, corner));
        }
    }

    /** Whether a facet whose vertices have their places would lie over any of these. */
    boolean overlaps(Facet facet) {
        for (Facet other : facets) {
            if (!parts(facet, other) && !parts(other, facet)) {
                return true;
            }
        }
        return false;
    }

    /** Whether one of a facet's edges has all of another outside it. */
    private boolean parts(Facet facet, Facet other) {
        for (int edge = 0; edge < facet.size(); edge++) {
            if (liesOn(1, other, facet, edge)) {
                return true;
            }
        }
        return false;
    }

    /** Whether all of a facet is outside, 1, or inside, -1, the line through an edge of another. It may touch the line. */
    boolean liesOn(int side, Facet tested, Facet owner, int edge) {
        double startX = x(owner, edge);
        double startY = y(owner, edge);
        double alongX = x(owner, edge + 1) - startX;
        double alongY = y(owner, edge + 1) - startY;
        double slack = SLACK * (alongX * alongX + alongY * alongY);
        for (int corner = 0; corner < tested.size(); corner++) {
            if (side * (alongX * (y(tested, corner) - startY) - alongY * (x(tested, corner) - startX)) < -slack) {
                return false;
            }
        }
        return true;
    }

    void place(Facet facet, int corner, double x, double y) {
        flat[2 * facet.vertex(corner)] = x;
        flat[2 * facet.vertex(corner) + 1] = y;
    }

    double x(Facet facet, int corner) {
        return flat[2 * facet.vertex(corner)];
    }

    double y(Facet facet, int corner) {
        return flat[2 * facet.vertex(corner) + 1];
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }
}
