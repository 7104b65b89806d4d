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
        Cell start = doorway(0);
        int[] low = {start.x(), start.y(), start.z()};
        int[] high = low.clone();
        for (int i = 2; i < cells.size() - 1; i++) {
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], cells.get(i).get(axis));
                high[axis] = Math.max(high[axis], cells.get(i).get(axis));
            }
        }
        return new Block(low[0], low[1], low[2], high[0] + 1, high[1] + 1, high[2] + 1);
    }
}
