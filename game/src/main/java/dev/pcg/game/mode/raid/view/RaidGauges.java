package dev.pcg.game.mode.raid.view;

import dev.pcg.data.Names;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Gauges;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A raid's numbers: the ship, the weapon, keys, the task, and what a door needs. */
final class RaidGauges {
    private static final float MARGIN = 24;
    private static final float WIDTH = 290;
    private static final float HEIGHT = 96;
    private static final float TASK_WIDTH = 320;
    private static final int BLINK_TICKS = 12;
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
                        "secondary",
                        WIDTH,
                        36,
                        view,
                        RaidGauges::paintSecondary,
                        RaidGauge.SECONDARY,
                        RaidGauge.SECONDARY_ROUNDS,
                        RaidGauge.LOCKED_ON)
                .at(overlay.width() - MARGIN - WIDTH, bottom - 40, 1);
        String foe = targetName(view);
        overlay.part(
                        "task",
                        TASK_WIDTH,
                        74,
                        List.of(
                                foe,
                                shown(
                                        view,
                                        RaidGauge.TASK,
                                        RaidGauge.WANTED_KEY,
                                        CombatGauge.KEYS,
                                        RaidGauge.TARGET_HEALTH,
                                        CoreGauge.SECONDS_LEFT)),
                        (canvas, box) -> paintTask(canvas, view, foe))
                .at((overlay.width() - TASK_WIDTH) / 2, MARGIN, 1);
        drawCharge(overlay, view.get(RaidGauge.CHARGE));
        if (view.get(RaidGauge.INCOMING) > 0) {
            notice(
                    overlay,
                    "incoming",
                    "MISSILE INCOMING",
                    Style.DANGER,
                    -150,
                    view.tick / BLINK_TICKS % 2 == 0 ? 1 : 0.6f);
        }
        int door = view.get(CombatGauge.DOOR);
        if (door > 0) {
            String text = door == 1
                    ? bindings.label(Action.USE) + " to open"
                    : "Locked: it needs the " + keyName(door - 2) + " keycard";
            notice(overlay, "door", text, door == 1 ? Style.TEXT : keyColour(door - 2), 130, 1);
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
        return overlay.part(name, width, height, shown(view, shown), (canvas, box) -> painter.accept(canvas, view));
    }

    private static List<Integer> shown(Snapshot view, Gauge... gauges) {
        return Stream.of(gauges).map(view::get).toList();
    }

    /** A line on glass, some way below the middle of the view. */
    private static void notice(Overlay overlay, String name, String text, int colour, float below, float opacity) {
        overlay.part(name, 360, 36, text, (canvas, box) -> {
                    Style.pane(canvas, box.inset(165 - canvas.width(text, 15) / 2, 0));
                    canvas.text(text, box, 0.5f, 15, colour);
                })
                .at(overlay.width() / 2 - 180, overlay.height() / 2 + below, opacity);
    }

    /** A ring that closes round the crosshair. */
    private static void drawCharge(Overlay overlay, int percent) {
        if (percent > 0) {
            float top = (float) -Math.PI / 2;
            overlay.part("charge", 80, 80, percent, (canvas, box) -> {
                        canvas.arc(box.inset(6, 6), 0, 2 * (float) Math.PI, 7, Style.GLASS);
                        canvas.arc(
                                box.inset(6, 6),
                                top,
                                top + (float) Math.PI * percent / 50,
                                3.5f,
                                percent < 100 ? Style.EXPERIENCE : Style.TEXT);
                    })
                    .around(overlay.width() / 2, overlay.height() / 2, 0, 1);
        }
    }

    /** The boss or reactor that is being fought, with its phase; or nothing. */
    private static String targetName(Snapshot view) {
        Figure target = view.get(RaidGauge.TARGET_HEALTH) > 0 ? view.find(view.get(RaidGauge.TARGET)) : null;
        if (target == null || target.appearance.look != RaidLook.FOE) {
            return "";
        }
        FoeType type = FoeType.at(target.appearance.model);
        int state = target.appearance.variant;
        String phase = type.phases()
                .get(Math.min(FoeState.phase(state), type.phases().size() - 1))
                .name();
        return type.name() + "  ·  " + (FoeState.is(state, FoeState.SHIELDED) ? "Shielded" : phase);
    }

    private static void paintSecondary(Canvas canvas, Snapshot view) {
        Style.pane(canvas, new Box(0, 0, WIDTH, 36));
        Secondary chosen = Secondary.ALL.get(Math.floorMod(view.get(RaidGauge.SECONDARY), Secondary.ALL.size()));
        int rounds = view.get(RaidGauge.SECONDARY_ROUNDS);
        Box line = new Box(44, 0, WIDTH - 60, 36);
        (chosen.slot == null ? Icon.SPORE : Icon.of(chosen.slot)).paint(canvas, new Box(14, 6, 24, 24), Style.ACCENT);
        canvas.text(Style.words(Names.of(chosen)) + "s", line, 0, 15, Style.TEXT);
        canvas.text(view.get(RaidGauge.LOCKED_ON) > 0 ? "LOCKED ON" : "", line, 0.62f, 12, Style.DANGER);
        canvas.text(rounds < 0 ? "" : String.valueOf(rounds), line, 1, 20, rounds == 0 ? Style.DANGER : Style.WARNING);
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

    private static void paintTask(Canvas canvas, Snapshot view, String foe) {
        Task task = Task.ALL.get(Math.floorMod(view.get(RaidGauge.TASK), Task.ALL.size()));
        String text = switch (task) {
            case NONE, FIND_KEY -> "Find the " + keyName(wantedKey(view)) + " keycard";
            case DESTROY_BOSS -> "Destroy the guardian";
            case DESTROY_REACTOR -> "Destroy the reactor";
            case ESCAPE -> "Reach the exit";
            case SURVIVE -> "Destroy the attackers";
        };
        boolean more = task == Task.ESCAPE || view.get(RaidGauge.TARGET_HEALTH) > 0;
        Style.pane(canvas, new Box(0, 0, TASK_WIDTH, task == Task.ESCAPE ? 74 : more ? 56 : 34));
        canvas.text(
                foe.isEmpty() || task == Task.ESCAPE ? text : foe, new Box(0, 0, TASK_WIDTH, 34), 0.5f, 15, Style.TEXT);
        if (task == Task.ESCAPE) {
            canvas.text(
                    Style.clock(view.get(CoreGauge.SECONDS_LEFT) * World.TICKS_PER_SECOND),
                    new Box(0, 30, TASK_WIDTH, 38),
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
