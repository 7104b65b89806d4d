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

    private static final int SIDE = Atlas.CELLS;

    /** Cells to a metre. */
    final double scale;
    /** Two numbers a vertex, from 0 to 1. */
    final float[] uvs;

    private final BitSet[] rows = new BitSet[SIDE];
    private final int[] longestGaps = new int[SIDE];
    /** For each size of footprint, the row where the last went. Those before it will not take the next either. */
    private final Map<Integer, Integer> firstRows = new HashMap<>();

    private Packing(double scale, int vertexCount) {
        this.scale = scale;
        uvs = new float[2 * vertexCount];
        Arrays.setAll(rows, row -> new BitSet(SIDE));
        Arrays.fill(longestGaps, SIDE);
    }

    /** @param side that of a square with the charts' area, in metres */
    static Packing of(List<Chart> charts, int vertexCount, double side) {
        double longest = 0;
        for (Chart chart : charts) {
            longest = Math.max(longest, Math.max(chart.width(), chart.height()));
        }
        double scale = 0.8 * SIDE / side;
        scale *= Math.sqrt(FIRST_FILL * SIDE * SIDE / cellsOf(footprints(charts, scale)));
        scale = Math.min(scale, (SIDE - 2) / longest);
        while (true) {
            List<Footprint> footprints = footprints(charts, scale);
            Packing packing = new Packing(scale, vertexCount);
            double left = 0;
            for (Footprint footprint : footprints) {
                left += packing.place(footprint) ? 0 : footprint.cells;
            }
            if (left == 0) {
                return packing;
            }
            scale *= Math.min(LEAST_SHRINK, Math.sqrt(1 - left / cellsOf(footprints)));
        }
    }

    private static List<Footprint> footprints(List<Chart> charts, double scale) {
        List<Footprint> footprints = new ArrayList<>();
        charts.forEach(chart -> footprints.add(new Footprint(chart, scale)));
        // Long, thin charts are the hardest to place, so they go before their area would have them.
        footprints.sort(Comparator.comparingInt(print -> -(4 * print.cells + print.width * print.width / 4 + print.height() * print.height())));
        return footprints;
    }

    private static double cellsOf(List<Footprint> footprints) {
        return footprints.stream().mapToInt(print -> print.cells).sum();
    }

    private boolean place(Footprint print) {
        int size = print.width * SIDE + print.height();
        for (int y = firstRows.getOrDefault(size, 0); y + print.height() <= SIDE; y++) {
            int x = longestGaps[y + print.widestRow] < print.run(print.widestRow) ? -1 : firstFit(print, y);
            if (x >= 0) {
                firstRows.put(size, y);
                occupy(print, x, y);
                return true;
            }
        }
        firstRows.put(size, SIDE);
        return false;
    }

    /** Goes round the footprint's rows, and slides it past whatever one of them meets, until none meets anything. */
    private int firstFit(Footprint print, int y) {
        int x = 0;
        for (int row = print.widestRow, clear = 0; x + print.width <= SIDE; ) {
            BitSet cells = rows[y + row];
            int met = cells.previousSetBit(x + print.ends[row] - 1);
            if (met >= x + print.starts[row]) {
                if (longestGaps[y + row] < print.run(row)) {
                    return -1;
                }
                x = cells.nextClearBit(met) - print.starts[row];
                clear = 0;
            } else if (++clear == print.height()) {
                return x;
            } else {
                row = row + 1 == print.height() ? 0 : row + 1;
            }
        }
        return -1;
    }

    private void occupy(Footprint print, int x, int y) {
        for (int row = 0; row < print.height(); row++) {
            rows[y + row].set(x + print.starts[row], x + print.ends[row]);
            longestGaps[y + row] = longestGap(rows[y + row]);
        }
        Chart chart = print.chart;
        for (Facet facet : chart.facets) {
            for (int corner = 0; corner < facet.size(); corner++) {
                int at = 2 * facet.vertex(corner);
                uvs[at] = (float) (((chart.x(facet, corner) - chart.left) * scale + Footprint.GUTTER + x) / SIDE);
                uvs[at + 1] = (float) (((chart.y(facet, corner) - chart.top) * scale + Footprint.GUTTER + y) / SIDE);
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
