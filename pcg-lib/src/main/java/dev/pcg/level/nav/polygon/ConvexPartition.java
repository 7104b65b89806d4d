package dev.pcg.level.nav.polygon;

import dev.pcg.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Cuts an outline into strictly convex polygons, with no new points. Its triangles are flipped until they are
 * Delaunay's, which avoids slivers, and then merged across their longest edges first, as Hertel and Mehlhorn do.
 */
public final class ConvexPartition {
    /** Four corners on one circle are common, and rounding must not flip them back and forth. */
    private static final double FLIP_MARGIN = 1e-9;

    private final Contours outline;
    // For each directed edge.
    private final int[] origins;
    private final int[] next;
    private final int[] twins;
    private final BitSet gone = new BitSet();

    private ConvexPartition(Contours outline) {
        this.outline = outline;
        origins = Sweep.triangulate(outline);
        next = new int[origins.length];
        Arrays.setAll(next, edge -> edge % 3 == 2 ? edge - 2 : edge + 1);
        twins = Twins.of(origins, edge -> next[edge], outline.size());
    }

    /** The points of each polygon, counter-clockwise. */
    public static List<int[]> of(Contours outline, int mostCorners) {
        ConvexPartition partition = new ConvexPartition(outline);
        partition.flip();
        partition.merge(mostCorners);
        return partition.polygons();
    }

    private void flip() {
        IntList doubtful = diagonals();
        while (!doubtful.isEmpty()) {
            int edge = doubtful.take(doubtful.size() - 1);
            int twin = twins[edge];
            if (twin == Twins.NONE || isDelaunay(edge, twin)) {
                continue;
            }
            int second = next[edge];
            int third = next[second];
            int twinSecond = next[twin];
            int twinThird = next[twinSecond];
            origins[edge] = origins[twinThird];
            origins[twin] = origins[third];
            close(edge, third, twinSecond, doubtful);
            close(twin, twinThird, second, doubtful);
        }
    }

    private void close(int diagonal, int second, int third, IntList doubtful) {
        next[diagonal] = second;
        next[second] = third;
        next[third] = diagonal;
        doubtful.add(second);
        doubtful.add(third);
    }

    /** The two angles that face an edge add up to no more than a half turn. */
    private boolean isDelaunay(int edge, int twin) {
        return cotangentFacing(edge) + cotangentFacing(twin) > -FLIP_MARGIN;
    }

    private double cotangentFacing(int edge) {
        int from = origins[edge];
        int to = origins[next[edge]];
        int corner = origins[next[next[edge]]];
        return outline.dot(corner, from, to) / outline.turn(corner, from, to);
    }

    private void merge(int mostCorners) {
        IntList diagonals = diagonals();
        long[] byLength = new long[diagonals.size()];
        for (int i = 0; i < byLength.length; i++) {
            int edge = diagonals.get(i);
            int end = origins[next[edge]];
            byLength[i] = (long) Float.floatToIntBits((float) outline.dot(origins[edge], end, end)) << 32 | edge;
        }
        Arrays.sort(byLength);
        for (int i = byLength.length - 1; i >= 0; i--) {
            int edge = (int) byLength[i];
            int twin = twins[edge];
            if (cornersRound(edge) + cornersRound(twin) - 2 <= mostCorners
                    && isConvexWithout(edge)
                    && isConvexWithout(twin)) {
                next[previous(edge)] = next[twin];
                next[previous(twin)] = next[edge];
                gone.set(edge);
                gone.set(twin);
            }
        }
    }

    private boolean isConvexWithout(int edge) {
        return outline.turn(origins[previous(edge)], origins[edge], origins[next[next[twins[edge]]]]) > 0;
    }

    private int previous(int edge) {
        int before = edge;
        while (next[before] != edge) {
            before = next[before];
        }
        return before;
    }

    private int cornersRound(int edge) {
        int corners = 1;
        for (int other = next[edge]; other != edge; other = next[other]) {
            corners++;
        }
        return corners;
    }

    private IntList diagonals() {
        IntList diagonals = new IntList();
        for (int edge = 0; edge < twins.length; edge++) {
            if (twins[edge] > edge) {
                diagonals.add(edge);
            }
        }
        return diagonals;
    }

    private List<int[]> polygons() {
        List<int[]> polygons = new ArrayList<>();
        for (int first = gone.nextClearBit(0); first < origins.length; first = gone.nextClearBit(first)) {
            int[] corners = new int[cornersRound(first)];
            for (int i = 0, edge = first; i < corners.length; i++, edge = next[edge]) {
                corners[i] = origins[edge];
                gone.set(edge);
            }
            polygons.add(corners);
        }
        return polygons;
    }
}
