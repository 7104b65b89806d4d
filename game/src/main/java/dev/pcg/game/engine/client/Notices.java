package dev.pcg.game.engine.client;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.gl.render.PassTimes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Remarks and timings, over everything but the console. */
final class Notices {
    private static final double SECONDS_SHOWN = 10;
    private static final double SECONDS_BETWEEN_TIMINGS = 0.5;

    private final Deque<String> waiting = new ArrayDeque<>();
    private double shownSeconds;
    private double sinceTimings = SECONDS_BETWEEN_TIMINGS;
    private List<List<String>> timings = List.of();

    void add(String remark) {
        waiting.add(remark);
    }

    void draw(Overlay overlay, double seconds) {
        String remark = waiting.peek();
        if (remark != null) {
            overlay.part("remark", 520, 76, remark, (canvas, box) -> {
                        Style.pane(canvas, box);
                        canvas.paragraph(remark, box.inset(16, 11), Style.WARNING);
                    })
                    .at(overlay.width() / 2 - 260, 16, 1);
            shownSeconds += seconds;
            if (shownSeconds > SECONDS_SHOWN) {
                shownSeconds = 0;
                waiting.remove();
            }
        }
    }

    void drawTimings(Overlay overlay, PassTimes times, double seconds) {
        sinceTimings += seconds;
        // No time passes in a screenshot's last frames.
        if (sinceTimings >= SECONDS_BETWEEN_TIMINGS || seconds == 0) {
            sinceTimings = 0;
            double sum = times.millis().values().stream().reduce(0.0, Double::sum);
            timings = Stream.concat(times.millis().entrySet().stream(), Stream.of(Map.entry("all passes", sum)))
                    .map(pass -> List.of(pass.getKey(), String.format(Locale.ROOT, "%.2f", pass.getValue())))
                    .toList();
        }
        Cards.table(overlay, "timings", "MILLISECONDS", timings, -1, 230, 0, 130)
                .at(overlay.width() - 254, 90, 1);
    }
}
