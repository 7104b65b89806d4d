package dev.pcg.game.mode.drift.rules;

import dev.pcg.game.engine.sim.Look;

/** The kinds of figure that a drift adds. */
public enum DriftLook implements Look {
    /** A gap where a body of a system was absorbed. Its variant is the body's id. */
    ABSORBED
}
