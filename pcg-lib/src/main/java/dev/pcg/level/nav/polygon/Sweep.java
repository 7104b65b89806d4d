package dev.pcg.level.nav.polygon;

import dev.pcg.internal.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Triangulates an outline in one pass from north to south. Each edge and the points that face it make a monotone
 * mountain, whose ears are cut as the points arrive.
 */
final class Sweep {
    /** An edge that the sweep line crosses, and the points that face it and are still in no triangle with it. */
    private static final class Mountain {
        final int start;
        final int end;
        final IntList chain = new IntList();

        Mountain(int start, int end) {
            this.start = start;
            this.end = end;
            chain.add(start);
        }
    }

    private final Contours outline;
    /** From west to east, so the floor is east of those at even places. */
    private final List<Mountain> crossed = new ArrayList<>();

    private final IntList corners = new IntList();

    private Sweep(Contours outline) {
        this.outline = outline;
    }

    /** Three points for each triangle, counter-clockwise. */
    static int[] triangulate(Contours outline) {
        Sweep sweep = new Sweep(outline);
        for (int point = 0; point < outline.size(); point++) {
            sweep.pass(point);
        }
        return sweep.corners.toArray();
    }

    private void pass(int point) {
        int first = edgesWestOf(point);
        int last = first;
        while (last < crossed.size() && crossed.get(last).end == point) {
            last++;
        }
        for (int edge = first - first % 2; edge < last + last % 2; edge++) {
            climb(crossed.get(edge).chain, point, edge % 2 == 0);
        }
        crossed.subList(first, last).clear();
        int one = outline.neighbour(point, 0);
        int other = outline.neighbour(point, 1);
        boolean isOneWest = outline.turn(point, one, other) > 0;
        start(first, point, isOneWest ? other : one);
        start(first, point, isOneWest ? one : other);
    }

    private void start(int place, int point, int end) {
        if (end > point) {
            crossed.add(place, new Mountain(point, end));
        }
    }

    private int edgesWestOf(int point) {
        int low = 0;
        int high = crossed.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (outline.turn(crossed.get(middle).start, crossed.get(middle).end, point) > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void climb(IntList chain, int point, boolean isFloorEast) {
        while (chain.size() > 1) {
            int before = chain.get(chain.size() - 2);
            int ear = chain.get(chain.size() - 1);
            int second = isFloorEast ? point : ear;
            int third = isFloorEast ? ear : point;
            if (outline.turn(before, second, third) <= 0) {
                break;
            }
            corners.add(before);
            corners.add(second);
            corners.add(third);
            chain.take(chain.size() - 1);
        }
        chain.add(point);
    }
}
