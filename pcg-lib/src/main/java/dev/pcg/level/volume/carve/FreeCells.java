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
    private final BitSet solid = new BitSet();
    private final BitSet taken = new BitSet();

    public FreeCells(Block room, List<Block> solids, List<Cell> reserved, Rng rng) {
        this.room = room;
        this.rng = rng;
        solids.forEach(block -> block.forEachRowIn(room, solid::set));
        taken.or(solid);
        reserved.forEach(cell -> Block.of(cell).forEachRowIn(room, taken::set));
    }

    public int count() {
        return room.volume() - taken.cardinality();
    }

    public Cell take() {
        return take(any());
    }

    /** A cell with a wall on the given side or, if those are hard to find, any cell. */
    public Cell takeAgainst(Side side) {
        for (int i = 0; i < TRIES_FOR_A_WALL; i++) {
            Cell cell = any();
            for (Cell next = cell.step(side);
                    room.contains(next) && !solid.get(indexOf(next));
                    next = next.step(side)) {
                cell = next;
            }
            if (!taken.get(indexOf(cell))) {
                return take(cell);
            }
        }
        return take();
    }

    private Cell any() {
        int index = taken.nextClearBit(rng.below(room.volume()));
        return room.cell(Objects.checkIndex(index < room.volume() ? index : taken.nextClearBit(0), room.volume()));
    }

    private Cell take(Cell cell) {
        taken.set(indexOf(cell));
        return cell;
    }

    private int indexOf(Cell cell) {
        return room.indexOf(cell.x(), cell.y(), cell.z());
    }
}
