package dev.pcg.viewer.space;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import java.util.Locale;

/** The time in a system, and the bar that controls it. */
public final class Clock {
    private static final double FASTEST = 3000;

    /** The slider covers one stretch of this many seconds, and then the next. */
    private static final double STRETCH = 12 * 3600;

    private double time;
    private double speed = 30;
    private boolean playing = true;
    private boolean backward;

    double time() {
        return time;
    }

    public boolean isPlaying() {
        return playing;
    }

    public void toggle() {
        playing = !playing;
    }

    /** Pauses, and moves by what so many seconds of playing would. */
    public void step(int by) {
        playing = false;
        time += by * speed;
    }

    public void advance(double seconds) {
        time += playing ? seconds * (backward ? -speed : speed) : 0;
    }

    public void draw(Ui ui, Box view) {
        Box bar = new Box(view.x() + 12, view.bottom() - 84, view.width() - 24, 72);
        ui.panel(bar, 6);
        Rows rows = new Rows(bar.x() + 10, bar.y() + 10, bar.width() - 20);
        Box upper = rows.next();
        playing ^= ui.button("play", playing ? "Pause" : "Play", upper.span(0, 70), playing);
        double start = STRETCH * Math.floor(time / STRETCH);
        ui.slider("time", upper.span(80, -90), (time - start) / STRETCH, (time - start) / STRETCH)
                .ifPresent(share -> {
                    time = start + Math.min(STRETCH - 1, Math.rint(share * STRETCH));
                    playing = false;
                });
        long whole = (long) Math.abs(time);
        String reading = String.format(
                Locale.ROOT, "%s%d:%02d:%02d", time < 0 ? "-" : "", whole / 3600, whole / 60 % 60, whole % 60);
        ui.canvas().text(reading, upper.span(-84, 0), 1, Canvas.TEXT_SIZE, WidgetColours.TEXT);
        Box lower = rows.next();
        backward ^= ui.button("backward", "Backward", lower.span(0, 70), backward);
        double share = Math.log(speed) / Math.log(FASTEST);
        ui.slider("speed", lower.span(80, -90), share, share).ifPresent(to -> speed = Math.rint(Math.pow(FASTEST, to)));
        ui.canvas().text("speed " + Math.round(speed), lower.span(-84, 0), 1, Canvas.TEXT_SIZE, WidgetColours.FAINT);
    }
}
