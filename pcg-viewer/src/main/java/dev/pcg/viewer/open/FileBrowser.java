package dev.pcg.viewer.open;

import static org.lwjgl.glfw.GLFW.*;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Input;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A dialog that picks a file. It is drawn in the window, so it is the same on every platform. */
public final class FileBrowser {
    private static final float WIDTH = 660;
    private static final float HEIGHT = 480;
    private static final float PLACES = 130;
    private static final float ROW = 22;
    private static final int FOLDER = 0xFFD9B45A;
    private static final int MOST_RECENT = 6;

    private record Question(String title, Consumer<Path> answer) {}

    private final Ui ui;
    private final Input input;
    private final Deque<Path> recent = new ArrayDeque<>();
    private @Nullable Question question;
    private Folder folder = new Folder(Path.of(""), List.of(), "");
    private String search = "";
    private int chosen;
    private int first;

    public FileBrowser(Ui ui, Input input) {
        this.ui = ui;
        this.input = input;
    }

    /** It starts in the folder where it was last. */
    public void ask(String title, Consumer<Path> answer) {
        question = new Question(title, answer);
        go(folder.path());
    }

    public void draw() {
        Question asked = question;
        if (asked != null) {
            ui.dialog(WIDTH, HEIGHT, box -> draw(asked, box));
        }
    }

    private void draw(Question asked, Box box) {
        boolean wasTyping = ui.isTyping();
        Rows rows = new Rows(box.x(), box.y(), box.width());
        ui.canvas().text(asked.title, rows.next(), 0, 15, WidgetColours.TEXT);
        Box place = rows.next(Ui.ROW);
        if (ui.button("up", "\u2191", place.span(0, 28), false)) {
            goUp();
        }
        ui.field("path", folder.path().toString(), place.span(32, 0), WidgetColours.TEXT)
                .ifPresent(this::goToTyped);
        Box middle = rows.next(box.bottom() - place.bottom() - 32).inset(0, 2);
        drawPlaces(middle.span(0, PLACES));
        drawItems(middle.span(PLACES + 8, 0));
        Box foot = rows.next();
        ui.label(
                search.isEmpty() ? "Type to search, or drop a file on the window." : "Searching for: " + search,
                foot.span(0, -200),
                search.isEmpty() ? WidgetColours.FAINT : WidgetColours.TEXT);
        if (folder.items().stream()
                        .anyMatch(item -> item.name().toLowerCase(Locale.ROOT).endsWith(".csv"))
                && ui.button("Use this folder", foot.span(-196, -84))) {
            answer(folder.path());
        }
        if (ui.button("close dialog", "Cancel", foot.span(-80, 0), false)) {
            question = null;
        }
        if (!wasTyping) {
            readKeys(Math.max(1, (int) (middle.height() / ROW)));
        }
    }

    private void drawPlaces(Box box) {
        Map<String, Path> places = new LinkedHashMap<>();
        places.put("Working folder", Path.of(""));
        places.put("Home", Path.of(System.getProperty("user.home")));
        FileSystems.getDefault().getRootDirectories().forEach(root -> places.put(root.toString(), root));
        recent.forEach(path -> places.putIfAbsent(String.valueOf(path.getFileName()), path));
        ui.column(
                "places",
                box.inset(-14, -10).span(0, -8),
                rows -> places.forEach((name, path) -> {
                    Box row = rows.next();
                    ui.help(row, path.toAbsolutePath().toString());
                    if (ui.button(
                            "place " + name, name, row, path.toAbsolutePath().equals(folder.path()))) {
                        go(path);
                    }
                }));
    }

    private void drawItems(Box box) {
        Canvas canvas = ui.canvas();
        List<Folder.Item> items = folder.matching(search);
        int fitting = (int) (box.height() / ROW);
        first = Math.max(
                0, Math.min(items.size() - fitting, first - (ui.isOver(box) ? Math.round(3 * input.scroll()) : 0)));
        canvas.fill(box, 4, WidgetColours.BACKGROUND);
        if (items.isEmpty()) {
            boolean failed = !folder.fault().isEmpty();
            canvas.paragraph(
                    failed ? folder.fault() : "There is nothing here that the viewer opens.",
                    box.inset(10, 10),
                    failed ? WidgetColours.ERROR : WidgetColours.FAINT);
        } else if (items.size() > fitting) {
            float share = box.height() / items.size();
            canvas.fill(
                    new Box(box.right() - 5, box.y() + first * share, 3, Math.max(6, fitting * share)),
                    1.5f,
                    WidgetColours.HOVER);
        }
        for (int at = first, end = Math.min(items.size(), first + fitting), top = first; at < end; at++) {
            Folder.Item item = items.get(at);
            Box row = new Box(box.x(), box.y() + (at - top) * ROW, box.width() - 7, ROW);
            if (at == chosen || ui.isOver(row)) {
                canvas.fill(row, 4, at == chosen ? WidgetColours.SELECTED : WidgetColours.CONTROL);
            }
            if (item.isFolder()) {
                canvas.fill(new Box(row.x() + 8, row.y() + 5, 6, 4), 1, FOLDER);
                canvas.fill(new Box(row.x() + 8, row.y() + 7, 14, 10), 1.5f, FOLDER);
            } else {
                canvas.stroke(new Box(row.x() + 10, row.y() + 4, 11, 14), 1.5f, WidgetColours.FAINT);
            }
            ui.label(item.name(), row.span(30, 0), WidgetColours.TEXT);
            if (ui.clicked("file " + item.name(), row)) {
                open(item);
            }
        }
    }

    private void readKeys(int fitting) {
        if (!input.typed().isEmpty()) {
            search += input.typed();
            chosen = 0;
            first = 0;
        }
        List<Folder.Item> items = folder.matching(search);
        switch (input.key()) {
            case GLFW_KEY_ESCAPE -> question = null;
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER ->
                items.stream().skip(chosen).findFirst().ifPresent(this::open);
            case GLFW_KEY_UP, GLFW_KEY_DOWN -> {
                chosen = Math.max(0, Math.min(items.size() - 1, chosen + (input.key() == GLFW_KEY_UP ? -1 : 1)));
                first = Math.max(chosen - fitting + 1, Math.min(chosen, first));
            }
            case GLFW_KEY_BACKSPACE -> {
                if (search.isEmpty()) {
                    goUp();
                } else {
                    search = search.substring(0, search.offsetByCodePoints(search.length(), -1));
                }
            }
            default -> {}
        }
    }

    private void open(Folder.Item item) {
        if (item.isFolder()) {
            go(item.path());
        } else {
            answer(item.path());
        }
    }

    /** A path that was copied from a file manager may come in quotes. */
    private void goToTyped(String text) {
        try {
            String bare = text.strip().replaceAll("^\"(.*)\"$", "$1");
            Path path = bare.startsWith("~")
                    ? Path.of(System.getProperty("user.home"), bare.substring(1))
                    : folder.path().resolve(bare);
            open(new Folder.Item(path.normalize(), bare, !Files.isRegularFile(path)));
        } catch (InvalidPathException invalid) {
            folder = new Folder(folder.path(), List.of(), String.valueOf(invalid.getMessage()));
        }
    }

    private void goUp() {
        go(Objects.requireNonNullElse(folder.path().getParent(), folder.path()));
    }

    private void go(Path path) {
        folder = Folder.list(path);
        search = "";
        chosen = 0;
        first = 0;
    }

    private void answer(Path file) {
        Question asked = question;
        question = null;
        Path parent = Objects.requireNonNullElse(file.getParent(), file);
        folder = new Folder(parent, List.of(), "");
        if (!Folder.shortened(parent).equals(Path.of("").toAbsolutePath())) {
            recent.remove(parent);
            recent.push(parent);
        }
        if (recent.size() > MOST_RECENT) {
            recent.removeLast();
        }
        Optional.ofNullable(asked).ifPresent(own -> own.answer.accept(Folder.shortened(file)));
    }
}
