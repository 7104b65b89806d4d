package dev.pcg.viewer.panel;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The bar across the top of the window. It takes more rows where the window is too narrow for one. */
public final class Toolbar {
    private static final float MARGIN = 8;
    private static final float PADDING = 20;
    private static final float GAP = 4;
    private static final float GROUP_GAP = 14;
    private static final float ROW = Ui.ROW + GAP;

    public record Button(String name, String help, boolean selected, Runnable action) {
        void draw(Ui ui, Box box) {
            ui.help(box, help);
            if (ui.button(name, name, box, selected)) {
                action.run();
            }
        }
    }

    private final Ui ui;
    private final Map<Button, Box> places = new LinkedHashMap<>();
    private final Box box;

    /** The last group keeps to the right if all fit in one row. */
    public Toolbar(Ui ui, float width, List<List<Button>> groups) {
        this.ui = ui;
        float x = MARGIN;
        float y = MARGIN - 2;
        for (int index = 0; index < groups.size(); index++) {
            List<Button> group = groups.get(index);
            if (index == groups.size() - 1 && y < ROW) {
                x = Math.max(
                        x,
                        width
                                - MARGIN
                                + GAP
                                - (float) group.stream()
                                        .mapToDouble(button -> widthOf(button) + GAP)
                                        .sum());
            }
            for (Button button : group) {
                if (x + widthOf(button) > width - MARGIN) {
                    x = MARGIN;
                    y += ROW;
                }
                places.put(button, new Box(x, y, widthOf(button), Ui.ROW));
                x += widthOf(button) + GAP;
            }
            x += group.isEmpty() ? 0 : GROUP_GAP;
        }
        box = new Box(0, 0, width, y + Ui.ROW + MARGIN - 2);
    }

    public float height() {
        return box.height();
    }

    public void draw() {
        ui.panel(box, 0);
        ui.canvas().fill(new Box(0, box.bottom() - 1, box.width(), 1), 0, WidgetColours.CONTROL);
        places.forEach((button, place) -> button.draw(ui, place));
    }

    private float widthOf(Button button) {
        return Math.round(ui.canvas().width(button.name(), Canvas.TEXT_SIZE) + PADDING);
    }
}
