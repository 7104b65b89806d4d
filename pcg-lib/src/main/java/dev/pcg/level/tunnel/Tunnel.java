package dev.pcg.level.tunnel;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dug tunnel. Its first and last cells lie inside its rooms, and the cells next to those hold its doors.
 *
 * @param key the lock on the door at its start
 */
record Tunnel(MineRoom from, MineRoom to, @Nullable KeyColour key, List<Cell> cells) {
    /** Its cells up to this index lie before its lock. */
    static final int LAST_BEFORE_LOCK = 1;

    /** The cell inside the room at the start, 0, or at the end, 1. */
    Cell mouth(int end) {
        return cells.get(end == 0 ? 0 : cells.size() - 1);
    }

    Cell doorway(int end) {
        return cells.get(end == 0 ? 1 : cells.size() - 2);
    }

    MineRoom room(int end) {
        return end == 0 ? from : to;
    }

    /** The side of the doorway that its room is on. */
    Side roomSide(int end) {
        return doorway(end).sideToward(mouth(end));
    }

    /** The cells between its rooms. */
    List<Cell> bore() {
        return cells.subList(1, cells.size() - 1);
    }

    Block extent() {
        Block extent = Block.of(doorway(0));
        for (Cell cell : bore()) {
            extent = extent.contains(cell) ? extent : extent.union(Block.of(cell));
        }
        return extent;
    }
}
