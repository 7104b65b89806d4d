package dev.pcg.level.carve;

import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room as its generator leaves it, in lattice cells.
 *
 * @param role the role that it was placed for, or null to have one from its contents and doorways
 */
public record RoomPlan(
        Block block,
        List<Block> solids,
        RoomKind kind,
        @Nullable String role,
        int zone,
        int doorways,
        boolean holdsKey) {
    public String finalRole() {
        return role != null ? role : Room.usualRole(holdsKey, doorways);
    }
}
