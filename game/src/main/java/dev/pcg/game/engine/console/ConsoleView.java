package dev.pcg.game.engine.console;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.TextEdit;
import dev.pcg.gl.Window;
import java.util.List;

/** The console as it drops down over the game. */
public final class ConsoleView {
    private static final float HEIGHT = 330;
    private static final float ROW = 20;
    private static final float TEXT = 14;
    private static final int ROWS = 14;
    private static final float DROP_SECONDS = 0.15f;

    private final Console console;
    private TextEdit edit = new TextEdit("console", "");
    private boolean open;
    private float dropped;
    private int scrolled;

    public ConsoleView(Console console) {
        this.console = console;
    }

    public boolean isOpen() {
        return open;
    }

    public void toggle() {
        open = !open;
    }

    public void handle(Window window) {
        Input input = window.input();
        // The key that opens it also types.
        if (!input.typed().contains("`")) {
            edit.apply(input, window);
        }
        int scroll = Math.round(input.scroll());
        switch (input.key()) {
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> {
                console.run(edit.text());
                replace("");
            }
            case GLFW_KEY_TAB -> replace(console.complete(edit.text()));
            case GLFW_KEY_UP -> replace(console.recall(-1));
            case GLFW_KEY_DOWN -> replace(console.recall(1));
            case GLFW_KEY_PAGE_UP -> scroll = ROWS - 1;
            case GLFW_KEY_PAGE_DOWN -> scroll = 1 - ROWS;
            case GLFW_KEY_ESCAPE -> open = false;
            default -> {}
        }
        scrolled = Math.max(0, Math.min(console.log().size() - ROWS, scrolled + scroll));
    }

    public void draw(Overlay overlay, float seconds) {
        dropped = Math.max(0, Math.min(1, dropped + (open ? seconds : -seconds) / DROP_SECONDS));
        if (dropped == 0) {
            return;
        }
        int end = console.log().size() - scrolled;
        List<String> lines = List.copyOf(console.log().subList(Math.max(0, end - ROWS), end));
        String typed = "> " + edit.text();
        overlay.part("console", overlay.width(), HEIGHT, List.of(lines, typed, edit.caret()), (canvas, box) -> {
                    canvas.fill(box, 0, 0xEE060A12);
                    canvas.fill(new Box(0, HEIGHT - 2, box.width(), 2), 0, Style.ACCENT);
                    for (int i = 0; i < lines.size(); i++) {
                        Box row = new Box(16, 10 + (ROWS - lines.size() + i) * ROW, box.width() - 32, ROW);
                        canvas.text(
                                lines.get(i), row, 0, TEXT, lines.get(i).startsWith(">") ? Style.TEXT : Style.FAINT);
                    }
                    Box row = new Box(16, HEIGHT - 32, box.width() - 32, ROW);
                    canvas.text(typed, row, 0, TEXT, Style.ACCENT);
                    canvas.fill(
                            new Box(17 + canvas.width(typed.substring(0, 2 + edit.caret()), TEXT), row.y(), 1.5f, ROW),
                            0,
                            Style.TEXT);
                })
                .at(0, (dropped - 1) * HEIGHT, 1);
    }

    private void replace(String line) {
        edit = new TextEdit("console", line);
        edit.moveTo(line.length());
        scrolled = 0;
    }
}
