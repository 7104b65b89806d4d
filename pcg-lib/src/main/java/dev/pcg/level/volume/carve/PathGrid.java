package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A* through the faces of a block of cells. A step costs 1, and a change of axis costs extra.
 *
 * <p>The estimate is the distance plus the turns that cannot be avoided. It never overestimates, and each step raises
 * the total by one of a few small numbers, so a ring of stacks serves as the queue and no costs are stored. A step
 * that does not raise the total is final at once. One grid can serve for block after block, and keeps its memory. Not for sharing between threads.
 */
public final class PathGrid {
    public interface CellTest {
        boolean holds(int x, int y, int z);
    }

    private static final int LONGEST_SIDE = 1022;

    // A search entry is a long: x, y and z in 10 bits each, the cell's index in 28, then how it was reached in 6.
    private static final int X = 54;
    private static final int Y = 44;
    private static final int Z = 34;
    private static final int CELL = 6;
    private static final int CELL_MASK = (1 << 28) - 1;
    // How it was reached: a set bit, the axis of the step before, and the side stepped toward.
    private static final int REACHED = 1 << 5;
    private static final int NO_SIDE = 6;
    private static final int NO_AXIS = 3;
    private static final int[] AXIS_OF = {2, 0, 2, 0, 1, 1, NO_AXIS};

    private static final int AT_GOAL = 13;
    private static final int MOVES_PER_BEARING = 32;
    /** For each bearing of the goal and axis of arrival, eight bytes: six moves (side, away, turns), then -1. */
    private static final byte[] MOVES = moves();

    private final int turnCost;
    /** With a turn cost a cell has a state for each axis of arrival, and otherwise just one. */
    private final int slots;
    /** The state of a cell that each side leads to. */
    private final int[] slotOfSide = new int[8];

    /** The cells, with a blocked border so that no step needs a bounds test. */
    private Block window = new Block(0, 0, 0, 0, 0, 0);
    /** A bit for each cell. */
    private long[] blocked = {};
    /** For each state, how it was reached. All are 0 between searches. */
    private byte[] states = {};
    /** What each side adds to an entry, by the axis of arrival. */
    private final long[] steps = new long[4 * 8];

    private final long[][] waiting;
    private final int[] waitingCounts;
    /** The entries that the depth-first search stands on, each followed by its next move. */
    private long[] trail = new long[64];

    private int[] reached = new int[256];
    private int reachedCount;

    /** A grid that has no cells until it is {@link #reset}. */
    public PathGrid(int turnCost) {
        this.turnCost = turnCost;
        slots = slotsFor(turnCost);
        for (Side side : Side.ALL) {
            slotOfSide[side.ordinal()] = slot(side.axis());
        }
        int ring = Integer.highestOneBit(2 + 2 * turnCost) * 2;
        waiting = new long[ring][0];
        waitingCounts = new int[ring];
    }

    /** Makes this the grid of some cells, all of them open. */
    public PathGrid reset(Block cells) {
        if (!canSearch(cells, turnCost)) {
            throw new IllegalArgumentException("too large to search: " + cells);
        }
        window = cells.grown(1);
        int volume = window.volume();
        if (volume * slots > states.length) {
            states = new byte[Math.max(volume, Math.min(CELL_MASK, 2 * states.length) / slots) * slots];
            blocked = new long[states.length / slots / Long.SIZE + 2];
        }
        Arrays.fill(blocked, 0, volume / Long.SIZE + 1, -1L);
        set(cells, false);
        for (Side side : Side.ALL) {
            long move = ((long) side.along(0) << X) + ((long) side.along(1) << Y) + ((long) side.along(2) << Z);
            long cell = (long) side.sign() * window.stride(side.axis());
            for (int axis = 0; axis <= NO_AXIS; axis++) {
                steps[axis * 8 + side.ordinal()] = move + (cell << CELL) + (REACHED | axis << 3 | side.ordinal());
            }
        }
        return this;
    }

    /** Whether a block is small enough to make a grid of. */
    public static boolean canSearch(Block cells, int turnCost) {
        return Math.max(cells.size(0), Math.max(cells.size(1), cells.size(2))) <= LONGEST_SIDE
                && cells.grown(1).volume() <= CELL_MASK / slotsFor(turnCost);
    }

    public void block(Block cells) {
        set(cells, true);
    }

    public void blockWhere(CellTest test) {
        for (int z = window.z0(), cell = 0; z < window.z1(); z++) {
            for (int y = window.y0(); y < window.y1(); y++) {
                for (int x = window.x0(); x < window.x1(); x++, cell++) {
                    if (!isBlocked(cell) && test.holds(x, y, z)) {
                        blocked[cell >> 6] |= 1L << cell;
                    }
                }
            }
        }
    }

    public void open(Cell cell) {
        set(Block.of(cell), false);
    }

    /** The cheapest chain of open cells from one to the other, both included; empty if there is none. */
    public List<Cell> find(Cell from, Cell to) {
        int start = window.indexOf(from.x(), from.y(), from.z());
        Arrays.fill(waitingCounts, 0);
        reachedCount = 0;
        if (isBlocked(start)) {
            return List.of();
        }
        states[start * slots] = REACHED | NO_SIDE;
        reached[reachedCount++] = start * slots;
        int goal = search(
                entryAt(from, start) | NO_SIDE, to.x() - window.x0(), to.y() - window.y0(), to.z() - window.z0());
        List<Cell> path = goal < 0 ? List.of() : trace(goal, from, to);
        for (int i = 0; i < reachedCount; i++) {
            states[reached[i]] = 0;
        }
        return path;
    }

    /** The cells that the last search reached, in order; with a turn cost a cell may come up to three times. */
    public Stream<Cell> explored() {
        return Arrays.stream(reached, 0, reachedCount).mapToObj(state -> window.cell(state / slots));
    }

    private int search(long start, int goalX, int goalY, int goalZ) {
        int total = 0;
        int goal = spread(start, total, goalX, goalY, goalZ);
        int ringMask = waiting.length - 1;
        for (int idle = 0; goal < 0 && idle <= ringMask; ) {
            int bucket = total & ringMask;
            if (waitingCounts[bucket] == 0) {
                total++;
                idle++;
                continue;
            }
            idle = 0;
            long entry = waiting[bucket][--waitingCounts[bucket]];
            int state = stateOf(entry);
            if (states[state] == 0) {
                settle(state, entry);
                goal = spread(entry, total, goalX, goalY, goalZ);
            }
        }
        return goal;
    }

    /**
     * Goes depth first through all that an entry leads to at the same total, and returns the goal's state or -1. Moves
     * away from the goal are only looked at on the way back, so an unhindered search never queues them.
     */
    private int spread(long first, int total, int goalX, int goalY, int goalZ) {
        byte[] states = this.states;
        int top = 0;
        long entry = first;
        int cursor = firstMove(entry, goalX, goalY, goalZ);
        while (cursor / MOVES_PER_BEARING != AT_GOAL) {
            int move = MOVES[cursor++];
            if (move < 0) {
                if (top == 0) {
                    return -1;
                }
                cursor = (int) trail[--top];
                entry = trail[--top];
                continue;
            }
            long next = (entry & -(1 << CELL)) + steps[(cursor & 24) | (move & 7)];
            int state = stateOf(next);
            if (states[state] != 0 || isBlocked(cellOf(next))) {
                continue;
            }
            int rise = ((move >> 2) & 2) + (move >> 4) * turnCost;
            if (rise > 0) {
                defer(next, total + rise);
                continue;
            }
            settle(state, next);
            if (top == trail.length) {
                trail = Arrays.copyOf(trail, 2 * top);
            }
            trail[top++] = entry;
            trail[top++] = cursor;
            entry = next;
            cursor = firstMove(entry, goalX, goalY, goalZ);
        }
        return stateOf(entry);
    }

    private static int firstMove(long entry, int goalX, int goalY, int goalZ) {
        int bearing = AT_GOAL
                + 9 * Integer.signum(goalX - (int) (entry >>> X))
                + 3 * Integer.signum(goalY - ((int) (entry >>> Y) & 1023))
                + Integer.signum(goalZ - ((int) (entry >>> Z) & 1023));
        return bearing * MOVES_PER_BEARING + 8 * AXIS_OF[(int) entry & 7];
    }

    private void settle(int state, long entry) {
        states[state] = (byte) (entry & ((1 << CELL) - 1));
        if (reachedCount == reached.length) {
            reached = Arrays.copyOf(reached, 2 * reachedCount);
        }
        reached[reachedCount++] = state;
    }

    private void defer(long entry, int total) {
        int bucket = total & (waiting.length - 1);
        int count = waitingCounts[bucket]++;
        if (count == waiting[bucket].length) {
            waiting[bucket] = Arrays.copyOf(waiting[bucket], Math.max(64, 2 * count));
        }
        waiting[bucket][count] = entry;
    }

    private List<Cell> trace(int goal, Cell from, Cell to) {
        List<Cell> path = new ArrayList<>(from.stepsTo(to) + 1);
        int slot = goal % slots;
        for (long entry = entryAt(to, goal / slots); ; ) {
            path.add(new Cell(
                    window.x0() + (int) (entry >>> X),
                    window.y0() + ((int) (entry >>> Y) & 1023),
                    window.z0() + ((int) (entry >>> Z) & 1023)));
            int how = states[cellOf(entry) * slots + slot] - REACHED;
            if (how == NO_SIDE) {
                Collections.reverse(path);
                return path;
            }
            entry -= steps[how] & -(1 << CELL);
            slot = slot(how >> 3);
        }
    }

    private long entryAt(Cell cell, int index) {
        return (long) (cell.x() - window.x0()) << X
                | (long) (cell.y() - window.y0()) << Y
                | (long) (cell.z() - window.z0()) << Z
                | (long) index << CELL;
    }

    private static int slotsFor(int turnCost) {
        return turnCost == 0 ? 1 : 3;
    }

    private int slot(int axis) {
        return slots == 1 || axis == NO_AXIS ? 0 : axis;
    }

    private static int cellOf(long entry) {
        return (int) (entry >>> CELL) & CELL_MASK;
    }

    private int stateOf(long entry) {
        return cellOf(entry) * slots + slotOfSide[(int) entry & 7];
    }

    private boolean isBlocked(int cell) {
        return (blocked[cell >> 6] >>> cell & 1) != 0;
    }

    /** Takes up to 64 cells of each row at a time, which lie in at most two words. */
    private void set(Block cells, boolean isBlocked) {
        long[] words = blocked;
        long value = isBlocked ? -1 : 0;
        int y0 = Math.max(cells.y0(), window.y0());
        int rows = Math.min(cells.y1(), window.y1()) - y0;
        int stride = window.size(0);
        for (int x = Math.max(cells.x0(), window.x0()), end = Math.min(cells.x1(), window.x1());
                x < end;
                x += Long.SIZE) {
            long run = -1L >>> -Math.min(Long.SIZE, end - x);
            for (int z = Math.max(cells.z0(), window.z0()); z < Math.min(cells.z1(), window.z1()); z++) {
                for (int row = 0, first = window.indexOf(x, y0, z); row < rows; row++, first += stride) {
                    int word = first >> 6;
                    words[word] ^= (words[word] ^ value) & run << first;
                    words[word + 1] ^= (words[word + 1] ^ value) & run >>> 1 >>> ~first;
                }
            }
        }
    }

    /** Moves toward the goal come first, from the axis after the one just taken: with free turns, that makes stairs. */
    private static byte[] moves() {
        byte[] moves = new byte[27 * MOVES_PER_BEARING];
        Arrays.fill(moves, (byte) -1);
        for (int bearing = 0; bearing < 27; bearing++) {
            int[] toward = {bearing / 9 - 1, bearing / 3 % 3 - 1, bearing % 3 - 1};
            for (int arrival = 0; arrival <= NO_AXIS; arrival++) {
                int front = bearing * MOVES_PER_BEARING + 8 * arrival;
                int back = front + 5;
                for (int i = 0; i < 6; i++) {
                    int axis = (arrival + 1 + i / 2) % 3;
                    Side side = Side.of(axis, i % 2 == 0);
                    int away = toward[axis] == side.sign() ? 0 : 1;
                    // The turn itself, plus a turn back if the old axis is unfinished, less one already counted on.
                    int owed = arrival == NO_AXIS ? 0 : Math.abs(toward[arrival]);
                    int turns = axis == arrival ? 0 : 1 + owed - Math.abs(toward[axis]);
                    moves[away == 0 ? front++ : back--] = (byte) ((turns << 4) | (away << 3) | side.ordinal());
                }
            }
        }
        return moves;
    }
}
