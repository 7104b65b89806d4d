package dev.pcg.level.layout;

/** What fills a tile of a {@link Layout}. */
public enum TileType {
    /** Solid, and beside no floor. */
    ROCK,
    WALL,
    /** A hole in a room's floor, with a railing round it, that looks down into the room below. */
    WELL,
    /** The floor of a room. */
    FLOOR,
    /** The floor between the two doors of a link. */
    CORRIDOR,
    /** Stairs, on the floor at which they start. */
    STAIRS_UP,
    /** The same stairs, on the floor above. */
    STAIRS_DOWN,
    DOOR;

    /** Whether one can walk on it. */
    public boolean isOpen() {
        return ordinal() >= FLOOR.ordinal();
    }

    public boolean isStairs() {
        return this == STAIRS_UP || this == STAIRS_DOWN;
    }
}
