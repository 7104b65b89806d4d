package dev.pcg.mesh.bake;

import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cuts a mesh into charts. Each grows from the largest facet that is left, over those that face nearly its way, and is a
 * view of them from straight above it. So straight lines stay straight, and the mesh's z axis runs across the page.
 */
final class ChartGrowth {
    /** The cosine of the most that a facet may lean, which is also the least share of its area that it keeps. */
    private static final double LEAST_FACING = 0.84;
    /** Bevels and grooves may lean further, or they would cut a hull into single plates. */
    private static final double LEAST_FACING_OF_BEVEL = 0.52;
    /** Such bevels get fewer texels than their due, so together they may take only this share of the area. */
    private static final double MOST_BEVELS = 0.044;
    /** The widest bevel, the side of a small facet and the longest chart, as shares of the side of a square with the mesh's area. */
    private static final double WIDEST_BEVEL = 0.006;

    private static final double SMALL = 0.012;
    private static final double LONGEST = 0.5;
    /** Hidden facets keep a place of their own, at this scale. */
    private static final double HIDDEN_SCALE = 0.04;

    private final Adjacency adjacency;
    private final BitSet hidden;
    private final double[] flat;
    private final double side;
    private final BitSet taken = new BitSet();
    private double bevelArea;

    private ChartGrowth(Adjacency adjacency, BitSet hidden, int vertexCount, double side) {
        this.adjacency = adjacency;
        this.hidden = hidden;
        this.side = side;
        flat = new double[2 * vertexCount];
    }

    /** @param side that of a square with the area of the facets that are seen */
    static List<Chart> charts(List<Facet> facets, Adjacency adjacency, BitSet hidden, int vertexCount, double side) {
        ChartGrowth growth = new ChartGrowth(adjacency, hidden, vertexCount, side);
        List<Facet> bySize = new ArrayList<>(facets);
        bySize.sort((a, b) -> Double.compare(b.area(), a.area()));
        List<Chart> charts = new ArrayList<>();
        for (Facet facet : bySize) {
            if (!growth.taken.get(facet.index())) {
                charts.add(growth.grow(facet));
            }
        }
        return charts;
    }

    private Chart grow(Facet first) {
        Chart chart = new Chart(flat, hidden.get(first.index()));
        Vector3dc view = first.normal();
        Vector3d down = Vectors.unit(Vectors.cross(across(first), view));
        // Walls stand upright on the page.
        down.mul((down.y > 0.3 ? -1 : 1) * (chart.hidden ? HIDDEN_SCALE : 1));
        Vector3d right = Vectors.cross(view, down);
        project(first, chart, right, down);
        take(first, chart);
        for (int next = 0; next < chart.facets.size(); next++) {
            Facet from = chart.facets.get(next);
            for (int edge = 0; edge < from.size(); edge++) {
                Facet facet = adjacency.across(from, edge);
                if (!taken.get(facet.index())
                        && hidden.get(facet.index()) == chart.hidden
                        && faces(facet, from.edgeLength(edge), view)
                        && keepsShort(chart, facet, right)) {
                    project(facet, chart, right, down);
                    // From so far to one side, a ledge may hide what lies under it.
                    if (!chart.overlaps(facet)) {
                        take(facet, chart);
                        double facing = Vectors.dot(facet.normal(), view);
                        bevelArea += facing < LEAST_FACING && !chart.hidden ? facing * facet.area() : 0;
                    }
                }
            }
        }
        return chart;
    }

    /** What is to run across the page. A small facet lies along its longest edge, where it wastes the fewest cells. */
    private Vector3d across(Facet facet) {
        if (facet.area() < SMALL * SMALL * side * side) {
            int longest = 0;
            for (int edge = 1; edge < facet.size(); edge++) {
                longest = facet.edgeLength(edge) > facet.edgeLength(longest) ? edge : longest;
            }
            return new Vector3d(facet.corner(longest + 1)).sub(facet.corner(longest));
        }
        return Math.abs(facet.normal().z()) < 0.8 ? new Vector3d(0, 0, -1) : new Vector3d(1, 0, 0);
    }

    /** A bevel is entered only through a long edge, or it would stick out of the chart like a tooth. */
    private boolean faces(Facet facet, double entry, Vector3dc view) {
        double facing = Vectors.dot(facet.normal(), view);
        double width = facet.area() / entry;
        boolean isBevel = facing >= LEAST_FACING_OF_BEVEL && width < WIDEST_BEVEL * side && width < entry / 2;
        return facing >= LEAST_FACING || (isBevel && bevelArea < MOST_BEVELS * side * side);
    }

    private boolean keepsShort(Chart chart, Facet facet, Vector3dc right) {
        double x = Vectors.dot(facet.centre(), right);
        return Math.max(chart.right - x, x - chart.left) < LONGEST * side;
    }

    private static void project(Facet facet, Chart chart, Vector3dc right, Vector3dc down) {
        for (int corner = 0; corner < facet.size(); corner++) {
            Vector3dc point = facet.corner(corner);
            chart.place(facet, corner, Vectors.dot(point, right), Vectors.dot(point, down));
        }
    }

    private void take(Facet facet, Chart chart) {
        chart.add(facet);
        taken.set(facet.index());
    }
}
