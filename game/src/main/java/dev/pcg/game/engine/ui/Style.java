package dev.pcg.game.engine.ui;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.List;
import java.util.Locale;

/** The interface's colours, as {@code 0xAARRGGBB}, and the shapes that all of it shares. */
public final class Style {
    public static final int TEXT = 0xFFEAF4FF;
    public static final int FAINT = 0xFF93A7BD;
    public static final int UNAVAILABLE = 0xFF76828F;
    public static final int ACCENT = 0xFF5CF2C4;
    public static final int DANGER = 0xFFFF5560;
    public static final int WARNING = 0xFFFFB840;
    public static final int EXPERIENCE = 0xFF58A6FF;
    public static final int GLASS = 0xDC060B14;

    /** Round whatever is drawn straight over the scene, which may be as bright as a lamp. */
    public static final int OUTLINE = 0xE6060B14;

    /** How much wider than a line its outline is. */
    public static final float OUTLINE_WIDTH = 2.6f;

    private Style() {}

    public static int faded(int argb, double opacity) {
        return (int) (opacity * (argb >>> 24)) << 24 | (argb & 0xFFFFFF);
    }

    /** Dark glass with two corners cut off. */
    public static void pane(Canvas canvas, Box whole) {
        Box box = whole.inset(1, 1);
        float cut = Math.min(12, box.height() / 3);
        float[] corners = {
            box.x() + cut,
            box.y(),
            box.right(),
            box.y(),
            box.right(),
            box.bottom() - cut,
            box.right() - cut,
            box.bottom(),
            box.x(),
            box.bottom(),
            box.x(),
            box.y() + cut,
            box.x() + cut,
            box.y()
        };
        canvas.polygon(GLASS, corners);
        canvas.line(1, faded(FAINT, 0.35), corners);
    }

    /** A row of slanted cells, lit from the left. */
    public static void meter(Canvas canvas, Box box, int cells, double share, int argb) {
        float slant = box.height() * 0.35f;
        float step = (box.width() - slant) / cells;
        for (int cell = 0; cell < cells; cell++) {
            float left = box.x() + cell * step;
            float right = left + step - 2.5f;
            int colour = faded(argb, 0.16 + 0.84 * Math.max(0, Math.min(1, share * cells - cell)));
            canvas.polygon(
                    colour, left + slant, box.y(), right + slant, box.y(), right, box.bottom(), left, box.bottom());
        }
    }

    /** A line of text with an outline, so that it reads over anything. */
    public static Overlay.Part label(
            Overlay overlay, String name, String text, float width, float across, float size, int argb) {
        return overlay.part(name, width, 1.6f * size, List.of(text, argb), (canvas, box) -> {
            Box inner = box.inset(OUTLINE_WIDTH / 2, 0);
            for (int way = 0; way < 8; way++) {
                float x = OUTLINE_WIDTH / 2 * (float) Math.cos(way * Math.PI / 4);
                float y = OUTLINE_WIDTH / 2 * (float) Math.sin(way * Math.PI / 4);
                canvas.text(
                        text,
                        new Box(inner.x() + x, inner.y() + y, inner.width(), inner.height()),
                        across,
                        size,
                        OUTLINE);
            }
            canvas.text(text, inner, across, size, argb);
        });
    }

    /** A line through some corners, with an outline. */
    public static void line(Canvas canvas, float width, int argb, float... corners) {
        canvas.line(width + OUTLINE_WIDTH, OUTLINE, corners);
        canvas.line(width, argb, corners);
    }

    /** Part of the circle that fits a box, with an outline. */
    public static void arc(Canvas canvas, Box box, float fromRadians, float toRadians, float width, int argb) {
        canvas.arc(box, fromRadians, toRadians, width + OUTLINE_WIDTH, OUTLINE);
        canvas.arc(box, fromRadians, toRadians, width, argb);
    }

    /** {@code field-of-view} is "Field of view". */
    public static String words(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('-', ' ');
    }

    /** With commas between the thousands. */
    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String clock(int ticks) {
        int seconds = ticks / World.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
