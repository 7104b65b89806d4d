package dev.pcg.game.mode.raid.rules.symbol;

/** What the model of a door's figure says of it, by position. A secret one glows while a flare lights it. */
public enum DoorState {
    PLAIN,
    /** It has not been found, and passes for a wall. */
    SECRET,
    /** It opens only from its other side. */
    BARRED,
    /** Shut until a fight is over. */
    SEALED
}
