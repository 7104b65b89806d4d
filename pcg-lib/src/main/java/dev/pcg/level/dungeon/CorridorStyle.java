package dev.pcg.level.dungeon;

/** How the corridors of a dungeon look. */
public enum CorridorStyle {
    /** Straight walls and square corners. */
    BUILT,
    /** Uneven, and wider in places. */
    CAVE,
    /** Like a cave where they lead to one, and otherwise built. */
    MIXED
}
