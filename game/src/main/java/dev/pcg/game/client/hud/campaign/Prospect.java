package dev.pcg.game.client.hud.campaign;

import dev.pcg.game.client.hud.Style;
import dev.pcg.game.client.render.OrbitView;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.campaign.Chart;
import dev.pcg.game.sim.campaign.Conic;
import dev.pcg.game.sim.campaign.Cosmos;
import dev.pcg.game.sim.campaign.Ids;
import dev.pcg.game.sim.campaign.Outfit;
import dev.pcg.game.sim.campaign.Plan;
import dev.pcg.game.sim.campaign.Refusal;
import dev.pcg.game.sim.campaign.Story;
import dev.pcg.game.sim.campaign.Verdict;
import java.util.ArrayList;
import java.util.List;

/** What a plan leads to, in words, and in a colour that says whether that is good. */
record Prospect(String text, int colour) {
    static Prospect of(Snapshot view) {
        Verdict verdict = Chart.choice(view, Gauge.VERDICT, Verdict.ALL);
        Refusal obstacle = Chart.choice(view, Gauge.OBSTACLE, Refusal.ALL);
        if (obstacle != Refusal.NONE || verdict == Verdict.FALLS_IN) {
            return new Prospect(obstacle == Refusal.NONE ? verdict.text : obstacle.text, Style.DANGER);
        }
        Figure path = view.find(Ids.pathOf(view.find(Ids.MEETING) == null ? Ids.BURN : Ids.MEETING));
        Conic last = path == null || verdict == Verdict.ESCAPES ? null : Conic.of(path);
        if (last != null && last.periapsis() < Cosmos.HOLE_RADIUS) {
            return new Prospect("Meets it, then falls into the hole", Style.DANGER);
        }
        if (verdict == Verdict.MISSES || verdict == Verdict.TOO_FAST) {
            return new Prospect(verdict.text, Style.WARNING);
        }
        int ticks = Math.max(view.get(Gauge.BURN_TICKS), view.get(Gauge.APPROACH_TICKS));
        int waveTicks = view.get(Gauge.OMEN) == Story.TIDE.ordinal()
                ? view.get(Gauge.OMEN_SECONDS) * World.TICKS_PER_SECOND
                : 0;
        if (waveTicks > 0 && waveTicks < ticks) {
            return new Prospect("Gravity will change before then", Style.WARNING);
        }
        if (last != null && last.apoapsis() > OrbitView.safeRadius(view)) {
            return new Prospect(
                    verdict.isCatch() ? "Meets it, then leaves the safe zone" : "Leaves the safe zone", Style.WARNING);
        }
        return new Prospect(verdict.text, Style.ACCENT);
    }

    /** Its figures, each a name and a value. */
    static List<List<String>> facts(Snapshot view) {
        List<List<String>> facts = new ArrayList<>();
        Outfit outfit = Outfit.of(view);
        Figure path = view.find(Ids.pathOf(Ids.BURN));
        if (path != null) {
            Conic orbit = Conic.of(path);
            double burn = Math.hypot(Chart.amount(view, Gauge.PROGRADE), Chart.amount(view, Gauge.RADIAL));
            String when = view.get(Gauge.PLAN_PHASE) == Plan.Phase.DRAFT.ordinal()
                    ? "of " + Math.round(outfit.topThrust()) + " m/s"
                    : "m/s in " + Desk.seconds(view.get(Gauge.BURN_TICKS));
            facts.add(List.of("Burn", Desk.tenths(burn) + " " + when));
            facts.add(List.of(
                    "New orbit",
                    Math.round(orbit.periapsis())
                            + (orbit.apoapsis() < 1e4
                                    ? " to " + Math.round(orbit.apoapsis()) + " m"
                                    : " m, and away")));
        }
        if (view.find(Ids.MEETING) != null) {
            facts.add(List.of(
                    "Closest approach",
                    Math.round(Chart.amount(view, Gauge.APPROACH_DISTANCE)) + " m in "
                            + Desk.seconds(view.get(Gauge.APPROACH_TICKS))));
            facts.add(List.of(
                    "Relative speed",
                    Desk.tenths(Chart.amount(view, Gauge.APPROACH_SPEED)) + " m/s, limit "
                            + Desk.tenths(outfit.catchSpeed())));
            facts.add(List.of(
                    "Braking",
                    view.get(Gauge.BRAKING) == 0 ? "none" : Desk.tenths(Chart.amount(view, Gauge.BRAKING)) + " m/s"));
        }
        facts.add(List.of(
                "Cost",
                Desk.tenths(Chart.amount(view, Gauge.PLAN_MASS)) + " mass, "
                        + Desk.tenths(Chart.amount(view, Gauge.PLAN_ENERGY)) + " energy"));
        return facts;
    }
}
