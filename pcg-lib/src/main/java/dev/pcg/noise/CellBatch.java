package dev.pcg.noise;

import java.util.Arrays;

/** Ranks one neighbour at a time for a block of places, in loops that the compiler turns into vector instructions. */
final class CellBatch {
    private static final int BLOCK = 512;

    private final CellSearch search;
    private final int[][] hashesX;
    private final int[][] hashesY;
    private final int[][] hashesZ;
    private final int[] offsetX;
    private final int[] offsetY;
    private final int[] offsetZ;
    private final int[] keys;
    private final int[] best;
    private final int[] next;

    CellBatch(CellSearch search, int places) {
        this.search = search;
        int block = Math.min(BLOCK, places);
        hashesX = new int[][] {new int[block], new int[block], new int[block]};
        hashesY = new int[][] {new int[block], new int[block], new int[block]};
        hashesZ = search.solid ? new int[][] {new int[block], new int[block], new int[block]} : hashesY;
        offsetX = new int[block];
        offsetY = new int[block];
        offsetZ = search.solid ? new int[block] : offsetY;
        keys = new int[block];
        best = new int[block];
        next = new int[block];
    }

    void fill(double[] x, double[] y, double[] z, double[] nearest, double[] second, int[] ids) {
        for (int start = 0; start < ids.length; start += BLOCK) {
            int count = Math.min(BLOCK, ids.length - start);
            for (int i = 0; i < count; i++) {
                search.moveTo(x[start + i], y[start + i], z[start + i]);
                note(i);
            }
            rank(count);
            for (int i = 0; i < count; i++) {
                search.moveTo(x[start + i], y[start + i], z[start + i]);
                search.measure(best[i], next[i]);
                nearest[start + i] = search.nearest;
                second[start + i] = search.second;
                ids[start + i] = search.id;
            }
        }
    }

    private void note(int place) {
        offsetX[place] = search.offsetX();
        offsetY[place] = search.offsetY();
        for (int step = 0; step < 3; step++) {
            hashesX[step][place] = search.hashX(step - 1);
            hashesY[step][place] = search.hashY(step - 1);
        }
        if (search.solid) {
            offsetZ[place] = search.offsetZ();
            for (int step = 0; step < 3; step++) {
                hashesZ[step][place] = search.hashZ(step - 1);
            }
        }
    }

    private void rank(int count) {
        Arrays.fill(best, Integer.MAX_VALUE);
        Arrays.fill(next, Integer.MAX_VALUE);
        int layers = search.solid ? 1 : 0;
        for (int k = -layers; k <= layers; k++) {
            for (int j = -1; j <= 1; j++) {
                for (int i = -1; i <= 1; i++) {
                    if (search.solid) {
                        solidKeys(count, i, j, k);
                    } else {
                        flatKeys(count, i, j);
                    }
                    keepLeast(count);
                }
            }
        }
    }

    private void flatKeys(int count, int i, int j) {
        int[] x = hashesX[i + 1];
        int[] y = hashesY[j + 1];
        int stray = search.stray;
        int dx = i * CellSearch.ONE;
        int dy = j * CellSearch.ONE;
        int number = CellSearch.number(i, j, 0);
        for (int at = 0; at < count; at++) {
            keys[at] = CellSearch.flatKey(x[at] ^ y[at], stray, offsetX[at] + dx, offsetY[at] + dy, number);
        }
    }

    private void solidKeys(int count, int i, int j, int k) {
        int[] x = hashesX[i + 1];
        int[] y = hashesY[j + 1];
        int[] z = hashesZ[k + 1];
        int stray = search.stray;
        int dx = i * CellSearch.ONE;
        int dy = j * CellSearch.ONE;
        int dz = k * CellSearch.ONE;
        int number = CellSearch.number(i, j, k);
        for (int at = 0; at < count; at++) {
            keys[at] = CellSearch.solidKey(
                    x[at] ^ y[at] ^ z[at], stray, offsetX[at] + dx, offsetY[at] + dy, offsetZ[at] + dz, number);
        }
    }

    private void keepLeast(int count) {
        for (int at = 0; at < count; at++) {
            int key = keys[at];
            int least = best[at];
            next[at] = Math.min(next[at], Math.max(least, key));
            best[at] = Math.min(least, key);
        }
    }
}
