package dev.pcg.level.layout;

/** What fills a tile of a {@link Layout}. */
public enum TileType {
    /** Solid, and beside no floor. */
    ROCK,
    WALL,
    /** The floor of a room. */
    FLOOR,
    /** The floor between the two doors of a link. */
    CORRIDOR,
    DOOR;

    public boolean isOpen() {
        return this != ROCK && this != WALL;
    }
}
