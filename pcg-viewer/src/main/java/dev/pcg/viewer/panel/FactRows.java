package dev.pcg.viewer.panel;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import java.util.List;
import java.util.Map;

/** Names and values, of which no letter is cut off. */
final class FactRows {
    private static final float LINE = 15;
    private static final float GAP = 12;

    private FactRows() {}

    /** A value that does not fit beside its name is wrapped under it. */
    static void draw(Ui ui, Rows rows, List<Map.Entry<String, String>> facts) {
        Canvas canvas = ui.canvas();
        for (Map.Entry<String, String> fact : facts) {
            Box row = rows.next(LINE);
            ui.label(fact.getKey(), row, WidgetColours.FAINT);
            if (fitsOneLine(canvas, fact, row.width())) {
                canvas.text(fact.getValue(), row, 1, Canvas.TEXT_SIZE, WidgetColours.TEXT);
            } else {
                Box below = rows.next(canvas.paragraphHeight(fact.getValue(), row.width() - GAP));
                canvas.paragraph(fact.getValue(), below.span(GAP, 0), WidgetColours.TEXT);
            }
        }
    }

    static float heightOf(Canvas canvas, float width, List<Map.Entry<String, String>> facts) {
        Rows rows = new Rows(0, 0, width);
        for (Map.Entry<String, String> fact : facts) {
            rows.next(LINE);
            if (!fitsOneLine(canvas, fact, width)) {
                rows.next(canvas.paragraphHeight(fact.getValue(), width - GAP));
            }
        }
        return rows.next().y();
    }

    private static boolean fitsOneLine(Canvas canvas, Map.Entry<String, String> fact, float width) {
        return canvas.width(fact.getKey() + fact.getValue(), Canvas.TEXT_SIZE) + GAP <= width;
    }
}
