package dev.pcg.internal;

import org.joml.Vector3fc;

/** Numbers the cells of an endless lattice from 0, in the order in which they are added. */
public final class CellIndex {
    public static final int ABSENT = -1;

    /** An open hash table: the x, y and z of a cell, and then its number plus one. */
    private int[] table;

    private int size;

    public CellIndex(int expected) {
        table = new int[16 * Integer.highestOneBit(Math.max(expected, 1))];
    }

    public int size() {
        return size;
    }

    /** The number of a cell, or {@link #ABSENT}. */
    public int find(int x, int y, int z) {
        return table[entry(table, x, y, z) + 3] - 1;
    }

    /** The number of a cell, which is new unless it was added before. */
    public int add(int x, int y, int z) {
        int entry = entry(table, x, y, z);
        if (table[entry + 3] != 0) {
            return table[entry + 3] - 1;
        }
        table[entry] = x;
        table[entry + 1] = y;
        table[entry + 2] = z;
        table[entry + 3] = ++size;
        if (8 * size > table.length) {
            grow();
        }
        return size - 1;
    }

    /** The number of a point, which equal points share. Use an index for cells or for points, not for both. */
    public int add(Vector3fc point) {
        return add(keyOf(point.x()), keyOf(point.y()), keyOf(point.z()));
    }

    /** Adding zero makes both zeros one. Round numbers differ only in their high bits, which the hash needs low down. */
    private static int keyOf(float coordinate) {
        int bits = Float.floatToIntBits(coordinate + 0f);
        return bits ^ (bits >>> 16);
    }

    private void grow() {
        int[] larger = new int[2 * table.length];
        for (int at = 0; at < table.length; at += 4) {
            if (table[at + 3] != 0) {
                System.arraycopy(table, at, larger, entry(larger, table[at], table[at + 1], table[at + 2]), 4);
            }
        }
        table = larger;
    }

    /** The entry that holds a cell, or the empty one that would. */
    private static int entry(int[] table, int x, int y, int z) {
        int hash = x * 0x9E3779B1 + y * 0x85EBCA77 + z * 0xC2B2AE3D;
        int at = ((hash ^ (hash >>> 15)) << 2) & (table.length - 1);
        while (table[at + 3] != 0 && (table[at] != x || table[at + 1] != y || table[at + 2] != z)) {
            at = (at + 4) & (table.length - 1);
        }
        return at;
    }
}
