package dev.pcg.level;

import dev.pcg.mesh.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room of a level.
 *
 * @param role what it is for: one of the constants here, or a designer's own word
 * @param depth the fewest connections between the entrance and this room
 * @param zone the number of keys that it takes to get here
 * @param obstacles the pillars, ledges and raised floors within its bounds
 * @param name its id in the plan; null in a level that has no plan
 * @param safe whether it has no enemies and no traps, as the entrance never has
 */
public record Room(
        int id,
        String role,
        RoomKind kind,
        Bounds bounds,
        int depth,
        int zone,
        List<Bounds> obstacles,
        @Nullable String name,
        boolean safe,
        CustomProperties properties) {
    public static final String ENTRANCE = "entrance";
    public static final String EXIT = "exit";
    /** Holds a key. */
    public static final String KEY = "key";
    /** Has one doorway. */
    public static final String TREASURE = "treasure";
    /** Has two doorways. */
    public static final String COMBAT = "combat";
    /** Has three doorways or more. */
    public static final String HUB = "hub";

    /** Stands in for a room's id in a passage. */
    public static final int NONE = -1;

    public Room {
        obstacles = List.copyOf(obstacles);
    }

    /** The role of a room that was given none. */
    public static String usualRole(boolean holdsKey, int doorways) {
        return holdsKey ? KEY : doorways == 1 ? TREASURE : doorways == 2 ? COMBAT : HUB;
    }
}
