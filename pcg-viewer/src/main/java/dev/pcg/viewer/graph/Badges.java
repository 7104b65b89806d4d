package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Key;
import dev.pcg.viewer.mark.Glyphs;
import dev.pcg.viewer.overlay.Icon;
import org.joml.Vector2fc;

/** The small signs that the graph and the editor's map share. Each is drawn round a point. */
public record Badges(Canvas canvas) {
    public static int colourOf(Key key) {
        return 0xFF000000 | key.colour().rgb();
    }

    public void key(Key key, float x, float y, float size) {
        Glyphs.draw(canvas, Icon.KEY, key.name(), Box.around(x, y, size, size), colourOf(key));
    }

    public void lock(Key key, float x, float y, float size) {
        Glyphs.draw(canvas, Icon.LOCK, key.name(), Box.around(x, y, size, size), colourOf(key));
    }

    public void fault(float x, float y, float size) {
        Glyphs.draw(canvas, Icon.OTHER, "!", Box.around(x, y, size, size), WidgetColours.ERROR);
    }

    /** A room that is locked in place has a pin, so that it is not taken for a door that needs a key. */
    public void pin(float x, float y, float size) {
        float unit = size / 2;
        canvas.disc(x, y, unit + 1, WidgetColours.BACKGROUND);
        canvas.disc(x, y, unit, WidgetColours.WARNING);
        canvas.fill(
                new Box(x - 0.3f * unit, y - 0.62f * unit, 0.6f * unit, 0.7f * unit),
                0.1f * unit,
                WidgetColours.BACKGROUND);
        canvas.fill(
                new Box(x - 0.52f * unit, y - 0.05f * unit, 1.04f * unit, 0.26f * unit),
                0.1f * unit,
                WidgetColours.BACKGROUND);
        canvas.line(Math.max(1, 0.16f * unit), WidgetColours.BACKGROUND, x, y, x, y + 0.75f * unit);
    }

    /** Points along a way of length 1. */
    public void arrow(float x, float y, Vector2fc way, float size, int colour) {
        float aheadX = way.x() * size / 2;
        float aheadY = way.y() * size / 2;
        canvas.polygon(
                colour,
                x + aheadX,
                y + aheadY,
                x - aheadX + aheadY,
                y - aheadY - aheadX,
                x - aheadX - aheadY,
                y - aheadY + aheadX);
    }
}
