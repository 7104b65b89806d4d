package dev.pcg.game.client;

import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Outcome;
import dev.pcg.game.sim.Simulation;
import java.util.List;

/**
 * How a run went.
 *
 * @param rows each a name and a value
 */
record Report(String title, String heading, List<List<String>> rows) {
    /** For a mode that counts levels, with one row of its own. */
    static Report ofLevels(Simulation simulation, String name, int value) {
        return new Report(
                simulation.outcome() == Outcome.LOST ? "Ship destroyed" : "Run complete",
                ScoreTable.count(simulation.levelsCleared(), "level") + " cleared",
                List.of(
                        List.of("Enemies destroyed", String.valueOf(simulation.count(EventKind.ENEMY_DESTROYED))),
                        List.of(name, String.valueOf(value))));
    }
}
