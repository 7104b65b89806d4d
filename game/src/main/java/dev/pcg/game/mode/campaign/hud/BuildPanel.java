package dev.pcg.game.mode.campaign.hud;

import dev.pcg.data.Names;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.render.OrbitColours;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.gl.Box;
import java.util.List;

/** The chosen slot of the base: what can be built there, or what stands there. */
final class BuildPanel {
    private static final float WIDTH = 340;
    private static final float ROW = 44;

    private BuildPanel() {}

    static String name(BaseModule module) {
        return Style.words(Names.of(module));
    }

    static void draw(HudState hudState, Snapshot view) {
        Outfit outfit = Outfit.of(view);
        hudState.slot = Math.min(hudState.slot, outfit.slots().size() - 1);
        BaseModule built = outfit.slots().get(hudState.slot);
        boolean isFree = built == BaseModule.EMPTY;
        float left = hudState.overlay.width() - 16 - WIDTH;
        float top = PlannerPanel.TOP;
        List<List<String>> facts = isFree ? List.of() : facts(outfit, view);
        float height = isFree ? 50 + ROW * (BaseModule.ALL.size() - 1) : 118 + 22 * facts.size();
        String slot = "slot " + (hudState.slot + 1) + " of " + outfit.slots().size();
        hudState.pane("build", new Box(left, top, WIDTH, height), List.of(built, slot, facts), 1, (canvas, box) -> {
            Box heading = new Box(16, 10, WIDTH - 32, 22);
            canvas.text(isFree ? "Build a module" : name(built), heading, 0, 15.5f, OrbitColours.of(built));
            canvas.text(slot, heading, 1, 11.5f, Style.FAINT);
            canvas.text(isFree ? "" : built.help, new Box(16, 33, WIDTH - 32, 22), 0, 12.5f, Style.TEXT);
            for (int i = 0; i < facts.size(); i++) {
                Box line = new Box(16, 64 + 22 * i, WIDTH - 32, 22);
                canvas.text(facts.get(i).get(0), line, 0, 13, Style.FAINT);
                canvas.text(facts.get(i).get(1), line, 1, 13, Style.TEXT);
            }
        });
        if (isFree) {
            for (int i = 1; i < BaseModule.ALL.size(); i++) {
                offer(
                        hudState,
                        view,
                        outfit,
                        BaseModule.ALL.get(i),
                        new Box(left + 8, top + 40 + ROW * (i - 1), WIDTH - 16, ROW - 2));
            }
        } else {
            hudState.button(
                    "demolish",
                    new Box(left + 16, top + height - 44, WIDTH - 32, 30),
                    hudState.isDemolishing
                            ? "Once more to demolish it"
                            : "Demolish, for " + HudState.tenths(built.refund()) + " mass",
                    hudState.key(Action.CANCEL),
                    hudState.isDemolishing ? HudState.Tone.ON : HudState.Tone.PLAIN,
                    Intent.DEMOLISH,
                    0);
        }
        drawSlots(hudState, outfit);
        boolean hasMass = SnapshotChart.amount(view, CampaignGauge.MASS) >= 1;
        Box row = new Box(left, top + height + 8, WIDTH, 30);
        hudState.button(
                "repair",
                row,
                "Mend " + HomeBase.HULL_PER_MASS + " hull, for 1 mass",
                hudState.key(Action.PLAN),
                hasMass && view.get(CoreGauge.HEALTH) < HomeBase.FULL_HULL ? HudState.Tone.PLAIN : HudState.Tone.OFF,
                Intent.REPAIR,
                0);
        hudState.button(
                "refine",
                new Box(left, row.bottom() + 6, WIDTH, 30),
                "Make " + HomeBase.SCRAP_PER_MASS + " scrap, for 1 mass (you have " + view.get(CombatGauge.SCRAP) + ")",
                hudState.key(Action.ARRIVAL),
                hasMass ? HudState.Tone.PLAIN : HudState.Tone.OFF,
                Intent.REFINE,
                0);
    }

    /** Every slot in a row, as some may be hidden on the asteroid. */
    private static void drawSlots(HudState hudState, Outfit outfit) {
        int count = outfit.slots().size();
        float step = Math.min(38, (hudState.overlay.width() - Briefing.WIDTH - PlannerPanel.WIDTH - 48) / count);
        for (int slot = 0; slot < count; slot++) {
            BaseModule module = outfit.slots().get(slot);
            Box place = new Box(
                    (hudState.overlay.width() - count * step) / 2 + slot * step + 7,
                    hudState.overlay.height() - 50,
                    step - 4,
                    36);
            boolean isChosen = hudState.offer("tab " + slot, place, Intent.CHOOSE_SLOT, slot) || slot == hudState.slot;
            String initials = module == BaseModule.EMPTY ? "+" : initials(module);
            hudState.overlay
                    .part("tab " + slot, place.width(), place.height(), List.of(module, isChosen), (canvas, box) -> {
                        canvas.fill(box, 4, Style.GLASS);
                        canvas.fill(box, 4, Style.faded(OrbitColours.of(module), isChosen ? 0.3 : 0.1));
                        canvas.stroke(box, 4, isChosen ? OrbitColours.PLAN : Style.faded(OrbitColours.of(module), 0.4));
                        canvas.text(
                                initials, box, 0.5f, module == BaseModule.EMPTY ? 20 : 12.5f, OrbitColours.of(module));
                    })
                    .at(place.x(), place.y(), 1);
        }
    }

    /** "En" for an engine, and "EC" for an energy collector. */
    private static String initials(BaseModule module) {
        int second = module.name().indexOf('_') + 1;
        return second > 0
                ? "" + module.name().charAt(0) + module.name().charAt(second)
                : name(module).substring(0, 2);
    }

    private static void offer(HudState hudState, Snapshot view, Outfit outfit, BaseModule module, Box place) {
        String id = "build " + Names.of(module);
        hudState.offer(id, place, Intent.BUILD, module.ordinal());
        boolean isChosen = hudState.module == module;
        boolean isPossible =
                outfit.refusal(module, SnapshotChart.amount(view, CampaignGauge.MASS), view.get(CampaignGauge.PARTS))
                        == Refusal.NONE;
        int count = outfit.count(module);
        hudState.overlay
                .part(id, place.width(), place.height(), List.of(isChosen, isPossible, count), (canvas, box) -> {
                    double strength = isPossible ? 1 : 0.5;
                    int colour = OrbitColours.of(module);
                    canvas.fill(box, 3, Style.faded(isChosen ? colour : Style.FAINT, isChosen ? 0.2 : 0.06));
                    canvas.fill(box.span(0, 3), 0, Style.faded(colour, strength));
                    Box heading = new Box(12, 3, box.width() - 20, 20);
                    String upkeep = module.upkeep == 0 ? "" : "drains " + HudState.tenths(module.upkeep);
                    canvas.text(
                            name(module) + (count == 0 ? "" : "  ×" + count),
                            heading,
                            0,
                            14,
                            Style.faded(Style.TEXT, strength));
                    canvas.text(upkeep, heading.span(0, -66), 1, 11, Style.faded(OrbitColours.ENERGY, 0.7 * strength));
                    canvas.text(module.cost + " mass", heading, 1, 13, Style.faded(OrbitColours.MASS, strength));
                    canvas.text(
                            module.help,
                            new Box(12, 21, box.width() - 16, 18),
                            0,
                            11.5f,
                            Style.faded(Style.FAINT, 0.4 + 0.6 * strength));
                })
                .at(place.x(), place.y(), 1);
    }

    private static List<List<String>> facts(Outfit outfit, Snapshot view) {
        return List.of(
                List.of("Strongest burn", Math.round(outfit.topThrust()) + " m/s"),
                List.of("Mass for 10 m/s", HudState.tenths(10 * outfit.massPerSpeed())),
                List.of(
                        "Catches within",
                        Math.round(outfit.reach()) + " m, below " + HudState.tenths(outfit.catchSpeed()) + " m/s"),
                List.of("Sensors reach", view.get(CombatGauge.SENSOR_RANGE) + " m"),
                List.of("A unit of time", Cosmos.UNIT_TICKS / World.TICKS_PER_SECOND + " s"));
    }
}
