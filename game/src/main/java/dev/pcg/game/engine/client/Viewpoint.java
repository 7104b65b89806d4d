package dev.pcg.game.engine.client;

/** Where the camera is. */
public enum Viewpoint {
    COCKPIT,
    CHASE,
    FREE,
    MAP
}
