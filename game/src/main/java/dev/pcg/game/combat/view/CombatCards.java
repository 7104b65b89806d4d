package dev.pcg.game.combat.view;

import dev.pcg.game.engine.client.Hint;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.client.ScoreTable;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Simulation;
import java.util.ArrayList;
import java.util.List;

/** The hint and the report of a mode that fights through levels. */
public final class CombatCards {
    private CombatCards() {}

    /** With the controls of flying and fighting, and then any more. */
    public static Hint hint(String heading, List<String> goal, Bindings bindings, List<List<String>> more) {
        List<List<String>> controls = new ArrayList<>(List.of(
                List.of("Aim", "Mouse"),
                List.of("Fire", bindings.label(Action.FIRE)),
                List.of("Fly", Hint.keys(bindings, Action.FORWARD, Action.SLIDE_LEFT, Action.BACK, Action.SLIDE_RIGHT)),
                List.of("Rise, sink", Hint.keys(bindings, Action.RISE, Action.SINK)),
                List.of("Roll", Hint.keys(bindings, Action.ROLL_LEFT, Action.ROLL_RIGHT)),
                List.of("Map, pause", bindings.label(Action.MAP) + ", Escape")));
        controls.addAll(more);
        return new Hint(heading, goal, controls);
    }

    /** For a mode that counts levels, with one row of its own. */
    public static Report report(Simulation simulation, String name, int value) {
        return new Report(
                simulation.outcome() == Outcome.LOST ? "Ship destroyed" : "Run complete",
                ScoreTable.count(simulation.levelsCleared(), "level") + " cleared",
                List.of(
                        List.of("Enemies destroyed", String.valueOf(simulation.count(CoreEvent.ENEMY_DESTROYED))),
                        List.of(name, String.valueOf(value))));
    }
}
