package dev.pcg.game.engine.ui;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.input.Controls;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A column of things to choose, by keys, pad or mouse. */
public final class Menu {
    public static final float LEFT = 72;

    private static final int ROWS_PER_WHEEL_STEP = 3;
    private static final int PLAIN = 0xFFD2DEEC;

    /**
     * One line.
     *
     * @param action takes 1 when it is chosen; one with a value also takes -1 and 1 for left and right, and a row takes its column
     * @param cells a row's, which are shown in place of its label
     */
    public record Entry(
            String label,
            Supplier<String> value,
            String help,
            IntConsumer action,
            boolean adjusts,
            @Nullable Glyph icon,
            int colour,
            Supplier<List<Table.Cell>> cells) {
        public Entry(String label, Supplier<String> value, String help, IntConsumer action, boolean adjusts) {
            this(label, value, help, action, adjusts, null, PLAIN, List::of);
        }

        public Entry with(Glyph newIcon, int newColour) {
            return new Entry(label, value, help, action, adjusts, newIcon, newColour, cells);
        }

        /** For a table. Its cells are asked for only while it is in view. */
        public static Entry row(String label, Supplier<List<Table.Cell>> cells, String help, IntConsumer action) {
            return new Entry(label, () -> "", help, action, false, null, PLAIN, cells);
        }

        public static Entry of(String label, String help, Runnable action) {
            return new Entry(label, () -> "", help, way -> action.run(), false);
        }
    }

    private final List<Entry> entries;
    private final Box first;
    private final Vector2f pointer = new Vector2f();
    private int selected;
    private int secondColumn = Integer.MAX_VALUE;
    private @Nullable Table table;
    private int column;
    private int shownRows;
    private int topRow;
    /** What is left of the wheel's turning, as a touchpad turns it by less than a row. */
    private float wheel;

    public Menu(float top, float width, float rowHeight, List<Entry> entries) {
        this.entries = entries;
        first = new Box(LEFT, top, width, rowHeight);
        shownRows = entries.size();
    }

    /** Starts a second column with the entry at an index. */
    public Menu breakAt(int index) {
        secondColumn = index;
        return this;
    }

    /** Lays the entries that have cells out in columns. */
    public Menu as(Table columns) {
        table = columns;
        column = columns.firstChosen();
        return this;
    }

    public float right() {
        return row(entries.size() - 1).right();
    }

    /** In a table whose cells can be chosen. */
    public int column() {
        return column;
    }

    /** Shows at most so many entries at once. The wheel scrolls, and left and right turn a page. */
    public void scrollBeyond(int rows) {
        shownRows = Math.min(rows, entries.size());
    }

    public Menu select(int index) {
        selected = Math.min(index, entries.size() - 1);
        return this;
    }

    public int selected() {
        return selected;
    }

    public String selectedLabel() {
        return entries.get(selected).label;
    }

    /** The scale changes the mouse's place into the overlay's points. */
    public void handle(Controls controls, Audio audio, float mouseScale) {
        int before = selected;
        controls.input.mouse().mul(mouseScale, pointer);
        int over = IntStream.range(topRow, topRow + shownRows)
                .filter(i -> row(i).contains(pointer))
                .findFirst()
                .orElse(-1);
        boolean clicked = over >= 0 && controls.input.pressed() == GLFW_MOUSE_BUTTON_LEFT;
        if (clicked || (over >= 0 && controls.input.motion().lengthSquared() > 0)) {
            selected = over;
            column = table == null ? 0 : table.columnAt(pointer.x - LEFT);
        }
        selected = Math.floorMod(selected + way(controls, MenuKey.UP, MenuKey.DOWN), entries.size());
        if (secondColumn < entries.size() && way(controls, MenuKey.LEFT, MenuKey.RIGHT) != 0) {
            select(
                    selected < secondColumn
                            ? selected + secondColumn
                            : Math.min(selected - secondColumn, secondColumn - 1));
        }
        if (table != null && table.choosesCells()) {
            column = Math.max(
                    table.firstChosen(),
                    Math.min(table.starts().size() - 1, column + way(controls, MenuKey.LEFT, MenuKey.RIGHT)));
        }
        if (scrolls()) {
            scroll(controls);
        }
        if (selected != before) {
            audio.signal(Sound.MENU_MOVE);
        }
        Entry entry = entries.get(selected);
        int way = entry.adjusts ? way(controls, MenuKey.LEFT, MenuKey.RIGHT) : 0;
        if (clicked || controls.wasPressed(MenuKey.CHOOSE)) {
            way = clicked && entry.adjusts && pointer.x < first.right() - 80 && pointer.x > first.right() - 170
                    ? -1
                    : 1;
        }
        if (way != 0) {
            audio.signal(Sound.MENU_CHOOSE);
            entry.action.accept(table == null ? way : column);
        }
    }

    public void draw(Overlay overlay) {
        float size = table != null || entries.get(0).icon != null
                ? 14.5f
                : Math.max(13.5f, Math.min(21, 0.54f * first.height()));
        for (int i = topRow; i < topRow + shownRows; i++) {
            Entry entry = entries.get(i);
            int chosen = i == selected ? column : -1;
            String value = entry.value.get();
            List<Table.Cell> cells = entry.cells.get();
            overlay.part(
                            "menu " + (i - topRow),
                            first.width(),
                            first.height(),
                            Arrays.asList(entry.label, value, cells, chosen, entry.icon, entry.colour, size),
                            (canvas, box) -> {
                                if (chosen >= 0) {
                                    canvas.fade(
                                            box.inset(0, 2),
                                            Style.faded(Style.ACCENT, 0.26),
                                            Style.faded(Style.ACCENT, 0.03));
                                    canvas.fill(box.inset(0, 2).span(0, 3), 0, Style.ACCENT);
                                }
                                if (table == null || cells.isEmpty()) {
                                    paint(canvas, box, entry, size, valueColour(entry, chosen >= 0));
                                } else {
                                    table.paintRow(canvas, box, cells, chosen);
                                }
                            })
                    .at(row(i).x(), row(i).y(), 1);
        }
        Style.label(overlay, "menu help", entries.get(selected).help, Math.max(620, first.width()), 0, 14, Style.FAINT)
                .at(
                        LEFT + 18,
                        first.y()
                                + Math.max(Math.min(secondColumn, shownRows), shownRows - secondColumn) * first.height()
                                + 14,
                        1);
        if (table != null) {
            table.drawHeadings(overlay, first);
        }
        if (scrolls()) {
            drawScrollBar(overlay);
        }
    }

    private static void paint(Canvas canvas, Box box, Entry entry, float size, int valueColour) {
        if (entry.icon != null) {
            entry.icon.paint(canvas, new Box(14, box.height() / 2 - 12, 24, 24), entry.colour);
        }
        Box place = box.span(entry.icon == null ? 18 : 46, -6);
        canvas.text(
                entry.label,
                place,
                0,
                size * Math.min(1, (place.width() - 4) / canvas.width(entry.label, size)),
                entry.colour);
        if (entry.adjusts) {
            float middle = box.height() / 2;
            float right = box.right() - 14;
            canvas.text(entry.value.get(), box.span(-146, -14), 0.5f, size, valueColour);
            canvas.polygon(valueColour, right - 132, middle, right - 125, middle - 5, right - 125, middle + 5);
            canvas.polygon(valueColour, right, middle, right - 7, middle + 5, right - 7, middle - 5);
        } else {
            canvas.text(entry.value.get(), box.span(130, -14), 1, size, valueColour);
        }
    }

    /** A price that cannot be paid stays grey, even under the pointer. */
    private static int valueColour(Entry entry, boolean isChosen) {
        return entry.colour == Style.UNAVAILABLE ? entry.colour : isChosen ? Style.ACCENT : Style.FAINT;
    }

    private boolean scrolls() {
        return shownRows < entries.size();
    }

    private void scroll(Controls controls) {
        wheel -= ROWS_PER_WHEEL_STEP * controls.input.scroll();
        int rows = (int) wheel + shownRows * way(controls, MenuKey.LEFT, MenuKey.RIGHT);
        wheel %= 1;
        select(Math.max(0, selected + rows));
        int withSelected = Math.max(selected + 1 - shownRows, Math.min(selected, topRow + rows));
        topRow = Math.max(0, Math.min(entries.size() - shownRows, withSelected));
    }

    private void drawScrollBar(Overlay overlay) {
        float height = shownRows * first.height();
        float thumb = Math.max(first.height() / 2, height * shownRows / entries.size());
        float from = (height - thumb) * topRow / (entries.size() - shownRows);
        overlay.part("menu bar", 4, height, List.of(from, thumb), (canvas, box) -> {
                    canvas.fill(box, 2, Style.faded(Style.FAINT, 0.25));
                    canvas.fill(new Box(0, from, box.width(), thumb), 2, Style.ACCENT);
                })
                .at(first.right() + 10, first.y(), 1);
        Style.label(overlay, "menu pages", "Left and right turn the page", 240, 1, 14, Style.FAINT)
                .at(first.right() - 240, first.y() - 62, 1);
    }

    private Box row(int index) {
        boolean second = index >= secondColumn;
        return new Box(
                LEFT + (second ? first.width() : 0),
                first.y() + (index - (second ? secondColumn : topRow)) * first.height(),
                first.width(),
                first.height());
    }

    private static int way(Controls controls, MenuKey back, MenuKey on) {
        return controls.wasPressed(on) ? 1 : controls.wasPressed(back) ? -1 : 0;
    }
}
