package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.combat.view.CombatCards;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import java.util.ArrayList;
import java.util.List;

/** How a raid ended: what killed the player and how to do better, or the ending. */
final class RaidReport {
    static final String ENDING =
            "The Overseer's eye goes dark, and the Citadel burns behind you. In the mines, under the ice"
                    + " and down by the lava, every machine that it woke falls still.";

    private RaidReport() {}

    static Report of(Simulation simulation, RaidRules raid) {
        Report plain = CombatCards.report(simulation, "Items found", simulation.count(RaidEvent.ITEM_FOUND));
        List<List<String>> rows = new ArrayList<>(plain.rows());
        int limit = simulation.setup().levels();
        if (raid.hasWon() && (raid.isDocked() || (limit > 0 && simulation.levelsCleared() >= limit))) {
            return new Report("Home, and a winner", plain.heading(), rows, ENDING);
        }
        Snapshot end = new Snapshot();
        simulation.show(end);
        if (simulation.outcome() != Outcome.LOST && !raid.hasWon()) {
            return plain;
        }
        Cause cause = Cause.at(end.get(RaidGauge.KILLED_BY));
        rows.add(0, List.of("Killed by", cause.name()));
        return new Report(raid.hasWon() ? "Lost, but a winner" : plain.title(), plain.heading(), rows, cause.advice());
    }
}
