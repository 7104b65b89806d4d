package dev.pcg.game.mode.raid.rules.symbol;

import dev.pcg.game.engine.sim.Gauge;

/** The gauges that a raid adds. */
public enum RaidGauge implements Gauge {
    /** The position of a raid's task; 0 in other modes, and at the dock. */
    TASK,
    /** The position of the colour of the key to find, plus 1; 0 if none is wanted. */
    WANTED_KEY,
    /** The biome's position. */
    BIOME,
    /** 1 at the dock. */
    DOCKED,
    /** In points, as is armour. */
    HULL,
    ARMOUR,
    /** In percent, as are boost, energy and a weapon's charge. */
    SHIELD,
    BOOST,
    ENERGY,
    CHARGE,
    /** The position of the chosen weapon. */
    WEAPON,
    /** A bit for each weapon that is fitted. */
    WEAPONS,
    /** Rounds left, or -1 for a weapon that takes none. */
    AMMUNITION,
    /** The position of what the second trigger fires, and how many are left, or -1 for flares. */
    SECONDARY,
    SECONDARY_ROUNDS,
    SUPPLY_CHARGES,
    /** The id of the boss or reactor that is being fought, and the percent left of it. */
    TARGET,
    TARGET_HEALTH,
    /** How many missiles are chasing the ship. */
    INCOMING,
    /** 1 while a missile would find something to chase. */
    LOCKED_ON,
    /** The position of the cause of the last damage, and so in the end of death. */
    KILLED_BY,
    /** The tick of the scene that ends a raid that is won; 0 at any other time. */
    ENDING
}
