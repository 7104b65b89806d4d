package dev.pcg.level.volume.carve;

import dev.pcg.internal.IntList;
import dev.pcg.level.Side;
import java.util.Arrays;

/**
 * Finds the walls of one section after another. Neighbouring faces merge into rectangles, and each rectangle takes in
 * every corner of another that lies on its edge, so there are no T-junctions. Where two sections meet, both take in
 * every lattice point, so each can be meshed alone. Not for sharing between threads.
 */
final class WallMesher {
    private static final int CORNER = 1 << 6;
    private static final int SIDES = 6;
    /** A rectangle is the index of its first corner, its side, its cells along u and v, and its finish. */
    private static final int RECTANGLE = 5;

    private final Cavity cavity;
    private final IntList rectangles = new IntList(64 * RECTANGLE);
    private final IntList outlines = new IntList(64 * WallRectangles.FIELDS);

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
        rectangles.clear();
        int firstLabel = Cavity.label(section, 0);
        extent.forEachRowIn(window, (start, end) -> coverRow(start, end, firstLabel));
        return outline(window);
    }

    private void coverRow(int start, int end, int firstLabel) {
        int[] labels = this.labels;
        for (int index = start; index < end; index++) {
            int label = labels[index];
            if (!isInSection(label, firstLabel)) {
                continue;
            }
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
        rectangles.add(corner);
        rectangles.add(side);
        rectangles.add(uCells);
        rectangles.add(vCells);
        rectangles.add(Cavity.finishOf(label));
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
        outlines.clear();
        for (int at = 0; at < rectangles.size(); at += RECTANGLE) {
            int index = rectangles.get(at);
            int side = rectangles.get(at + 1);
            int uCells = rectangles.get(at + 2);
            int vCells = rectangles.get(at + 3);
            int head = outlines.size();
            outlines.add(index);
            outlines.add(uCells);
            outlines.add(vCells);
            outlines.add(0);
            boolean uFirst = WallRectangles.walksUFirst(Side.ALL.get(side));
            for (int edge = 0, walked = 0; edge < 4; edge++) {
                boolean isU = uFirst == (edge % 2 == 0);
                int stride = (edge < 2 ? 1 : -1) * (isU ? alongU[side] : alongV[side]);
                int cells = isU ? uCells : vCells;
                for (int i = 1; i < cells; i++) {
                    if ((marks[index + i * stride] & CORNER) != 0) {
                        outlines.add(walked + i);
                    }
                }
                index += cells * stride;
                walked += cells;
            }
            int stops = outlines.size() - head - WallRectangles.FIELDS;
            outlines.set(head + 3, WallRectangles.summary(side, rectangles.get(at + 4), stops));
        }
        return new WallRectangles(cavity, window, outlines.toArray());
    }
}
