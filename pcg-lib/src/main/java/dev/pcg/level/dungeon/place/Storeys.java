package dev.pcg.level.dungeon.place;

import java.util.function.IntUnaryOperator;

/**
 * The floors of a level.
 *
 * @param floorOf the floor of each room
 * @param flight how many tiles long stairs are
 */
public record Storeys(int count, IntUnaryOperator floorOf, int flight) {
    /** Tiles of level corridor before and after a flight. */
    static final int LANDING = 1;

    /** How much longer a corridor is for climbing some floors, up or down. */
    int climb(int floors) {
        return Math.abs(floors) * (LANDING + flight) + Math.min(1, Math.abs(floors)) * LANDING;
    }
}
