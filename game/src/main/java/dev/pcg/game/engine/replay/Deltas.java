package dev.pcg.game.engine.replay;

import java.util.Arrays;

/** Stores rows of numbers as their changes from the row before, which are mostly zeros and so compress well. */
final class Deltas {
    private long[] last = new long[256];
    private int column;

    /** The next row is stored whole. */
    void forget() {
        Arrays.fill(last, 0);
    }

    void startRow() {
        column = 0;
    }

    void put(VarInts out, long number) {
        makeSpace();
        out.put(number - last[column]);
        last[column++] = number;
    }

    long take(VarInts in) {
        makeSpace();
        last[column] += in.take();
        return last[column++];
    }

    private void makeSpace() {
        if (column == last.length) {
            last = Arrays.copyOf(last, 2 * column);
        }
    }
}
