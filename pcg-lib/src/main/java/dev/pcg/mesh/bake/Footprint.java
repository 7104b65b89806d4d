package dev.pcg.mesh.bake;

import java.util.Arrays;

/** The cells that a chart and its gutter cover at some scale, as one run for each row. */
final class Footprint {
    /** In cells, on every side of a chart. */
    static final double GUTTER = 0.5;

    final Chart chart;
    final int[] starts;
    final int[] ends;
    final int width;
    final int cells;
    final int widestRow;

    /** @param scale cells to a metre */
    Footprint(Chart chart, double scale) {
        this.chart = chart;
        width = (int) (chart.width() * scale + 2 * GUTTER) + 1;
        starts = new int[(int) (chart.height() * scale + 2 * GUTTER) + 1];
        ends = new int[starts.length];
        Arrays.fill(starts, width - 1);
        for (Facet facet : chart.facets) {
            for (int edge = 0; edge < facet.size(); edge++) {
                double fromY = (chart.y(facet, edge) - chart.top) * scale + GUTTER;
                double toY = (chart.y(facet, edge + 1) - chart.top) * scale + GUTTER;
                double fromX = (chart.x(facet, edge) - chart.left) * scale + GUTTER;
                double toX = (chart.x(facet, edge + 1) - chart.left) * scale + GUTTER;
                if (fromY <= toY) {
                    cover(fromX, fromY, toX, toY);
                } else {
                    cover(toX, toY, fromX, fromY);
                }
            }
        }
        int total = 0;
        int widest = 0;
        for (int row = 0; row < starts.length; row++) {
            ends[row] = Math.max(ends[row], starts[row] + 1);
            total += run(row);
            widest = run(row) > run(widest) ? row : widest;
        }
        cells = total;
        widestRow = widest;
    }

    int height() {
        return starts.length;
    }

    int run(int row) {
        return ends[row] - starts[row];
    }

    private void cover(double upperX, double upperY, double lowerX, double lowerY) {
        double rise = lowerY - upperY;
        for (int row = (int) (upperY - GUTTER); row <= Math.min(starts.length - 1, (int) (lowerY + GUTTER)); row++) {
            double first = row - GUTTER <= upperY ? 0 : (row - GUTTER - upperY) / rise;
            double last = row + 1 + GUTTER >= lowerY ? 1 : (row + 1 + GUTTER - upperY) / rise;
            double a = upperX + first * (lowerX - upperX);
            double b = upperX + last * (lowerX - upperX);
            starts[row] = Math.min(starts[row], (int) (Math.min(a, b) - GUTTER));
            ends[row] = Math.max(ends[row], Math.min(width, (int) (Math.max(a, b) + GUTTER) + 1));
        }
    }
}
