package dev.pcg.game.engine.sim;

/** The kinds of figure that every mode has. */
public enum CoreLook implements Look {
    PLAYER
}
