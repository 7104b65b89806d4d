package dev.pcg.game.combat;

import dev.pcg.game.engine.sim.Look;

/** The kinds of figure that the modes that fight share. */
public enum CombatLook implements Look {
    /** Its variant is its rank, plus {@link #ROLE_STEP} for each step along the roles. */
    ENEMY,
    CRYSTAL,
    /** Its variant is which of its crystal's shards it is. */
    SHARD,
    PLAYER_BULLET,
    /** Its variant is the rank of whoever fired it. */
    ENEMY_BULLET,
    PLASMA,
    ROCKET,
    /** Its variant is which of the level's doors it is, and its scale how far it is open. */
    DOOR;

    public static final int ROLE_STEP = 8;
}
