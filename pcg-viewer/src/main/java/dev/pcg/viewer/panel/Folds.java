package dev.pcg.viewer.panel;

import dev.pcg.gl.Box;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;

/** Headings that fold away what is under them. */
public final class Folds {
    private Folds() {}

    /** Returns whether it is now open. */
    public static boolean heading(Ui ui, String title, Box row, boolean open) {
        int colour = ui.isOver(row) ? WidgetColours.TEXT : WidgetColours.ACCENT;
        float x = row.x() + 5;
        float y = row.y() + row.height() / 2;
        if (open) {
            ui.canvas().polygon(colour, x - 4, y - 2, x + 4, y - 2, x, y + 3);
        } else {
            ui.canvas().polygon(colour, x - 2, y - 4, x + 3, y, x - 2, y + 4);
        }
        ui.label(title, row.span(16, 0), colour);
        return open != ui.clicked("fold " + title, row);
    }
}
