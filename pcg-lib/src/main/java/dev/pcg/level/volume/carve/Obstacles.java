package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells that a search may not enter. Adding a box takes the same time whatever its size, since no cell is marked:
 * each coordinate of each axis has a bit for every box that spans it, and a cell is in the boxes that all three of its
 * coordinates have.
 */
final class Obstacles {
    private final List<PathGrid.CellTest> tests = new ArrayList<>();
    private final List<Cell> gaps = new ArrayList<>();
    private Block window = new Block(0, 0, 0, 0, 0, 0);

    /** For each 64 boxes there is a page of words: those of the x, y and z axes, each with a spare one at its end. */
    private int pageLength;

    private int firstY;
    private int firstZ;
    private int boxes;
    /** The words of the pages in use. */
    private int used;

    /** A box's bit is set where it starts and where it ends. */
    private long[] ends = {};
    /** A box's bit is set all along it. */
    private long[] spans = {};

    /** Leaves only the outermost cells of a window blocked. */
    void reset(Block cells) {
        window = cells;
        firstY = cells.size(0) + 1;
        firstZ = firstY + cells.size(1) + 1;
        pageLength = firstZ + cells.size(2) + 1;
        boxes = 0;
        used = 0;
        tests.clear();
        gaps.clear();
        for (int side = 0; side < Side.ALL.size(); side++) {
            add(cells.face(Side.ALL.get(side)));
        }
    }

    void add(Block box) {
        if (boxes % Long.SIZE == 0) {
            addPage();
        }
        int page = used - pageLength;
        long bit = 1L << boxes++;
        markEnds(page, box.x0() - window.x0(), box.x1() - window.x0(), window.size(0), bit);
        markEnds(page + firstY, box.y0() - window.y0(), box.y1() - window.y0(), window.size(1), bit);
        markEnds(page + firstZ, box.z0() - window.z0(), box.z1() - window.z0(), window.size(2), bit);
    }

    void add(PathGrid.CellTest test) {
        tests.add(test);
    }

    void leaveOpen(Cell cell) {
        gaps.add(cell);
    }

    /** Must come between the last box and the first question. */
    void finish() {
        long within = 0;
        for (int at = 0; at < used; at++) {
            within ^= ends[at];
            spans[at] = within;
        }
    }

    /** Whether a cell is blocked. It is counted from the corner of the window. */
    boolean hold(int x, int y, int z) {
        long around = 0;
        int page = 0;
        do {
            around |= spans[page + x] & spans[page + firstY + y] & spans[page + firstZ + z];
            page += pageLength;
        } while (page < used);
        return (around != 0 || !tests.isEmpty())
                && isBlocked(around != 0, window.x0() + x, window.y0() + y, window.z0() + z);
    }

    private boolean isBlocked(boolean isInBox, int x, int y, int z) {
        boolean blocked = isInBox;
        for (int i = 0; i < tests.size() && !blocked; i++) {
            blocked = tests.get(i).holds(x, y, z);
        }
        for (int i = 0; i < gaps.size() && blocked; i++) {
            Cell gap = gaps.get(i);
            blocked = ((gap.x() ^ x) | (gap.y() ^ y) | (gap.z() ^ z)) != 0;
        }
        return blocked;
    }

    private void addPage() {
        used += pageLength;
        if (used > ends.length) {
            ends = Arrays.copyOf(ends, 2 * used);
            spans = new long[ends.length];
        }
        Arrays.fill(ends, used - pageLength, used, 0);
    }

    private void markEnds(int axis, int start, int end, int size, long bit) {
        int first = Math.min(size, Math.max(0, start));
        ends[axis + first] ^= bit;
        ends[axis + Math.min(size, Math.max(first, end))] ^= bit;
    }
}
