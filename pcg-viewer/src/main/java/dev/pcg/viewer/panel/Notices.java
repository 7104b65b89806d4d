package dev.pcg.viewer.panel;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.work.Worker;
import java.util.List;
import java.util.Map;

/** What floats over the view: progress, messages and the list of keys. */
public record Notices(Ui ui, Session session) {
    private static final float MARGIN = 12;
    private static final float KEY_COLUMN = 170;

    /** Shows the work under way, and then the last message, which scrolls if it is long. */
    public void drawStatus(Box view, List<Worker> workers) {
        Rows rows = new Rows(view.x() + MARGIN, view.y() + MARGIN, Math.min(560, view.width() - 2 * MARGIN));
        for (Worker worker : workers) {
            worker.current().ifPresent(job -> {
                Box box = rows.next(36);
                ui.panel(box, 6);
                ui.canvas().stroke(box, 6, WidgetColours.CONTROL);
                ui.canvas()
                        .fill(
                                new Box(box.x(), box.bottom() - 3, (float) job.fraction() * box.width(), 3),
                                1.5f,
                                WidgetColours.ACCENT);
                ui.label(job.phase() + "...", box.inset(12, 0).span(0, -70), WidgetColours.TEXT);
                if (ui.button(
                        "cancel " + workers.indexOf(worker),
                        "Cancel",
                        box.inset(6, 6).span(-70, 0),
                        false)) {
                    worker.cancel();
                    session.say("Cancelled");
                }
            });
        }
        String message = session.message();
        if (!message.isEmpty()) {
            float width = Math.min(rows.width(), ui.canvas().width(message, Canvas.TEXT_SIZE) + 32);
            float height = ui.canvas().paragraphHeight(message, width - 28);
            Box box = rows.next(Math.min(height + 20, view.height() / 2)).span(0, width);
            ui.panel(box, 6);
            ui.canvas().stroke(box, 6, session.failed() ? WidgetColours.ERROR : WidgetColours.CONTROL);
            ui.column(
                    "message",
                    box,
                    lines -> ui.canvas()
                            .paragraph(
                                    message,
                                    lines.next(height - 4),
                                    session.failed() ? WidgetColours.ERROR : WidgetColours.TEXT));
            if (ui.clicked("message", box)) {
                session.say("");
            }
        }
    }

    public void drawKeys(Box window, List<Map.Entry<String, String>> keys) {
        float width = Math.min(700, window.width());
        float[] heights = new float[keys.size()];
        float height = 24;
        for (int i = 0; i < heights.length; i++) {
            heights[i] = Math.max(
                            ui.canvas().paragraphHeight(keys.get(i).getKey(), KEY_COLUMN - 8),
                            ui.canvas().paragraphHeight(keys.get(i).getValue(), width - 28 - KEY_COLUMN))
                    + 4;
            height += heights[i] + 4;
        }
        ui.dialog(
                width,
                height,
                box -> ui.column("keys", box.inset(-20, -14), rows -> {
                    for (int i = 0; i < heights.length; i++) {
                        Box row = rows.next(heights[i]);
                        ui.canvas().paragraph(keys.get(i).getKey(), row.span(0, KEY_COLUMN - 8), WidgetColours.ACCENT);
                        ui.canvas().paragraph(keys.get(i).getValue(), row.span(KEY_COLUMN, 0), WidgetColours.TEXT);
                    }
                }));
    }
}
