package dev.pcg.level.grid.maze;

import dev.pcg.level.volume.carve.Locks;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.Arrays;

/** Chooses how deep each lock stands, so that every zone is worth searching and no lock takes many doors. */
final class LockDepths {
    private static final int PASSES = 2;

    /** For each depth, the doors that a lock there would take. */
    private final int[] doorCounts;
    /** For each depth, the cells that branch off the way there. */
    private final int[] cellCounts;
    /** The best place for a key among those: its score above the complement of its cell, so that the first wins ties. */
    private final long[] bestHiding;

    LockDepths(int deepest) {
        doorCounts = new int[deepest + 1];
        cellCounts = new int[deepest + 1];
        bestHiding = new long[deepest + 1];
    }

    void countDoor(int depth) {
        doorCounts[depth]++;
    }

    /** Counts a corridor's cell or a whole room, of which one cell may hide a key. */
    void countCells(int depth, int count, int hidingCell, int hidingScore) {
        cellCounts[depth] += count;
        bestHiding[depth] =
                Math.max(bestHiding[depth], (long) hidingScore << Integer.SIZE | (Integer.MAX_VALUE - hidingCell));
    }

    /** The best cell for a key, from one depth up to another. */
    int hidingPlace(int start, int end) {
        long best = 0;
        for (int depth = start; depth < end; depth++) {
            best = Math.max(best, bestHiding[depth]);
        }
        return Integer.MAX_VALUE - (int) best;
    }

    /** Spreads the locks evenly, then slides each in turn to its best depth between its neighbours. */
    int[] choose(int count, IntRange places, boolean guardsGoal, Rng rng) {
        int[] locks = new int[count];
        Arrays.setAll(
                locks, lock -> Locks.stretch(lock, count, places, guardsGoal).draw(rng));
        for (int pass = 0; pass < PASSES; pass++) {
            for (int lock = 0; lock < (guardsGoal ? count - 1 : count); lock++) {
                boolean isLast = lock == count - 1;
                int start = lock == 0 ? places.min() - 1 : locks[lock - 1];
                locks[lock] = bestBetween(start, isLast ? places.max() + 1 : locks[lock + 1], isLast);
            }
        }
        return locks;
    }

    private int bestBetween(int start, int end, boolean isLast) {
        double[] worthAfter = new double[end - start];
        long hiding = 0;
        int cells = 0;
        for (int depth = end - 1; depth > start; depth--) {
            hiding = Math.max(hiding, bestHiding[depth] >> Integer.SIZE);
            cells += cellCounts[depth];
            // The last zone hides no key, but should not always be the exit alone.
            worthAfter[depth - start] = isLast ? Math.sqrt(Math.sqrt(cells)) : hiding * Math.sqrt(cells);
        }
        int best = start + 1;
        double bestWorth = 0;
        hiding = 0;
        cells = 0;
        for (int depth = start + 1; depth < end; depth++) {
            hiding = Math.max(hiding, bestHiding[depth - 1] >> Integer.SIZE);
            cells += cellCounts[depth - 1];
            double worth = hiding * Math.sqrt(cells) * worthAfter[depth - start] / doorCounts[depth];
            if (worth > bestWorth) {
                best = depth;
                bestWorth = worth;
            }
        }
        return best;
    }
}
