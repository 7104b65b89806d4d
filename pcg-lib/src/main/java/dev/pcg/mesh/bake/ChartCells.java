package dev.pcg.mesh.bake;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The cells that a chart and its gutter cover at some scale, as runs along rows. Smaller charts may lie in its holes. */
final class ChartCells {
    /** In cells, on every side of a chart. */
    static final double GUTTER = 0.5;

    record Run(int row, int start, int end) {
        int length() {
            return end - start;
        }
    }

    final Chart chart;
    final int width;
    final int height;
    /** The longest first, as it is the likeliest not to fit. */
    final List<Run> runs = new ArrayList<>();

    final int cells;

    /** @param scale cells to a metre */
    ChartCells(Chart chart, double scale) {
        this.chart = chart;
        width = (int) (chart.width() * scale + 2 * GUTTER) + 1;
        height = (int) (chart.height() * scale + 2 * GUTTER) + 1;
        // A spare column keeps the runs of two rows apart.
        int stride = width + 1;
        BitSet covered = new BitSet(stride * height);
        for (Facet facet : chart.facets) {
            cover(facet, scale, covered, stride);
        }
        for (int start = covered.nextSetBit(0); start >= 0; ) {
            int end = covered.nextClearBit(start);
            runs.add(new Run(start / stride, start % stride, start % stride + end - start));
            start = covered.nextSetBit(end);
        }
        runs.sort((a, b) -> b.length() - a.length());
        cells = covered.cardinality();
    }

    private void cover(Facet facet, double scale, BitSet covered, int stride) {
        double[] x = new double[facet.size()];
        double[] y = new double[x.length];
        double top = height;
        double bottom = 0;
        for (int corner = 0; corner < x.length; corner++) {
            x[corner] = (chart.x(facet, corner) - chart.left) * scale + GUTTER;
            y[corner] = (chart.y(facet, corner) - chart.top) * scale + GUTTER;
            top = Math.min(top, y[corner]);
            bottom = Math.max(bottom, y[corner]);
        }
        for (int row = (int) (top - GUTTER); row <= Math.min(height - 1, (int) (bottom + GUTTER)); row++) {
            double left = width;
            double right = 0;
            for (int from = 0, to = x.length - 1; from < x.length; to = from++) {
                int upper = y[from] <= y[to] ? from : to;
                int lower = from + to - upper;
                // The part of this edge that is within a gutter of the row.
                double first = Math.max(y[upper], row - GUTTER);
                double last = Math.min(y[lower], row + 1 + GUTTER);
                if (first <= last) {
                    double slope = (x[lower] - x[upper]) / (y[lower] - y[upper]);
                    double a = first == y[upper] ? x[upper] : x[upper] + slope * (first - y[upper]);
                    double b = last == y[lower] ? x[lower] : x[upper] + slope * (last - y[upper]);
                    left = Math.min(left, Math.min(a, b));
                    right = Math.max(right, Math.max(a, b));
                }
            }
            if (left <= right) {
                covered.set(
                        row * stride + (int) (left - GUTTER),
                        row * stride + Math.min(width, (int) (right + GUTTER) + 1));
            }
        }
    }
}
