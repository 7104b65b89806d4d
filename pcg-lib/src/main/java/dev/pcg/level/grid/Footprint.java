package dev.pcg.level.grid;

import dev.pcg.internal.IntList;
import dev.pcg.level.carve.Block;
import dev.pcg.level.carve.Cell;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Values;
import java.util.BitSet;

/** The cells of a layer that the shape and the mask leave out. */
record Footprint(GridSize size, BitSet excluded) {
    /** Below this many cells across, a default outline gives way to a rectangle. */
    static final int SMALLEST_OUTLINE = 10;

    static Footprint of(Values<GridLevel> values) {
        GridSize size = GridSize.of(values);
        Outline outline = values.get(Grid.SHAPE);
        Mask mask = values.get(Grid.MASK);
        BitSet excluded = new BitSet(0);
        if (outline != Outline.RECTANGLE || !mask.isEmpty()) {
            int maskWidth = mask.width();
            for (int z = 0; z < size.height(); z++) {
                int row = (2 * z + 1) * mask.height() / (2 * size.height());
                for (int x = 0; x < size.width(); x++) {
                    if (!outline.covers(fromMiddle(x, size.width()), fromMiddle(z, size.height()))
                            || (maskWidth > 0 && !mask.isOpen((2 * x + 1) * maskWidth / (2 * size.width()), row))) {
                        excluded.set(size.index(x, 0, z));
                    }
                }
            }
        }
        return new Footprint(size, excluded);
    }

    /** Whether any cell of a block that is on the grid is left out. */
    boolean excludesPartOf(Block block) {
        for (int z = Math.min(block.z1(), size.height()) - 1; z >= Math.max(0, block.z0()); z--) {
            for (int x = Math.min(block.x1(), size.width()) - 1; x >= Math.max(0, block.x0()); x--) {
                if (excluded.get(size.index(x, 0, z))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Calls the action with the start and end index of each run of excluded cells on the bottom layer. */
    void forEachGap(Block.RowAction action) {
        for (int start = excluded.nextSetBit(0); start >= 0; ) {
            int end = excluded.nextClearBit(start);
            action.accept(start, end);
            start = excluded.nextSetBit(end);
        }
    }

    /** Refuses a footprint in several pieces, as no maze could join them. */
    void requireConnected(Values<GridLevel> values) {
        if (excluded.isEmpty()) {
            return;
        }
        Param<GridLevel, ?> culprit = values.get(Grid.MASK).isEmpty() ? Grid.SHAPE : Grid.MASK;
        if (size.area() - excluded.cardinality() < 2) {
            throw new ParamException(
                    culprit, "at " + size + " it has fewer than two open cells; open more, or raise width and height");
        }
        int apart = firstCutOff((BitSet) excluded.clone());
        if (apart < size.area()) {
            throw new ParamException(
                    culprit,
                    "at " + size + " the cell " + size.cell(apart).x() + ","
                            + size.cell(apart).z()
                            + " is cut off from the first open cell; join them side to side, or raise width and height");
        }
    }

    /** Whether the other open cells stay joined if one, of any layer, is closed. */
    boolean staysConnectedWithout(Cell cell) {
        BitSet closed = (BitSet) excluded.clone();
        closed.set(size.index(cell.x(), 0, cell.z()));
        return firstCutOff(closed) >= size.area();
    }

    /** Fills from the first cell that is not done, a run of a row at a time, and gives the first that is left. */
    private int firstCutOff(BitSet done) {
        IntList pending = new IntList();
        pending.add(done.nextClearBit(0));
        while (!pending.isEmpty()) {
            fillRun(pending.take(pending.size() - 1), done, pending);
        }
        return done.nextClearBit(0);
    }

    private void fillRun(int cell, BitSet done, IntList pending) {
        int rowStart = cell - cell % size.width();
        int start = cell;
        int end = cell;
        while (end < rowStart + size.width() && !done.get(end)) {
            end++;
        }
        while (end > cell && start > rowStart && !done.get(start - 1)) {
            start--;
        }
        done.set(start, end);
        for (int shift = -size.width(); shift <= size.width(); shift += 2 * size.width()) {
            for (int next = start + shift; next < end + shift && next >= 0 && next < size.area(); next++) {
                if (!done.get(next) && (next == start + shift || done.get(next - 1))) {
                    pending.add(next);
                }
            }
        }
    }

    private static double fromMiddle(int cell, int cells) {
        return Math.abs(2.0 * cell + 1 - cells) / cells;
    }
}
