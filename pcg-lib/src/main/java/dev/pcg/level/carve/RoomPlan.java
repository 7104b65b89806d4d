package dev.pcg.level.carve;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room as its generator leaves it, in lattice cells.
 *
 * @param role the role that it was placed for, or null to have one from its contents and doorways
 * @param name its id in the plan, or null
 * @param safe whether it is to have nothing hostile; the entrance is safe whatever this says
 */
public record RoomPlan(
        Block block,
        List<Block> solids,
        RoomKind kind,
        @Nullable String role,
        int zone,
        int doorways,
        boolean holdsKey,
        @Nullable String name,
        boolean safe,
        CustomProperties properties) {
    public RoomPlan {
        safe |= Room.ENTRANCE.equals(role);
    }

    /** A room with nothing of a designer's. */
    public RoomPlan(
            Block block,
            List<Block> solids,
            RoomKind kind,
            @Nullable String role,
            int zone,
            int doorways,
            boolean holdsKey) {
        this(block, solids, kind, role, zone, doorways, holdsKey, null, false, CustomProperties.NONE);
    }

    public String finalRole() {
        return role != null ? role : Room.usualRole(holdsKey, doorways);
    }
}
