package dev.pcg.game.mode.classic.view;

import dev.pcg.game.combat.view.CombatCards;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.Hint;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.mode.classic.rules.ClassicEvent;
import java.util.List;

/** The classic mode has nothing but flying. */
public record ClassicController(Simulation simulation) implements Controller {
    @Override
    public Hint hint(Bindings bindings) {
        return CombatCards.hint(
                "DESTROY EVERY ENEMY IN THE MINE",
                List.of(
                        "Follow the marker to find them. Shoot crystals:",
                        "red shards mend you, blue ones speed your gun."),
                bindings,
                List.of());
    }

    @Override
    public Report report() {
        return CombatCards.report(simulation, "Weapon level", 1 + simulation.count(ClassicEvent.WEAPON_UPGRADED));
    }
}
