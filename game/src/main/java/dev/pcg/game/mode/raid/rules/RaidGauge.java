package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.engine.sim.Gauge;

/** The gauges that a raid adds. */
public enum RaidGauge implements Gauge {
    /** The position of a raid's task; 0 in other modes. */
    TASK,
    /** In points, as is armour. */
    HULL,
    ARMOUR,
    /** In percent, as are boost and energy. */
    SHIELD,
    BOOST,
    ENERGY,
    /** The position of the chosen weapon. */
    WEAPON,
    /** A bit for each weapon that is fitted. */
    WEAPONS,
    /** Rounds left, or -1 for a weapon that takes none. */
    AMMUNITION,
    SUPPLY_CHARGES,
    /** Percent left of the boss or reactor that is being fought. */
    TARGET_HEALTH
}
