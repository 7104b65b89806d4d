package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.item.Item;
import dev.pcg.item.Stat;
import dev.pcg.param.NumberType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An item's tooltip: its name in its rarity's colour, its stats beside another's, and its affixes. */
public final class ItemCard {
    public static final float WIDTH = 290;

    private static final float ROW = 19;
    private static final float HEAD = 74;

    private ItemCard() {}

    public static int colour(Item item) {
        return 0xFF000000 | item.colour();
    }

    public static float height(Item item, @Nullable Item rival) {
        return HEAD
                + ROW
                        * (stats(item, rival).size()
                                + affixLines(item).size()
                                + (item.flavour().isEmpty() ? 2 : 4))
                + 6;
    }

    /** With a rival, each stat also says what fitting this one in its place would change. */
    public static Overlay.Part of(Overlay overlay, String heading, Item item, @Nullable Item rival) {
        return overlay.part(
                "card " + heading, WIDTH, height(item, rival), Arrays.asList(item, rival), (canvas, box) -> {
                    Style.pane(canvas, box);
                    canvas.fade(new Box(1, 26, WIDTH - 2, 44), Style.faded(colour(item), 0.22), 0);
                    canvas.text(heading, new Box(14, 6, WIDTH - 28, 18), 0, 11, Style.FAINT);
                    Icon.of(Slot.of(item)).paint(canvas, new Box(10, 30, 36, 36), colour(item));
                    canvas.text(
                            item.name(),
                            new Box(52, 29, WIDTH - 60, 22),
                            0,
                            Math.min(17, 17 * (WIDTH - 64) / canvas.width(item.name(), 17)),
                            colour(item));
                    canvas.text(item.subtitle(), new Box(52, 50, WIDTH - 60, 16), 0, 11.5f, Style.FAINT);
                    float y = HEAD;
                    for (Stat stat : stats(item, rival)) {
                        double change = rival == null || !isAlike(item, rival)
                                ? 0
                                : item.stat(stat.id()) - rival.stat(stat.id());
                        line(
                                canvas,
                                y,
                                stat.name(),
                                number(item.stat(stat.id())) + stat.unit(),
                                change,
                                change * stat.power() > 0);
                        y += ROW;
                    }
                    double change = rival == null ? 0 : strength(item) - strength(rival);
                    line(
                            canvas,
                            y,
                            Slot.of(item).fires() ? "Damage a second" : "Power",
                            number(strength(item)),
                            change,
                            change > 0);
                    y += ROW + 8;
                    for (String affix : affixLines(item)) {
                        float size = Math.min(13, 13 * (WIDTH - 30) / canvas.width(affix, 13));
                        canvas.text(affix, new Box(14, y, WIDTH - 28, ROW), 0, size, Style.EXPERIENCE);
                        y += ROW;
                    }
                    canvas.paragraph(item.flavour(), new Box(14, y + 4, WIDTH - 28, 2 * ROW), Style.WARNING);
                });
    }

    /** A behaviour that is granted twice counts only at its best, so the lesser line is left out. */
    private static List<String> affixLines(Item item) {
        List<String> lines = new ArrayList<>(item.affixLines());
        for (Item.Grant grant : item.behaviours()) {
            if (grant.value() < item.behaviour(grant.id()).orElseThrow().value()) {
                lines.remove(grant.line());
            }
        }
        return lines;
    }

    /** Power would flatter a slow gun, and count only one of a shotgun's rays. */
    private static double strength(Item item) {
        return Slot.of(item).fires() ? Math.round(Gun.of(item, 1, 0).damagePerSecond()) : item.power();
    }

    private static List<Stat> stats(Item item, @Nullable Item rival) {
        return Stream.concat(Stream.of(item), Stream.ofNullable(rival).filter(other -> isAlike(item, other)))
                .flatMap(each -> each.stats().stream())
                .map(Item.Value::stat)
                .distinct()
                .toList();
    }

    /** Guns of different families compare only by their strength. */
    private static boolean isAlike(Item item, Item other) {
        return Slot.of(item) == Slot.of(other);
    }

    private static void line(Canvas canvas, float y, String name, String value, double change, boolean better) {
        canvas.text(name, new Box(14, y, 140, ROW), 0, 13, Style.FAINT);
        canvas.text(value, new Box(140, y, 80, ROW), 1, 13, Style.TEXT);
        if (Math.abs(change) >= 0.005) {
            canvas.text(
                    (change > 0 ? "+" : "") + number(change),
                    new Box(222, y, 54, ROW),
                    1,
                    13,
                    better ? Style.ACCENT : Style.DANGER);
        }
    }

    private static String number(double value) {
        return NumberType.text(Math.round(100 * value) / 100.0);
    }
}
