package dev.pcg.game.client.hud;

import dev.pcg.game.client.input.Bindings;
import dev.pcg.game.client.render.Overlay;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.gl.Box;

/** The numbers round the edge of the view. */
public final class Gauges {
    static final int LOW_HEALTH = 20;

    private static final float MARGIN = 24;
    private static final float WIDTH = 290;
    private static final float HEIGHT = 66;

    private Gauges() {}

    public static void draw(Overlay overlay, Snapshot view, String seed, Bindings bindings) {
        drawPlace(overlay, view, "LEVEL " + view.get(Gauge.LEVEL), seed);
        if (view.get(Gauge.TASK) > 0) {
            RaidGauges.draw(overlay, view, bindings);
        } else {
            drawClassic(overlay, view);
        }
    }

    static void drawPlace(Overlay overlay, Snapshot view, String place, String seed) {
        String detail = "Seed " + seed + (view.get(Gauge.CHEATED) > 0 ? "  ·  no score" : "");
        overlay.part("place", 300, 48, place + detail, (canvas, box) -> {
                    canvas.fade(box, Style.GLASS, 0);
                    canvas.fill(new Box(0, 0, 3, box.height()), 0, Style.ACCENT);
                    canvas.text(place, new Box(14, 4, 280, 24), 0, 19, Style.TEXT);
                    canvas.text(detail, new Box(14, 27, 280, 16), 0, 12, Style.FAINT);
                })
                .at(MARGIN, MARGIN, 1);
    }

    static int healthColour(int percent) {
        return percent > 50 ? Style.ACCENT : percent > LOW_HEALTH ? Style.WARNING : Style.DANGER;
    }

    private static void drawClassic(Overlay overlay, Snapshot view) {
        int health = view.get(Gauge.HEALTH);
        float bottom = overlay.height() - MARGIN - HEIGHT;
        float blink = health > LOW_HEALTH ? 1 : 0.8f + 0.2f * (float) Math.sin(view.tick / 6.0);
        meter(overlay, "HULL", health + "%", "", health / 100.0, healthColour(health))
                .at(MARGIN, bottom, blink);
        int experience = view.get(Gauge.EXPERIENCE);
        int needed = Math.max(1, view.get(Gauge.EXPERIENCE_NEEDED));
        meter(
                        overlay,
                        "WEAPON",
                        "L" + view.get(Gauge.WEAPON_LEVEL),
                        experience + " / " + needed,
                        (double) experience / needed,
                        Style.EXPERIENCE)
                .at(overlay.width() - MARGIN - WIDTH, bottom, 1);

        int left = view.get(Gauge.ENEMIES_LEFT);
        overlay.part("enemies", 170, 48, left, (canvas, box) -> {
                    Style.pane(canvas, box);
                    canvas.polygon(left > 0 ? Style.DANGER : Style.ACCENT, 26, 14, 36, 33, 26, 28, 16, 33);
                    canvas.text("ENEMIES", box.span(46, 0), 0, 12, Style.FAINT);
                    canvas.text(String.valueOf(left), box.span(0, -16), 1, 26, Style.TEXT);
                })
                .at(overlay.width() - MARGIN - 170, MARGIN, 1);
    }

    private static Overlay.Part meter(
            Overlay overlay, String name, String value, String detail, double share, int colour) {
        return overlay.part(name, WIDTH, HEIGHT, value + detail, (canvas, box) -> {
            Style.pane(canvas, box);
            canvas.text(value, new Box(8, 0, 82, HEIGHT), 0.5f, 28, colour);
            canvas.text(name, new Box(98, 11, 174, 18), 0, 12, Style.FAINT);
            canvas.text(detail, new Box(98, 11, 174, 18), 1, 12, Style.FAINT);
            Style.meter(canvas, new Box(94, 34, 182, 17), 20, share, colour);
        });
    }
}
