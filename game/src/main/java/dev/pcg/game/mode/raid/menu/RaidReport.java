package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.combat.view.CombatCards;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How a raid ended: what killed the player and how to do better, or the ending; and what there is to fly for next. */
final class RaidReport {
    static final String ENDING = "The Citadel is gone, and every machine that it woke is still.";

    private RaidReport() {}

    /** The ships are those that the player has. */
    static Report of(Simulation simulation, RaidRules raid, List<ShipType> ships) {
        Report plain = CombatCards.report(simulation, "Items found", simulation.count(RaidEvent.ITEM_FOUND));
        List<List<String>> rows = new ArrayList<>(plain.rows());
        rows.add(List.of("Bosses destroyed", String.valueOf(simulation.count(RaidEvent.BOSS_DESTROYED))));
        rows.add(List.of("Secrets found", String.valueOf(simulation.count(CoreEvent.SECRET_FOUND))));
        int limit = simulation.setup().levels();
        if (raid.hasWon() && (raid.isDocked() || (limit > 0 && simulation.levelsCleared() >= limit))) {
            return new Report("Home, and a winner", plain.heading(), rows, ENDING + nextShip(ships));
        }
        if (simulation.outcome() != Outcome.LOST && !raid.hasWon()) {
            return new Report(plain.title(), plain.heading(), rows);
        }
        Snapshot end = new Snapshot();
        simulation.show(end);
        Cause cause = Cause.at(end.get(RaidGauge.KILLED_BY));
        return new Report(
                "Killed by " + Character.toLowerCase(cause.name().charAt(0))
                        + cause.name().substring(1),
                plain.heading() + (raid.hasWon() ? ", and the raid won" : ""),
                rows,
                cause.advice() + nextShip(ships));
    }

    private static String nextShip(List<ShipType> ships) {
        return ShipType.ALL.stream()
                .filter(ship -> !ships.contains(ship))
                .findFirst()
                .map(ship -> "\n" + Objects.requireNonNull(ship.unlock()).how() + " to unlock the " + ship.name() + ".")
                .orElse("");
    }
}
