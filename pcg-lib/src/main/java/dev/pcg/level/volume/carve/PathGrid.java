package dev.pcg.level.volume.carve;

import static dev.pcg.level.volume.carve.MoveOrder.NO_AXIS;

import dev.pcg.level.Side;
import java.util.Arrays;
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

    // A search entry is a long: x, y and z in 10 bits each, the state's index in 28, then how it was reached in 6.
    private static final int X = 54;
    private static final int Y = 44;
    private static final int Z = 34;
    private static final int STATE = 6;
    private static final int STATE_MASK = (1 << 28) - 1;
    private static final int HOW_MASK = (1 << STATE) - 1;
    // How it was reached: a set bit, the axis of the step before, and the side stepped toward.
    private static final int REACHED = 1 << 5;
    private static final int NO_SIDE = 6;

    private static final int[] AXIS_OF = {2, 0, 2, 0, 1, 1, NO_AXIS};

    private final int turnCost;
    private final MoveOrder order;
    /** With a turn cost a cell has a state for each axis of arrival, and otherwise just one. */
    private final int slots;

    /** The cells, with a blocked border so that no step needs a bounds test. */
    private Block window = new Block(0, 0, 0, 0, 0, 0);

    private final Obstacles obstacles = new Obstacles();
    /** For each state, how it was reached. All are 0 between searches. */
    private byte[] states = {};
    /** What each side adds to an entry, by the axis of arrival. */
    private final long[] steps = new long[4 * 8];

    private final long[][] waiting;
    private final int[] waitingCounts;
    /** The entries that the depth-first search stands on, each followed by its course and its moves yet to try. */
    private long[] trail = new long[64];

    /** Entries, each followed by moves that raise the total. They are queued only if this total does not reach the goal. */
    private long[] putOff = new long[64];

    private int putOffLength;

    /** The states that were looked at, with the complement for one that was blocked. */
    private int[] reached = new int[256];

    private int reachedCount;

    /** A grid that has no cells until it is {@link #reset}. */
    public PathGrid(int turnCost) {
        this.turnCost = turnCost;
        order = MoveOrder.of(turnCost);
        slots = slotsFor(turnCost);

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
            states = new byte[Math.max(volume, Math.min(STATE_MASK, 2 * states.length) / slots) * slots];
        }
        obstacles.reset(window);
        for (int number = 0; number < Side.ALL.size(); number++) {
            Side side = Side.ALL.get(number);
            long move = ((long) side.along(0) << X) + ((long) side.along(1) << Y) + ((long) side.along(2) << Z);
            long state = (long) side.sign() * window.stride(side.axis()) * slots + slot(side.axis());
            for (int axis = 0; axis <= NO_AXIS; axis++) {
                int step = MoveOrder.step(axis, number);
                steps[step] = move + ((state - slot(axis)) << STATE) + (REACHED | step);
            }
        }
        return this;
    }

    /** Whether a block is small enough to make a grid of. */
    public static boolean canSearch(Block cells, int turnCost) {
        return Math.max(cells.size(0), Math.max(cells.size(1), cells.size(2))) <= LONGEST_SIDE
                && cells.grown(1).volume() <= STATE_MASK / slotsFor(turnCost);
    }

    public void block(Block cells) {
        obstacles.add(cells);
    }

    /** The test is only asked about the cells that a search comes to. */
    public void blockWhere(CellTest test) {
        obstacles.add(test);
    }

    /** Keeps a cell open, whatever else blocks it. */
    public void open(Cell cell) {
        obstacles.leaveOpen(cell);
    }

    /** The cheapest chain of open cells from one to the other, both included; empty if there is none. */
    public List<Cell> find(Cell from, Cell to) {
        obstacles.finish();
        Arrays.fill(waitingCounts, 0);
        reachedCount = 0;
        long start = entryAt(from, window.indexOf(from.x(), from.y(), from.z()) * slots) | REACHED | NO_SIDE;
        int goal = settle(start) ? search(start, to.x() - window.x0(), to.y() - window.y0(), to.z() - window.z0()) : -1;
        List<Cell> path = goal < 0 ? List.of() : trace(goal, to);
        for (int i = 0; i < reachedCount; i++) {
            states[Math.max(reached[i], ~reached[i])] = 0;
        }
        return path;
    }

    /** The cells that the last search reached, in order; with a turn cost a cell may come up to three times. */
    public Stream<Cell> explored() {
        return Arrays.stream(reached, 0, reachedCount)
                .filter(state -> state >= 0)
                .mapToObj(state -> window.cell(state / slots));
    }

    private int search(long start, int goalX, int goalY, int goalZ) {
        int ringMask = waiting.length - 1;
        putOffLength = 0;
        int goal = spread(start, goalX, goalY, goalZ);
        for (int total = 0, idle = 0; goal < 0 && idle <= ringMask; ) {
            queuePutOff(total);
            int bucket = ++total & ringMask;
            long[] entries = waiting[bucket];
            idle = waitingCounts[bucket] == 0 ? idle + 1 : 0;
            for (int i = waitingCounts[bucket] - 1; i >= 0 && goal < 0; i--) {
                if (states[stateOf(entries[i])] == 0 && settle(entries[i])) {
                    goal = spread(entries[i], goalX, goalY, goalZ);
                }
            }
            waitingCounts[bucket] = 0;
        }
        return goal;
    }

    /** Goes depth first through all that an entry leads to at the same total, and returns the goal's state or -1. */
    private int spread(long first, int goalX, int goalY, int goalZ) {
        int top = 0;
        for (long entry = first; ; ) {
            int course = MoveOrder.course(
                    goalX - coordinate(entry, X),
                    goalY - coordinate(entry, Y),
                    goalZ - coordinate(entry, Z),
                    AXIS_OF[(int) entry & 7]);
            if (MoveOrder.isAtGoal(course)) {
                return stateOf(entry);
            }
            putOff(entry, order.turning[course]);
            long moves = order.direct[course];
            long next;
            do {
                while (moves == 0) {
                    putOff(entry, order.away[course]);
                    if (top == 0) {
                        return -1;
                    }
                    course = (int) trail[--top];
                    moves = trail[top] >>> Integer.SIZE;
                    entry = trail[--top];
                }
                next = after(entry, moves);
                moves >>>= MoveOrder.BITS;
            } while (states[stateOf(next)] != 0 || !settle(next));
            if (top == trail.length) {
                trail = Arrays.copyOf(trail, 2 * top);
            }
            trail[top++] = entry;
            trail[top++] = moves << Integer.SIZE | course;
            entry = next;
        }
    }

    /** The entry that the first of some moves leads to. */
    private long after(long entry, long moves) {
        return (entry & ~HOW_MASK) + steps[MoveOrder.firstStep(moves)];
    }

    private void putOff(long entry, long moves) {
        if (putOffLength == putOff.length) {
            putOff = Arrays.copyOf(putOff, 2 * putOffLength);
        }
        putOff[putOffLength] = entry;
        putOff[putOffLength + 1] = moves;
        putOffLength += 2 * Long.signum(moves);
    }

    /** Closes a state to all later entries, and says whether its cell is open. */
    private boolean settle(long entry) {
        int state = stateOf(entry);
        boolean isOpen = !obstacles.hold(coordinate(entry, X), coordinate(entry, Y), coordinate(entry, Z));
        states[state] = (byte) (entry & HOW_MASK);
        if (reachedCount == reached.length) {
            reached = Arrays.copyOf(reached, 2 * reachedCount);
        }
        reached[reachedCount++] = isOpen ? state : ~state;
        return isOpen;
    }

    /** Queues an entry unless its state is settled. That cannot be foreseen, so it is written either way. */
    private void queuePutOff(int total) {
        for (int i = 0; i < putOffLength; i += 2) {
            for (long moves = putOff[i + 1]; moves != 0; moves >>>= MoveOrder.BITS) {
                long next = after(putOff[i], moves);
                if (states[stateOf(next)] == 0) {
                    queue(next, total + MoveOrder.firstRise(moves, turnCost));
                }
            }
        }
        putOffLength = 0;
    }

    private void queue(long entry, int total) {
        int bucket = total & (waiting.length - 1);
        int count = waitingCounts[bucket]++;
        if (count == waiting[bucket].length) {
            waiting[bucket] = Arrays.copyOf(waiting[bucket], Math.max(64, 2 * count));
        }
        waiting[bucket][count] = entry;
    }

    private List<Cell> trace(int goal, Cell to) {
        int length = 0;
        for (long entry = entryAt(to, goal); ; ) {
            if (length == trail.length) {
                trail = Arrays.copyOf(trail, 2 * length);
            }
            trail[length++] = entry;
            int how = states[stateOf(entry)] - REACHED;
            if (how == NO_SIDE) {
                break;
            }
            entry -= steps[how] & ~HOW_MASK;
        }
        Cell[] path = new Cell[length];
        for (int i = 0; i < length; i++) {
            long entry = trail[length - 1 - i];
            path[i] = new Cell(
                    window.x0() + coordinate(entry, X),
                    window.y0() + coordinate(entry, Y),
                    window.z0() + coordinate(entry, Z));
        }
        return Arrays.asList(path);
    }

    private long entryAt(Cell cell, int state) {
        return (long) (cell.x() - window.x0()) << X
                | (long) (cell.y() - window.y0()) << Y
                | (long) (cell.z() - window.z0()) << Z
                | (long) state << STATE;
    }

    private static int slotsFor(int turnCost) {
        return turnCost == 0 ? 1 : 3;
    }

    private int slot(int axis) {
        return slots == 1 || axis == NO_AXIS ? 0 : axis;
    }

    private static int coordinate(long entry, int shift) {
        return (int) (entry >>> shift) & 1023;
    }

    private static int stateOf(long entry) {
        return (int) (entry >>> STATE) & STATE_MASK;
    }
}
