package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;

/** A breadth-first search through a grid's openings that remembers the way back from each cell. */
public final class Flood {
    private static final byte SOURCE = 7;
    private static final int FIRST_QUEUE = 512;

    private final byte[] cells;
    private final int[] offsets;
    /** For each cell: 0 if not reached, else a source, or one more than the number of the side stepped toward. */
    private final byte[] arrivals;

    private final IntList queue;
    private int done;

    /** Decides whether the search may step from a cell to a joined one. */
    public interface Gate {
        boolean admits(int cell, int next);
    }

    public Flood(GridSize size, byte[] cells) {
        this.cells = cells;
        offsets = size.offsets();
        arrivals = new byte[cells.length];
        queue = new IntList(Math.min(cells.length, FIRST_QUEUE));
    }

    public void addSource(int cell) {
        arrivals[cell] = SOURCE;
        queue.add(cell);
    }

    public boolean hasReached(int cell) {
        return arrivals[cell] != 0;
    }

    /** The cells reached, in order. */
    public IntList reached() {
        return queue;
    }

    /** Makes the next run look again from every cell reached, as it should after a gate has opened. */
    public void rewind() {
        done = 0;
    }

    /** Runs until it reaches the target, which may be -1 for none, or can go no further. */
    public void run(int target, Gate gate) {
        while (done < queue.size() && (target < 0 || arrivals[target] == 0)) {
            int cell = queue.get(done++);
            int back = Maze.opposite(1 << arrivals[cell] >> 1);
            for (int openings = cells[cell] & ~back; openings != 0; openings &= openings - 1) {
                int side = Integer.numberOfTrailingZeros(openings);
                int next = cell + offsets[side];
                if (arrivals[next] == 0 && gate.admits(cell, next)) {
                    arrivals[next] = (byte) (side + 1);
                    queue.add(next);
                }
            }
        }
    }

    /** The cell from which one was reached; a source gives itself. */
    public int previous(int cell) {
        return arrivals[cell] == SOURCE ? cell : cell - offsets[arrivals[cell] - 1];
    }

    /** Lists the cells from a reached one back to its source, both included. */
    public void addWayBack(int from, IntList way) {
        int cell = from;
        for (; arrivals[cell] != SOURCE; cell = previous(cell)) {
            way.add(cell);
        }
        way.add(cell);
    }
}
