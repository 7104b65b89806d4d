package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.engine.sim.EventKind;

/** The events that a raid adds. */
public enum RaidEvent implements EventKind {
    DOOR_OPENED,
    DOOR_CLOSED,
    /** The value is the key's position, as it is for taking one. */
    DOOR_REFUSED,
    KEY_TAKEN,
    PICKED_UP,
    /** The value is its rarity's colour. */
    ITEM_FOUND,
    ITEM_EQUIPPED,
    CHEST_OPENED,
    SUPPLY_USED,
    MINE_ARMED,
    REACTOR_DESTROYED,
    COUNTDOWN,
    /** A lock opens for the first time. */
    DOOR_UNLOCKED,
    RAID_ENTERED,
    /** The value is the position of how it ended. */
    RAID_LEFT
}
