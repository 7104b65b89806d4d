package dev.pcg.game.engine.sim;

/** The orders that every mode has. */
public enum CoreOrder implements Order {
    NONE
}
