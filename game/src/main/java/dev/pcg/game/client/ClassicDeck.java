package dev.pcg.game.client;

import dev.pcg.game.client.input.Bindings;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Simulation;
import java.util.List;

/** The classic mode has nothing but flying. */
record ClassicDeck(Simulation simulation) implements Deck {
    @Override
    public Hint hint(Bindings bindings) {
        return Hint.forShooter(
                "DESTROY EVERY ENEMY IN THE MINE",
                List.of(
                        "Follow the marker to find them. Shoot crystals:",
                        "red shards mend you, blue ones speed your gun."),
                bindings,
                List.of());
    }

    @Override
    public Report report() {
        return Report.ofLevels(simulation, "Weapon level", 1 + simulation.count(EventKind.WEAPON_UPGRADED));
    }
}
