package dev.pcg.mesh.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fits charts into a square of cells at one scale: the largest first, each at the first place where its outline fits. */
final class Packing {
    /** The share of the cells that the first attempt tries to fill. */
    private static final double FIRST_FILL = 0.93;
    /** Each attempt is smaller than the last by at least this. */
    private static final double LEAST_SHRINK = 0.98;

    /** Once all fit, larger scales are tried until one this near fails, or so many charts have been placed. */
    private static final double CLOSE_ENOUGH = 0.988;

    private static final int MOST_EFFORT = 2500;
    /** A few large charts can block each other. If they fill less than this share, others are tried in first place. */
    private static final double POOR_FILL = 0.65;

    private static final int SIDE = Atlas.CELLS;

    /** Cells to a metre. */
    final double scale;
    /** Two numbers a vertex, from 0 to 1. */
    final float[] uvs;

    /** The share of the footprints' cells that found a place. */
    private final double placed;

    private final BitSet[] rows = new BitSet[SIDE];
    private final int[] longestGaps = new int[SIDE];
    /** For each size of footprint, the row where the last went. Those before it will not take the next either. */
    private final Map<Integer, Integer> firstRows = new HashMap<>();

    private Packing(List<Chart> charts, double scale, int vertexCount) {
        this(charts, scale, vertexCount, 0);
    }

    /** @param first which chart goes before all others, counted from the largest */
    private Packing(List<Chart> charts, double scale, int vertexCount, int first) {
        this.scale = scale;
        uvs = new float[2 * vertexCount];
        Arrays.setAll(rows, row -> new BitSet(SIDE));
        Arrays.fill(longestGaps, SIDE);
        List<ChartCells> footprints = footprints(charts, scale);
        footprints.add(0, footprints.remove(first));
        double left = 0;
        for (ChartCells footprint : footprints) {
            left += place(footprint) ? 0 : footprint.cells;
        }
        placed = 1 - left / cellsOf(footprints);
    }

    /** @param side that of a square with the charts' area, in metres */
    static Packing of(List<Chart> charts, int vertexCount, double side) {
        double longest = 0;
        for (Chart chart : charts) {
            longest = Math.max(longest, Math.max(chart.width(), chart.height()));
        }
        double scale = 0.8 * SIDE / side;
        scale *= Math.sqrt(FIRST_FILL * SIDE * SIDE / cellsOf(footprints(charts, scale)));
        double largest = (SIDE - 2) / longest;
        Packing best = new Packing(charts, Math.min(scale, largest), vertexCount);
        double failed = Math.min(largest, 1.05 * scale);
        while (best.placed < 1) {
            failed = best.scale;
            best = new Packing(charts, failed * Math.min(LEAST_SHRINK, Math.sqrt(best.placed)), vertexCount);
        }
        for (int effort = charts.size();
                effort < MOST_EFFORT && best.scale < CLOSE_ENOUGH * failed;
                effort += charts.size()) {
            Packing larger = new Packing(charts, (best.scale + failed) / 2, vertexCount);
            failed = larger.placed < 1 ? larger.scale : failed;
            best = larger.placed < 1 ? best : larger;
        }
        double fair = Math.min(largest, Math.sqrt(POOR_FILL) * SIDE / side);
        for (int first = 1;
                first < Math.min(charts.size(), MOST_EFFORT / charts.size()) && best.scale < fair;
                first++) {
            Packing larger = new Packing(charts, fair, vertexCount, first);
            best = larger.placed < 1 ? best : larger;
        }
        return best;
    }

    private static List<ChartCells> footprints(List<Chart> charts, double scale) {
        List<ChartCells> footprints = new ArrayList<>();
        charts.forEach(chart -> footprints.add(new ChartCells(chart, scale)));
        // Charts that sprawl are the hardest to place, so they go before their cells alone would have them.
        footprints.sort(Comparator.comparingInt(print -> -(2 * print.cells
                + 2 * print.width * print.height
                + print.width * print.width / 4
                + print.height * print.height)));
        return footprints;
    }

    private static double cellsOf(List<ChartCells> footprints) {
        return footprints.stream().mapToInt(print -> print.cells).sum();
    }

    private boolean place(ChartCells print) {
        int size = print.width * SIDE + print.height;
        for (int y = firstRows.getOrDefault(size, 0); y + print.height <= SIDE; y++) {
            int x = firstFit(print, y);
            if (x >= 0) {
                firstRows.put(size, y);
                occupy(print, x, y);
                return true;
            }
        }
        firstRows.put(size, SIDE);
        return false;
    }

    /** Goes round the footprint's runs, and slides it past whatever one of them meets, until none meets anything. */
    private int firstFit(ChartCells print, int y) {
        int x = 0;
        for (int next = 0, clear = 0; x + print.width <= SIDE; ) {
            ChartCells.Run run = print.runs.get(next);
            if (longestGaps[y + run.row()] < run.length()) {
                return -1;
            }
            BitSet cells = rows[y + run.row()];
            int met = cells.previousSetBit(x + run.end() - 1);
            if (met >= x + run.start()) {
                x = cells.nextClearBit(met) - run.start();
                clear = 0;
            } else if (++clear == print.runs.size()) {
                return x;
            } else {
                next = (next + 1) % print.runs.size();
            }
        }
        return -1;
    }

    private void occupy(ChartCells print, int x, int y) {
        for (ChartCells.Run run : print.runs) {
            rows[y + run.row()].set(x + run.start(), x + run.end());
            longestGaps[y + run.row()] = longestGap(rows[y + run.row()]);
        }
        Chart chart = print.chart;
        for (Facet facet : chart.facets) {
            for (int corner = 0; corner < facet.size(); corner++) {
                int at = 2 * facet.vertex(corner);
                uvs[at] = (float) (((chart.x(facet, corner) - chart.left) * scale + ChartCells.GUTTER + x) / SIDE);
                uvs[at + 1] = (float) (((chart.y(facet, corner) - chart.top) * scale + ChartCells.GUTTER + y) / SIDE);
            }
        }
    }

    private static int longestGap(BitSet cells) {
        int longest = 0;
        for (int start = cells.nextClearBit(0); start < SIDE; ) {
            int end = cells.nextSetBit(start);
            end = end < 0 ? SIDE : end;
            longest = Math.max(longest, end - start);
            start = cells.nextClearBit(end);
        }
        return longest;
    }
}
