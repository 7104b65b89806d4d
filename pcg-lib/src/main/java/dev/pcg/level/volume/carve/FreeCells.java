package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import dev.pcg.random.Rng;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** Hands out the open cells of a room at random, each once. */
public final class FreeCells {
    private static final int TRIES_FOR_A_WALL = 8;

    private final Block room;
    private final Rng rng;
    private final int volume;
    private final BitSet solid = new BitSet(0);
    private final BitSet taken;
    private int count;

    public FreeCells(Block room, List<Block> solids, List<Cell> reserved, Rng rng) {
        this.room = room;
        this.rng = rng;
        volume = room.volume();
        taken = new BitSet(volume);
        solids.forEach(block -> block.forEachRowIn(room, solid::set));
        taken.or(solid);
        for (Cell cell : reserved) {
            if (room.contains(cell)) {
                taken.set(room.indexOf(cell.x(), cell.y(), cell.z()));
            }
        }
        count = volume - taken.cardinality();
    }

    public int count() {
        return count;
    }

    public Cell take() {
        return take(any());
    }

    /** A cell with a wall on the given side or, if those are hard to find, any cell. */
    public Cell takeAgainst(Side side) {
        int stride = room.stride(side.axis());
        int length = room.size(side.axis());
        int step = side.sign() * stride;
        for (int i = 0; i < TRIES_FOR_A_WALL; i++) {
            int index = any();
            int place = index / stride % length;
            for (int left = side.sign() > 0 ? length - 1 - place : place;
                    left > 0 && !solid.get(index + step);
                    left--) {
                index += step;
            }
            if (!taken.get(index)) {
                return take(index);
            }
        }
        return take();
    }

    private int any() {
        int index = taken.nextClearBit(rng.below(volume));
        return Objects.checkIndex(index < volume ? index : taken.nextClearBit(0), volume);
    }

    private Cell take(int index) {
        taken.set(index);
        count--;
        return room.cell(index);
    }
}
