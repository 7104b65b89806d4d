package dev.pcg.game.mode.raid.rules.symbol;

import dev.pcg.game.engine.sim.Order;

/** The orders that a raid adds. Those with two things to name take {@link #pair} of them. */
public enum RaidOrder implements Order {
    /** The position of a weapon's slot. */
    CHOOSE_WEAPON,
    /** The position of what the second trigger is to fire. */
    CHOOSE_SECONDARY,
    USE_SUPPLY,
    /** Shows the way, or stops showing it. */
    GUIDE,
    /**
     * The place of an item in the hold. For a gun that finds every mount taken, it is paired with the position of the gun
     * to give up, plus 1; without that it is the chosen one. The world stands still for this and all that follow.
     */
    EQUIP,
    SALVAGE,
    /** The position of a ship. It works only before the first tick of a run. */
    CHOOSE_SHIP,
    /** The position of an upgrade. This and those that follow work only at the dock. */
    UPGRADE,
    REPAIR,
    /** The place of an item in the shop. */
    BUY,
    /** The index of an affix, paired with the position of its item's slot. */
    REROLL,
    /** The position of a slot, as it is for the next. */
    ADD_AFFIX,
    RAISE_RARITY,
    /** The place of an item in the hold, which merges with the one that is fitted in its slot. */
    MERGE,
    /** The position of a site among those on offer. */
    LAUNCH,
    /** Ends a raid that has been won. */
    RETIRE,
    /** Gives up a raid that was flown from another mode. */
    LEAVE;

    private static final int PAIR_STEP = 256;

    public static int pair(int first, int second) {
        return first + PAIR_STEP * second;
    }

    public static int first(int pair) {
        return pair % PAIR_STEP;
    }

    public static int second(int pair) {
        return pair / PAIR_STEP;
    }

    @Override
    public boolean pausesTheWorld() {
        return compareTo(EQUIP) >= 0;
    }
}
