package dev.pcg.game.mode.drift.rules;

import dev.pcg.game.engine.sim.EventKind;

/** The events that a drift adds. */
public enum DriftEvent implements EventKind {
    /** The value is the body's id, as it is for the next three. */
    TETHER_ATTACHED,
    TETHER_RELEASED,
    /** The direction's length is the body's radius. */
    BODY_ABSORBED,
    MASS_LOST,
    /** The value is its index. */
    SYSTEM_ENTERED,
    GALAXY_ENTERED,
    /** The value is the position of the new rank. */
    RANK_REACHED
}
