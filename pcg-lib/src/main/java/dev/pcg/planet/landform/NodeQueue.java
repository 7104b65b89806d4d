package dev.pcg.planet.landform;

/** A binary heap of nodes, the lowest first, and of equal ones the first in number. Levels are not below 0. */
final class NodeQueue {
    private final long[] entries;
    private int size;

    NodeQueue(int capacity) {
        entries = new long[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int node, float level) {
        long entry = (long) Float.floatToRawIntBits(level) << 32 | node;
        int at = size++;
        for (; at > 0 && entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            entries[at] = entries[(at - 1) / 2];
        }
        entries[at] = entry;
    }

    int take() {
        int lowest = (int) entries[0];
        long last = entries[--size];
        int at = 0;
        for (int child = 1; child < size; at = child, child = 2 * child + 1) {
            child += child + 1 < size && entries[child + 1] < entries[child] ? 1 : 0;
            if (entries[child] >= last) {
                break;
            }
            entries[at] = entries[child];
        }
        entries[at] = last;
        return lowest;
    }
}
