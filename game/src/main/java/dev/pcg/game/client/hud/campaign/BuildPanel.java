package dev.pcg.game.client.hud.campaign;

import dev.pcg.data.Names;
import dev.pcg.game.client.hud.Style;
import dev.pcg.game.client.input.Action;
import dev.pcg.game.client.render.OrbitColours;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.campaign.Base;
import dev.pcg.game.sim.campaign.BaseModule;
import dev.pcg.game.sim.campaign.Chart;
import dev.pcg.game.sim.campaign.Cosmos;
import dev.pcg.game.sim.campaign.Outfit;
import dev.pcg.game.sim.campaign.Refusal;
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

    static void draw(Desk desk, Snapshot view) {
        Outfit outfit = Outfit.of(view);
        desk.slot = Math.min(desk.slot, outfit.slots().size() - 1);
        BaseModule built = outfit.slots().get(desk.slot);
        boolean isFree = built == BaseModule.EMPTY;
        float left = desk.overlay.width() - 16 - WIDTH;
        float top = PlannerPanel.TOP;
        List<List<String>> facts = isFree ? List.of() : facts(outfit, view);
        float height = isFree ? 50 + ROW * (BaseModule.ALL.size() - 1) : 118 + 22 * facts.size();
        String slot = "slot " + (desk.slot + 1) + " of " + outfit.slots().size();
        desk.pane("build", new Box(left, top, WIDTH, height), List.of(built, slot, facts), 1, (canvas, box) -> {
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
                        desk,
                        view,
                        outfit,
                        BaseModule.ALL.get(i),
                        new Box(left + 8, top + 40 + ROW * (i - 1), WIDTH - 16, ROW - 2));
            }
        } else {
            desk.button(
                    "demolish",
                    new Box(left + 16, top + height - 44, WIDTH - 32, 30),
                    desk.isDemolishing
                            ? "Once more to demolish it"
                            : "Demolish, for " + Desk.tenths(built.refund()) + " mass",
                    desk.key(Action.CANCEL),
                    desk.isDemolishing ? Desk.Tone.ON : Desk.Tone.PLAIN,
                    Wish.DEMOLISH,
                    0);
        }
        drawSlots(desk, outfit);
        boolean hasMass = Chart.amount(view, Gauge.MASS) >= 1;
        Box row = new Box(left, top + height + 8, WIDTH, 30);
        desk.button(
                "repair",
                row,
                "Mend " + Base.HULL_PER_MASS + " hull, for 1 mass",
                desk.key(Action.PLAN),
                hasMass && view.get(Gauge.HEALTH) < Base.FULL_HULL ? Desk.Tone.PLAIN : Desk.Tone.OFF,
                Wish.REPAIR,
                0);
        desk.button(
                "refine",
                new Box(left, row.bottom() + 6, WIDTH, 30),
                "Make " + Base.SCRAP_PER_MASS + " scrap, for 1 mass (you have " + view.get(Gauge.SCRAP) + ")",
                desk.key(Action.ARRIVAL),
                hasMass ? Desk.Tone.PLAIN : Desk.Tone.OFF,
                Wish.REFINE,
                0);
    }

    /** Every slot in a row, as some may be hidden on the asteroid. */
    private static void drawSlots(Desk desk, Outfit outfit) {
        int count = outfit.slots().size();
        float step = Math.min(38, (desk.overlay.width() - Briefing.WIDTH - PlannerPanel.WIDTH - 48) / count);
        for (int slot = 0; slot < count; slot++) {
            BaseModule module = outfit.slots().get(slot);
            Box place = new Box(
                    (desk.overlay.width() - count * step) / 2 + slot * step + 7,
                    desk.overlay.height() - 50,
                    step - 4,
                    36);
            boolean isChosen = desk.offer("tab " + slot, place, Wish.CHOOSE_SLOT, slot) || slot == desk.slot;
            String initials = module == BaseModule.EMPTY ? "+" : initials(module);
            desk.overlay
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

    private static void offer(Desk desk, Snapshot view, Outfit outfit, BaseModule module, Box place) {
        String id = "build " + Names.of(module);
        desk.offer(id, place, Wish.BUILD, module.ordinal());
        boolean isChosen = desk.module == module;
        boolean isPossible =
                outfit.refusal(module, Chart.amount(view, Gauge.MASS), view.get(Gauge.PARTS)) == Refusal.NONE;
        int count = outfit.count(module);
        desk.overlay
                .part(id, place.width(), place.height(), List.of(isChosen, isPossible, count), (canvas, box) -> {
                    double strength = isPossible ? 1 : 0.5;
                    int colour = OrbitColours.of(module);
                    canvas.fill(box, 3, Style.faded(isChosen ? colour : Style.FAINT, isChosen ? 0.2 : 0.06));
                    canvas.fill(box.span(0, 3), 0, Style.faded(colour, strength));
                    Box heading = new Box(12, 3, box.width() - 20, 20);
                    String upkeep = module.upkeep == 0 ? "" : "drains " + Desk.tenths(module.upkeep);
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
                List.of("Mass for 10 m/s", Desk.tenths(10 * outfit.massPerSpeed())),
                List.of(
                        "Catches within",
                        Math.round(outfit.reach()) + " m, below " + Desk.tenths(outfit.catchSpeed()) + " m/s"),
                List.of("Sensors reach", view.get(Gauge.SENSOR_RANGE) + " m"),
                List.of("A unit of time", Cosmos.UNIT_TICKS / World.TICKS_PER_SECOND + " s"));
    }
}
