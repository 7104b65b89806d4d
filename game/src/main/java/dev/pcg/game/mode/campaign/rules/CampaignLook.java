package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Look;

/** The kinds of figure that a campaign adds. */
public enum CampaignLook implements Look {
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
    RAIDER
}
