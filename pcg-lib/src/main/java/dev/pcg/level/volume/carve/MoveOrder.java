package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;

/**
 * The order in which a search tries the moves from a cell, for each course: the bearing of the goal, with the axis by
 * which the cell was reached. Moves toward the goal come first, from the axis after the one just taken: with free turns,
 * that makes stairs.
 *
 * <p>A list of moves is one number, with its first move in the lowest {@link #BITS}. It is 0 when it is empty.
 */
final class MoveOrder {
    static final int BITS = 9;
    /** In place of the axis of arrival, at the start. */
    static final int NO_AXIS = 3;

    private static final int BEARINGS = 27;
    private static final int AT_GOAL = 13;

    // A move is a set bit, the turns that it adds in 2 bits, whether it leads away, and the step in 5.
    private static final int AWAY = 5;
    private static final int TURNS = 6;
    private static final int PRESENT = 1 << 8;

    private static final MoveOrder FREE_TURNS = new MoveOrder(true);
    private static final MoveOrder DEAR_TURNS = new MoveOrder(false);

    /** By course, the moves toward the goal that raise the total. They come before the next. */
    final long[] turning = new long[4 * BEARINGS];
    /** Those that leave the total as it is. */
    final long[] direct = new long[4 * BEARINGS];

    final long[] away = new long[4 * BEARINGS];

    private MoveOrder(boolean turnsAreFree) {
        for (int course = 0; course < away.length; course++) {
            int arrival = course % 4;
            int bearing = course / 4;
            int[] toward = {bearing / 9 - 1, bearing / 3 % 3 - 1, bearing % 3 - 1};
            for (int i = 0; i < Side.ALL.size(); i++) {
                int axis = (arrival + 1 + i / 2) % 3;
                Side side = Side.of(axis, i % 2 == 0);
                // The turn itself, plus a turn back if the old axis is unfinished, less one already counted on.
                int owed = arrival == NO_AXIS ? 0 : Math.abs(toward[arrival]);
                int turns = axis == arrival ? 0 : 1 + owed - Math.abs(toward[axis]);
                long move = PRESENT | turns << TURNS | step(arrival, side.ordinal());
                if (toward[axis] != side.sign()) {
                    away[course] = away[course] << BITS | move | 1 << AWAY;
                } else {
                    long[] lists = turns == 0 || turnsAreFree ? direct : turning;
                    lists[course] |= move << (Long.SIZE - Long.numberOfLeadingZeros(lists[course]));
                }
            }
        }
    }

    static MoveOrder of(int turnCost) {
        return turnCost == 0 ? FREE_TURNS : DEAR_TURNS;
    }

    /** From how far off the goal lies along each axis. */
    static int course(int x, int y, int z, int arrival) {
        return 4 * (AT_GOAL + 9 * Integer.signum(x) + 3 * Integer.signum(y) + Integer.signum(z)) + arrival;
    }

    static boolean isAtGoal(int course) {
        return course >> 2 == AT_GOAL;
    }

    /** A number below 32 for a step toward a side, after one along an axis. */
    static int step(int arrival, int side) {
        return arrival << 3 | side;
    }

    static int firstStep(long moves) {
        return (int) moves & 31;
    }

    /** How much the first move adds to the total of cost and estimate. */
    static int firstRise(long moves, int turnCost) {
        return 2 * ((int) moves >> AWAY & 1) + turnCost * ((int) moves >> TURNS & 3);
    }
}
