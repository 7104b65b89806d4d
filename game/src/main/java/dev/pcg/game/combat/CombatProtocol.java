package dev.pcg.game.combat;

import dev.pcg.game.engine.sim.Protocol;

/** What the modes that fight have in common. */
public final class CombatProtocol {
    public static final Protocol SHARED =
            Protocol.CORE.with(CombatGauge.values(), CombatEvent.values(), CombatLook.values());

    private CombatProtocol() {}
}
