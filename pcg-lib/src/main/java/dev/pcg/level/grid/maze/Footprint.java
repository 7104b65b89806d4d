package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.Mask;
import dev.pcg.level.grid.Outline;
import dev.pcg.level.grid.Regions;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.param.Values;
import java.util.BitSet;

/** The cells of a layer that the shape and the mask leave out. */
public record Footprint(GridSize size, BitSet excluded) {
    /** Below this many cells across, a default outline gives way to a rectangle. */
    public static final int SMALLEST_OUTLINE = 10;

    /** Open cells that are joined side to side, by the first of them in reading order. */
    public record Region(int first, int cells) {}

    public static Footprint of(Values<GridLevel> values) {
        Footprint whole = of(GridSize.of(values), values.get(Grid.SHAPE), values.get(Grid.MASK));
        return values.get(Grid.REGIONS) == Regions.LARGEST ? whole.largestRegionAlone() : whole;
    }

    private static Footprint of(GridSize size, Outline outline, Mask mask) {
        BitSet excluded = new BitSet(0);
        if (outline != Outline.RECTANGLE || !mask.isEmpty()) {
            int maskWidth = mask.width();
            for (int z = 0; z < size.height(); z++) {
                int row = sample(z, size.height(), mask.height());
                for (int x = 0; x < size.width(); x++) {
                    if (!outline.covers(fromMiddle(x, size.width()), fromMiddle(z, size.height()))
                            || (maskWidth > 0 && !mask.isOpen(sample(x, size.width(), maskWidth), row))) {
                        excluded.set(size.index(x, 0, z));
                    }
                }
            }
        }
        return new Footprint(size, excluded);
    }

    public int openCells() {
        return size.area() - excluded.cardinality();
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

    /** Whether a maze could join all the open cells. */
    public boolean isConnected() {
        return excluded.isEmpty() || isConnected((BitSet) excluded.clone());
    }

    /** Whether the other open cells stay joined if one, of any layer, is closed. */
    boolean staysConnectedWithout(Cell cell) {
        BitSet closed = (BitSet) excluded.clone();
        closed.set(size.index(cell.x(), 0, cell.z()));
        return isConnected(closed);
    }

    /** The first of them, where several are as large. */
    public Region largestRegion() {
        BitSet done = (BitSet) excluded.clone();
        Region largest = new Region(0, 0);
        for (int first = done.nextClearBit(0); first < size.area(); first = done.nextClearBit(first)) {
            int cells = fill(first, done);
            if (cells > largest.cells) {
                largest = new Region(first, cells);
            }
        }
        return largest;
    }

    /** The first open cell that is not part of a region. */
    public int firstCellApartFrom(Region region) {
        return filled(region).nextClearBit(0);
    }

    private Footprint largestRegionAlone() {
        BitSet others = filled(largestRegion());
        others.flip(0, size.area());
        others.or(excluded);
        return new Footprint(size, others);
    }

    private BitSet filled(Region region) {
        BitSet done = (BitSet) excluded.clone();
        fill(region.first, done);
        return done;
    }

    private boolean isConnected(BitSet closed) {
        fill(closed.nextClearBit(0), closed);
        return closed.nextClearBit(0) >= size.area();
    }

    /** Marks what is joined to a cell as done, a run of a row at a time, and counts it. */
    private int fill(int first, BitSet done) {
        IntList pending = new IntList();
        pending.add(first);
        int cells = 0;
        while (!pending.isEmpty()) {
            cells += fillRun(pending.take(pending.size() - 1), done, pending);
        }
        return cells;
    }

    private int fillRun(int cell, BitSet done, IntList pending) {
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
        return end - start;
    }

    /** The row or column of a mask that lies under the middle of a grid's. */
    private static int sample(int cell, int cells, int maskCells) {
        return (2 * cell + 1) * maskCells / (2 * cells);
    }

    private static double fromMiddle(int cell, int cells) {
        return Math.abs(2.0 * cell + 1 - cells) / cells;
    }
}
