package dev.pcg.noise;

import java.util.Arrays;

/**
 * A {@link CellSearch} for a block of places, one neighbour at a time. The compiler turns a loop into vector instructions only
 * if it is short, has one index, and calls no {@code Math.min}; that is why these are as they are.
 */
final class CellBatch {
    private static final int BLOCK = 512;

    private final CellSearch search;
    private final boolean solid;
    private final Side x;
    private final Side y;
    private final Side z;
    private final int[] row;
    private final int[] keys;
    private final int[] best;
    private final int[] next;

    /** One axis: for a step back, none and a step on, each place's hash and its offset to that cell's middle. */
    private static final class Side {
        final CellAxis axis;
        final int[][] hashes;
        final int[][] offsets;

        Side(CellAxis axis, int block) {
            this.axis = axis;
            hashes = new int[][] {new int[block], new int[block], new int[block]};
            offsets = new int[][] {new int[block], new int[block], new int[block]};
        }

        void load(double[] places, int start, int count) {
            int[] cells = hashes[1];
            int[] middles = offsets[1];
            for (int at = 0; at < count; at++) {
                cells[at] = axis.cell(places[start + at]);
                middles[at] = axis.offset(places[start + at]);
            }
            for (int step = -1; step <= 1; step += 2) {
                add(middles, step * axis.unit(), offsets[1 + step], count);
                add(cells, step, hashes[1 + step], count);
                if (axis.period() != 0) {
                    wrap(hashes[1 + step], axis.period(), count);
                }
            }
            for (int[] some : hashes) {
                scramble(some, axis.seed(), count);
            }
        }
    }

    CellBatch(CellSearch search, boolean solid, int places) {
        this.search = search;
        this.solid = solid;
        int block = Math.min(BLOCK, places);
        x = new Side(search.x, block);
        y = new Side(search.y, block);
        z = new Side(search.z, solid ? block : 0);
        row = new int[block];
        keys = new int[block];
        best = new int[block];
        next = new int[block];
    }

    void fill(double[] a, double[] b, double[] c, double[] nearest, double[] second, int[] ids) {
        int sure = search.unit * search.unit;
        for (int start = 0; start < ids.length; start += BLOCK) {
            int count = Math.min(BLOCK, ids.length - start);
            x.load(a, start, count);
            y.load(b, start, count);
            if (solid) {
                z.load(c, start, count);
            }
            rank(count);
            report(start, count, nearest, second, ids);
            for (int at = 0; at < count; at++) {
                if (next[at] >= sure
                        && !search.isSure(next[at], x.offsets[1][at], y.offsets[1][at], solid ? z.offsets[1][at] : 0)) {
                    int place = start + at;
                    CellularNoise.Cell cell = search.find(a[place], b[place], c[place], solid);
                    nearest[place] = cell.nearest();
                    second[place] = cell.second();
                    ids[place] = cell.id();
                }
            }
        }
    }

    private void rank(int count) {
        Arrays.fill(best, Integer.MAX_VALUE);
        Arrays.fill(next, Integer.MAX_VALUE);
        for (int k = solid ? 0 : 1; k < (solid ? 3 : 2); k++) {
            for (int j = 0; j < 3; j++) {
                if (solid) {
                    multiply(y.hashes[j], z.hashes[k], row, count);
                }
                for (int i = 0; i < 3; i++) {
                    int number = CellSearch.number(i - 1, j - 1, k - 1);
                    if (solid) {
                        solidKeys(x.hashes[i], row, x.offsets[i], y.offsets[j], z.offsets[k], number, count);
                    } else {
                        flatKeys(x.hashes[i], y.hashes[j], x.offsets[i], y.offsets[j], number, count);
                    }
                    keepLeast(keys, best, next, count);
                }
            }
        }
    }

    private void report(int start, int count, double[] nearest, double[] second, int[] ids) {
        for (int at = 0; at < count; at++) {
            int key = best[at];
            int hash = x.hashes[1 + CellSearch.step(key, 0)][at] * y.hashes[1 + CellSearch.step(key, 1)][at];
            ids[start + at] = CellSearch.id(solid ? hash * z.hashes[1 + CellSearch.step(key, 2)][at] : hash);
            nearest[start + at] = search.distance(key);
            second[start + at] = search.distance(next[at]);
        }
    }

    private void flatKeys(int[] columns, int[] rows, int[] dx, int[] dy, int number, int count) {
        int[] out = keys;
        int shift = search.shift;
        for (int at = 0; at < count; at++) {
            out[at] = CellSearch.key(CellSearch.flatSquare(columns[at] * rows[at], shift, dx[at], dy[at]), number);
        }
    }

    private void solidKeys(int[] columns, int[] rows, int[] dx, int[] dy, int[] dz, int number, int count) {
        int[] out = keys;
        int shift = search.shift;
        for (int at = 0; at < count; at++) {
            int hash = columns[at] * rows[at];
            out[at] = CellSearch.key(
                    CellSearch.flatSquare(hash, shift, dx[at], dy[at]) + CellSearch.depthSquare(hash, shift, dz[at]),
                    number);
        }
    }

    private static void keepLeast(int[] keys, int[] best, int[] next, int count) {
        for (int at = 0; at < count; at++) {
            int key = keys[at];
            int least = best[at];
            int lead = negativePart(least - key);
            int loser = least - lead;
            best[at] = key + lead;
            next[at] = loser + negativePart(next[at] - loser);
        }
    }

    private static int negativePart(int number) {
        return number & (number >> 31);
    }

    private static void add(int[] from, int amount, int[] to, int count) {
        for (int at = 0; at < count; at++) {
            to[at] = from[at] + amount;
        }
    }

    private static void multiply(int[] a, int[] b, int[] to, int count) {
        for (int at = 0; at < count; at++) {
            to[at] = a[at] * b[at];
        }
    }

    private static void wrap(int[] cells, int period, int count) {
        for (int at = 0; at < count; at++) {
            cells[at] = CellAxis.wrap(cells[at], period);
        }
    }

    private static void scramble(int[] cells, int seed, int count) {
        for (int at = 0; at < count; at++) {
            cells[at] = CellAxis.scramble(cells[at] + seed);
        }
    }
}
