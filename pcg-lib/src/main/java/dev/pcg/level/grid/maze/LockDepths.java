package dev.pcg.level.grid.maze;

import dev.pcg.level.volume.carve.Locks;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.Arrays;

/** Chooses how deep each lock stands, so that every zone is worth searching and no lock takes many doors. */
final class LockDepths {
    private static final int PASSES = 2;

    private final int[] doorCounts;
    /** For each depth, the cells that branch off the way there, and the best place for a key among them. */
    private final int[] cellCounts;

    private final long[] bestHiding;

    LockDepths(int[] doorCounts) {
        this.doorCounts = doorCounts;
        cellCounts = new int[doorCounts.length];
        bestHiding = new long[doorCounts.length];
    }

    void countCell(int depth, long hidingScore) {
        cellCounts[depth]++;
        bestHiding[depth] = Math.max(bestHiding[depth], hidingScore);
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
            hiding = Math.max(hiding, bestHiding[depth]);
            cells += cellCounts[depth];
            // The last zone hides no key, but should not always be the exit alone.
            worthAfter[depth - start] = isLast ? Math.sqrt(Math.sqrt(cells)) : hiding * Math.sqrt(cells);
        }
        int best = start + 1;
        double bestWorth = 0;
        hiding = 0;
        cells = 0;
        for (int depth = start + 1; depth < end; depth++) {
            hiding = Math.max(hiding, bestHiding[depth - 1]);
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
