package dev.pcg.game.mode.classic.view;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.view.ModeView;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.ui.Gauges;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.classic.rules.ClassicEvent;
import dev.pcg.game.mode.classic.rules.ClassicGauge;
import dev.pcg.gl.Box;

/** The classic mode's gauges and news. */
public final class ClassicView implements ModeView {
    private static final float MARGIN = 24;
    private static final float WIDTH = 290;
    private static final float HEIGHT = 66;

    @Override
    public String news(Event event) {
        return event.kind == ClassicEvent.WEAPON_UPGRADED ? "WEAPON LEVEL " + event.value : "";
    }

    @Override
    public void drawGauges(Overlay overlay, Snapshot view, Bindings bindings) {
        int health = view.get(CoreGauge.HEALTH);
        float bottom = overlay.height() - MARGIN - HEIGHT;
        float blink = health > Gauges.LOW_HEALTH ? 1 : 0.8f + 0.2f * (float) Math.sin(view.tick / 6.0);
        meter(overlay, "HULL", health + "%", "", health / 100.0, Gauges.healthColour(health))
                .at(MARGIN, bottom, blink);
        int experience = view.get(ClassicGauge.EXPERIENCE);
        int needed = Math.max(1, view.get(ClassicGauge.EXPERIENCE_NEEDED));
        meter(
                        overlay,
                        "WEAPON",
                        "L" + view.get(ClassicGauge.WEAPON_LEVEL),
                        experience + " / " + needed,
                        (double) experience / needed,
                        Style.EXPERIENCE)
                .at(overlay.width() - MARGIN - WIDTH, bottom, 1);

        int left = view.get(CombatGauge.ENEMIES_LEFT);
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
