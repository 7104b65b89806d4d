package dev.pcg.game.mode.drift.rules;

import dev.pcg.game.engine.sim.Gauge;

/** The gauges that a drift adds. */
public enum DriftGauge implements Gauge {
    /** The chunk of the universe that positions are in. */
    CHUNK_X,
    CHUNK_Y,
    CHUNK_Z,
    /** The id of the body that is held. */
    TETHER,
    /** In metres a second. */
    SPEED,
    /** Percent of the most that the swing can give. */
    SWING,
    /** Percent of a star's full heat. */
    HEAT,
    /** The position of the highest rank reached. */
    RANK
}
