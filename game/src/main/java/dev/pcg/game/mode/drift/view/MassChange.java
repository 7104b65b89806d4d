package dev.pcg.game.mode.drift.view;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Style;

/** Says over the mass's gauge how much the last meals added, or the last blows took. */
final class MassChange {
    private static final double SHOWN_SECONDS = 2.5;
    private static final double LEAST_PERCENT = 0.5;

    private double radius = Double.NaN;

    /** Before the changes that are on show, which follow each other closely and all go the same way. */
    private double radiusBefore;

    private double secondsLeft;

    void advance(double newRadius, double seconds) {
        secondsLeft -= seconds;
        if (Math.abs(newRadius - radius) > 0) {
            boolean goesOn = secondsLeft > 0 && newRadius > radius == radius > radiusBefore;
            radiusBefore = goesOn ? radiusBefore : radius;
            secondsLeft = SHOWN_SECONDS;
        }
        radius = newRadius;
    }

    void draw(Overlay overlay) {
        double percent = 100 * (Math.pow(radius / radiusBefore, 3) - 1);
        if (secondsLeft > 0 && Math.abs(percent) >= LEAST_PERCENT) {
            String text = (percent > 0 ? "+" : "−") + Style.number(Math.round(Math.abs(percent))) + "% mass";
            Style.label(overlay, "mass change", text, 290, 0, 22, percent > 0 ? Style.ACCENT : Style.DANGER)
                    .at(40, overlay.height() - 148, (float) (2 * secondsLeft));
        }
    }
}
