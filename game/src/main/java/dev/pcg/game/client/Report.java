package dev.pcg.game.client;

import dev.pcg.game.client.hud.Style;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.Outcome;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.campaign.Cosmos;
import dev.pcg.game.sim.campaign.Ids;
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

    /** The view is its last. */
    static Report ofCampaign(Simulation simulation, Snapshot view) {

        Figure base = view.find(Ids.BASE);
        boolean fell = base != null && base.pose.position.length() < 1.5 * Cosmos.HOLE_RADIUS;
        List<String> ending = switch (simulation.outcome()) {
            case WON -> List.of("A new universe", "Through, to young stars");
            case LOST ->
                fell
                        ? List.of("Lost in the hole", "You fell in unprepared")
                        : List.of("Base destroyed", "The dark closes in");
            case CLEARED, STOPPED ->
                List.of("Run complete", ScoreTable.count(simulation.levelsCleared(), "raid") + " cleared");
        };
        return new Report(
                ending.get(0),
                ending.get(1),
                List.of(
                        List.of("Score", Style.number(simulation.rules().points())),
                        List.of("Asteroids collected", String.valueOf(simulation.count(EventKind.ROCK_COLLECTED))),
                        List.of("Modules built", String.valueOf(simulation.count(EventKind.MODULE_BUILT)))));
    }
}
