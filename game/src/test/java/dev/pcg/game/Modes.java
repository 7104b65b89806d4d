package dev.pcg.game;

import dev.pcg.game.engine.sim.Mode;

/** The modes, for tests that name one. */
public final class Modes {
    public static final Mode RAID = Mode.named("raid");
    public static final Mode CLASSIC = Mode.named("classic");
    public static final Mode DRIFT = Mode.named("drift");
    public static final Mode CAMPAIGN = Mode.named("campaign");

    private Modes() {}
}
