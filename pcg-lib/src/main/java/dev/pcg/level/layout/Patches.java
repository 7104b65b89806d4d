package dev.pcg.level.layout;

import dev.pcg.internal.IntList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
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
    private static final long EACH_BYTE = 0x0101010101010101L;

    // A run's traits, as bits.
    private static final int WIDE = 1;
    private static final int OPEN_TO_NORTH = 2;
    private static final int OPEN_TO_SOUTH = 4;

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
        byte[] traits = joinRuns();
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
                patch.isWide |= (traits[run] & WIDE) != 0;
                tiles.wallIn(
                        y * tiles.width + starts.get(run),
                        y * tiles.width + ends.get(run),
                        (traits[run] & OPEN_TO_NORTH) == 0,
                        (traits[run] & OPEN_TO_SOUTH) == 0);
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
        // A binary search whose steps depend on no branch, as tiles are asked about at random.
        for (int left = firstRunOfRow[y + 1] - low; left > 1; left -= left >> 1) {
            low += (starts.get(low + (left >> 1)) - x - 1) >> 31 & left >> 1;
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

    /** Takes 64 tiles at a time, as bits, so that it stops only where a run starts or ends. */
    private BitSet findRuns() {
        BitSet corridorRuns = new BitSet();
        ByteBuffer types = ByteBuffer.wrap(tiles.types).order(ByteOrder.LITTLE_ENDIAN);
        long lastGround = 0;
        for (int first = 0; first < tiles.types.length; first += Long.SIZE) {
            long open = 0;
            long beyondFloor = 0;
            long doors = 0;
            for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
                long eight = types.getLong(first + i);
                open |= atLeast(TileGrid.FLOOR, eight) << i;
                beyondFloor |= atLeast(TileGrid.CORRIDOR, eight) << i;
                doors |= atLeast(TileGrid.DOOR, eight) << i;
            }
            long ground = open & ~doors;
            long afterGround = ground << 1 | lastGround >>> 63;
            lastGround = ground;
            long runStarts = ground & ~afterGround;
            long corridor = beyondFloor & ground;
            for (long left = corridor & ~(corridor << 1); left != 0; left &= left - 1) {
                corridorRuns.set(starts.size() - 1 + Long.bitCount(runStarts & (left ^ (left - 1))));
            }
            list(runStarts, first, starts);
            list(afterGround & ~ground, first, ends);
            list(doors, first, doorTiles);
        }
        sortIntoRows();
        return corridorRuns;
    }

    /** A bit for each of eight types, which are below 8: whether it is at least some type. */
    private static long atLeast(byte type, long eight) {
        long flags = (eight + (8 - type) * EACH_BYTE) >>> 3 & EACH_BYTE;
        // The product gathers the low bit of each byte in the top one.
        return (flags * 0x0102040810204080L) >>> 56;
    }

    private static void list(long bits, int first, IntList list) {
        for (long left = bits; left != 0; left &= left - 1) {
            list.add(first + Long.numberOfTrailingZeros(left));
        }
    }

    /** Turns the starts and ends from numbers of tiles into columns. */
    private void sortIntoRows() {
        for (int y = 0, run = 0; y < tiles.rows; y++) {
            int row = y * tiles.width;
            for (; run < starts.size() && starts.get(run) < row + tiles.width; run++) {
                starts.set(run, starts.get(run) - row);
                ends.set(run, ends.get(run) - row);
            }
            firstRunOfRow[y + 1] = run;
        }
    }

    /** Union-find over the runs, in which each points to an earlier run of its patch. Returns their traits. */
    private byte[] joinRuns() {
        byte[] traits = new byte[patchOfRun.length];
        for (int run = 0; run < patchOfRun.length; run++) {
            patchOfRun[run] = run;
        }
        for (int y = 1; y < tiles.rows; y++) {
            int above = firstRunOfRow[y - 1];
            int run = firstRunOfRow[y];
            while (above < firstRunOfRow[y] && run < firstRunOfRow[y + 1]) {
                int shared = Math.min(ends.get(above), ends.get(run)) - Math.max(starts.get(above), starts.get(run));
                if (shared > 0) {
                    join(above, run);
                    traits[run] |= (byte) (Math.min(shared - 1, WIDE) | OPEN_TO_NORTH * isWhole(run, shared));
                    traits[above] |= (byte) (OPEN_TO_SOUTH * isWhole(above, shared));
                }
                int aboveEndsFirst = (ends.get(above) - ends.get(run)) >>> 31;
                above += aboveEndsFirst;
                run += 1 - aboveEndsFirst;
            }
        }
        return traits;
    }

    /** 1 if so many tiles are all of a run, and 0 if they are fewer. */
    private int isWhole(int run, int count) {
        return (ends.get(run) - starts.get(run) - count - 1) >>> 31;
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
