package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.EventKind;

/** The events that a campaign adds. */
public enum CampaignEvent implements EventKind {
    /** The direction is the change of velocity. */
    BURN,
    /** The value is the slot, as it is for demolishing. */
    MODULE_BUILT,
    MODULE_DEMOLISHED,
    /** On a repair or on scrap. */
    MASS_SPENT,
    /** The value is its mass, as it is for one that shatters. */
    ROCK_COLLECTED,
    ROCK_SHATTERED,
    ROCK_DOCKED,
    ROCK_SHOT,
    /** The value is 1 if the hole took it, and 0 if the edge did. */
    ROCK_LOST,
    ROCKS_COLLIDED,
    SITE_REACHED,
    /** The value is the damage. */
    BASE_HIT,
    /** From the position, along the whole of the direction, as is a raider's shot. */
    DEFENCE_FIRED,
    RAIDER_FIRED,
    RAIDER_DESTROYED,
    /** The value is the story's position. */
    STORY_TOLD,
    /** The value is its position among the last event's. */
    CHOICE_MADE,
    PLAN_UPSET,
    /** The value is the reason's position. */
    ORDER_REFUSED,
    ZONE_LEFT,
    HOLE_ENTERED,
    BASE_DESTROYED;

    @Override
    public boolean stopsWarp() {
        return switch (this) {
            case ROCK_COLLECTED, ROCK_DOCKED, SITE_REACHED, BASE_HIT, STORY_TOLD, PLAN_UPSET, ZONE_LEFT -> true;
            default -> false;
        };
    }
}
