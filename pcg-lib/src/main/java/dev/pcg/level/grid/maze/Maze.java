package dev.pcg.level.grid.maze;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.internal.IntList;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.param.Values;

/** The openings of a grid's cells while they are being carved. */
public final class Maze {
    private final Floorplan plan;
    private final GridSize size;
    private final byte[] cells;
    private final int[] offsets;
    private final Progress progress;
    private final Lazy<StationCavity> geometry;

    public Maze(Floorplan plan, Values<GridLevel> values, Progress progress) {
        this.plan = plan;
        this.progress = progress;
        size = plan.size();
        cells = new byte[size.cells()];
        offsets = size.offsets();
        geometry = new Lazy<>(() -> new StationCavity(CellShape.of(values), plan, cells, Zones.NONE));
        for (int room = 0; room < plan.plots().size() && progress.wantsSteps(); room++) {
            step(Listener.Step.ROOM, size.index(plan.plots().get(room).block().middle()));
        }
    }

    Floorplan plan() {
        return plan;
    }

    GridSize size() {
        return size;
    }

    /** The live array, for loops that cannot afford a call for each cell. */
    public byte[] cells() {
        return cells;
    }

    boolean opens(int cell, Side side) {
        return (cells[cell] & side.bit()) != 0;
    }

    /** The cell through the lowest of some openings. */
    int through(int cell, int openings) {
        return cell + offsets[Integer.numberOfTrailingZeros(openings)];
    }

    void link(int cell, Side side) {
        cells[cell] |= (byte) side.bit();
        cells[through(cell, side.bit())] |= (byte) side.opposite().bit();
    }

    void unlink(int cell, Side side) {
        cells[cell] &= (byte) ~side.bit();
        cells[through(cell, side.bit())] &= (byte) ~side.opposite().bit();
    }

    /** Tells a listener that wants steps about a cell. */
    void step(Listener.Step step, int cell) {
        if (progress.wantsSteps()) {
            progress.step(step, geometry.get().centre(StationCavity.core(size.cell(cell))));
        }
    }

    /** Gives a cell, or every cell of its room, a value, and lists them. */
    void mark(int cell, int[] values, int value, IntList list) {
        int room = plan.roomOf(cell);
        if (room == Room.NONE) {
            values[cell] = value;
            list.add(cell);
            return;
        }
        plan.forEachRow(plan.plots().get(room).block(), (from, to) -> {
            for (int each = from; each < to; each++) {
                values[each] = value;
                list.add(each);
            }
        });
    }

    /** Each cell's steps from the entrance, where a whole room is one step. The entrance has 1, and cells out of reach 0. */
    int[] depths() {
        int[] depths = new int[cells.length];
        IntList ring = new IntList();
        mark(plan.start(), depths, 1, ring);
        for (int depth = 2; !ring.isEmpty(); depth++) {
            IntList outer = new IntList();
            for (int i = 0; i < ring.size(); i++) {
                for (int openings = cells[ring.get(i)]; openings != 0; openings &= openings - 1) {
                    int next = through(ring.get(i), openings);
                    if (depths[next] == 0) {
                        mark(next, depths, depth, outer);
                    }
                }
            }
            ring = outer;
        }
        return depths;
    }
}
