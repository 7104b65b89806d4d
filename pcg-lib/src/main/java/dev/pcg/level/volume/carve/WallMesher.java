package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import java.util.Arrays;

/**
 * Finds the walls of one section after another. Neighbouring faces merge into rectangles, and each rectangle takes in
 * every corner of another that lies on its edge, so there are no T-junctions. Where two sections meet, both take in
 * every lattice point, so each can be meshed alone. Not for sharing between threads.
 */
final class WallMesher {
    private static final int CORNER_BIT = 6;
    private static final int CORNER = 1 << CORNER_BIT;
    private static final int SIDES = 6;
    /** A rectangle is the index of its first corner, its side, its cells along u and v, and its finish. */
    private static final int RECTANGLE = 5;

    private final Cavity cavity;
    private int[] rectangles = new int[64 * RECTANGLE];
    private int rectanglesEnd;
    private int[] outlines = new int[64 * WallRectangles.FIELDS];

    // What a step adds to an index: through each side, and along the two axes of the wall there.
    private final int[] outward = new int[SIDES];
    private final int[] alongU = new int[SIDES];
    private final int[] alongV = new int[SIDES];

    private int[] labels = {};
    /** For each cell, a bit for each side already meshed, and whether its low corner is a rectangle's corner. */
    private byte[] marks = {};

    WallMesher(Cavity cavity) {
        this.cavity = cavity;
    }

    /** @param extent holds all of the section's cells */
    WallRectangles wallsOf(int section, Block extent) {
        Block window = extent.grown(1);
        int cells = window.volume();
        if (cells > labels.length) {
            labels = new int[Math.max(cells, labels.length + labels.length / 2)];
            marks = new byte[labels.length];
        }
        cavity.fillLabels(window, labels);
        Arrays.fill(marks, 0, cells, (byte) 0);
        for (int number = 0; number < SIDES; number++) {
            Side side = Side.ALL.get(number);
            outward[number] = side.sign() * window.stride(side.axis());
            alongU[number] = window.stride((side.axis() + 1) % 3);
            alongV[number] = window.stride((side.axis() + 2) % 3);
        }
        rectanglesEnd = 0;
        int firstLabel = Cavity.label(section, 0);
        int end = window.indexOf(extent.x1() - 1, extent.y1() - 1, extent.z1() - 1) + 1;
        for (int index = window.indexOf(extent.x0(), extent.y0(), extent.z0()); index < end; index++) {
            // A tunnel's window is nearly all rock.
            while (index + 4 < end && (labels[index] & labels[index + 1] & labels[index + 2] & labels[index + 3]) < 0) {
                index += 4;
            }
            if (isInSection(labels[index], firstLabel)) {
                coverCell(index, firstLabel);
            }
        }
        return outline(window);
    }

    private void coverCell(int index, int firstLabel) {
        int label = labels[index];
        int unlike = 0;
        for (int side = 0; side < SIDES; side++) {
            int difference = labels[index + outward[side]] ^ label;
            unlike |= (difference | -difference) >>> 31 << side;
        }
        for (unlike &= ~marks[index]; unlike != 0; unlike &= unlike - 1) {
            int side = Integer.numberOfTrailingZeros(unlike);
            int beyond = labels[index + outward[side]];
            if (beyond == Cavity.ROCK) {
                cover(index, side);
            } else if (!isInSection(beyond, firstLabel)) {
                markCorners(index + Math.max(0, outward[side]), side, 1, 1);
            }
        }
    }

    private static boolean isInSection(int label, int firstLabel) {
        return (label & -Cavity.FINISHES) == firstLabel;
    }

    /** Grows the largest rectangle from a bare face, first along u and then along v. */
    private void cover(int index, int side) {
        int label = labels[index];
        int uCells = bareCells(index, side, label, Integer.MAX_VALUE);
        int vCells = 0;
        int row = index;
        do {
            for (int i = 0, at = row; i < uCells; i++, at += alongU[side]) {
                marks[at] |= (byte) (1 << side);
            }
            vCells++;
            row += alongV[side];
        } while (bareCells(row, side, label, uCells) == uCells);
        int corner = index + Math.max(0, outward[side]);
        markCorners(corner, side, uCells, vCells);
        if (rectanglesEnd == rectangles.length) {
            rectangles = Arrays.copyOf(rectangles, 2 * rectanglesEnd);
        }
        rectangles[rectanglesEnd] = corner;
        rectangles[rectanglesEnd + 1] = side;
        rectangles[rectanglesEnd + 2] = uCells;
        rectangles[rectanglesEnd + 3] = vCells;
        rectangles[rectanglesEnd + 4] = Cavity.finishOf(label);
        rectanglesEnd += RECTANGLE;
    }

    /** How many faces in a row along u are walls with one label and are not meshed yet. */
    private int bareCells(int first, int side, int label, int most) {
        int count = 0;
        for (int at = first;
                count < most
                        && labels[at] == label
                        && labels[at + outward[side]] == Cavity.ROCK
                        && (marks[at] >> side & 1) == 0;
                at += alongU[side]) {
            count++;
        }
        return count;
    }

    private void markCorners(int first, int side, int uCells, int vCells) {
        int u = uCells * alongU[side];
        int v = vCells * alongV[side];
        marks[first] |= CORNER;
        marks[first + u] |= CORNER;
        marks[first + v] |= CORNER;
        marks[first + u + v] |= CORNER;
    }

    /** Lists each rectangle with the corners of others that lie on its edges. */
    private WallRectangles outline(Block window) {
        int end = 0;
        for (int at = 0; at < rectanglesEnd; at += RECTANGLE) {
            end = outline(at, end);
        }
        return new WallRectangles(cavity, window, Arrays.copyOf(outlines, end));
    }

    /** Packs one rectangle from a place on, and returns its end. */
    private int outline(int at, int head) {
        int index = rectangles[at];
        int side = rectangles[at + 1];
        int uCells = rectangles[at + 2];
        int vCells = rectangles[at + 3];
        int most = head + WallRectangles.FIELDS + 2 * (uCells + vCells);
        if (most > outlines.length) {
            outlines = Arrays.copyOf(outlines, 2 * most);
        }
        boolean uFirst = WallRectangles.walksUFirst(Side.ALL.get(side));
        int along = uFirst ? alongU[side] : alongV[side];
        int across = alongU[side] + alongV[side] - along;
        int length = uFirst ? uCells : vCells;
        int width = uCells + vCells - length;
        int far = index + length * along;
        int end = findStops(index, far, along, 0, head + WallRectangles.FIELDS);
        end = findStops(far, far + width * across, across, length, end);
        end = findStops(far + width * across, index + width * across, -along, length + width, end);
        end = findStops(index + width * across, index, -across, 2 * length + width, end);
        outlines[head] = index;
        outlines[head + 1] = uCells;
        outlines[head + 2] = vCells;
        outlines[head + 3] = WallRectangles.summary(side, rectangles[at + 4], end - head - WallRectangles.FIELDS);
        return end;
    }

    /** Lists the stops between the two ends of an edge, which starts so far round its outline. Returns the list's end. */
    private int findStops(int from, int to, int stride, int walked, int start) {
        int end = start;
        int distance = walked;
        for (int index = from + stride; index != to; index += stride) {
            // Every point is written and only a corner is kept, as a branch on that is often mispredicted.
            outlines[end] = ++distance;
            end += marks[index] >> CORNER_BIT;
        }
        return end;
    }
}
