package dev.pcg.game.engine.sim;

/** The gauges that every mode has. */
public enum CoreGauge implements Gauge {
    LEVEL,
    SCORE,
    CHEATED,
    /** The position of the run's {@link Outcome}. */
    OUTCOME,
    /** In percent. */
    HEALTH,
    /** The id of the figure to head for. */
    OBJECTIVE,
    SECONDS_LEFT,
    POINTS,
    /** The id of a derelict that is near enough to board. */
    BOARDABLE
}
