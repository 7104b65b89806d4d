package dev.pcg.level.layout;

import dev.pcg.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * The connected patches of floor in a grid, numbered in the order of their first tiles. They are kept as runs along
 * the rows, so memory grows with the outlines and not with the rock between them. Finding them also walls them in. Stairs
 * join a patch to one on the floor above.
 */
final class Patches {
    private static final int USUAL_RUNS = 512;

    private final TileGrid tiles;
    private final int[] firstRunOfRow;
    private final IntList starts = new IntList(USUAL_RUNS);
    private final IntList ends = new IntList(USUAL_RUNS);
    private final IntList doorTiles = new IntList();
    private final int[] patchOfRun;
    private final List<Patch> patches = new ArrayList<>();

    /** What is known of one patch. Its box ends before {@code east} and {@code south}. */
    static final class Patch {
        int west = Integer.MAX_VALUE;
        int north;
        int east;
        int south;
        int area;
        /** Whether some of it was drawn as corridor. */
        boolean hasCorridor;
        /** Whether it has a square of four tiles. */
        boolean isWide;

        boolean hasStairs;
    }

    /** No open tile may lie on the grid's edge. */
    Patches(TileGrid tiles, List<Stairs> stairs) {
        this.tiles = tiles;
        firstRunOfRow = new int[tiles.rows + 1];
        BitSet corridorRuns = findRuns();
        patchOfRun = new int[starts.size()];
        BitSet wideRuns = joinRuns();
        for (Stairs flight : stairs) {
            join(
                    runAt(flight.x(), tiles.row(flight.y(), flight.floor())),
                    runAt(flight.x(), tiles.row(flight.y(), flight.floor() + 1)));
        }
        for (int y = 0; y < tiles.rows; y++) {
            for (int run = firstRunOfRow[y]; run < firstRunOfRow[y + 1]; run++) {
                // A run's parent comes before it, and so already has its number.
                boolean isFirst = patchOfRun[run] == run;
                patchOfRun[run] = isFirst ? patches.size() : patchOfRun[patchOfRun[run]];
                if (isFirst) {
                    patches.add(new Patch());
                    patches.get(patchOfRun[run]).north = y;
                }
                Patch patch = patches.get(patchOfRun[run]);
                patch.west = Math.min(patch.west, starts.get(run));
                patch.east = Math.max(patch.east, ends.get(run));
                patch.south = y + 1;
                patch.area += ends.get(run) - starts.get(run);
                patch.hasCorridor |= corridorRuns.get(run);
                patch.isWide |= wideRuns.get(run);
                tiles.wallIn(y * tiles.width + starts.get(run), y * tiles.width + ends.get(run));
            }
        }
        for (Stairs flight : stairs) {
            Patch patch = patches.get(at(flight.x(), tiles.row(flight.y(), flight.floor())));
            patch.hasStairs = true;
            patch.hasCorridor = true;
        }
    }

    int count() {
        return patches.size();
    }

    Patch get(int patch) {
        return patches.get(patch);
    }

    /** The index of each door tile, in rising order. */
    IntList doorTiles() {
        return doorTiles;
    }

    /** The patch of a tile that is floor, corridor or stairs. */
    int at(int x, int row) {
        return patchOfRun[runAt(x, row)];
    }

    private int runAt(int x, int y) {
        int low = firstRunOfRow[y];
        int high = firstRunOfRow[y + 1] - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends.get(middle) <= x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The tile of a patch that is nearest to the middle of its box. */
    Vector2ic middleOf(int patch) {
        Patch box = patches.get(patch);
        int middleX = (box.west + box.east - 1) / 2;
        int middleY = (box.north + box.south - 1) / 2;
        Vector2i best = new Vector2i();
        int least = Integer.MAX_VALUE;
        for (int y = box.north; y < box.south; y++) {
            for (int run = firstRunOfRow[y]; run < firstRunOfRow[y + 1]; run++) {
                int x = Math.max(starts.get(run), Math.min(ends.get(run) - 1, middleX));
                int distance = Math.abs(x - middleX) + Math.abs(y - middleY);
                if (patchOfRun[run] == patch && distance < least) {
                    least = distance;
                    best.set(x, y);
                }
            }
        }
        return best;
    }

    /** Of two tiles that meet only at a corner, the northern one ends a run or is a door. */
    boolean hasPinch() {
        for (int y = 0; y < tiles.rows; y++) {
            for (int run = firstRunOfRow[y]; run < firstRunOfRow[y + 1]; run++) {
                if (tiles.isPinch(y * tiles.width + starts.get(run), -1)
                        || tiles.isPinch(y * tiles.width + ends.get(run) - 1, 1)) {
                    return true;
                }
            }
        }
        for (int i = 0; i < doorTiles.size(); i++) {
            if (tiles.isPinch(doorTiles.get(i), -1) || tiles.isPinch(doorTiles.get(i), 1)) {
                return true;
            }
        }
        return false;
    }

    /** Makes every tile of each patch floor or corridor, as the patch is. */
    void settle(IntPredicate isCorridor) {
        for (int y = 0; y < tiles.rows; y++) {
            for (int run = firstRunOfRow[y]; run < firstRunOfRow[y + 1]; run++) {
                byte type = isCorridor.test(patchOfRun[run]) ? TileGrid.CORRIDOR : TileGrid.FLOOR;
                if (type == TileGrid.FLOOR && !patches.get(patchOfRun[run]).hasCorridor) {
                    continue;
                }
                for (int tile = y * tiles.width + starts.get(run); tile < y * tiles.width + ends.get(run); tile++) {
                    tiles.types[tile] = tiles.types[tile] <= TileGrid.CORRIDOR ? type : tiles.types[tile];
                }
            }
        }
    }

    private BitSet findRuns() {
        BitSet corridorRuns = new BitSet();
        byte[] types = tiles.types;
        for (int y = 0; y < tiles.rows; y++) {
            int row = y * tiles.width;
            for (int x = 0; x < tiles.width; x++) {
                if (types[row + x] < TileGrid.FLOOR) {
                    continue;
                }
                if (types[row + x] == TileGrid.DOOR) {
                    doorTiles.add(row + x);
                } else {
                    starts.add(x);
                    int highest = types[row + x];
                    while (types[row + x + 1] >= TileGrid.FLOOR && types[row + x + 1] != TileGrid.DOOR) {
                        highest = Math.max(highest, types[row + ++x]);
                    }
                    if (highest > TileGrid.FLOOR) {
                        corridorRuns.set(ends.size());
                    }
                    ends.add(x + 1);
                }
            }
            firstRunOfRow[y + 1] = starts.size();
        }
        return corridorRuns;
    }

    /** Union-find over the runs, in which each points to an earlier run of its patch. */
    private BitSet joinRuns() {
        BitSet wideRuns = new BitSet();
        Arrays.setAll(patchOfRun, run -> run);
        for (int y = 1; y < tiles.rows; y++) {
            int above = firstRunOfRow[y - 1];
            int run = firstRunOfRow[y];
            while (above < firstRunOfRow[y] && run < firstRunOfRow[y + 1]) {
                int shared = Math.min(ends.get(above), ends.get(run)) - Math.max(starts.get(above), starts.get(run));
                if (shared > 0) {
                    join(above, run);
                }
                if (shared > 1) {
                    wideRuns.set(run);
                }
                if (ends.get(above) < ends.get(run)) {
                    above++;
                } else {
                    run++;
                }
            }
        }
        return wideRuns;
    }

    private void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        patchOfRun[Math.max(first, second)] = Math.min(first, second);
    }

    private int root(int run) {
        int at = run;
        while (patchOfRun[at] != at) {
            patchOfRun[at] = patchOfRun[patchOfRun[at]];
            at = patchOfRun[at];
        }
        return at;
    }
}
