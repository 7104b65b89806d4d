package dev.pcg.game.engine.sim;

/** How a run ended. Replays store them by position. */
public enum Outcome {
    /** It has not ended, or was left before it did. */
    STOPPED,
    /** It cleared as many levels as were asked for. */
    CLEARED,
    WON,
    LOST
}
