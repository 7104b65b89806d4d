package dev.pcg.game.mode.raid.rules.symbol;

import dev.pcg.game.engine.sim.Look;

/** The kinds of figure that a raid adds. */
public enum RaidLook implements Look {
    /**
     * An enemy, boss or reactor. Its model is its kind's place in the data, its scale its radius, and its variant a {@link
     * FoeState}. It glows 0 while it sleeps, and fully when it is about to attack.
     */
    FOE,
    /** The same for a part that can be shot off, whose model is the position of the part's kind. */
    PART,
    /** Where an enemy is about to appear. It glows more as that comes nearer. */
    WARP,
    HOSTILE_MISSILE,
    MISSILE,
    OWN_MINE,
    FLARE,
    /** Its variant is its colour's position. */
    KEY,
    /** Its variant is the position of its {@link dev.pcg.game.combat.Supply}. */
    PICKUP,
    /** Its model is the position of its slot, and its variant its rarity's colour. */
    ITEM,
    /** Its variant is 1 for the rich one of a vault or a cache. */
    CHEST,
    /** It glows once it is set off. */
    MINE,
    /** Its scale is half its width. It glows a little as a warning, and fully while it burns. */
    GATE,
    /** It points up from its vent, its scale is the jet's length, and it glows as a gate does. */
    GEYSER,
    /** It glows while it shakes and falls, as does a rock. */
    ICICLE,
    ROCK,
    /** One light of the trail that shows the way. Its variant counts from the nearest. */
    GUIDE,
    /** Only in replays of the first release, where it glows while it is shielded. */
    REACTOR,
    /** It glows once it is open. */
    EXIT
}
