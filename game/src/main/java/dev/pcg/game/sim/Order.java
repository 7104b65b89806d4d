package dev.pcg.game.sim;

import java.util.List;

/** A choice made in a raid or a campaign, with a value that says what it is about. Replays store them by position. */
public enum Order {
    NONE,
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
    LEAVE,
    /** Lets a tick pass with the orbits standing still. This and those that follow are a campaign's, as is a repair. */
    HOLD,
    /** The id of a body or of the hole, or 0 for none. */
    TARGET,
    /** Has the flight computer draft a burn for the target. */
    PLAN_INTERCEPT,
    /** The ticks to wait before it; the burn itself is in {@link Channel#PROGRADE} and {@link Channel#RADIAL}. */
    DRAFT_BURN,
    /** The position of what to do at the target. */
    SET_ARRIVAL,
    COMMIT_PLAN,
    CANCEL_PLAN,
    /** A slot times {@link #MODULE_STEP}, plus the position of a module. */
    BUILD,
    /** A slot. */
    DEMOLISH,
    /** Turns mass into scrap for the ship. */
    REFINE,
    /** Raids the site that the base is moored to. */
    FLY_IN;

    public static final List<Order> ALL = List.of(values());
    public static final int AFFIX_STEP = 16;
    public static final int MODULE_STEP = 16;

    public boolean pausesTheWorld() {
        return compareTo(EQUIP) >= 0;
    }
}
