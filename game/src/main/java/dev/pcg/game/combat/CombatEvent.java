package dev.pcg.game.combat;

import dev.pcg.game.engine.sim.EventKind;

/** The events that the modes that fight share. */
public enum CombatEvent implements EventKind {
    SHOT_FIRED,
    ENEMY_FIRED,
    /** The direction is the wall's normal, and the value is the bullet's rank, or 0 for the player's. */
    WALL_HIT,
    ENEMY_WOKE,
    /** The value is the enemy's id. */
    ENEMY_HIT,
    /** The direction is where the bullet came from. */
    PLAYER_HIT,
    /** The value is its colour. */
    CRYSTAL_SHATTERED,
    BLUE_SHARD_COLLECTED,
    RED_SHARD_COLLECTED,
    /** The value is the weapon's position, as it is for a tracer. */
    WEAPON_FIRED,
    /** From the position, along the whole of the direction. */
    TRACER,
    WEAPON_EMPTY,
    /** The value is its radius. */
    BLAST
}
