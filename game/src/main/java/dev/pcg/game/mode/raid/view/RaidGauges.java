package dev.pcg.game.mode.raid.view;

import dev.pcg.data.Names;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Gauges;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A raid's numbers: the ship, the weapon, keys, the task, and what a door needs. */
final class RaidGauges {
    private static final float MARGIN = 24;
    private static final float WIDTH = 290;
    private static final float HEIGHT = 96;
    private static final int MOST_KEYS = 4;

    private RaidGauges() {}

    static void draw(Overlay overlay, Snapshot view, Bindings bindings) {
        float bottom = overlay.height() - MARGIN - HEIGHT;
        part(
                        overlay,
                        "ship",
                        WIDTH,
                        HEIGHT,
                        view,
                        RaidGauges::paintShip,
                        RaidGauge.HULL,
                        CoreGauge.HEALTH,
                        RaidGauge.SHIELD,
                        RaidGauge.ARMOUR,
                        RaidGauge.BOOST)
                .at(MARGIN, bottom, 1);
        part(
                        overlay,
                        "weapon",
                        WIDTH,
                        HEIGHT,
                        view,
                        RaidGauges::paintWeapon,
                        RaidGauge.WEAPON,
                        RaidGauge.WEAPONS,
                        RaidGauge.AMMUNITION,
                        RaidGauge.ENERGY)
                .at(overlay.width() - MARGIN - WIDTH, bottom, 1);
        part(
                        overlay,
                        "goods",
                        WIDTH,
                        48,
                        view,
                        RaidGauges::paintGoods,
                        CombatGauge.KEYS,
                        CombatGauge.SCRAP,
                        RaidGauge.SUPPLY_CHARGES)
                .at(overlay.width() - MARGIN - WIDTH, MARGIN, 1);
        part(
                        overlay,
                        "task",
                        320,
                        74,
                        view,
                        RaidGauges::paintTask,
                        RaidGauge.TASK,
                        RaidGauge.WANTED_KEY,
                        CombatGauge.KEYS,
                        RaidGauge.TARGET_HEALTH,
                        CoreGauge.SECONDS_LEFT)
                .at(overlay.width() / 2 - 160, MARGIN, 1);
        int door = view.get(CombatGauge.DOOR);
        if (door > 0) {
            String text = door == 1
                    ? bindings.label(Action.USE) + " to open"
                    : "Locked: it needs the " + keyName(door - 2) + " keycard";
            overlay.part("door", 360, 36, text, (canvas, box) -> {
                        Style.pane(canvas, box.inset(165 - canvas.width(text, 15) / 2, 0));
                        canvas.text(text, box, 0.5f, 15, door == 1 ? Style.TEXT : keyColour(door - 2));
                    })
                    .at(overlay.width() / 2 - 180, overlay.height() / 2 + 130, 1);
        }
    }

    /** Such as "red triangle". */
    static String keyName(int position) {
        return Names.of(Icon.key(position)) + " "
                + Names.of(Icon.ofKey(position)).substring("key-".length());
    }

    private static Overlay.Part part(
            Overlay overlay,
            String name,
            float width,
            float height,
            Snapshot view,
            BiConsumer<Canvas, Snapshot> painter,
            Gauge... shown) {
        return overlay.part(
                name,
                width,
                height,
                Stream.of(shown).map(view::get).toList(),
                (canvas, box) -> painter.accept(canvas, view));
    }

    private static void paintShip(Canvas canvas, Snapshot view) {
        Style.pane(canvas, new Box(0, 0, WIDTH, HEIGHT));
        int colour = Gauges.healthColour(view.get(CoreGauge.HEALTH));
        canvas.text(String.valueOf(view.get(RaidGauge.HULL)), new Box(10, 8, 62, 32), 0.5f, 28, colour);
        Style.meter(canvas, new Box(78, 16, 198, 17), 20, view.get(CoreGauge.HEALTH) / 100.0, colour);
        bar(canvas, "SHIELD", 46, view.get(RaidGauge.SHIELD), Style.EXPERIENCE);
        bar(canvas, "ARMOUR", 61, view.get(RaidGauge.ARMOUR), Style.TEXT);
        bar(canvas, "BOOST", 76, view.get(RaidGauge.BOOST), Style.WARNING);
    }

    private static void paintWeapon(Canvas canvas, Snapshot view) {
        Style.pane(canvas, new Box(0, 0, WIDTH, HEIGHT));
        Slot chosen = Slot.weapon(view.get(RaidGauge.WEAPON));
        int rounds = view.get(RaidGauge.AMMUNITION);
        Box top = new Box(16, 8, WIDTH - 32, 30);
        canvas.text(Style.words(Names.of(chosen)), top, 0, 18, Style.TEXT);
        canvas.text(rounds < 0 ? "" : String.valueOf(rounds), top, 1, 26, rounds == 0 ? Style.DANGER : Style.WARNING);
        for (Slot slot : Slot.WEAPONS) {
            boolean fitted = (view.get(RaidGauge.WEAPONS) >> slot.ordinal() & 1) != 0;
            int colour = slot == chosen ? Style.ACCENT : Style.faded(Style.FAINT, fitted ? 1 : 0.2);
            canvas.text(
                    String.valueOf(slot.ordinal() + 1), new Box(16 + 44 * slot.ordinal(), 42, 10, 26), 0, 10, colour);
            Icon.of(slot).paint(canvas, new Box(24 + 44 * slot.ordinal(), 41, 28, 28), colour);
        }
        bar(canvas, "ENERGY", 76, view.get(RaidGauge.ENERGY), Style.ACCENT);
    }

    private static void paintGoods(Canvas canvas, Snapshot view) {
        Style.pane(canvas, new Box(0, 0, WIDTH, 48));
        for (int key = 0; key < MOST_KEYS; key++) {
            boolean held = (view.get(CombatGauge.KEYS) >> key & 1) != 0;
            Icon.ofKey(key).paintToken(canvas, new Box(10 + 29 * key, 7, 34, 34), held ? keyColour(key) : 0xFF394350);
        }
        Icon.SUPPLY.paint(canvas, new Box(144, 12, 24, 24), Style.FAINT);
        canvas.text(String.valueOf(view.get(RaidGauge.SUPPLY_CHARGES)), new Box(170, 0, 30, 48), 0, 17, Style.TEXT);
        Icon.SCRAP.paint(canvas, new Box(204, 12, 24, 24), Style.FAINT);
        canvas.text(String.valueOf(view.get(CombatGauge.SCRAP)), new Box(232, 0, 54, 48), 0, 17, Style.TEXT);
    }

    private static void paintTask(Canvas canvas, Snapshot view) {
        Task task = Task.ALL.get(Math.floorMod(view.get(RaidGauge.TASK), Task.ALL.size()));
        String text = switch (task) {
            case NONE, FIND_KEY ->
                "Find the " + keyName(wantedKey(view)) + " keycard";
            case DESTROY_BOSS -> "Destroy the guardian";
            case DESTROY_REACTOR -> "Destroy the reactor";
            case ESCAPE -> "Reach the exit";
            case SURVIVE -> "Destroy the attackers";
        };
        boolean more = task == Task.ESCAPE || view.get(RaidGauge.TARGET_HEALTH) > 0;
        Style.pane(canvas, new Box(0, 0, 320, task == Task.ESCAPE ? 74 : more ? 56 : 34));
        canvas.text(text, new Box(0, 0, 320, 34), 0.5f, 15, Style.TEXT);
        if (task == Task.ESCAPE) {
            canvas.text(
                    Style.clock(view.get(CoreGauge.SECONDS_LEFT) * World.TICKS_PER_SECOND),
                    new Box(0, 30, 320, 38),
                    0.5f,
                    32,
                    Style.DANGER);
        } else if (more) {
            Style.meter(canvas, new Box(16, 33, 288, 12), 30, view.get(RaidGauge.TARGET_HEALTH) / 100.0, Style.DANGER);
        }
    }

    /** The first release wanted them in order, and has no gauge for it. */
    private static int wantedKey(Snapshot view) {
        int wanted = view.get(RaidGauge.WANTED_KEY);
        return wanted > 0 ? wanted - 1 : Integer.numberOfTrailingZeros(~view.get(CombatGauge.KEYS));
    }

    private static void bar(Canvas canvas, String name, float top, int percent, int colour) {
        canvas.text(name, new Box(18, top - 3, 56, 12), 0, 10, Style.FAINT);
        canvas.fill(new Box(78, top, 194, 6), 0, Style.faded(colour, 0.16));
        canvas.fill(new Box(78, top, 1.94f * Math.min(100, percent), 6), 0, colour);
    }

    private static int keyColour(int position) {
        return 0xFF000000 | Icon.key(position).rgb();
    }
}
