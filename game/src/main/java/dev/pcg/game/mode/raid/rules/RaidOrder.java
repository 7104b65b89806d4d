package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.engine.sim.Order;

/** The orders that a raid adds. */
public enum RaidOrder implements Order {
    /** The position of a weapon's slot. */
    CHOOSE_WEAPON,
    USE_SUPPLY,
    /** The place of an item in the hold. The world stands still for this and all that follow. */
    EQUIP,
    SALVAGE,
    /** The position of an upgrade. This and those that follow work only between levels. */
    UPGRADE,
    REPAIR,
    /** The position of a slot times {@link #AFFIX_STEP}, plus the index of an affix of the item in it. */
    REROLL,
    LAUNCH,
    /** Gives up a raid that was flown from another mode. */
    LEAVE;

    public static final int AFFIX_STEP = 16;

    @Override
    public boolean pausesTheWorld() {
        return compareTo(EQUIP) >= 0;
    }
}
