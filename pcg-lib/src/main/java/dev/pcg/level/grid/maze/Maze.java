package dev.pcg.level.grid.maze;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.internal.IntList;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Side;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.param.Values;

/** The openings of a grid's cells while they are being carved. */
public final class Maze {
    private static final int SIDES = 6;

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
        toggle(cell, side.bit() & ~cells[cell]);
    }

    void unlink(int cell, Side side) {
        toggle(cell, side.bit() & cells[cell]);
    }

    /** Opens one closed side of a cell, or closes an open one. With no side, it does nothing. */
    void toggle(int cell, int side) {
        if (side != 0) {
            cells[cell] ^= (byte) side;
            cells[through(cell, side)] ^= (byte) opposite(side);
        }
    }

    /** The bits of the sides that are opposite some others. */
    static int opposite(int sides) {
        return (sides & 3) << 2 | (sides & 12) >> 2 | (sides & 16) << 1 | (sides & 32) >> 1;
    }

    /** Tells a listener that wants steps about a cell. */
    void step(Listener.Step step, int cell) {
        if (progress.wantsSteps()) {
            progress.step(step, geometry.get().centre(StationCavity.core(size.cell(cell))));
        }
    }

    /** A cell and some of its openings, in one number, for the lists of floods. */
    static int pack(int cell, int openings) {
        return cell << SIDES | openings;
    }

    static int cellOf(int packed) {
        return packed >> SIDES;
    }

    static int openingsOf(int packed) {
        return packed & ((1 << SIDES) - 1);
    }

    /** The openings of a cell but the one by which it was entered, which is the lowest of some of the cell before. */
    int onward(int cell, int openingsBefore) {
        return cells[cell] & ~opposite(openingsBefore & -openingsBefore);
    }

    /**
     * Gives a cell, or every cell of its room, a value, and lists them, {@link #pack packed} with the openings that lead
     * on. Leaving out those that lead back spares a test that the processor could not foresee.
     */
    void mark(int cell, int openingsBefore, int[] values, int value, IntList list) {
        if (plan.isRoom(cell)) {
            markRoom(plan.plots().get(plan.roomOf(cell)).block(), values, value, list);
        } else {
            values[cell] = value;
            list.add(pack(cell, onward(cell, openingsBefore)));
        }
    }

    private void markRoom(Block room, int[] values, int value, IntList list) {
        for (int z = room.z0(); z < room.z1(); z++) {
            for (int x = room.x0(), cell = size.index(x, room.y0(), z); x < room.x1(); x++, cell++) {
                values[cell] = value;
                int doorways = cells[cell] & ~innerSides(room, x, z);
                if (doorways != 0) {
                    list.add(pack(cell, doorways));
                }
            }
        }
    }

    /** The bits of the sides on which a cell of a room has another of its cells. */
    static int innerSides(Block room, int x, int z) {
        return (z > room.z0() ? Side.NORTH.bit() : 0)
                | (x + 1 < room.x1() ? Side.EAST.bit() : 0)
                | (z + 1 < room.z1() ? Side.SOUTH.bit() : 0)
                | (x > room.x0() ? Side.WEST.bit() : 0);
    }

    /** Each cell's steps from the entrance, where a whole room is one step. The entrance has 1, and cells out of reach 0. */
    int[] depths() {
        int[] depths = new int[cells.length];
        IntList ring = new IntList();
        IntList outer = new IntList();
        mark(plan.start(), 0, depths, 1, ring);
        for (int depth = 2; !ring.isEmpty(); depth++) {
            for (int i = 0; i < ring.size(); i++) {
                int cell = cellOf(ring.get(i));
                for (int openings = openingsOf(ring.get(i)); openings != 0; openings &= openings - 1) {
                    int next = through(cell, openings);
                    if (depths[next] == 0) {
                        mark(next, openings, depths, depth, outer);
                    }
                }
            }
            IntList done = ring;
            ring = outer;
            outer = done;
            outer.clear();
        }
        return depths;
    }
}
