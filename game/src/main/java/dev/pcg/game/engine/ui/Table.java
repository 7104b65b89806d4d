package dev.pcg.game.engine.ui;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.List;
import java.util.Locale;

/**
 * The columns of a menu whose entries are rows.
 *
 * @param starts where each column begins, from the menu's left
 * @param firstChosen the first column that can be chosen apart; with none, a row is chosen whole
 */
public record Table(List<String> headings, List<Integer> starts, int firstChosen) {
    private static final float TEXT_SIZE = 15;
    private static final float HEADING_HEIGHT = 30;
    private static final float PADDING = 10;

    /** Some text in a row. */
    public record Cell(String text, int colour) {}

    public Table(List<String> headings, List<Integer> starts) {
        this(headings, starts, starts.size());
    }

    boolean choosesCells() {
        return firstChosen < starts.size();
    }

    /** The nearest column that can be chosen. */
    int columnAt(float x) {
        int column = starts.size() - 1;
        while (column > firstChosen && x < starts.get(column)) {
            column--;
        }
        return column;
    }

    void drawHeadings(Overlay overlay, Box firstRow) {
        overlay.part("menu headings", firstRow.width(), HEADING_HEIGHT, headings, (canvas, box) -> {
                    for (int column = 0; column < headings.size(); column++) {
                        String heading = headings.get(column).toUpperCase(Locale.ROOT);
                        canvas.text(heading, cell(box, column).inset(PADDING, 0), 0, 11.5f, Style.FAINT);
                    }
                    canvas.fill(new Box(0, box.height() - 3, box.width(), 1), 0, Style.faded(Style.FAINT, 0.4));
                })
                .at(firstRow.x(), firstRow.y() - HEADING_HEIGHT, 1);
    }

    /** The chosen column is -1 in any row but the selected one. */
    void paintRow(Canvas canvas, Box row, List<Cell> cells, int chosen) {
        if (choosesCells() && chosen >= 0) {
            canvas.fill(cell(row, chosen).inset(2, 4), 4, Style.faded(Style.ACCENT, 0.16));
            canvas.stroke(cell(row, chosen).inset(2, 4), 4, Style.ACCENT);
        }
        for (int column = 0; column < cells.size(); column++) {
            canvas.text(
                    cells.get(column).text,
                    cell(row, column).inset(PADDING, 0),
                    0,
                    TEXT_SIZE,
                    cells.get(column).colour);
        }
    }

    private Box cell(Box row, int column) {
        return row.span(starts.get(column), column + 1 < starts.size() ? starts.get(column + 1) : 0);
    }
}
