package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Gauge;

/** The gauges that a campaign adds. */
public enum CampaignGauge implements Gauge {
    /** A campaign's stores, in hundredths, as are the flows for each unit of time. */
    MASS,
    STORED_ENERGY,
    ENERGY_FLOW,
    RESEARCH_FLOW,
    /** In points. */
    RESEARCH,
    /** Of the jump device. */
    PARTS,
    SHIP_LOST,
    /** Of the hole, in cubic metres for each second squared. */
    GRAVITY,
    /** The position of the next thing to do. */
    ADVICE,
    /** The position of the last story, and the orbits' tick when it was told. */
    STORY,
    STORY_TICK,
    /** The position of the last random event's story, and how long it still lasts. */
    OMEN,
    OMEN_SECONDS,
    /** 1 while that event waits for an answer. */
    OMEN_OPEN,
    /** The position of the answer that it was given. */
    OMEN_CHOICE,
    /** In percent: how much of an event's damage the base would take. */
    DAMAGE_TAKEN,
    /** Positions: of the plan's phase, what is done at its end, what it leads to, and what stands in its way. */
    PLAN_PHASE,
    ARRIVAL,
    VERDICT,
    OBSTACLE,
    /** Ticks until the planned burn, and until the closest approach. */
    BURN_TICKS,
    APPROACH_TICKS,
    /** These and the rest are in hundredths. */
    PROGRADE,
    RADIAL,
    BRAKING,
    PLAN_MASS,
    PLAN_ENERGY,
    APPROACH_DISTANCE,
    APPROACH_SPEED
}
