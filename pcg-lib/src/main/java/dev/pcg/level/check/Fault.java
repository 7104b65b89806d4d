package dev.pcg.level.check;

import org.joml.Vector3fc;

/**
 * Something that is wrong with a level.
 *
 * @param message what is wrong and where, fit to show as it is
 * @param point where to look
 * @param room the id of the room at that point, or {@link dev.pcg.level.Room#NONE}
 */
public record Fault(Kind kind, String message, Vector3fc point, int room) {
    public enum Kind {
        /** A triangle with no area, a number that is not finite, or normals that do not suit it. */
        BAD_TRIANGLE,
        /** An edge with one face: a gap, or a T-junction. */
        HOLE,
        /** An edge with more than two faces. */
        NON_MANIFOLD,
        /** Faces that are turned toward the rock. */
        WINDING,
        /** A line that comes nearer to a wall than the level's clearance. */
        SCRAPE,
        /** A route that does not run from the player to the exit. */
        ROUTE_ENDS,
        /** A route that meets a lock before its key, or a door from the side on which it does not open. */
        ROUTE_BARRED,
        /** A door that does not fill its doorway. */
        DOOR_GAP,
        /** Rooms that are joined with no lock between them, where the connections say that there is one. */
        LOCK_BYPASS,
        /** A room that takes more or fewer keys to reach than its zone says. */
        WRONG_ZONE,
        /** A key, room or passage that no player can get to. */
        OUT_OF_REACH,
        /** A one-way door after which the exit may be out of reach. */
        ONE_WAY_TRAP,
        /** Other than one player, one exit and one of each key. */
        SPAWN_COUNT,
        /** A spawn with a radius, facing, key or room that cannot be right. */
        BAD_SPAWN,
        /** A spawn that is in the rock, or cuts into a wall. */
        SPAWN_IN_ROCK,
        SPAWNS_OVERLAP,
        /** An enemy or a trap in a safe room. */
        HOSTILE_IN_SAFE_ROOM
    }

    @Override
    public String toString() {
        return message;
    }
}
