package dev.pcg.game.engine.client;

/** Which monitor to fill, in the order of their numbers: the one that the window is on, then the primary one and on. */
enum MonitorChoice {
    CURRENT,
    FIRST,
    SECOND,
    THIRD,
    FOURTH
}
