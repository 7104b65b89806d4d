package dev.pcg.viewer.steps;

import dev.pcg.Listener;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.param.NumberType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The bar that plays and scrubs a generation, and says what the phase on show does. */
public record StepBar(Ui ui, StepPlayer player) {
    private static final float MARGIN = 12;
    private static final float PADDING = 10;
    private static final float LINE = 18;
    private static final float SMALL_TEXT = 11;
    private static final Map<Listener.Step, String> DOTS = new EnumMap<>(Map.of(
            Listener.Step.ROOM, "room",
            Listener.Step.FRONTIER, "frontier",
            Listener.Step.EXPLORE, "searched",
            Listener.Step.CARVE, "dug",
            Listener.Step.FILL, "filled in"));

    /** Draws it at the foot of a view. */
    public void draw(Box view, boolean isRecording) {
        List<Phase> phases = player.phases();
        Phase phase = phases.isEmpty() ? null : phases.get(player.phase());
        String meaning = phase != null ? phase.meaning() : isRecording ? "Recording..." : "This has no phases to show.";
        float width = view.width() - 2 * (MARGIN + PADDING);
        float text = Math.max(LINE, ui.canvas().paragraphHeight(meaning, width));
        float height = 2 * PADDING + text + (phase == null ? 0 : 2 * Ui.ROW + LINE + 14);
        Box bar = view.inset(MARGIN, MARGIN).band(-height, 0);
        ui.panel(bar, 6);
        Rows rows = new Rows(bar.x() + PADDING, bar.y() + PADDING, width);
        if (phase != null) {
            drawTitle(phase, rows.next(LINE));
        }
        ui.canvas().paragraph(meaning, rows.next(text), WidgetColours.FAINT);
        if (phase != null) {
            drawTrack(rows.next());
            drawControls(rows.next());
        }
    }

    private void drawTitle(Phase phase, Box row) {
        String count = player.count() == 0 ? "" : "step " + player.shown() + " of " + player.count() + "   ";
        String facts = count + NumberType.text(Math.round(10 * phase.millis()) / 10.0) + " ms";
        float width = ui.canvas().width(facts, Canvas.TEXT_SIZE) + 2;
        String title =
                Character.toUpperCase(phase.name().charAt(0)) + phase.name().substring(1);
        ui.label(
                (player.phase() + 1) + "/" + player.phases().size() + "  " + title,
                row.span(0, -width - 8),
                WidgetColours.TEXT);
        ui.label(facts, row.span(-width, 0), WidgetColours.FAINT);
        ui.help(row.span(-width, 0), "The time is that of this phase, with the recording of its steps.");
    }

    /** A block for each phase, which fills as it plays. */
    private void drawTrack(Box track) {
        Canvas canvas = ui.canvas();
        float now = track.x() + (float) player.share() * track.width();
        for (int i = 0; i < player.phases().size(); i++) {
            float start = (float) player.shareAt(i) * track.width();
            Box block = new Box(
                    track.x() + start,
                    track.y(),
                    Math.max(1, (float) player.shareAt(i + 1) * track.width() - start - 2),
                    track.height());
            String name = player.phases().get(i).name();
            canvas.fill(block, 4, WidgetColours.CONTROL);
            canvas.within(
                    new Box(track.x(), track.y(), now - track.x(), track.height()),
                    () -> canvas.fill(block, 4, WidgetColours.SELECTED));
            String text = canvas.width(name, SMALL_TEXT) <= block.width() - 4 ? name : Integer.toString(i + 1);
            if (canvas.width(text, SMALL_TEXT) <= block.width()) {
                canvas.text(
                        text, block, 0.5f, SMALL_TEXT, i == player.phase() ? WidgetColours.TEXT : WidgetColours.FAINT);
            }
            ui.help(block, name);
        }
        canvas.fill(Box.around(now, track.middleY(), 2, track.height() + 4), 1, WidgetColours.ACCENT);
        ui.scrubber("step", track).ifPresent(player::seek);
    }

    private void drawControls(Box row) {
        ui.help(row.span(0, 60), "Play or pause (P). Comma and full stop go one step back or on");
        if (ui.button("play", player.isPlaying() ? "Pause" : "Play", row.span(0, 60), player.isPlaying())) {
            player.togglePlay();
        }
        List<String> speeds = StepPlayer.SPEEDS.stream().map(StepBar::nameOf).toList();
        ui.help(row.span(64, 134), "The speed (+ and -)");
        ui.choice("speed", nameOf(player.speed()), speeds, row.span(64, 134), WidgetColours.TEXT)
                .ifPresent(name -> player.setSpeed(StepPlayer.SPEEDS.get(speeds.indexOf(name))));
        float x = row.x() + 150;
        for (Map.Entry<Listener.Step, Integer> kind : StepRecorder.COLOURS.entrySet()) {
            String name = DOTS.getOrDefault(kind.getKey(), "");
            float width = ui.canvas().width(name, Canvas.TEXT_SIZE) + 1;
            if (player.count() > 0 && x + 14 + width <= row.right()) {
                ui.canvas().disc(x + 5, row.middleY(), 5, kind.getValue());
                ui.canvas().stroke(Box.around(x + 5, row.middleY(), 11, 11), 5, WidgetColours.HOVER);
                ui.label(name, new Box(x + 14, row.y(), width, row.height()), WidgetColours.FAINT);
            }
            x += width + 26;
        }
    }

    private static String nameOf(double speed) {
        return (speed < 1 ? "1/" + Math.round(1 / speed) : Long.toString(Math.round(speed))) + "\u00D7";
    }
}
