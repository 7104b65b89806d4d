package dev.pcg.viewer.steps;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Theme;
import dev.pcg.gl.Ui;

/** How much of a generation is on show, and the bar that plays and scrubs it. */
public final class StepPlayer {
    private static final double SECONDS_TO_PLAY = 10;
    private static final float MARGIN = 12;

    private int count;
    private double step;
    private boolean playing;

    /** Starts on the steps of a new scene, which has none unless they were recorded. */
    public void load(Lines steps) {
        count = steps.count();
        step = 0;
        playing = count > 0;
    }

    /** How many steps are drawn. Until that is all of them, they stand in for the mesh. */
    public int shown() {
        return (int) step;
    }

    public boolean isPlaying() {
        return playing;
    }

    public void advance(float seconds) {
        step = Math.min(count, step + (playing ? seconds * count / SECONDS_TO_PLAY : 0));
        playing &= step < count;
    }

    public void togglePlay() {
        playing = !playing;
        step = step >= count ? 0 : step;
    }

    public void scrub(int by) {
        playing = false;
        step = Math.max(0, Math.floor(step) + by);
    }

    public void draw(Ui ui, Box view, boolean isRecording) {
        Box bar = new Box(view.x() + MARGIN, view.bottom() - 70 - MARGIN, view.width() - 2 * MARGIN, 70);
        ui.panel(bar, 6);
        Rows rows = new Rows(bar.x() + 10, bar.y() + 10, bar.width() - 20);
        Box row = rows.next();
        if (count == 0) {
            ui.label(isRecording ? "Recording..." : "This generator reports no steps.", row, Theme.FAINT);
            return;
        }
        if (ui.button("play", playing ? "Pause" : "Play", row.span(0, 60), playing)) {
            togglePlay();
        }
        ui.slider("step", row.span(70, -130), step / count, step / count).ifPresent(share -> {
            step = share * count;
            playing = false;
        });
        ui.canvas().text(shown() + " of " + count, row.span(-124, 0), 1, Canvas.TEXT_SIZE, Theme.TEXT);
        Box legend = rows.next();
        StepRecorder.COLOURS.forEach((kind, colour) -> {
            Box entry = legend.span(90f * kind.ordinal(), 90f * kind.ordinal() + 90);
            ui.canvas().fill(new Box(entry.x(), entry.y() + entry.height() / 2 - 5, 10, 10), 3, colour);
            ui.label(Names.of(kind), entry.span(17, 0), Theme.FAINT);
        });
    }
}
