package dev.pcg.game.sim;

import java.util.List;

/** What kind of thing a figure is, to those who draw it. Replays store them by position, so new ones go last. */
public enum Look {
    PLAYER,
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
    DOOR,
    /** Its variant is its colour's position. */
    KEY,
    /** Its variant is the position of its {@link dev.pcg.game.content.Supply}. */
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
    EXIT,
    /** A gap where a body of a system was absorbed. Its variant is the body's id. */
    ABSORBED,
    /** A campaign's base. */
    BASE,
    /** One of its slots. Its variant is the position of the module there. */
    SLOT,
    /** Something in orbit. Its variant is the position of its kind, and it glows if it holds a part. */
    BODY,
    /** A body that is beyond the sensors. */
    BLIP,
    /** The shape of another figure's orbit. */
    PATH,
    /** A place on a planned course. */
    WAYPOINT,
    RAIDER;

    public static final int ROLE_STEP = 8;

    public static final List<Look> ALL = List.of(values());
}
