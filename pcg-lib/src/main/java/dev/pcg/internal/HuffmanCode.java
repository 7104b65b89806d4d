package dev.pcg.internal;

import java.util.Arrays;

/** A canonical prefix code, as RFC 1951 defines it. */
final class HuffmanCode {
    private static final int LONGEST = 15;

    /** For each symbol its bits, which are reversed so that the first is the lowest. */
    final int[] bits;
    /** For each symbol the number of its bits; 0 if it does not occur. */
    final int[] lengths;

    /** From how often each symbol occurs. At least two must. */
    HuffmanCode(int[] counts) {
        lengths = new int[counts.length];
        // Coarser counts are more alike, which makes the tree shallower.
        int coarseness = 0;
        while (measure(counts, coarseness) > LONGEST) {
            coarseness++;
        }
        int[] next = new int[LONGEST + 2];
        for (int length : lengths) {
            next[length + 1] += length == 0 ? 0 : 1;
        }
        for (int length = 1; length <= LONGEST; length++) {
            next[length] = (next[length - 1] + next[length]) << 1;
        }
        bits = new int[counts.length];
        for (int symbol = 0; symbol < counts.length; symbol++) {
            int length = lengths[symbol];
            bits[symbol] = length == 0 ? 0 : Integer.reverse(next[length]++) >>> (Integer.SIZE - length);
        }
    }

    /** Joins the two rarest nodes until one is left, sets each length to its leaf's depth, and returns the greatest. */
    private int measure(int[] counts, int coarseness) {
        long[] leaves = new long[counts.length];
        int used = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                leaves[used++] = (long) Math.max(1, counts[symbol] >> coarseness) << Integer.SIZE | symbol;
            }
        }
        Arrays.sort(leaves, 0, used);
        int[] weights = new int[2 * used - 1];
        for (int leaf = 0; leaf < used; leaf++) {
            weights[leaf] = (int) (leaves[leaf] >> Integer.SIZE);
        }
        int[] parents = new int[weights.length];
        // Joined nodes come in rising order too, so the rarest is at the head of one of two queues.
        for (int node = used, leaf = 0, joined = used; node < weights.length; node++) {
            for (int side = 0; side < 2; side++) {
                int child = leaf < used && (joined == node || weights[leaf] <= weights[joined]) ? leaf++ : joined++;
                weights[node] += weights[child];
                parents[child] = node;
            }
        }
        int[] depths = new int[weights.length];
        int deepest = 0;
        for (int node = weights.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
            if (node < used) {
                lengths[(int) leaves[node]] = depths[node];
                deepest = Math.max(deepest, depths[node]);
            }
        }
        return deepest;
    }
}
