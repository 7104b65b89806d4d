package dev.pcg.viewer.mark;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.viewer.overlay.Icon;
import java.util.Locale;

/** Draws icons: a dark sign on a coloured disc. Signs are drawn in a square from -1 to 1 that fits the disc. */
public final class Glyphs {
    static final int INK = 0xFF11151C;

    private static final float TURN = 2 * (float) Math.PI;

    private final Canvas canvas;
    private final float x;
    private final float y;
    private final float unit;

    private Glyphs(Canvas canvas, Box box) {
        this.canvas = canvas;
        x = box.x() + box.width() / 2;
        y = box.y() + box.height() / 2;
        unit = box.width() / 2;
    }

    /** A designer's own kind shows the first letter of its name. */
    public static void draw(Canvas canvas, Icon icon, String name, Box box, int colour) {
        float corner = icon.isLandmark() ? box.width() / 4 : box.width() / 2;
        canvas.fill(box.inset(-1, -1), corner + 1, INK);
        canvas.fill(box, corner, colour);
        Glyphs sign = new Glyphs(canvas, box);
        switch (icon) {
            case START -> sign.polygon(INK, -0.35f, -0.55f, 0.55f, 0, -0.35f, 0.55f);
            case EXIT -> sign.flag();
            case KEY -> sign.key();
            case LOCK -> sign.lock(colour);
            case ENEMY -> sign.skull(colour);
            case TRAP ->
                sign.polygon(
                        INK, -0.66f, 0.4f, -0.44f, -0.35f, -0.22f, 0.2f, 0, -0.6f, 0.22f, 0.2f, 0.44f, -0.35f, 0.66f,
                        0.4f);
            case CHEST -> sign.chest();
            case HEALTH -> {
                sign.block(-0.18f, -0.58f, 0.18f, 0.58f, 0, INK);
                sign.block(-0.58f, -0.18f, 0.58f, 0.18f, 0, INK);
            }
            case CRYSTAL -> sign.polygon(INK, 0, -0.68f, 0.45f, -0.1f, 0, 0.68f, -0.45f, -0.1f);
            case OTHER ->
                canvas.text(
                        name.substring(0, name.offsetByCodePoints(0, 1)).toUpperCase(Locale.ROOT),
                        box,
                        0.5f,
                        0.72f * box.height(),
                        INK);
        }
    }

    private void flag() {
        block(-0.48f, -0.6f, -0.28f, 0.62f, 0, INK);
        polygon(INK, -0.3f, -0.6f, 0.6f, -0.22f, -0.3f, 0.16f);
    }

    private void key() {
        canvas.arc(square(-0.68f, -0.28f, -0.12f, 0.28f), 0, TURN, 0.2f * unit, INK);
        block(-0.12f, -0.1f, 0.74f, 0.1f, 0, INK);
        block(0.24f, 0, 0.4f, 0.36f, 0, INK);
        block(0.56f, 0, 0.74f, 0.42f, 0, INK);
    }

    private void lock(int colour) {
        canvas.arc(square(-0.3f, -0.58f, 0.3f, 0.02f), 0, TURN, 0.18f * unit, INK);
        block(-0.52f, -0.16f, 0.52f, 0.62f, 0.12f, INK);
        block(-0.1f, 0.04f, 0.1f, 0.42f, 0.1f, colour);
    }

    private void skull(int colour) {
        block(-0.58f, -0.6f, 0.58f, 0.32f, 0.46f, INK);
        block(-0.32f, 0.1f, 0.32f, 0.62f, 0.08f, INK);
        block(-0.4f, -0.22f, -0.08f, 0.1f, 0.16f, colour);
        block(0.08f, -0.22f, 0.4f, 0.1f, 0.16f, colour);
    }

    private void chest() {
        block(-0.56f, -0.54f, 0.56f, -0.14f, 0.2f, INK);
        block(-0.56f, 0.02f, 0.56f, 0.5f, 0.04f, INK);
        block(-0.12f, -0.2f, 0.12f, 0.1f, 0, INK);
    }

    private void block(float left, float top, float right, float bottom, float corner, int colour) {
        canvas.fill(square(left, top, right, bottom), corner * unit, colour);
    }

    private Box square(float left, float top, float right, float bottom) {
        return new Box(x + left * unit, y + top * unit, (right - left) * unit, (bottom - top) * unit);
    }

    private void polygon(int colour, float... corners) {
        float[] placed = new float[corners.length];
        for (int i = 0; i < corners.length; i++) {
            placed[i] = (i % 2 == 0 ? x : y) + corners[i] * unit;
        }
        canvas.polygon(colour, placed);
    }
}
