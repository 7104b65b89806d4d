package dev.pcg.game.combat.view;

import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ui.Glyph;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.level.KeyColour;
import java.util.List;

/** The pictures of pickups, gear and decorations, as outlines on a grid from -10 to 10. */
public enum Icon implements Glyph {
    HEALTH(-2, -6, 2, -6, 2, -2, 6, -2, 6, 2, 2, 2, 2, 6, -2, 6, -2, 2, -6, 2, -6, -2, -2, -2),
    ARMOUR(0, -7, 6, -4.5f, 5, 3, 0, 7, -5, 3, -6, -4.5f),
    AMMUNITION(-5.5f, 6, -5.5f, -2, -3.2f, -7, -1, -2, -1, 4, 1, 4, 1, -2, 3.2f, -7, 5.5f, -2, 5.5f, 6),
    SCRAP(
            -2, -7, 2, -7, 2.5f, -4, 5.5f, -5, 7, -1.5f, 4.5f, 0.5f, 6.5f, 3, 3.5f, 6, 1, 4, -1, 7, -4.5f, 5, -3.5f, 2,
            -7, 1, -6, -3, -3, -3),
    PISTOL(-7, -4, 7, -4, 7, -1, 0, -1, -1, 1, -2.5f, 1, -3, 6, -7, 6, -5.5f, -1, -7, -1),
    CHAINGUN(
            -7, -5, -1, -5, -1, -4, 8, -4, 8, -2.4f, -1, -2.4f, -1, -0.8f, 8, -0.8f, 8, 0.8f, -1, 0.8f, -1, 2.4f, 8,
            2.4f, 8, 4, -1, 4, -1, 5, -7, 5),
    SHOTGUN(-8, -2, -1, -2, 7, -6, 4, -1.5f, 8, 0, 4, 1.5f, 7, 6, -1, 2, -8, 2),
    RAM(-7, -2, -1, -2, -3, -7, 8, 0, -3, 7, -1, 2, -7, 2),
    PLASMA(2, -8, 0.5f, -1.5f, 5.5f, -1.5f, -2, 8, -0.5f, 1.5f, -5.5f, 1.5f),
    ROCKETS(8, 0, 4, -2.5f, -3, -2.5f, -7, -6, -6, 0, -7, 6, -3, 2.5f, 4, 2.5f),
    SHIELD(0, -7, 6, -3.5f, 6, 3.5f, 0, 7, -6, 3.5f, -6, -3.5f),
    ENGINE(-3, -7, 3, -7, 5.5f, 0, 2.5f, 0, 3, 4, 1, 3, 0, 8, -1, 3, -3, 4, -2.5f, 0, -5.5f, 0),
    MODULE(
            -4, -4, -2, -4, -2, -7, 2, -7, 2, -4, 4, -4, 4, -2, 7, -2, 7, 2, 4, 2, 4, 4, 2, 4, 2, 7, -2, 7, -2, 4, -4,
            4, -4, 2, -7, 2, -7, -2, -4, -2),
    SUPPLY(-2, -7, 2, -7, 2, -2, 6, 5, 5, 7, -5, 7, -6, 5, -2, -2),
    KEY_TRIANGLE(0, -5.5f, 6, 4.5f, -6, 4.5f),
    KEY_SQUARE(-4.5f, -4.5f, 4.5f, -4.5f, 4.5f, 4.5f, -4.5f, 4.5f),
    KEY_STAR(0, -6.5f, 1.7f, -2, 6.3f, -2, 2.6f, 1, 4, 5.7f, 0, 3, -4, 5.7f, -2.6f, 1, -6.3f, -2, -1.7f, -2),
    KEY_DIAMOND(0, -6.5f, 5, 0, 0, 6.5f, -5, 0),
    FUNGUS(
            -1, 10, -0.6f, -3, -6, -2, -4, -6.5f, 0, -8.5f, 4, -6.5f, 6, -2, 0.8f, -3, 1, 7, 4.5f, 3, 2.5f, 2.5f, 5.5f,
            -0.5f, 9, 2.5f, 5.5f, 3, 2, 10),
    BEACON(
            -4, 10, -0.4f, 8, -0.4f, 0, -5, 3, -5, 0, 0, -3.5f, -5, -3, 0, -9.5f, 5, -3, 0, -3.5f, 5, 0, 5, 3, 0.4f, 0,
            0.4f, 8, 4, 10),
    SPORE(0, -9, 1.5f, -1.5f, 9, 0, 1.5f, 1.5f, 0, 9, -1.5f, 1.5f, -9, 0, -1.5f, -1.5f);

    public static final List<Icon> ALL = List.of(values());

    private static final int KEY_SHAPES = 4;

    @SuppressWarnings("ImmutableEnumChecker") // It is never handed out.
    private final float[] outline;

    Icon(float... outline) {
        this.outline = outline;
    }

    public static Icon of(Slot slot) {
        return slot == Slot.MISSILES ? ROCKETS : slot == Slot.MINES ? SCRAP : valueOf(slot.name());
    }

    public static Icon ofSupply(int position) {
        return position == Supply.ORDNANCE.ordinal()
                ? ROCKETS
                : ALL.get(Math.floorMod(position, Supply.ORDNANCE.ordinal()));
    }

    /** Keys differ in shape, so that nobody has to tell their colours apart. */
    public static Icon ofKey(int position) {
        return ALL.get(KEY_TRIANGLE.ordinal() + Math.floorMod(position, KEY_SHAPES));
    }

    public static KeyColour key(int position) {
        return KeyColour.values()[Math.floorMod(position, KeyColour.values().length)];
    }

    /** The bare shape. */
    @Override
    public void paint(Canvas canvas, Box box, int argb) {
        float[] corners = new float[outline.length];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = i % 2 == 0
                    ? box.x() + (outline[i] + 10) / 20 * box.width()
                    : box.y() + (outline[i] + 10) / 20 * box.height();
        }
        canvas.polygon(argb, corners);
    }

    /** As it hangs in the world: on a card or a disc, unless it is a decoration. */
    public void paintToken(Canvas canvas, Box box, int argb) {
        float unit = box.width() / 20;
        if (compareTo(FUNGUS) >= 0) {
            paint(canvas, box.inset(unit / 2, unit / 2), argb);
            return;
        }
        boolean isKey = compareTo(KEY_TRIANGLE) >= 0;
        Box token = box.inset(isKey ? 3 * unit : unit, unit);
        float radius = isKey ? 2 * unit : 9 * unit;
        canvas.fill(token, radius, argb);
        canvas.fill(token.inset(0.8f * unit, 0.8f * unit), radius - 0.8f * unit, 0xFF20242C);
        paint(canvas, box.inset(2.6f * unit, 2.6f * unit), argb);
    }
}
