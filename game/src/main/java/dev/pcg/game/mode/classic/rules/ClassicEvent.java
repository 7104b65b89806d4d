package dev.pcg.game.mode.classic.rules;

import dev.pcg.game.engine.sim.EventKind;

/** The events that the classic mode adds. */
public enum ClassicEvent implements EventKind {
    WEAPON_UPGRADED
}
