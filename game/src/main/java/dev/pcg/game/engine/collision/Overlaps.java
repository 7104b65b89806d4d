package dev.pcg.game.engine.collision;

import java.util.Arrays;

/** The pairs of a trigger and what is in it, in one step: a small sorted set. */
final class Overlaps {
    private long[] pairs = new long[64];
    private int size;

    void add(int trigger, int other) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * size);
        }
        int at = ~find(trigger, other);
        System.arraycopy(pairs, at, pairs, at + 1, size++ - at);
        pairs[at] = (long) trigger << 32 | other;
    }

    boolean has(int trigger, int other) {
        return find(trigger, other) >= 0;
    }

    int size() {
        return size;
    }

    int trigger(int index) {
        return (int) (pairs[index] >> 32);
    }

    int other(int index) {
        return (int) pairs[index];
    }

    void clear() {
        size = 0;
    }

    private int find(int trigger, int other) {
        return Arrays.binarySearch(pairs, 0, size, (long) trigger << 32 | other);
    }
}
