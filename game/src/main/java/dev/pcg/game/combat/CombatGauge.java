package dev.pcg.game.combat;

import dev.pcg.game.engine.sim.Gauge;

/** The gauges that the modes that fight share. */
public enum CombatGauge implements Gauge {
    ENEMIES_LEFT,
    /** Percent of the jump to the next level. */
    JUMP,
    SCRAP,
    /** A bit for each key that is held. */
    KEYS,
    /** For a door that is aimed at: 1 if it would open, or else 2 plus its key's position. */
    DOOR,
    /** Enemies within so many metres show through walls. */
    SENSOR_RANGE
}
