package dev.pcg.level.grid.maze;

import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import java.util.Arrays;
import java.util.Optional;

/** A grid as lattice cells, as {@link CellShape} divides them. Corridors are sectioned into square blocks. */
public final class StationCavity extends Cavity {
    static final int BLOCK_CELLS = 16;
    public static final int LATTICE_PER_LAYER = 3;

    private static final int CORRIDOR_BAND = 0;
    private static final int SLAB_BAND = 2;

    private final Floorplan plan;
    private final GridSize size;
    private final GridSize blocks;
    private final byte[] cells;
    private final Zones zones;

    public StationCavity(CellShape shape, Floorplan plan, byte[] cells, Zones zones) {
        super(shape.across(), shape.upward(), shape.across());
        this.plan = plan;
        this.cells = cells;
        this.zones = zones;
        size = plan.size();
        blocks = new GridSize(
                (size.width() - 1) / BLOCK_CELLS + 1, (size.height() - 1) / BLOCK_CELLS + 1, size.layers());
    }

    /** The lattice cell in the middle of a grid cell, at corridor height. */
    public static Cell core(Cell cell) {
        return new Cell(2 * cell.x(), LATTICE_PER_LAYER * cell.y(), 2 * cell.z());
    }

    /** The lattice cell of the doorway or shaft on one side of a grid cell. */
    public static Cell doorway(Cell cell, Side side) {
        return side == Side.UP ? core(cell).step(side).step(side) : core(cell).step(side);
    }

    /** The grid cell that a lattice cell is the core of, or lies just after. */
    public static Cell owner(Cell lattice) {
        return new Cell(lattice.x() >> 1, Math.floorDiv(lattice.y(), LATTICE_PER_LAYER), lattice.z() >> 1);
    }

    /** The lattice cells of a room, without the walls around it. */
    public static Block room(Block plot) {
        return new Block(
                2 * plot.x0(),
                LATTICE_PER_LAYER * plot.y0(),
                2 * plot.z0(),
                2 * plot.x1() - 1,
                LATTICE_PER_LAYER * plot.y0() + 2,
                2 * plot.z1() - 1);
    }

    public boolean isRoom(int label) {
        return label != ROCK && sectionOf(label) < plan.plots().size();
    }

    public GridSize blocks() {
        return blocks;
    }

    /** The smallest box around the corridors of one block; empty if it has none. */
    public Optional<Block> extentOf(int block) {
        Cell at = blocks.cell(block);
        int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE};
        int[] high = {-1, -1, 1};
        for (int z = at.z() * BLOCK_CELLS; z < Math.min(size.height(), (at.z() + 1) * BLOCK_CELLS); z++) {
            for (int x = at.x() * BLOCK_CELLS; x < Math.min(size.width(), (at.x() + 1) * BLOCK_CELLS); x++) {
                int cell = size.index(x, at.y(), z);
                int east = leavesRoom(cell, Side.EAST) ? 1 : 0;
                int south = leavesRoom(cell, Side.SOUTH) ? 1 : 0;
                boolean up = leavesRoom(cell, Side.UP);
                if (east + south > 0 || up || (cells[cell] != 0 && plan.roomOf(cell) == Room.NONE)) {
                    low[0] = Math.min(low[0], 2 * x);
                    low[1] = Math.min(low[1], 2 * z);
                    high[0] = Math.max(high[0], 2 * x + 1 + east);
                    high[1] = Math.max(high[1], 2 * z + 1 + south);
                    high[2] = up ? LATTICE_PER_LAYER : high[2];
                }
            }
        }
        return high[0] < 0
                ? Optional.empty()
                : Optional.of(new Block(
                        low[0],
                        LATTICE_PER_LAYER * at.y(),
                        low[1],
                        high[0],
                        LATTICE_PER_LAYER * at.y() + high[2],
                        high[1]));
    }

    @Override
    public int floorOf(int cellY) {
        return Math.floorDiv(cellY, LATTICE_PER_LAYER);
    }

    @Override
    public int labelAt(int latticeX, int latticeY, int latticeZ) {
        int x = latticeX >> 1;
        int z = latticeZ >> 1;
        int layer = Math.floorDiv(latticeY, LATTICE_PER_LAYER);
        if (!size.contains(x, layer, z) || cells[size.index(x, layer, z)] == 0) {
            return ROCK;
        }
        int cell = size.index(x, layer, z);
        int band = latticeY - LATTICE_PER_LAYER * layer;
        int east = latticeX & 1;
        int south = latticeZ & 1;
        int room = plan.roomOf(cell);
        if (room != Room.NONE
                && band != SLAB_BAND
                && plan.plots().get(room).block().contains(x + east, layer, z + south)) {
            return label(room, PLAIN);
        }
        int section = plan.plots().size() + blocks.index(x / BLOCK_CELLS, layer, z / BLOCK_CELLS);
        if (east + south == 0) {
            return band == CORRIDOR_BAND ? label(section, PLAIN) : passage(cell, Side.UP, section, band == SLAB_BAND);
        }
        return east + south == 1 && band == CORRIDOR_BAND
                ? passage(cell, east == 1 ? Side.EAST : Side.SOUTH, section, true)
                : ROCK;
    }

    /** Works a grid cell at a time, as most of the lattice cells in each are rock. */
    @Override
    protected void fillLabels(Block window, int[] labels) {
        Arrays.fill(labels, 0, window.volume(), ROCK);
        Cell first = owner(new Cell(window.x0(), window.y0(), window.z0()));
        Cell last = owner(new Cell(window.x1() - 1, window.y1() - 1, window.z1() - 1));
        for (int layer = Math.max(0, first.y()); layer <= Math.min(size.layers() - 1, last.y()); layer++) {
            for (int z = Math.max(0, first.z()); z <= Math.min(size.height() - 1, last.z()); z++) {
                for (int x = Math.max(0, first.x()); x <= Math.min(size.width() - 1, last.x()); x++) {
                    if (cells[size.index(x, layer, z)] != 0) {
                        fillCell(x, layer, z, window, labels);
                    }
                }
            }
        }
    }

    private void fillCell(int x, int layer, int z, Block window, int[] labels) {
        int cell = size.index(x, layer, z);
        int room = plan.roomOf(cell);
        int section = plan.plots().size() + blocks.index(x / BLOCK_CELLS, layer, z / BLOCK_CELLS);
        int y = LATTICE_PER_LAYER * layer;
        if (room == Room.NONE) {
            put(2 * x, y, 2 * z, label(section, PLAIN), window, labels);
        }
        if (leavesRoom(cell, Side.EAST)) {
            put(2 * x + 1, y, 2 * z, passage(cell, Side.EAST, section, true), window, labels);
        }
        if (leavesRoom(cell, Side.SOUTH)) {
            put(2 * x, y, 2 * z + 1, passage(cell, Side.SOUTH, section, true), window, labels);
        }
        for (int band = CORRIDOR_BAND + 1; band <= SLAB_BAND && leavesRoom(cell, Side.UP); band++) {
            put(2 * x, y + band, 2 * z, passage(cell, Side.UP, section, band == SLAB_BAND), window, labels);
        }
        if (room != Room.NONE) {
            Block plot = plan.plots().get(room).block();
            // The first of a room's cells in the window fills in all of it.
            if (x == Math.max(plot.x0(), window.x0() >> 1) && z == Math.max(plot.z0(), window.z0() >> 1)) {
                room(plot).fillIn(window, labels, label(room, PLAIN));
            }
        }
    }

    private static void put(int x, int y, int z, int label, Block window, int[] labels) {
        if (window.contains(x, y, z) && labels[window.indexOf(x, y, z)] == ROCK) {
            labels[window.indexOf(x, y, z)] = label;
        }
    }

    /** Whether an opening of a cell has a door: at a room's wall, or at a lock. */
    private boolean hasDoor(int cell, int next) {
        return difference(cell, next) != 0;
    }

    /** The bits of a cell's openings to the east, south and up that have doors. Few do, so it finds them with no branch. */
    public int doorsOnwardFrom(int cell) {
        return doorBit(cell, Side.EAST.ordinal(), 1)
                | doorBit(cell, Side.SOUTH.ordinal(), size.width())
                | doorBit(cell, Side.UP.ordinal(), size.area());
    }

    private int doorBit(int cell, int side, int offset) {
        int difference = difference(cell, cell + offset * (cells[cell] >> side & 1));
        return -difference >>> 31 << side;
    }

    private int difference(int cell, int next) {
        return (plan.owner(cell) ^ plan.owner(next)) | (zones.of(cell) ^ zones.of(next));
    }

    private int passage(int cell, Side side, int section, boolean isDoorway) {
        if ((cells[cell] & side.bit()) == 0) {
            return ROCK;
        }
        int next = cell + size.offset(side);
        return label(section, isDoorway && hasDoor(cell, next) ? frameFor(zones.lockBetween(cell, next)) : PLAIN);
    }

    /** Whether a cell is open on a side, other than within a room. */
    private boolean leavesRoom(int cell, Side side) {
        return (cells[cell] & side.bit()) != 0
                && (plan.roomOf(cell) == Room.NONE || plan.roomOf(cell) != plan.roomOf(cell + size.offset(side)));
    }
}
