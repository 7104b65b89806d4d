package dev.pcg.game.mode.raid.rules.symbol;

import dev.pcg.game.engine.sim.EventKind;

/** The events that a raid adds. Where the value is a kind of enemy, it is that kind's place in the data. */
public enum RaidEvent implements EventKind {
    DOOR_OPENED,
    DOOR_CLOSED,
    /** The value is the key's position, as it is for taking one; or -1 for a door that is barred or sealed. */
    DOOR_REFUSED,
    /** A lock opens for the first time. */
    DOOR_UNLOCKED,
    SHORTCUT_OPENED,
    KEY_TAKEN,
    /** The value is the supply's position. */
    PICKED_UP,
    /** The value is its rarity's colour. */
    ITEM_FOUND,
    ITEM_EQUIPPED,
    CHEST_OPENED,
    SUPPLY_USED,
    /** Scrap was spent at the dock, as it is for crafting. */
    BOUGHT,
    CRAFTED,
    /** The value is the ship's position. */
    SHIP_UNLOCKED,

    MISSILE_FIRED,
    MINE_LAID,
    FLARE_FIRED,
    /** The direction is the wall's normal. */
    RICOCHET,
    /** Chain lightning, from the position along the whole of the direction. */
    ARC,
    /** A shot met a shield. The direction is its normal. */
    SHOT_BLOCKED,
    /** The player's shield has run out. */
    SHIELD_BROKEN,

    /** The value is the kind of enemy, as it is for the next six. */
    FOE_WOKE,
    FOE_FIRED,
    FOE_DASHED,
    FOE_STUNNED,
    FOE_REVEALED,
    FOE_HATCHED,
    FOE_DESTROYED,
    /** Where a rail will strike, along the whole of the direction. The value is 1 once it has stopped following. */
    AIM,
    /** Along the whole of the direction, as is the next. */
    RAIL,
    HEAL_BEAM,
    /** The value is the scrap, as it is for the next. */
    STOLEN,
    RECOVERED,
    /** The value is the position of the part's kind, as it is for the next. */
    PART_DESTROYED,
    BOSS_PART_DESTROYED,
    /** The value is the new phase, from 0. A reactor has phases too. */
    BOSS_PHASE,
    BOSS_DESTROYED,

    MINE_ARMED,
    /** An icicle or a rock starts to shake. The value is the hazard's position, as it is for the next two. */
    HAZARD_LOOSENED,
    HAZARD_SHATTERED,
    /** A geyser erupts, or a gate starts to burn. */
    HAZARD_FLARED,
    LOCKDOWN,
    LOCKDOWN_LIFTED,
    /** An enemy is about to appear there. */
    WARP_IN,
    GUIDE_SHOWN,

    REACTOR_DESTROYED,
    /** Once a second; the value is the seconds left. */
    COUNTDOWN,
    /** The value is how hard it shakes, from 1 to 10. */
    QUAKE,
    FLY_OUT,
    /** In the ending, as is the next. */
    CITADEL_SHAKEN,
    CITADEL_BURST,

    RAID_ENTERED,
    /** The value is the position of how it ended. */
    RAID_LEFT
}
