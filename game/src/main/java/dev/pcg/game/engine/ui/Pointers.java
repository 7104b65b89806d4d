package dev.pcg.game.engine.ui;

import dev.pcg.game.engine.render.Overlay;
import org.joml.Vector3fc;

/** The marks that show the way: a diamond on a place in view, and an arrow toward one that is not. */
public final class Pointers {
    private static final float ARROW_RING = 76;

    private Pointers() {}

    public static Overlay.Part diamond(Overlay overlay, int colour) {
        return overlay.part(
                "marker",
                26,
                26,
                colour,
                (canvas, box) -> Style.line(canvas, 2, colour, 13, 3, 23, 13, 13, 23, 3, 13, 13, 3, 23, 13));
    }

    public static void drawArrow(Overlay overlay, Vector3fc projected, int colour) {
        onRing(
                overlay,
                overlay.part("pointer", 26, 26, colour, (canvas, box) -> {
                    canvas.line(Style.OUTLINE_WIDTH, Style.OUTLINE, 22, 13, 5, 22, 10, 13, 5, 4, 22, 13);
                    canvas.polygon(colour, 22, 13, 5, 22, 10, 13, 5, 4);
                }),
                projected,
                ARROW_RING,
                0.9f);
    }

    /** Round the middle of the view, toward a point that the camera has projected. */
    public static void onRing(Overlay overlay, Overlay.Part part, Vector3fc projected, float radius, float opacity) {
        double angle = Math.atan2(-projected.y() * overlay.height(), projected.x() * overlay.width());
        part.around(
                overlay.width() / 2 + radius * (float) Math.cos(angle),
                overlay.height() / 2 + radius * (float) Math.sin(angle),
                angle,
                opacity);
    }
}
