package dev.pcg.level.grid.maze;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Side;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.param.Values;

/** The openings of a grid's cells while they are being carved. */
public final class Maze {
    private static final int SIDES = 6;
    /** A byte for each side, lowest first, with the bit of the side opposite. */
    private static final long OPPOSITES = 0x10_20_02_01_08_04L;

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

    /** The bit of the side opposite the lowest of some openings. */
    static int opposite(int openings) {
        return (int) (OPPOSITES >>> (Byte.SIZE * Integer.numberOfTrailingZeros(openings))) & 0xFF;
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
        return cells[cell] & ~opposite(openingsBefore);
    }

    /** The bits of the sides on which a cell of a room has another of its cells. */
    static int innerSides(Block room, int x, int z) {
        // Each difference is negative where there is such a cell. North, east, south and west are bits 0 to 3.
        return (room.z0() - z) >>> 31
                | (x + 1 - room.x1()) >>> 31 << 1
                | (z + 1 - room.z1()) >>> 31 << 2
                | (room.x0() - x) >>> 31 << 3;
    }
}
