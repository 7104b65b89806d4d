package dev.pcg.gl;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Widgets that are drawn and asked about in one call, each frame. Each has an id that stays the same between frames. */
public final class Ui {
    public static final float ROW = 24;

    private static final float RADIUS = 4;
    private static final float TIP_WIDTH = 300;

    private record Menu(String id, Box below, List<String> options) {}

    private final Window window;
    private final Canvas canvas;
    private final Input input;
    private final Map<String, Box> places = new LinkedHashMap<>();
    private final Map<String, Float> scrolls = new HashMap<>();
    private final Map<String, String> answers = new HashMap<>();
    private final Map<String, String> cutTexts = new LinkedHashMap<>();
    private Box screen = new Box(0, 0, 0, 0);
    private Box clip = screen;
    private String held = "";
    private String tip = "";
    private boolean covered;
    /** While a dialog is open, the widgets behind it ignore the mouse. */
    private boolean isBehindDialog;

    private boolean hadDialog;
    private float menuScroll;
    private String focused = "";
    private @Nullable Menu menu;
    private @Nullable TextEdit edit;

    public Ui(Window window, Canvas canvas) {
        this.window = window;
        this.canvas = canvas;
        input = window.input();
    }

    /** Lays out and draws one frame of widgets. */
    public void frame(Box whole, Runnable widgets) {
        screen = whole;
        clip = whole;
        tip = "";
        isBehindDialog = hadDialog;
        hadDialog = false;
        covered = menu != null || isBehindDialog;
        places.clear();
        cutTexts.clear();
        Menu open = menu;
        TextEdit typing = edit;
        if (typing != null) {
            typing.apply(input, window);
        }
        canvas.begin(whole.width(), whole.height(), window.scale());
        widgets.run();
        if (open != null) {
            drawMenu(open);
        } else if (!tip.isEmpty() && held.isEmpty()) {
            drawTip();
        }
        canvas.end();
        held = input.isButtonDown(GLFW_MOUSE_BUTTON_LEFT) ? held : "";
        edit = edit != null && places.containsKey(edit.id) ? edit : null;
    }

    public Canvas canvas() {
        return canvas;
    }

    /** Whether the mouse was over a panel or menu in the last frame, and so means nothing to what lies behind. */
    public boolean coversMouse() {
        return covered;
    }

    public boolean isTyping() {
        return edit != null;
    }

    public boolean isDragging() {
        return !held.isEmpty();
    }

    /** Where each widget of the last frame was, by id. */
    public Map<String, Box> places() {
        return Collections.unmodifiableMap(places);
    }

    /** The labels and buttons of the last frame that were too narrow for their text, with what they showed of it. */
    public Map<String, String> cutTexts() {
        return Collections.unmodifiableMap(cutTexts);
    }

    /** Lists something that is drawn by other means among the {@link #places}. */
    public void note(String id, Box box) {
        places.put(id, box);
    }

    /** Starts typing in a field when it is next drawn. */
    public void focus(String id) {
        focused = id;
    }

    public boolean hasDialog() {
        return hadDialog;
    }

    public boolean hasMenu() {
        return menu != null;
    }

    /** Dims all that was drawn so far and makes it deaf, and lays out a panel of some size in the middle. Draw it last. */
    public void dialog(float width, float height, Consumer<Box> contents) {
        Box box = screen.inset(Math.max(0, screen.width() - width) / 2, Math.max(0, screen.height() - height) / 2);
        canvas.fill(screen, 0, WidgetColours.SHADE);
        panel(box, 2 * RADIUS);
        canvas.stroke(box, 2 * RADIUS, WidgetColours.HOVER);
        // Typing ends as a dialog opens, but may start again in it.
        edit = isBehindDialog ? edit : null;
        hadDialog = true;
        isBehindDialog = false;
        covered = true;
        contents.accept(box.inset(20, 16));
    }

    public void panel(Box box, float radius) {
        if (radius == 0) {
            canvas.cover(box, WidgetColours.PANEL);
        } else {
            canvas.fill(box, radius, WidgetColours.PANEL);
        }
        covered |= box.contains(input.mouse());
    }

    /** Lays rows out down a box, which the wheel scrolls if they do not fit. */
    public void column(String id, Box box, Consumer<Rows> contents) {
        float scroll = scrolls.getOrDefault(id, 0f);
        Rows rows = new Rows(box.x() + 14, box.y() + 10 - scroll, box.width() - 28);
        clip = box;
        canvas.within(box, () -> contents.accept(rows));
        clip = screen;
        float hidden = Math.max(0, rows.next(6).bottom() + scroll - box.bottom());
        if (hidden > 0) {
            float share = box.height() / (box.height() + hidden);
            canvas.fill(
                    new Box(box.right() - 6, box.y() + scroll * share, 3, box.height() * share),
                    1.5f,
                    WidgetColours.HOVER);
        }
        scrolls.put(id, Math.max(0, Math.min(hidden, scroll - (isOver(box) ? 48 * input.scroll() : 0))));
    }

    /** Text that is too long ends in an ellipsis, and shows whole while the mouse is over it. */
    public void label(String text, Box box, int colour) {
        canvas.text(fitted(text, box), box, 0, Canvas.TEXT_SIZE, colour);
    }

    /** Wraps text in the next rows. */
    public void paragraph(String text, Rows rows, int colour) {
        canvas.paragraph(text, rows.next(canvas.paragraphHeight(text, rows.width())), colour);
    }

    /** Shows help while the mouse is over a box. */
    public void help(Box box, String text) {
        tip = isOver(box) ? text : tip;
    }

    /** Whether the box was clicked in this frame. */
    public boolean clicked(String id, Box box) {
        return isHeld(id, box) && input.released() == GLFW_MOUSE_BUTTON_LEFT && isOver(box);
    }

    public boolean isOver(Box box) {
        return menu == null && !isBehindDialog && box.contains(input.mouse()) && clip.contains(input.mouse());
    }

    public boolean button(String id, String text, Box box, boolean selected) {
        canvas.fill(
                box,
                RADIUS,
                selected ? WidgetColours.SELECTED : isOver(box) ? WidgetColours.HOVER : WidgetColours.CONTROL);
        canvas.text(fitted(text, box.inset(3, 0)), box.inset(3, 0), 0.5f, Canvas.TEXT_SIZE, WidgetColours.TEXT);
        return clicked(id, box);
    }

    public boolean button(String text, Box box) {
        return button(text, text, box, false);
    }

    /** A button with help. One that has a reason against it is faint, cannot be clicked, and shows that as its help. */
    public boolean action(String text, Box box, String help, String reasonAgainst) {
        help(box, reasonAgainst.isEmpty() ? help : reasonAgainst);
        if (reasonAgainst.isEmpty()) {
            return button(text, box);
        }
        canvas.stroke(box, RADIUS, WidgetColours.CONTROL);
        canvas.text(fitted(text, box.inset(3, 0)), box.inset(3, 0), 0.5f, Canvas.TEXT_SIZE, WidgetColours.DISABLED);
        return false;
    }

    /** A tick box; returns its new state. */
    public boolean toggle(String text, Box box, boolean on) {
        Box tick = new Box(box.x(), box.y() + box.height() / 2 - 7, 14, 14);
        canvas.fill(tick, 3, isOver(box) ? WidgetColours.HOVER : WidgetColours.CONTROL);
        if (on) {
            canvas.fill(tick.inset(3, 3), 2, WidgetColours.ACCENT);
        }
        label(text, box.span(22, 0), on ? WidgetColours.TEXT : WidgetColours.FAINT);
        return on != clicked(text, box);
    }

    /** A slider with a knob at each of two shares, which may be equal; returns where it is being dragged to. */
    public OptionalDouble slider(String id, Box box, double from, double to) {
        Box track = box.inset(5, box.height() / 2 - 1.5f);
        canvas.fill(track, 1.5f, WidgetColours.CONTROL);
        canvas.fill(
                new Box(
                        track.x() + (float) (from == to ? 0 : from) * track.width(),
                        track.y(),
                        (float) (from == to ? to : to - from) * track.width(),
                        track.height()),
                1.5f,
                WidgetColours.SELECTED);
        for (double share : new double[] {from, to}) {
            canvas.fill(
                    new Box(track.x() + (float) share * track.width() - 5, track.y() - 3.5f, 10, 10),
                    5,
                    isOver(box) || held.equals(id) ? WidgetColours.TEXT : WidgetColours.ACCENT);
        }
        return shareAlong(id, box, track);
    }

    /** A slider that its caller draws; returns the share of its width to which it is being dragged. */
    public OptionalDouble scrubber(String id, Box box) {
        return shareAlong(id, box, box);
    }

    /** A button that opens a list; returns the option picked from it. */
    public Optional<String> choice(String id, String current, List<String> options, Box box, int colour) {
        canvas.fill(box, RADIUS, isOver(box) ? WidgetColours.HOVER : WidgetColours.CONTROL);
        label(current, box.span(8, -20), colour);
        canvas.text("\u25BC", box.span(-18, 0), 0, 8, WidgetColours.FAINT);
        if (clicked(id, box)) {
            menu = new Menu(id, box, options);
            menuScroll = Math.max(0, ROW * options.indexOf(current) - screen.height() / 2);
        }
        return Optional.ofNullable(answers.remove(id));
    }

    /** A line of text to edit; returns it, if it differs, on Enter or a click elsewhere. Escape gives up. */
    public Optional<String> field(String id, String current, Box box, int colour) {
        TextEdit own = edit != null && edit.id.equals(id) ? edit : null;
        boolean entered = clicked(id, box) || id.equals(focused);
        focused = entered ? "" : focused;
        canvas.fill(box, RADIUS, WidgetColours.BACKGROUND);
        canvas.stroke(
                box,
                RADIUS,
                own != null ? WidgetColours.ACCENT : isOver(box) ? WidgetColours.HOVER : WidgetColours.CONTROL);
        if (own == null) {
            label(current, box.inset(7, 0), colour);
            edit = entered ? new TextEdit(id, current) : edit;
            return Optional.empty();
        }
        drawEdit(own, box.inset(7, 0));
        boolean done = input.key() == GLFW_KEY_ENTER
                || input.key() == GLFW_KEY_KP_ENTER
                || (input.pressed() != Input.NONE && !isOver(box));
        edit = done || input.key() == GLFW_KEY_ESCAPE ? null : own;
        return Optional.of(own.text.toString()).filter(text -> done && !text.equals(current));
    }

    private OptionalDouble shareAlong(String id, Box box, Box track) {
        return isHeld(id, box)
                ? OptionalDouble.of(Math.max(0, Math.min(1, (input.mouse().x() - track.x()) / track.width())))
                : OptionalDouble.empty();
    }

    private boolean isHeld(String id, Box box) {
        places.put(id, box);
        held = input.pressed() == GLFW_MOUSE_BUTTON_LEFT && isOver(box) ? id : held;
        return held.equals(id);
    }

    private void drawEdit(TextEdit own, Box box) {
        float caret = canvas.width(own.text.substring(0, own.caret), Canvas.TEXT_SIZE);
        float width = canvas.width(own.text.toString(), Canvas.TEXT_SIZE);
        float left = box.x() - Math.max(0, caret + 2 - box.width());
        canvas.within(box, () -> {
            canvas.fill(
                    new Box(
                            own.selected ? left : left + caret,
                            box.y() + 4,
                            own.selected ? width + 1 : 1,
                            box.height() - 8),
                    0,
                    own.selected ? WidgetColours.SELECTED : WidgetColours.TEXT);
            canvas.text(
                    own.text.toString(),
                    new Box(left, box.y(), width + 2, box.height()),
                    0,
                    Canvas.TEXT_SIZE,
                    WidgetColours.TEXT);
        });
    }

    private String fitted(String text, Box box) {
        String shown = canvas.fitted(text, box.width(), Canvas.TEXT_SIZE);
        if (!shown.equals(text)) {
            cutTexts.put(text, shown);
            tip = tip.isEmpty() && isOver(box) ? text : tip;
        }
        return shown;
    }

    /** As wide as its longest option. One that is taller than the window scrolls. */
    private void drawMenu(Menu open) {
        float width = Math.max(130, open.below.width());
        for (String option : open.options) {
            width = Math.min(TIP_WIDTH, Math.max(width, canvas.width(option, Canvas.TEXT_SIZE) + 18));
        }
        float whole = ROW * open.options.size();
        float height = Math.min(whole, screen.height());
        Box box = new Box(
                Math.min(open.below.x(), screen.width() - width),
                Math.max(0, Math.min(open.below.bottom() + 2, screen.height() - height)),
                width,
                height);
        menuScroll = Math.max(0, Math.min(whole - height, menuScroll - 2 * ROW * input.scroll()));
        canvas.fill(box, RADIUS, WidgetColours.CONTROL);
        canvas.stroke(box, RADIUS, WidgetColours.HOVER);
        for (int i = (int) (menuScroll / ROW); i < open.options.size() && i * ROW - menuScroll < height; i++) {
            Box row = new Box(box.x(), box.y() + i * ROW - menuScroll, box.width(), ROW);
            places.put(open.id + "=" + open.options.get(i), row);
            if (row.contains(input.mouse())) {
                canvas.fill(row, RADIUS, WidgetColours.SELECTED);
                if (input.released() == GLFW_MOUSE_BUTTON_LEFT) {
                    answers.put(open.id, open.options.get(i));
                }
            }
            label(open.options.get(i), row.inset(8, 0), WidgetColours.TEXT);
        }
        if (whole > height) {
            float share = height / whole;
            canvas.fill(new Box(box.right() - 6, menuScroll * share, 3, height * share), 1.5f, WidgetColours.FAINT);
        }
        menu = input.released() != Input.NONE || input.key() == GLFW_KEY_ESCAPE ? null : open;
    }

    private void drawTip() {
        double longest = tip.lines()
                .mapToDouble(line -> canvas.width(line, Canvas.TEXT_SIZE))
                .max()
                .orElse(0);
        float width = (float) Math.min(TIP_WIDTH, longest + 24);
        float height = canvas.paragraphHeight(tip, width - 20) + 16;
        Box box = new Box(
                Math.min(input.mouse().x() + 18, screen.width() - width),
                Math.min(input.mouse().y() + 22, screen.height() - height),
                width,
                height);
        canvas.fill(box, RADIUS, WidgetColours.HOVER);
        canvas.paragraph(tip, box.inset(10, 8), WidgetColours.TEXT);
    }
}
