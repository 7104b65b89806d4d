package dev.pcg.level.dungeon.stamp;

/**
 * How doors and corridors meet rooms. Widths are in tiles.
 *
 * @param centred whether a room that does not say otherwise has its doors in the middle of its sides
 */
public record DoorRules(int doorWidth, int corridorWidth, boolean centred) {
    public DoorRules anywhere() {
        return new DoorRules(doorWidth, corridorWidth, false);
    }
}
