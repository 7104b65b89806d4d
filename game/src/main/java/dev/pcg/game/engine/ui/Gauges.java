package dev.pcg.game.engine.ui;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.gl.Box;

/** What every mode's gauges share. */
public final class Gauges {
    public static final int LOW_HEALTH = 20;

    private static final float MARGIN = 24;

    private Gauges() {}

    public static void drawPlace(Overlay overlay, Snapshot view, String place, String seed) {
        String detail = "Seed " + seed + (view.get(CoreGauge.CHEATED) > 0 ? "  ·  no score" : "");
        overlay.part("place", 360, 48, place + detail, (canvas, box) -> {
                    float end = Math.round((20 + Math.max(canvas.width(place, 19), canvas.width(detail, 12)))
                                    * overlay.scale())
                            / overlay.scale();
                    canvas.fill(box.span(0, end), 0, Style.GLASS);
                    canvas.fade(new Box(end, 0, 60, box.height()), Style.GLASS, Style.faded(Style.GLASS, 0));
                    canvas.fill(new Box(0, 0, 3, box.height()), 0, Style.ACCENT);
                    canvas.text(place, new Box(14, 4, 280, 24), 0, 19, Style.TEXT);
                    canvas.text(detail, new Box(14, 27, 280, 16), 0, 12, Style.FAINT);
                })
                .at(MARGIN, MARGIN, 1);
    }

    public static int healthColour(int percent) {
        return percent > 50 ? Style.ACCENT : percent > LOW_HEALTH ? Style.WARNING : Style.DANGER;
    }
}
