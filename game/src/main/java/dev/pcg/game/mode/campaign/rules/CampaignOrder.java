package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Order;

/** The orders that a campaign adds. */
public enum CampaignOrder implements Order {
    /** Lets a tick pass with the orbits standing still. */
    HOLD,
    /** The id of a body or of the hole, or 0 for none. */
    TARGET,
    /** Has the flight computer draft a burn for the target. */
    PLAN_INTERCEPT,
    /** The ticks to wait before it; the burn itself is in the prograde and radial channels. */
    DRAFT_BURN,
    /** The position of what to do at the target. */
    SET_ARRIVAL,
    COMMIT_PLAN,
    CANCEL_PLAN,
    /** A slot times {@link #MODULE_STEP}, plus the position of a module. */
    BUILD,
    /** A slot. */
    DEMOLISH,
    /** Mends the base. */
    REPAIR,
    /** Turns mass into scrap for the ship. */
    REFINE,
    /** Raids the site that the base is moored to. */
    FLY_IN,
    /** The position of an answer to the event that waits for one. */
    CHOOSE;

    public static final int MODULE_STEP = 16;

    @Override
    public boolean pausesTheWorld() {
        return true;
    }
}
