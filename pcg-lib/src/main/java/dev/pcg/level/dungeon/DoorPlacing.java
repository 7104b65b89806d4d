package dev.pcg.level.dungeon;

/** Where a room has its doors, unless its template draws them. */
public enum DoorPlacing {
    ANYWHERE,
    /** In the middle of its sides, as far as four doors suffice. */
    MIDDLE
}
