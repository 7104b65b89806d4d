package dev.pcg.mesh.bake;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Unfolds charts onto their neighbours, as the sides of a paper box are, where that takes no more space than leaving them
 * apart. Two charts are joined only if each lies wholly on its own side of their hinge, so they cannot overlap.
 */
final class Stitching {
    /** The search is quadratic, and charts of more facets than this seldom have a straight side. */
    private static final int MOST_FACETS = 48;
    /** The longest that a chart may become, in gutters. */
    private static final double LONGEST = 160;

    /** A turn and a move, which bring one chart to another. */
    private record Move(double cos, double sin, double x, double y) {
        double x(double oldX, double oldY) {
            return cos * oldX - sin * oldY + x;
        }

        double y(double oldX, double oldY) {
            return sin * oldX + cos * oldY + y;
        }
    }

    private final Adjacency adjacency;
    private final double gutter;
    /** For each facet, its chart, until that is settled. */
    private final @Nullable Chart[] loose;

    private Stitching(Adjacency adjacency, int facetCount, double gutter) {
        this.adjacency = adjacency;
        this.gutter = gutter;
        loose = new Chart[facetCount];
    }

    /** @param gutter about how many metres will lie between charts */
    static List<Chart> join(List<Chart> charts, Adjacency adjacency, int facetCount, double gutter) {
        Stitching stitching = new Stitching(adjacency, facetCount, gutter);
        charts.forEach(chart -> stitching.mark(chart, chart));
        List<Chart> joined = new ArrayList<>();
        for (Chart chart : charts) {
            if (stitching.loose[chart.facets.get(0).index()] != null) {
                stitching.mark(chart, null);
                stitching.extend(chart);
                joined.add(chart);
            }
        }
        return joined;
    }

    private void mark(Chart chart, @Nullable Chart as) {
        chart.facets.forEach(facet -> loose[facet.index()] = as);
    }

    private void extend(Chart chart) {
        for (int next = 0; next < chart.facets.size() && chart.facets.size() < MOST_FACETS; next++) {
            Facet facet = chart.facets.get(next);
            for (int edge = 0; edge < facet.size(); edge++) {
                Chart other = loose[adjacency.across(facet, edge).index()];
                if (other != null && other.hidden == chart.hidden && other.facets.size() < MOST_FACETS) {
                    tryHinge(chart, facet, edge, other);
                }
            }
        }
    }

    private void tryHinge(Chart chart, Facet facet, int edge, Chart other) {
        Facet far = adjacency.across(facet, edge);
        int farEdge = adjacency.edgeAcross(facet, edge);
        double x = chart.x(facet, edge + 1) - chart.x(facet, edge);
        double y = chart.y(facet, edge + 1) - chart.y(facet, edge);
        double farX = other.x(far, farEdge) - other.x(far, farEdge + 1);
        double farY = other.y(far, farEdge) - other.y(far, farEdge + 1);
        double square = x * x + y * y;
        if (Math.abs(farX * farX + farY * farY - square) > 5 * Chart.SLACK * square
                || !liesBehind(chart, facet, edge)
                || !liesBehind(other, far, farEdge)) {
            return;
        }
        Move turn = new Move((farX * x + farY * y) / square, (farX * y - farY * x) / square, 0, 0);
        double startX = other.x(far, farEdge + 1);
        double startY = other.y(far, farEdge + 1);
        Move move = new Move(
                turn.cos,
                turn.sin,
                chart.x(facet, edge) - turn.x(startX, startY),
                chart.y(facet, edge) - turn.y(startX, startY));
        if (savesSpace(chart, other, move)) {
            mark(other, null);
            for (Facet moved : other.facets) {
                for (int corner = 0; corner < moved.size(); corner++) {
                    double oldX = other.x(moved, corner);
                    double oldY = other.y(moved, corner);
                    chart.place(moved, corner, move.x(oldX, oldY), move.y(oldX, oldY));
                }
                chart.add(moved);
            }
        }
    }

    /** Whether all of a chart is on the inner side of the line through one of its edges. */
    private static boolean liesBehind(Chart chart, Facet facet, int edge) {
        for (Facet each : chart.facets) {
            if (!chart.liesOn(-1, each, facet, edge)) {
                return false;
            }
        }
        return true;
    }

    private boolean savesSpace(Chart chart, Chart other, Move move) {
        double left = chart.left;
        double right = chart.right;
        double top = chart.top;
        double bottom = chart.bottom;
        for (Facet facet : other.facets) {
            for (int corner = 0; corner < facet.size(); corner++) {
                double x = move.x(other.x(facet, corner), other.y(facet, corner));
                double y = move.y(other.x(facet, corner), other.y(facet, corner));
                left = Math.min(left, x);
                right = Math.max(right, x);
                top = Math.min(top, y);
                bottom = Math.max(bottom, y);
            }
        }
        return Math.max(right - left, bottom - top) < LONGEST * gutter
                && space(right - left, bottom - top)
                        <= space(chart.width(), chart.height()) + space(other.width(), other.height());
    }

    private double space(double width, double height) {
        return (width + gutter) * (height + gutter);
    }
}
