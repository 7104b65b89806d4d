package dev.pcg.level.grid.maze;

import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A room's place on the grid.
 *
 * @param role the role that it was placed for, or null for an ordinary room
 * @param door the cell with its doorway; in the entrance, the cell from which the maze grows
 */
public record Plot(Block block, @Nullable String role, Cell door, Side doorSide) {
    /** The exit and pinned rooms keep their one doorway. */
    boolean isSealed() {
        return role != null && !role.equals(Room.ENTRANCE);
    }
}
