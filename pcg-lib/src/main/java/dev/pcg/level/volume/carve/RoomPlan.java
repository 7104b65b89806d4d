package dev.pcg.level.volume.carve;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import java.util.ArrayList;
import java.util.Iterator;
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

    /** Gives the rooms that were placed for pins what else those ask for. The pins are in the order of their rooms. */
    public static List<RoomPlan> withPins(List<RoomPlan> rooms, List<PinnedRoom> pins) {
        Iterator<PinnedRoom> remaining = pins.iterator();
        List<RoomPlan> all = new ArrayList<>();
        for (RoomPlan room : rooms) {
            boolean isPinned = room.role != null && !room.role.equals(Room.ENTRANCE) && !room.role.equals(Room.EXIT);
            all.add(isPinned ? room.with(remaining.next()) : room);
        }
        return all;
    }

    private RoomPlan with(PinnedRoom pin) {
        return new RoomPlan(block, solids, kind, role, zone, doorways, holdsKey, name, pin.safe(), pin.properties());
    }

    public String finalRole() {
        return role != null ? role : Room.usualRole(holdsKey, doorways);
    }
}
