package dev.pcg.game.mode.classic.rules;

import dev.pcg.game.engine.sim.Gauge;

/** The gauges that the classic mode adds. */
public enum ClassicGauge implements Gauge {
    WEAPON_LEVEL,
    /** Gained since the weapon's last level. */
    EXPERIENCE,
    EXPERIENCE_NEEDED
}
