package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.engine.sim.Look;

/** The kinds of figure that a raid adds. */
public enum RaidLook implements Look {
    /** Its variant is its colour's position. */
    KEY,
    /** Its variant is the position of its {@link dev.pcg.game.combat.Supply}. */
    PICKUP,
    /** Its model is the position of its slot, and its variant its rarity's colour. */
    ITEM,
    CHEST,
    /** It glows once it is set off. */
    MINE,
    /** Its scale is half its width. It glows a little as a warning, and fully while it burns. */
    GATE,
    /** It glows while it is shielded. */
    REACTOR,
    /** It glows once it is open. */
    EXIT
}
