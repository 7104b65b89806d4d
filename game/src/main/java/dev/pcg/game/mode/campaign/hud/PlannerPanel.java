package dev.pcg.game.mode.campaign.hud;

import dev.pcg.data.Names;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.render.OrbitColours;
import dev.pcg.game.mode.campaign.rules.Advice;
import dev.pcg.game.mode.campaign.rules.Arrival;
import dev.pcg.game.mode.campaign.rules.BodyKind;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.gl.Box;
import java.util.List;

/** The target, and the plan: its burn, what it costs and what it leads to. */
final class PlannerPanel {
    static final float WIDTH = 300;
    static final float TOP = 82;
    private static final float PADDING = 16;
    private static final float ROW = 22;
    private static final float CONTROL_ROW = 30;

    private final HudState hudState;
    private final Snapshot view;
    private final BurnPlan.Phase phase;
    private final Advice advice;
    private final int target;
    private final float left;

    private PlannerPanel(HudState hudState, Snapshot view) {
        this.hudState = hudState;
        this.view = view;
        phase = SnapshotChart.choice(view, CampaignGauge.PLAN_PHASE, BurnPlan.Phase.ALL);
        advice = SnapshotChart.choice(view, CampaignGauge.ADVICE, Advice.ALL);
        target = view.get(CoreGauge.OBJECTIVE);
        left = hudState.overlay.width() - 16 - WIDTH;
    }

    static void draw(HudState hudState, Snapshot view, Figure base) {
        PlannerPanel panel = new PlannerPanel(hudState, view);
        float top = panel.drawTarget(base) + 8;
        if (panel.phase != BurnPlan.Phase.NONE) {
            panel.drawPlan(top);
        } else if (view.get(CoreGauge.BOARDABLE) != Ids.NONE) {
            String cost = HomeBase.RAID_ENERGY + " energy"
                    + (view.get(CampaignGauge.SHIP_LOST) == 0 ? "" : ", " + HomeBase.SHIP_MASS + " mass");
            hudState.button(
                    "fly in",
                    new Box(panel.left, top, WIDTH, 40),
                    "Fly in: " + cost,
                    hudState.key(Action.COMMIT),
                    HudState.Tone.URGED,
                    Intent.COMMIT,
                    0);
        }
    }

    /** What a known body holds. */
    static String contents(Figure body, BodyKind kind) {
        return kind.mass == 0
                ? "no mass"
                : kind.mass + " mass" + (SnapshotChart.hasPart(body) ? ", a lost part" : kind.isSite() ? ", gear" : "");
    }

    /** Returns its bottom. */
    private float drawTarget(Figure base) {
        Figure body = view.find(target);
        BodyKind kind = SnapshotChart.kindOf(body);
        String title = kind != null ? kind.title : target == Ids.HOLE ? "The black hole" : "No target";
        String detail = body != null && kind != null
                ? contents(body, kind) + "  ·  " + Math.round(body.pose.position.distance(base.pose.position))
                        + " m away"
                : target == Ids.HOLE
                        ? "The only way out"
                        : "Click a body, or press " + hudState.key(Action.NEXT_TARGET);
        boolean isOpen = phase == BurnPlan.Phase.NONE || phase == BurnPlan.Phase.DRAFT;
        Box place = new Box(left, TOP, WIDTH, phase == BurnPlan.Phase.NONE ? 140 : isOpen ? 104 : 64);
        hudState.pane("target", place, List.of(title, detail), 1, (canvas, box) -> {
            canvas.text(title, line(10), 0, 15.5f, target == Ids.NONE ? Style.TEXT : OrbitColours.TARGET);
            canvas.text(detail, line(32), 0, 13, Style.FAINT);
        });
        if (isOpen) {
            boolean isUrged = phase == BurnPlan.Phase.NONE
                    && (advice == Advice.ASK_COMPUTER
                            || (advice == Advice.ENTER && target == Ids.HOLE)
                            || (advice == Advice.TAKE_SHELTER && target == Ids.NONE));
            String label =
                    kind != null ? "Plan an intercept" : target == Ids.HOLE ? "Plan the entry" : "Plan a safe orbit";
            hudState.button(
                    "plan",
                    button(TOP + 61),
                    label,
                    hudState.key(Action.PLAN),
                    isUrged ? HudState.Tone.URGED : HudState.Tone.PLAIN,
                    Intent.ASK_COMPUTER,
                    0);
        }
        if (isOpen && target != Ids.NONE) {
            hudState.button(
                    "no target",
                    new Box(place.right() - 40, TOP + 10, 24, 24),
                    "×",
                    "",
                    HudState.Tone.PLAIN,
                    Intent.TARGET,
                    Ids.NONE);
        }
        if (phase == BurnPlan.Phase.NONE) {
            hudState.button(
                    "by hand",
                    button(TOP + 97),
                    "Plan a burn by hand",
                    keys(Action.FORWARD, Action.BACK),
                    HudState.Tone.PLAIN,
                    Intent.NUDGE_PROGRADE,
                    0);
        }
        return place.bottom();
    }

    private void drawPlan(float top) {
        boolean isDraft = phase == BurnPlan.Phase.DRAFT;
        List<List<String>> controls = isDraft ? controls() : List.of();
        List<List<String>> facts = Prospect.facts(view);
        Prospect prospect = Prospect.of(view);
        int colour = prospect.colour();
        float factsTop = 40 + CONTROL_ROW * controls.size() + (isDraft ? 4 : 0);
        float resultTop = factsTop + ROW * facts.size() + 6;
        hudState.pane(
                "planner",
                new Box(left, top, WIDTH, resultTop + 78),
                List.of(controls, facts, prospect),
                1,
                (canvas, box) -> {
                    canvas.text(isDraft ? "Planner" : "Under way", line(10), 0, 15.5f, OrbitColours.PLAN);
                    for (int i = 0; i < controls.size(); i++) {
                        Box row = line(42 + CONTROL_ROW * i);
                        canvas.text(controls.get(i).get(0), row, 0, 13.5f, Style.TEXT);
                        canvas.text(controls.get(i).get(1), row.span(68, 0), 0, 11, Style.FAINT);
                        canvas.text(controls.get(i).get(2), row.span(-118, -26), 0.5f, 13.5f, Style.TEXT);
                    }
                    for (int i = 0; i < facts.size(); i++) {
                        canvas.text(facts.get(i).get(0), line(factsTop + ROW * i), 0, 13, Style.FAINT);
                        canvas.text(facts.get(i).get(1), line(factsTop + ROW * i), 1, 13, Style.TEXT);
                    }
                    canvas.fill(new Box(PADDING, resultTop, WIDTH - 2 * PADDING, 26), 3, Style.faded(colour, 0.14));
                    canvas.text(prospect.text(), line(resultTop + 2), 0.5f, 13.5f, colour);
                });
        Box foot = button(top + resultTop + 34);
        if (isDraft) {
            drawControls(top + 41);
            HudState.Tone tone = view.get(CampaignGauge.OBSTACLE) != 0
                    ? HudState.Tone.OFF
                    : colour != Style.ACCENT
                            ? HudState.Tone.PLAIN
                            : advice == Advice.COMMIT ? HudState.Tone.URGED : HudState.Tone.ON;
            hudState.button("commit", foot.span(0, 122), "Commit", hudState.key(Action.COMMIT), tone, Intent.COMMIT, 0);
        }
        hudState.button(
                "cancel",
                foot.span(isDraft ? 128 : 0, 0),
                "Cancel",
                hudState.key(Action.CANCEL),
                HudState.Tone.PLAIN,
                Intent.CANCEL,
                0);
    }

    private List<List<String>> controls() {
        return List.of(
                List.of("Forward", keys(Action.BACK, Action.FORWARD), speed(CampaignGauge.PROGRADE)),
                List.of("Outward", keys(Action.SLIDE_LEFT, Action.SLIDE_RIGHT), speed(CampaignGauge.RADIAL)),
                List.of(
                        "Burn in",
                        keys(Action.ROLL_LEFT, Action.ROLL_RIGHT),
                        HudState.tenths(view.get(CampaignGauge.BURN_TICKS) * World.TICK_SECONDS) + " s"),
                List.of("Arrival", hudState.key(Action.ARRIVAL), ""));
    }

    private void drawControls(float top) {
        List<Intent> wishes = List.of(Intent.NUDGE_PROGRADE, Intent.NUDGE_RADIAL, Intent.NUDGE_WAIT);
        for (int i = 0; i <= wishes.size(); i++) {
            Box row = new Box(left + WIDTH - PADDING - 144, top + CONTROL_ROW * i, 144, 24);
            if (i < wishes.size()) {
                hudState.button("less " + i, row.span(0, 26), "−", "", HudState.Tone.PLAIN, wishes.get(i), -1);
                hudState.button("more " + i, row.span(-26, 0), "+", "", HudState.Tone.PLAIN, wishes.get(i), 1);
            } else {
                Arrival arrival = SnapshotChart.choice(view, CampaignGauge.ARRIVAL, Arrival.ALL);
                HudState.Tone tone = advice == Advice.ADD_SLOTS && arrival != Arrival.DOCK
                        ? HudState.Tone.URGED
                        : HudState.Tone.PLAIN;
                hudState.button("arrival", row, Style.words(Names.of(arrival)), "", tone, Intent.NEXT_ARRIVAL, 0);
            }
        }
    }

    private String speed(Gauge gauge) {
        return HudState.signed(SnapshotChart.amount(view, gauge)) + " m/s";
    }

    private String keys(Action first, Action second) {
        return hudState.key(first) + " " + hudState.key(second);
    }

    private Box button(float top) {
        return new Box(left + PADDING, top, WIDTH - 2 * PADDING, 30);
    }

    private static Box line(float top) {
        return new Box(PADDING, top, WIDTH - 2 * PADDING, ROW);
    }
}
