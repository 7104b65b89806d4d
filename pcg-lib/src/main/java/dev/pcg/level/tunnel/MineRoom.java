package dev.pcg.level.tunnel;

import dev.pcg.level.KeyColour;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Locks;
import org.jspecify.annotations.Nullable;

/**
 * A placed room. The rooms form a tree from the entrance, and each comes after its parent.
 *
 * @param role the role that it was placed for, or null for an ordinary room
 * @param detour how many rooms it lies off the main way
 */
record MineRoom(
        int id,
        RoomShape shape,
        @Nullable MineRoom parent,
        @Nullable String role,
        int zone,
        int depth,
        int detour) {
    Block block() {
        return shape.block();
    }

    /** The exit and pinned rooms take no branches or loops, which could lead round a boss. */
    boolean isSealed() {
        return role != null && id != 0;
    }

    /** The key to the way in from its parent. */
    @Nullable
    KeyColour lock() {
        return parent == null || parent.zone == zone ? null : Locks.COLOURS.get(parent.zone);
    }
}
