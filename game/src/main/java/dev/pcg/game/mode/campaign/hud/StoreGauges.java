package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.render.OrbitColours;
import dev.pcg.game.mode.campaign.render.OrbitView;
import dev.pcg.game.mode.campaign.rules.Advice;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.gl.Box;
import java.util.List;

/** The bar along the top of a campaign, and the buttons along its bottom. */
final class StoreGauges {
    private static final float CELL = 154;
    private static final int CELLS = 6;
    private static final float HEIGHT = 62;

    private StoreGauges() {}

    static void draw(HudState hudState, Snapshot view, Figure base, boolean isClose) {
        drawStores(hudState, view, base);
        drawButtons(hudState, view, Outfit.of(view), isClose);
    }

    static void drawStores(HudState hudState, Snapshot view, Figure base) {
        Outfit outfit = Outfit.of(view);
        double mass = SnapshotChart.amount(view, CampaignGauge.MASS);
        double energy = SnapshotChart.amount(view, CampaignGauge.STORED_ENERGY);
        int research = view.get(CampaignGauge.RESEARCH);
        int hull = view.get(CoreGauge.HEALTH);
        int ticksLeft = view.get(CoreGauge.SECONDS_LEFT) * World.TICKS_PER_SECOND;
        int parts = view.get(CampaignGauge.PARTS);
        boolean hasDevice = outfit.count(BaseModule.JUMP_DEVICE) > 0;
        double distance = base.pose.position.length();
        cell(
                hudState,
                0,
                "MASS",
                stock(mass, outfit.massCapacity()),
                "",
                mass / outfit.massCapacity(),
                OrbitColours.MASS);
        cell(
                hudState,
                1,
                "ENERGY",
                stock(energy, outfit.energyCapacity()),
                HudState.signed(SnapshotChart.amount(view, CampaignGauge.ENERGY_FLOW)) + " a unit",
                energy / outfit.energyCapacity(),
                OrbitColours.ENERGY);
        cell(
                hudState,
                2,
                "RESEARCH",
                research + " / " + HomeBase.RESEARCH_NEEDED,
                HudState.signed(SnapshotChart.amount(view, CampaignGauge.RESEARCH_FLOW)) + " a unit",
                (double) research / HomeBase.RESEARCH_NEEDED,
                OrbitColours.RESEARCH);
        cell(
                hudState,
                3,
                "JUMP DEVICE",
                hasDevice ? "Built" : parts + " of " + Outfit.PARTS_NEEDED + " parts",
                "",
                (parts + (hasDevice ? 1 : 0)) / (Outfit.PARTS_NEEDED + 1.0),
                OrbitColours.SITE);
        cell(
                hudState,
                4,
                "HULL",
                hull + "%",
                distance > OrbitView.safeRadius(view) ? "outside the zone" : "",
                hull / 100.0,
                hull < 35 ? Style.DANGER : Style.ACCENT);
        cell(
                hudState,
                5,
                "TIME LEFT",
                Style.clock(ticksLeft),
                "work at " + Math.round(100 * Cosmos.clockRate(distance)) + "%",
                (double) ticksLeft / Cosmos.END_TICK,
                ticksLeft < Cosmos.END_TICK / 4 ? Style.DANGER : Style.TEXT);
    }

    private static String stock(double amount, int capacity) {
        return HudState.tenths(Math.floor(10 * amount) / 10) + " / " + capacity;
    }

    private static void cell(
            HudState hudState, int index, String name, String value, String note, double share, int colour) {
        Box place = new Box((hudState.overlay.width() - CELLS * CELL) / 2 + index * CELL + 2, 10, CELL - 4, HEIGHT);
        hudState.pane(
                "gauge " + name, place, List.of(value, note, Math.round(100 * share), colour), 1, (canvas, box) -> {
                    Box heading = new Box(13, 6, box.width() - 24, 16);
                    canvas.text(name, heading, 0, 10.5f, colour);
                    canvas.text(note, heading, 1, 10.5f, Style.FAINT);
                    canvas.text(value, new Box(13, 21, box.width() - 24, 24), 0, 18, Style.TEXT);
                    Style.meter(canvas, new Box(12, 48, box.width() - 24, 5), 12, share, colour);
                });
    }

    private static void drawButtons(HudState hudState, Snapshot view, Outfit outfit, boolean isClose) {
        Advice advice = SnapshotChart.choice(view, CampaignGauge.ADVICE, Advice.ALL);
        float top = hudState.overlay.height() - 50;
        int free = outfit.count(BaseModule.EMPTY);
        boolean isUrged = isClose ? advice.isLesson() : advice == Advice.BUILD_RESEARCH;
        hudState.button(
                "view",
                new Box(16, top, Briefing.WIDTH, 36),
                isClose ? "Back to the orbit" : "Build: " + free + (free == 1 ? " slot is free" : " slots are free"),
                hudState.key(Action.CAMERA),
                isUrged ? HudState.Tone.URGED : HudState.Tone.PLAIN,
                Intent.SWITCH_VIEW,
                0);
        float left = hudState.overlay.width() - 16 - PlannerPanel.WIDTH;
        Box row = new Box(left, top, PlannerPanel.WIDTH, 36);
        for (int i = 0; i < HudState.WARPS.size(); i++) {
            boolean isLesson =
                    advice == Advice.WARP && hudState.warp <= HudState.USUAL_WARP && i == HudState.USUAL_WARP + 1;
            hudState.button(
                    "warp " + i,
                    row.column(i, HudState.WARPS.size()),
                    i == 0 ? "Hold" : HudState.WARPS.get(i) + "×",
                    "",
                    i == hudState.warp ? HudState.Tone.ON : isLesson ? HudState.Tone.URGED : HudState.Tone.PLAIN,
                    Intent.WARP,
                    i);
        }
        boolean isDraft = view.get(CampaignGauge.PLAN_PHASE) == BurnPlan.Phase.DRAFT.ordinal();
        String caption = isDraft
                ? "Time stands still while you plan"
                : hudState.warp == 0
                        ? "Time is held: " + hudState.key(Action.WARP_UP) + " lets it run"
                        : "Time warp: " + hudState.key(Action.WARP_DOWN) + " slows, " + hudState.key(Action.WARP_UP)
                                + " speeds";
        Style.label(
                        hudState.overlay,
                        "warp keys",
                        caption,
                        PlannerPanel.WIDTH,
                        0.5f,
                        12,
                        isDraft || hudState.warp == 0 ? OrbitColours.PLAN : Style.FAINT)
                .at(left, top - 22, 1);
    }
}
