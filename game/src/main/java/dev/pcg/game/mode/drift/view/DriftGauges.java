package dev.pcg.game.mode.drift.view;

import dev.pcg.data.Names;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.ui.Gauges;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.rules.Rank;
import dev.pcg.gl.Box;
import java.util.List;
import java.util.Locale;

/** The numbers of open space: where the player is, the score, their mass, and their speed. */
public final class DriftGauges {
    private static final float MARGIN = 24;
    private static final float WIDTH = 290;
    private static final float HEIGHT = 84;
    private static final List<String> TONNES = List.of("t", "kt", "Mt", "Gt", "Tt", "Pt");

    /** The speed's bar goes by ratios, as speeds run from a crawl to a fling round a core. In metres a second. */
    private static final double CRAWL = 10;

    private static final double FASTEST = 200_000;
    private static final int FULL_SWING = 90;

    private DriftGauges() {}

    public static void draw(Overlay overlay, Snapshot view, Bulk bulk, String place, String seed, Bindings bindings) {
        Gauges.drawPlace(overlay, view, place, seed);
        String points = Style.number(view.get(CoreGauge.POINTS));
        overlay.part("points", 190, 48, points, (canvas, box) -> {
                    Style.pane(canvas, box);
                    canvas.text("SCORE", box.span(18, 0), 0, 12, Style.FAINT);
                    canvas.text(points, box.span(0, -16), 1, 24, Style.TEXT);
                })
                .at(overlay.width() - MARGIN - 190, MARGIN, 1);
        float bottom = overlay.height() - MARGIN - HEIGHT;
        mass(overlay, bulk, view.get(CoreGauge.HEALTH)).at(MARGIN, bottom, 1);
        String speed = length(view.get(DriftGauge.SPEED)) + "/s";
        int swing = view.get(DriftGauge.SWING);
        pane(
                        overlay,
                        "speed",
                        speed,
                        view.get(DriftGauge.TETHER) == 0 ? "SPEED" : swing == 0 ? "REELING IN" : "SWINGING",
                        speedShare(view.get(DriftGauge.SPEED)),
                        swing > 0 ? Style.WARNING : Style.EXPERIENCE,
                        swing >= FULL_SWING
                                ? "Let go to fling"
                                : swing > 0
                                        ? "The swing is at " + swing + "% of its speed"
                                        : "The engine alone gives " + length(bulk.cruise()) + "/s",
                        swing > 0 ? Style.WARNING : Style.FAINT)
                .at(overlay.width() - MARGIN - WIDTH, bottom, 1);
        boolean hot = view.get(DriftGauge.HEAT) > 0;
        String prompt = hot
                ? "Too hot: you are boiling away"
                : view.get(CoreGauge.BOARDABLE) != 0 ? bindings.label(Action.USE) + " to board the derelict" : "";
        Style.label(overlay, "space prompt", prompt, 500, 0.5f, 18, hot ? Style.DANGER : Style.WARNING)
                .at(overlay.width() / 2 - 250, overlay.height() - 86, 1);
    }

    /** How much of its bar a speed fills, in whole percent so that it is seldom painted again. */
    static double speedShare(double metresPerSecond) {
        return Math.round(100
                        * Math.min(1, Math.log1p(Math.max(0, metresPerSecond) / CRAWL) / Math.log1p(FASTEST / CRAWL)))
                / 100.0;
    }

    /** Of the player, at a radius. */
    public static String mass(double radius) {
        double tonnes = Bulk.tonnesOf(radius);
        int thousands = (int) Math.max(0, Math.min(TONNES.size() - 1, Math.log10(tonnes) / 3));
        return figures(tonnes / Math.pow(1000, thousands)) + " " + TONNES.get(thousands);
    }

    static String length(double metres) {
        return metres < 1000 ? Math.round(metres) + " m" : figures(metres / 1000) + " km";
    }

    private static String figures(double number) {
        return String.format(Locale.ROOT, number < 100 ? "%.1f" : "%,.0f", number);
    }

    private static Overlay.Part mass(Overlay overlay, Bulk bulk, int soundness) {
        Rank next = bulk.rank().next();
        double share = Math.round(100 * bulk.growth()) / 100.0;
        String goal = bulk.rank() == Rank.STAR
                ? "Dive into the galaxy's core"
                : next == Rank.STAR
                        ? "Outgrow a star, and swallow it"
                        : length(2 * bulk.radius()) + " across; a " + Names.of(next) + " at " + length(2 * next.radius);
        boolean failing = soundness <= 50;
        return pane(
                overlay,
                "mass",
                mass(bulk.radius()),
                Names.of(bulk.rank()).toUpperCase(Locale.ROOT),
                share,
                Gauges.healthColour(soundness),
                failing ? "Breaking up: " + soundness + "% sound" : goal,
                failing ? Style.DANGER : Style.FAINT);
    }

    private static Overlay.Part pane(
            Overlay overlay,
            String name,
            String value,
            String heading,
            double share,
            int colour,
            String note,
            int noteColour) {
        return overlay.part(name, WIDTH, HEIGHT, List.of(value, heading, share, colour, note), (canvas, box) -> {
            Style.pane(canvas, box);
            Box top = new Box(18, 8, WIDTH - 36, 30);
            canvas.text(value, top, 0, 24, Style.TEXT);
            canvas.text(heading, top, 1, 12, colour);
            Style.meter(canvas, new Box(16, 42, WIDTH - 30, 12), 28, share, colour);
            canvas.text(note, new Box(18, 58, WIDTH - 36, 18), 0, 12, noteColour);
        });
    }
}
