package dev.pcg.mesh.bake;

import java.util.ArrayList;
import java.util.List;

/** An island of a UV layout: facets that lie flat side by side, in metres, with y growing downward. */
final class Chart {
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
