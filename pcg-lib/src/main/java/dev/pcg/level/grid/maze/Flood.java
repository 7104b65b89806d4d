package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A breadth-first search through a grid's openings that remembers the way back from each cell. */
public final class Flood {
    private static final int FIRST_QUEUE = 512;
    private static final int OPENINGS = 63;
    private static final int BESIDE_LOCK = 64;
    private static final int STATE_BITS = 7;
    /** In place of the number of a side. */
    private static final int SOURCE = 6;

    private final int[] offsets;
    /**
     * For a cell not reached, its openings and whether it is beside a lock. For one that is, the complement of the number
     * of the side stepped toward. One array for both halves the misses of the cache.
     */
    private final byte[] states;
    /** Each cell reached, above the state that it had, less its way back. */
    private int[] queue = new int[FIRST_QUEUE];

    private int count;
    private int done;
    private @Nullable IntList meetings;

    /** Decides whether the search may step from a cell to a joined one. It is only asked beside a lock. */
    public interface Gate {
        boolean admits(int cell, int next);
    }

    public Flood(GridSize size, byte[] cells, Zones zones) {
        offsets = size.offsets();
        states = cells.clone();
        for (int cell : zones.lockCells()) {
            states[cell] |= (byte) BESIDE_LOCK;
        }
    }

    public void addSource(int cell) {
        enter(cell, SOURCE, 0);
    }

    /** Starts from all rooms at once. */
    public void addSources(RoomDoorways doorways) {
        for (int i = 0; i < doorways.count(); i++) {
            enter(Maze.cellOf(doorways.get(i)), SOURCE, OPENINGS & ~Maze.openingsOf(doorways.get(i)));
        }
    }

    /** Lists from now on the two cells of each step that is not taken, since it meets a lock or a cell already reached. */
    public void noteMeetingsIn(IntList list) {
        meetings = list;
    }

    public boolean hasReached(int cell) {
        return states[cell] < 0;
    }

    public int reachedCount() {
        return count;
    }

    /** One of the cells reached, in their order. */
    public int reached(int index) {
        return queue[index] >> STATE_BITS;
    }

    /** Takes a step that a lock had barred, for the next run to go on from. */
    public void step(int cell, int next) {
        int side = 0;
        // Where a layer is one row, up is as far as south.
        while (cell + offsets[side] != next || (states[next] & Maze.opposite(1 << side)) == 0) {
            side++;
        }
        enter(next, side, Maze.opposite(1 << side));
    }

    /** Runs until it reaches the target, which may be -1 for none, or can go no further. */
    public void run(int target, Gate gate) {
        byte[] states = this.states;
        int head = done;
        int tail = count;
        while (head < tail && (target < 0 || states[target] >= 0)) {
            if (tail + offsets.length > queue.length) {
                queue = Arrays.copyOf(queue, 2 * queue.length);
            }
            int entry = queue[head++];
            int cell = entry >> STATE_BITS;
            for (int openings = entry & OPENINGS; openings != 0; openings &= openings - 1) {
                int side = Integer.numberOfTrailingZeros(openings);
                int next = cell + offsets[side];
                int state = states[next];
                // In a room it cannot be foreseen whether a cell was reached, so this mask decides and no branch.
                int stays = (entry & BESIDE_LOCK) != 0 && !gate.admits(cell, next) ? -1 : state >> 31;
                states[next] = (byte) ((state & stays) | (~side & ~stays));
                queue[tail] = next << STATE_BITS | (state & ~Maze.opposite(openings));
                tail += 1 + stays;
                if (meetings != null && stays != 0) {
                    meetings.add(cell);
                    meetings.add(next);
                }
            }
        }
        done = head;
        count = tail;
    }

    /** The cell from which one was reached; a source gives itself. */
    public int previous(int cell) {
        return ~states[cell] == SOURCE ? cell : cell - offsets[~states[cell]];
    }

    /** Lists the cells from a reached one back to its source, both included. */
    public void addWayBack(int from, IntList way) {
        int cell = from;
        for (; ~states[cell] != SOURCE; cell = previous(cell)) {
            way.add(cell);
        }
        way.add(cell);
    }

    private void enter(int cell, int side, int closed) {
        if (count == queue.length) {
            queue = Arrays.copyOf(queue, 2 * count);
        }
        queue[count++] = cell << STATE_BITS | (states[cell] & ~closed);
        states[cell] = (byte) ~side;
    }
}
