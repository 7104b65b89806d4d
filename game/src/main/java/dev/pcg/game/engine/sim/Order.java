package dev.pcg.game.engine.sim;

/** A choice that a player makes, with a value that says what it is about. */
public interface Order extends Symbol {
    default boolean pausesTheWorld() {
        return false;
    }
}
