package dev.pcg.game.client.hud.campaign;

import dev.pcg.game.client.hud.Style;
import dev.pcg.game.client.input.Action;
import dev.pcg.game.client.render.OrbitColours;
import dev.pcg.game.client.render.OrbitView;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.campaign.Advice;
import dev.pcg.game.sim.campaign.Base;
import dev.pcg.game.sim.campaign.BaseModule;
import dev.pcg.game.sim.campaign.Chart;
import dev.pcg.game.sim.campaign.Cosmos;
import dev.pcg.game.sim.campaign.Outfit;
import dev.pcg.game.sim.campaign.Plan;
import dev.pcg.gl.Box;
import java.util.List;

/** The bar along the top of a campaign, and the buttons along its bottom. */
final class StoreGauges {
    private static final float CELL = 154;
    private static final int CELLS = 6;
    private static final float HEIGHT = 62;

    private StoreGauges() {}

    static void draw(Desk desk, Snapshot view, Figure base, boolean isClose) {
        Outfit outfit = Outfit.of(view);
        double mass = Chart.amount(view, Gauge.MASS);
        double energy = Chart.amount(view, Gauge.STORED_ENERGY);
        int research = view.get(Gauge.RESEARCH);
        int hull = view.get(Gauge.HEALTH);
        int ticksLeft = view.get(Gauge.SECONDS_LEFT) * World.TICKS_PER_SECOND;
        int parts = view.get(Gauge.PARTS);
        boolean hasDevice = outfit.count(BaseModule.JUMP_DEVICE) > 0;
        double distance = base.pose.position.length();
        cell(desk, 0, "MASS", stock(mass, outfit.massCapacity()), "", mass / outfit.massCapacity(), OrbitColours.MASS);
        cell(
                desk,
                1,
                "ENERGY",
                stock(energy, outfit.energyCapacity()),
                Desk.signed(Chart.amount(view, Gauge.ENERGY_FLOW)) + " a unit",
                energy / outfit.energyCapacity(),
                OrbitColours.ENERGY);
        cell(
                desk,
                2,
                "RESEARCH",
                research + " / " + Base.RESEARCH_NEEDED,
                Desk.signed(Chart.amount(view, Gauge.RESEARCH_FLOW)) + " a unit",
                (double) research / Base.RESEARCH_NEEDED,
                OrbitColours.RESEARCH);
        cell(
                desk,
                3,
                "JUMP DEVICE",
                hasDevice ? "Built" : parts + " of " + Outfit.PARTS_NEEDED + " parts",
                "",
                (parts + (hasDevice ? 1 : 0)) / (Outfit.PARTS_NEEDED + 1.0),
                OrbitColours.SITE);
        cell(
                desk,
                4,
                "HULL",
                hull + "%",
                distance > OrbitView.safeRadius(view) ? "outside the zone" : "",
                hull / 100.0,
                hull < 35 ? Style.DANGER : Style.ACCENT);
        cell(
                desk,
                5,
                "TIME LEFT",
                Style.clock(ticksLeft),
                "work at " + Math.round(100 * Cosmos.clockRate(distance)) + "%",
                (double) ticksLeft / Cosmos.END_TICK,
                ticksLeft < Cosmos.END_TICK / 4 ? Style.DANGER : Style.TEXT);
        drawButtons(desk, view, outfit, isClose);
    }

    private static String stock(double amount, int capacity) {
        return Desk.tenths(Math.floor(10 * amount) / 10) + " / " + capacity;
    }

    private static void cell(Desk desk, int index, String name, String value, String note, double share, int colour) {
        Box place = new Box((desk.overlay.width() - CELLS * CELL) / 2 + index * CELL + 2, 10, CELL - 4, HEIGHT);
        desk.pane("gauge " + name, place, List.of(value, note, Math.round(100 * share), colour), 1, (canvas, box) -> {
            Box heading = new Box(13, 6, box.width() - 24, 16);
            canvas.text(name, heading, 0, 10.5f, colour);
            canvas.text(note, heading, 1, 10.5f, Style.FAINT);
            canvas.text(value, new Box(13, 21, box.width() - 24, 24), 0, 18, Style.TEXT);
            Style.meter(canvas, new Box(12, 48, box.width() - 24, 5), 12, share, colour);
        });
    }

    private static void drawButtons(Desk desk, Snapshot view, Outfit outfit, boolean isClose) {
        Advice advice = Chart.choice(view, Gauge.ADVICE, Advice.ALL);
        float top = desk.overlay.height() - 50;
        int free = outfit.count(BaseModule.EMPTY);
        boolean isUrged = isClose ? advice.isLesson() : advice == Advice.BUILD_RESEARCH;
        desk.button(
                "view",
                new Box(16, top, Briefing.WIDTH, 36),
                isClose ? "Back to the orbit" : "Build: " + free + (free == 1 ? " slot is free" : " slots are free"),
                desk.key(Action.CAMERA),
                isUrged ? Desk.Tone.URGED : Desk.Tone.PLAIN,
                Wish.SWITCH_VIEW,
                0);
        float left = desk.overlay.width() - 16 - PlannerPanel.WIDTH;
        Box row = new Box(left, top, PlannerPanel.WIDTH, 36);
        for (int i = 0; i < Desk.WARPS.size(); i++) {
            boolean isLesson = advice == Advice.WARP && desk.warp <= Desk.USUAL_WARP && i == Desk.USUAL_WARP + 1;
            desk.button(
                    "warp " + i,
                    row.column(i, Desk.WARPS.size()),
                    i == 0 ? "Hold" : Desk.WARPS.get(i) + "×",
                    "",
                    i == desk.warp ? Desk.Tone.ON : isLesson ? Desk.Tone.URGED : Desk.Tone.PLAIN,
                    Wish.WARP,
                    i);
        }
        boolean isDraft = view.get(Gauge.PLAN_PHASE) == Plan.Phase.DRAFT.ordinal();
        String caption = isDraft
                ? "Time stands still while you plan"
                : desk.warp == 0
                        ? "Time is held: " + desk.key(Action.WARP_UP) + " lets it run"
                        : "Time warp: " + desk.key(Action.WARP_DOWN) + " slows, " + desk.key(Action.WARP_UP)
                                + " speeds";
        Style.label(
                        desk.overlay,
                        "warp keys",
                        caption,
                        PlannerPanel.WIDTH,
                        0.5f,
                        12,
                        isDraft || desk.warp == 0 ? OrbitColours.PLAN : Style.FAINT)
                .at(left, top - 22, 1);
    }
}
