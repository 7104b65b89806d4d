package dev.pcg.level.tunnel;

import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds blocks by place in unbounded space, by listing each in every bucket that it touches. Buckets hold copies of
 * the corners, since in a large mine following references costs more than all the rest of a query.
 */
final class BlockIndex {
    /** A bucket is its used length, then for each block its number and its six coordinates. */
    private static final int ENTRY = 7;

    private static final int[] EMPTY = {1};

    private final int bucketShift;
    private final List<Block> blocks = new ArrayList<>();
    /** An open-addressed table. */
    private long[] keys = new long[64];

    private int[][] buckets = new int[64][];
    private int bucketCount;

    /** An index whose buckets are at least the given number of cells wide. */
    BlockIndex(int bucketSize) {
        bucketShift = Integer.SIZE - Integer.numberOfLeadingZeros(bucketSize - 1);
    }

    /** Adds a block; blocks are numbered from 0 in order. */
    void add(Block block) {
        Block span = bucketsOf(block);
        for (int z = span.z0(); z < span.z1(); z++) {
            for (int y = span.y0(); y < span.y1(); y++) {
                for (int x = span.x0(); x < span.x1(); x++) {
                    append(key(x, y, z), block);
                }
            }
        }
        blocks.add(block);
    }

    /** Takes back the newest block, which is the last entry of each of its buckets. */
    void removeLast() {
        Block span = bucketsOf(blocks.remove(blocks.size() - 1));
        for (int i = 0; i < span.volume(); i++) {
            Cell bucket = span.cell(i);
            bucket(bucket.x(), bucket.y(), bucket.z())[0] -= ENTRY;
        }
    }

    /** The number of a block that holds the cell, or -1. */
    int at(int x, int y, int z) {
        int[] bucket = bucket(x >> bucketShift, y >> bucketShift, z >> bucketShift);
        for (int at = 1; at < bucket[0]; at += ENTRY) {
            if (overlaps(bucket, at, new Block(x, y, z, x + 1, y + 1, z + 1))) {
                return bucket[at];
            }
        }
        return -1;
    }

    interface Visitor {
        /** Returns false to end the search. */
        boolean visit(Block block, int number);
    }

    /**
     * Visits each block that overlaps an area once, in an order that depends only on the blocks, and says whether the
     * search ran to its end.
     */
    boolean search(Block area, Visitor visitor) {
        Block span = bucketsOf(area);
        for (int z = span.z0(); z < span.z1(); z++) {
            for (int y = span.y0(); y < span.y1(); y++) {
                for (int x = span.x0(); x < span.x1(); x++) {
                    int[] bucket = bucket(x, y, z);
                    for (int at = 1; at < bucket[0]; at += ENTRY) {
                        // Only the bucket with the low corner of the overlap reports it.
                        if (overlaps(bucket, at, area)
                                && Math.max(bucket[at + 1], area.x0()) >> bucketShift == x
                                && Math.max(bucket[at + 2], area.y0()) >> bucketShift == y
                                && Math.max(bucket[at + 3], area.z0()) >> bucketShift == z
                                && !visitor.visit(blocks.get(bucket[at]), bucket[at])) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    /** Most blocks miss, but on no axis that the processor could foresee, so the six tests share one branch. */
    private static boolean overlaps(int[] bucket, int at, Block area) {
        int before = (area.x0() - bucket[at + 4]) & (area.y0() - bucket[at + 5]) & (area.z0() - bucket[at + 6]);
        int after = (bucket[at + 1] - area.x1()) & (bucket[at + 2] - area.y1()) & (bucket[at + 3] - area.z1());
        return (before & after) < 0;
    }

    private int[] bucket(int x, int y, int z) {
        int[] bucket = buckets[slotOf(key(x, y, z))];
        return bucket == null ? EMPTY : bucket;
    }

    private void append(long key, Block block) {
        if (2 * bucketCount >= keys.length) {
            grow();
        }
        int slot = slotOf(key);
        int[] bucket = buckets[slot];
        if (bucket == null) {
            bucket = EMPTY;
            bucketCount++;
        }
        if (bucket[0] == bucket.length) {
            bucket = Arrays.copyOf(bucket, 2 * bucket.length - 1 + 2 * ENTRY);
        }
        int at = bucket[0];
        bucket[at] = blocks.size();
        for (int axis = 0; axis < 3; axis++) {
            bucket[at + 1 + axis] = block.start(axis);
            bucket[at + 4 + axis] = block.end(axis);
        }
        bucket[0] += ENTRY;
        keys[slot] = key;
        buckets[slot] = bucket;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[][] oldBuckets = buckets;
        keys = new long[2 * oldKeys.length];
        buckets = new int[keys.length][];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldBuckets[old] != null) {
                int slot = slotOf(oldKeys[old]);
                keys[slot] = oldKeys[old];
                buckets[slot] = oldBuckets[old];
            }
        }
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (keys.length - 1);
        while (buckets[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private Block bucketsOf(Block block) {
        int s = bucketShift;
        return new Block(
                block.x0() >> s,
                block.y0() >> s,
                block.z0() >> s,
                ((block.x1() - 1) >> s) + 1,
                ((block.y1() - 1) >> s) + 1,
                ((block.z1() - 1) >> s) + 1);
    }

    private static long key(long x, long y, long z) {
        return (x << 42) + (y << 21) + z;
    }
}
