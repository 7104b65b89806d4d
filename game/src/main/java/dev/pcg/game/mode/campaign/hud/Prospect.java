package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.render.OrbitView;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Conic;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.campaign.rules.Story;
import dev.pcg.game.mode.campaign.rules.Verdict;
import java.util.ArrayList;
import java.util.List;

/** What a plan leads to, in words, and in a colour that says whether that is good. */
record Prospect(String text, int colour) {
    static Prospect of(Snapshot view) {
        Verdict verdict = SnapshotChart.choice(view, CampaignGauge.VERDICT, Verdict.ALL);
        Refusal obstacle = SnapshotChart.choice(view, CampaignGauge.OBSTACLE, Refusal.ALL);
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
        int ticks = Math.max(view.get(CampaignGauge.BURN_TICKS), view.get(CampaignGauge.APPROACH_TICKS));
        int waveTicks = view.get(CampaignGauge.OMEN) == Story.TIDE.ordinal()
                ? view.get(CampaignGauge.OMEN_SECONDS) * World.TICKS_PER_SECOND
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
            double burn = Math.hypot(
                    SnapshotChart.amount(view, CampaignGauge.PROGRADE),
                    SnapshotChart.amount(view, CampaignGauge.RADIAL));
            String when = view.get(CampaignGauge.PLAN_PHASE) == BurnPlan.Phase.DRAFT.ordinal()
                    ? "of " + Math.round(outfit.topThrust()) + " m/s"
                    : "m/s in " + HudState.seconds(view.get(CampaignGauge.BURN_TICKS));
            facts.add(List.of("Burn", HudState.tenths(burn) + " " + when));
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
                    Math.round(SnapshotChart.amount(view, CampaignGauge.APPROACH_DISTANCE)) + " m in "
                            + HudState.seconds(view.get(CampaignGauge.APPROACH_TICKS))));
            facts.add(List.of(
                    "Relative speed",
                    HudState.tenths(SnapshotChart.amount(view, CampaignGauge.APPROACH_SPEED)) + " m/s, limit "
                            + HudState.tenths(outfit.catchSpeed())));
            facts.add(List.of(
                    "Braking",
                    view.get(CampaignGauge.BRAKING) == 0
                            ? "none"
                            : HudState.tenths(SnapshotChart.amount(view, CampaignGauge.BRAKING)) + " m/s"));
        }
        facts.add(List.of(
                "Cost",
                HudState.tenths(SnapshotChart.amount(view, CampaignGauge.PLAN_MASS)) + " mass, "
                        + HudState.tenths(SnapshotChart.amount(view, CampaignGauge.PLAN_ENERGY)) + " energy"));
        return facts;
    }
}
