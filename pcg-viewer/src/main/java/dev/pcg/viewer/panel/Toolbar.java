package dev.pcg.viewer.panel;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Ui;
import java.util.List;

/** The buttons over the view. */
public final class Toolbar {
    private static final float MARGIN = 12;
    private static final float PADDING = 18;
    private static final float GAP = 4;

    public record Button(String name, String help, boolean selected, Runnable action) {}

    private Toolbar() {}

    /** Starts another row where one is full, and returns the height at which it ends. */
    public static float draw(Ui ui, Box view, List<Button> buttons) {
        float x = view.x() + MARGIN;
        float y = view.y() + MARGIN;
        for (Button button : buttons) {
            float width = ui.canvas().width(button.name(), Canvas.TEXT_SIZE) + PADDING;
            if (x + width > view.right() - MARGIN && x > view.x() + MARGIN) {
                x = view.x() + MARGIN;
                y += Ui.ROW + 2 * GAP;
            }
            Box box = new Box(x, y, width, Ui.ROW);
            ui.panel(box.inset(-GAP, -GAP), 6);
            ui.help(box, button.help());
            if (ui.button(button.name(), button.name(), box, button.selected())) {
                button.action().run();
            }
            x += width + GAP;
        }
        return y + Ui.ROW + MARGIN;
    }
}
