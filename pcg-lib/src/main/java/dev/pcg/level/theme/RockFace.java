package dev.pcg.level.theme;

/** Where in a cave a prop belongs. */
public enum RockFace {
    FLOOR,
    WALL,
    CEILING,
    /** The floor of a built room, with its back to a wall. */
    HALL
}
