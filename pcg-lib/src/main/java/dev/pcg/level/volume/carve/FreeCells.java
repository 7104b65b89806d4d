package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Objects;

/** Hands out the open cells of a room at random, each once. */
public final class FreeCells {
    private static final int TRIES_FOR_A_WALL = 8;

    private final Block room;
    private final Rng rng;
    private final int volume;
    /** A bit for each cell, like the next. */
    private final long[] solid;

    private final long[] taken;
    private int count;

    public FreeCells(Block room, List<Block> solids, Rng rng) {
        this.room = room;
        this.rng = rng;
        volume = room.volume();
        count = volume;
        taken = new long[volume / Long.SIZE + 1];
        taken[volume / Long.SIZE] = -1L << volume;
        Block.RowAction fill = (start, end) -> {
            for (int index = start; index < end; index++) {
                mark(index);
            }
        };
        for (int i = 0; i < solids.size(); i++) {
            solids.get(i).forEachRowIn(room, fill);
        }
        solid = taken.clone();
    }

    /** Keeps a cell from being handed out. It need not be in the room. */
    public void reserve(Cell cell) {
        if (room.contains(cell)) {
            mark(room.indexOf(cell.x(), cell.y(), cell.z()));
        }
    }

    public int count() {
        return count;
    }

    public Cell take() {
        return room.cell(mark(any()));
    }

    /** A cell with a wall on the given side or, if those are hard to find, any cell. */
    public Cell takeAgainst(Side side) {
        return room.cell(mark(anyAgainst(side)));
    }

    private int anyAgainst(Side side) {
        int stride = room.stride(side.axis());
        int length = room.size(side.axis());
        int step = side.sign() * stride;
        for (int i = 0; i < TRIES_FOR_A_WALL; i++) {
            int index = any();
            int place = index / stride % length;
            for (int left = side.sign() > 0 ? length - 1 - place : place;
                    left > 0 && !has(solid, index + step);
                    left--) {
                index += step;
            }
            if (!has(taken, index)) {
                return index;
            }
        }
        return any();
    }

    /** The first free cell from a random one on, going round from the last to the first. */
    private int any() {
        Objects.checkIndex(0, count);
        int start = rng.below(volume);
        int word = start >> 6;
        long free = ~taken[word] & -1L << start;
        while (free == 0) {
            word = word + 1 == taken.length ? 0 : word + 1;
            free = ~taken[word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(free);
    }

    private int mark(int index) {
        count -= has(taken, index) ? 0 : 1;
        taken[index >> 6] |= 1L << index;
        return index;
    }

    private static boolean has(long[] bits, int index) {
        return (bits[index >> 6] >>> index & 1) != 0;
    }
}
