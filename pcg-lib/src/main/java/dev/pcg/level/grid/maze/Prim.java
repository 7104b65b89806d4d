package dev.pcg.level.grid.maze;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.random.Rng;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Randomized Prim's: takes a random cell from the frontier and joins it to a random neighbour already in the maze.
 * The bottom layer grows from the entrance, and each other from the top of its shaft.
 */
public final class Prim {
    private static final int CELLS_PER_REPORT = 1 << 12;
    /** In a cell's state, the low four bits say which neighbours are in the maze and the high four which it was joined to. */
    private static final byte CLOSED = 15;
    /** Divisible by every count of neighbours, so that each is picked equally often. */
    private static final int ROLLS = 12;
    /** For each set of neighbours and each roll, the number of one side in the set. */
    private static final byte[] PICKS = picks();

    private static final int CHANCE_BITS = 12;
    /** Of every 16 times that a corridor runs on, how often it keeps straight if it can. */
    private static final int STRAIGHT_IN_16 = 11;

    private static final long EACH_BYTE = 0x0101010101010101L;

    private final Maze maze;
    private final GridSize size;
    private final Rng rng;
    private final Progress progress;
    private final int winding;
    /** One layer, with a closed border so that no step needs a bounds test. */
    private final byte[] states;

    private final int stride;
    private final int[] offsets;
    private int[] frontier = new int[256];
    private int frontierSize;
    /** How many cells the last one taken added to the frontier, and the cell straight on from it. */
    private int added;

    private int ahead;
    private int last;

    public Prim(Maze maze, double winding, Rng rng, Progress progress) {
        this.maze = maze;
        this.size = maze.size();
        this.rng = rng;
        this.progress = progress;
        this.winding = (int) (winding * (1 << CHANCE_BITS));
        stride = size.width() + 1;
        states = new byte[stride * (size.height() + 2) + Long.BYTES];
        offsets = new int[] {-stride, 1, stride, -1};
    }

    public void grow() {
        Floorplan plan = maze.plan();
        for (int layer = 0; layer < size.layers(); layer++) {
            closeAllButFreeCells(layer);
            start(layer == 0 ? plan.start() : plan.shafts().get(layer - 1) + size.area(), layer);
            int batch = progress.wantsSteps() ? 1 : Math.min(CELLS_PER_REPORT, 4 * stride);
            for (long done = (long) layer * size.area(); frontierSize > 0; done += batch) {
                // Each cell taken makes the frontier at most two longer.
                if (frontierSize + 2 * batch + 2 > frontier.length) {
                    frontier = Arrays.copyOf(frontier, 2 * (frontierSize + batch + 1));
                }
                take(batch);
                showStep(layer);
                progress.report(done, size.cells());
            }
            copyOpenings(layer);
        }
        for (int layer = 0; layer + 1 < size.layers(); layer++) {
            maze.link(plan.shafts().get(layer), Side.UP);
        }
    }

    private void start(int cell, int layer) {
        last = stateOf(cell - layer * size.area());
        states[last] = CLOSED;
        frontierSize = spread(states, stride, last, frontier, 0);
        added = frontierSize;
        showStep(layer);
    }

    /** The hot loop: one random draw a cell, and for plain Prim's no branch that depends on it. */
    private void take(int cells) {
        byte[] states = this.states;
        int[] frontier = this.frontier;
        int stride = this.stride;
        int size = frontierSize;
        int added = this.added;
        int cell = last;
        int offset = last - ahead;

        for (int left = cells; left > 0 && size > 0; left--) {
            long bits = rng.nextLong();
            int index = winding > 0 && ((int) bits >>> (32 - CHANCE_BITS)) < winding && added > 0
                    ? runOn(size, added, cell - offset, bits)
                    : (int) (((bits >>> 32) * size) >>> 32);
            cell = frontier[index];
            frontier[index] = frontier[--size];
            int state = states[cell];
            int side = PICKS[(state & 15) << 4 | (((int) bits & 0xFFFF) * ROLLS) >>> 16];
            offset = offsets[side];
            states[cell] = (byte) (state | (16 << side));
            int grown = spread(states, stride, cell, frontier, size);
            added = grown - size;
            size = grown;
        }
        frontierSize = size;
        this.added = added;
        ahead = cell - offset;
        last = cell;
    }

    /** Tells a cell's neighbours that it is in the maze, and keeps on the frontier those that had heard of none. */
    private static int spread(byte[] states, int stride, int cell, int[] frontier, int size) {
        int north = states[cell - stride] & 0xFF;
        int east = states[cell + 1] & 0xFF;
        int south = states[cell + stride] & 0xFF;
        int west = states[cell - 1] & 0xFF;
        states[cell - stride] = (byte) (north | 4);
        states[cell + 1] = (byte) (east | 8);
        states[cell + stride] = (byte) (south | 1);
        states[cell - 1] = (byte) (west | 2);
        int grown = keep(cell - stride, north, frontier, size);
        grown = keep(cell + 1, east, frontier, grown);
        grown = keep(cell + stride, south, frontier, grown);
        return keep(cell - 1, west, frontier, grown);
    }

    private static int keep(int cell, int state, int[] frontier, int size) {
        frontier[size] = cell;
        return size + ((state - 1) >>> 31);
    }

    /** One of the cells just added. Their only neighbour in the maze is the last cell, so the corridor runs on. */
    private int runOn(int size, int added, int ahead, long bits) {
        for (int index = size - added; index < size; index++) {
            if (frontier[index] == ahead && (bits >>> 16 & 15) < STRAIGHT_IN_16) {
                return index;
            }
        }
        return size - 1 - (int) (((bits >>> 32) * added) >>> 32);
    }

    private void closeAllButFreeCells(int layer) {
        Arrays.fill(states, (byte) 0);
        Arrays.fill(states, 0, stride, CLOSED);
        Arrays.fill(states, stride * (size.height() + 1), states.length, CLOSED);
        for (int end = 2 * stride - 1; end < states.length; end += stride) {
            states[end] = CLOSED;
        }
        Block.RowAction close = (from, to) -> Arrays.fill(states, stateOf(from), stateOf(to - 1) + 1, CLOSED);
        maze.plan().footprint().forEachGap(close);
        for (Plot plot : maze.plan().plots()) {
            if (plot.block().y0() == layer) {
                maze.plan().forEachRow(plot.block().with(1, 0, 1), close);
            }
        }
    }

    /** Opens each wall from its other side too, eight cells at a time. */
    private void copyOpenings(int layer) {
        ByteBuffer cells = ByteBuffer.wrap(states).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer row = ByteBuffer.allocate(size.width() + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int z = 0; z < size.height(); z++) {
            for (int x = 0, at = (z + 1) * stride; x < size.width(); x += Long.BYTES, at += Long.BYTES) {
                long openings = ((cells.getLong(at) >>> 4) & (15 * EACH_BYTE))
                        | ((cells.getLong(at - stride) >>> 6) & EACH_BYTE)
                        | ((cells.getLong(at + 1) >>> 6) & (2 * EACH_BYTE))
                        | ((cells.getLong(at + stride) >>> 2) & (4 * EACH_BYTE))
                        | ((cells.getLong(at - 1) >>> 2) & (8 * EACH_BYTE));
                row.putLong(x, openings);
            }
            System.arraycopy(row.array(), 0, maze.cells(), size.index(0, layer, z), size.width());
        }
    }

    private void showStep(int layer) {
        if (progress.wantsSteps()) {
            maze.step(Listener.Step.CARVE, cellOf(last, layer));
            for (int index = frontierSize - added; index < frontierSize; index++) {
                maze.step(Listener.Step.FRONTIER, cellOf(frontier[index], layer));
            }
        }
    }

    private int stateOf(int cellOfLayer) {
        return cellOfLayer + cellOfLayer / size.width() + stride;
    }

    private int cellOf(int state, int layer) {
        return size.index(state % stride, layer, state / stride - 1);
    }

    private static byte[] picks() {
        byte[] picks = new byte[16 * 16];
        for (int sides = 1; sides < 16; sides++) {
            for (int roll = 0; roll < ROLLS; roll++) {
                int rest = sides;
                for (int skip = roll % Integer.bitCount(sides); skip > 0; skip--) {
                    rest &= rest - 1;
                }
                picks[sides * 16 + roll] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
        return picks;
    }
}
