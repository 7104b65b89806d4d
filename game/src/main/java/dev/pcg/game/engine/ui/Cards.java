package dev.pcg.game.engine.ui;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.gl.Box;
import java.util.List;

/** Panes of text, and the game's name. */
public final class Cards {
    private static final float ROW = 25;
    private static final float PADDING = 20;
    private static final int SHADE = 0xDC03060C;
    private static final float SHADE_FADE = 320;

    /** The strokes of A, S, C, E, N and T, with x and y in turn on a grid of six by six. */
    private static final float[][][] NAME = {
        {{0, 6, 3, 0, 6, 6}},
        {{6, 0, 1, 0, 0, 1, 0, 2, 1, 3, 5, 3, 6, 4, 6, 5, 5, 6, 0, 6}},
        {{6, 0, 1.5f, 0, 0, 1.5f, 0, 4.5f, 1.5f, 6, 6, 6}},
        {{0, 0, 6, 0}, {0, 3, 4.5f, 3}, {0, 6, 6, 6}},
        {{0, 6.3f, 0, 0, 1, 0, 5, 6, 6, 6, 6, -0.3f}},
        {{0, 0, 6, 0}, {3, 0, 3, 6.3f}}
    };

    private Cards() {}

    public static Overlay.Part name(Overlay overlay) {
        return overlay.part("name", 520, 110, "", (canvas, box) -> {
            for (int letter = 0; letter < NAME.length; letter++) {
                for (float[] stroke : NAME[letter]) {
                    float[] corners = new float[stroke.length];
                    for (int i = 0; i < stroke.length; i++) {
                        corners[i] = 9.5f * stroke[i] + (i % 2 == 0 ? 14 + 82 * letter : 28);
                    }
                    canvas.line(14, Style.faded(Style.ACCENT, 0.13), corners);
                    canvas.line(6, letter == 0 ? Style.ACCENT : Style.TEXT, corners);
                }
            }
        });
    }

    /** A few sentences on glass. */
    public static Overlay.Part note(Overlay overlay, String text, float width) {
        float inner = width - 2 * PADDING;
        return overlay.part("note", width, overlay.paragraphHeight(text, inner) + 2 * PADDING, text, (canvas, box) -> {
            Style.pane(canvas, box);
            canvas.paragraph(text, box.inset(PADDING, PADDING), Style.TEXT);
        });
    }

    public static float tableHeight(int rows) {
        return 2 * PADDING + (rows + 1) * ROW;
    }

    /**
     * A heading over rows of cells.
     *
     * @param marked the row to pick out, or -1
     * @param columns where each starts, from the pane's left; a row's last cell runs on to the right edge
     */
    public static Overlay.Part table(
            Overlay overlay,
            String name,
            String heading,
            List<List<String>> rows,
            int marked,
            float width,
            float... columns) {
        return overlay.part(name, width, tableHeight(rows.size()), List.of(heading, rows, marked), (canvas, box) -> {
            Style.pane(canvas, box);

            canvas.text(heading, new Box(PADDING, PADDING - 4, width - 2 * PADDING, ROW), 0, 14, Style.ACCENT);
            for (int row = 0; row < rows.size(); row++) {
                Box line = new Box(PADDING, PADDING + (row + 1) * ROW, width - 2 * PADDING, ROW);
                List<String> cells = rows.get(row);
                for (int cell = 0; cell < cells.size(); cell++) {
                    Box place = line.span(columns[cell], cell + 1 < cells.size() ? columns[cell + 1] - 8 : 0);
                    canvas.text(
                            cells.get(cell),
                            place,
                            0,
                            14.5f,
                            row == marked ? Style.WARNING : cell == 0 ? Style.TEXT : Style.FAINT);
                }
            }
        });
    }

    /** A title, over the generator's phases so far. */
    public static void loading(Overlay overlay, String title, List<String> phases) {
        overlay.part("loading", 420, 330, List.of(title, phases), (canvas, box) -> {
                    canvas.text(title, new Box(0, 0, 420, 56), 0.5f, 38, Style.TEXT);
                    canvas.fill(new Box(150, 66, 120, 2), 0, Style.ACCENT);
                    for (int i = 0; i < phases.size(); i++) {
                        int colour = i == phases.size() - 1 ? Style.ACCENT : Style.faded(Style.FAINT, 0.7);
                        canvas.text(Style.words(phases.get(i)), new Box(0, 84 + 24 * i, 420, 24), 0.5f, 15, colour);
                    }
                })
                .at(overlay.width() / 2 - 210, overlay.height() / 2 - 130, 1);
    }

    /** Darkens the view behind a menu, evenly as far as its right edge, so that it reads over a lamp too. */
    public static void shade(Overlay overlay, float right) {
        float edge = Math.round(right * overlay.scale()) / overlay.scale();
        overlay.part("shade", edge + SHADE_FADE, overlay.height(), edge, (canvas, box) -> {
                    canvas.fill(box.span(0, edge), 0, SHADE);
                    canvas.fade(box.span(edge, 0), SHADE, Style.faded(SHADE, 0));
                })
                .at(0, 0, 1);
    }
}
