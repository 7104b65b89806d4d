package dev.pcg.game.engine.sim;

/** The events that every mode has. */
public enum CoreEvent implements EventKind {
    LEVEL_CLEARED,
    WALL_BUMPED,
    ENEMY_DESTROYED,
    PLAYER_DESTROYED,
    SECRET_FOUND
}
