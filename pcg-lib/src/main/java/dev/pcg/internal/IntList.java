package dev.pcg.internal;

import java.util.Arrays;

/** A growing array of ints, for bulk data and for the queues of flood fills. */
public final class IntList {
    private int[] items;
    private int size;

    public IntList() {
        this(16);
    }

    /** With room for so many items before it first grows. */
    public IntList(int expected) {
        items = new int[Math.max(1, expected)];
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    /** Makes it so many items longer, for the caller to set, and returns the index of the first. */
    public int extend(int count) {
        if (size + count > items.length) {
            items = Arrays.copyOf(items, Math.max(size + count, size * 2));
        }
        size += count;
        return size - count;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public void reverse() {
        for (int first = 0, last = size - 1; first < last; first++, last--) {
            int item = items[first];
            items[first] = items[last];
            items[last] = item;
        }
    }

    public void clear() {
        size = 0;
    }

    /** Removes an item in constant time, by moving the last one into its place. */
    public int take(int index) {
        int item = items[index];
        items[index] = items[--size];
        return item;
    }
}
