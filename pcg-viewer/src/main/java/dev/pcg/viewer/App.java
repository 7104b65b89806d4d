package dev.pcg.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_C;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_G;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_P;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_T;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_X;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Y;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;

import dev.pcg.cli.window.Viewer;
import dev.pcg.data.BadInputException;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Input;
import dev.pcg.gl.Target;
import dev.pcg.gl.Theme;
import dev.pcg.gl.Ui;
import dev.pcg.gl.Window;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.preview.draw.Typeface;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.joml.Vector2i;

/** The viewer's parts, and the loop that draws a frame only when something has changed. */
final class App implements AutoCloseable {
    /** How often files are checked while nothing happens. */
    private static final double IDLE_SECONDS = 0.4;

    private static final double BUSY_SECONDS = 0.05;
    private static final double SECONDS_TO_PLAY = 10;
    private static final float RIGHT_ANGLE = (float) Math.PI / 2;

    private final Window window;
    private final Viewer.Request request;
    private final Canvas canvas;
    private final Ui ui;
    private final Target frame = new Target(0);
    private final SceneRenderer renderer = new SceneRenderer();
    private final Camera camera = new Camera();
    private final ViewOptions options;
    private final Session session;
    private final Exports exports;
    private final Gallery gallery;
    private final Steering steering;
    private final RecipePanel recipePanel;
    private final ViewPanels panels;
    private final SpaceView space;
    private final Shortcuts shortcuts;
    private final List<Worker> workers;
    private OptionalInt card = OptionalInt.empty();
    private boolean showsKeys;
    private boolean isFirstScene = true;
    private double frameMillis;

    App(Window window, Viewer.Request request, Draft first) throws IOException {
        this.window = window;
        this.request = request;
        try (InputStream font = Typeface.open()) {
            canvas = new Canvas(font.readAllBytes());
        }
        ui = new Ui(window, canvas);
        options = new ViewOptions(request.style());
        session = new Session(first, window::wake, this::adopt);
        session.light(options.style == Viewer.Style.LIT);
        exports = new Exports(session, request.formats(), window);
        gallery = new Gallery(ui, session, window::wake);
        steering = new Steering(window.input(), camera, options);
        recipePanel = new RecipePanel(ui, session, request.catalog(), exports);
        panels = new ViewPanels(ui, session, options);
        space = new SpaceView(window, ui, session::complain);
        workers = List.of(session.worker(), exports.worker(), gallery.worker(), space.worker());
        shortcuts = keys();
    }

    /** Runs until the window is closed. */
    void run(Runnable afterFrame) {
        session.regenerate();
        // Widgets act as they are drawn, so what one changes shows only in the frames after.
        int framesOwed = 1;
        for (long last = System.nanoTime();
                !window.isClosing() && !request.interrupted().getAsBoolean(); ) {
            boolean busy = isBusy();
            window.awaitEvents(framesOwed > 0 || window.input().hasEvents() ? 0 : busy ? BUSY_SECONDS : IDLE_SECONDS);
            boolean delivered = workers.stream().map(Worker::collect).reduce(false, Boolean::logicalOr);
            if (window.input().hasEvents() || delivered || session.reloadChangedFiles()) {
                framesOwed = 3;
            }
            long now = System.nanoTime();
            if ((framesOwed > 0 || busy) && window.pixels().y > 0) {
                framesOwed = draw((float) Math.min(0.1, (now - last) / 1e9)) ? 1 : Math.max(0, framesOwed - 1);
                window.takeErrors().stream().findFirst().ifPresent(session::complain);
                afterFrame.run();
            } else {
                framesOwed = 0;
            }
            last = now;
        }
    }

    /** Draws a scene that is already made. */
    void showNow(Scene scene) {
        session.accept(scene);
        space.finishModels(view());
        draw(0);
    }

    BufferedImage screenshot() {
        return frame.screenshot();
    }

    Ui ui() {
        return ui;
    }

    Session session() {
        return session;
    }

    Camera camera() {
        return camera;
    }

    SpaceView space() {
        return space;
    }

    ViewOptions options() {
        return options;
    }

    boolean isBusy() {
        return workers.stream().anyMatch(worker -> worker.current().isPresent());
    }

    /** Draws one frame; returns whether something is moving, and needs another. */
    boolean draw(float seconds) {
        Input input = window.input();
        input.advance();
        input.dropped().ifPresent(file -> session.change(old -> Draft.ofFile(file, request.catalog())));
        if (!ui.isTyping()) {
            shortcuts.apply(input, place -> !space.isOpen() && steering.fliesBy(place));
        }
        if (!ui.isDragging()) {
            session.endGesture();
        }
        session.light(options.style == Viewer.Style.LIT);
        int steps = session.scene().map(scene -> scene.steps().count()).orElse(0);
        options.step = Math.min(steps, options.step + (options.playing ? seconds * steps / SECONDS_TO_PLAY : 0));
        options.playing &= options.step < steps;
        Vector2i pixels = window.pixels();
        float scale = window.scale();
        Box view = view();
        long start = System.nanoTime();
        Vector2i size = new Vector2i(Math.round(view.width() * scale), pixels.y);
        boolean inSpace = space.isOpen() && !gallery.isOpen();
        Target picture = inSpace ? space.draw(view, size, scale) : renderer.draw(camera, options, size, scale);
        frame.begin(pixels.x, pixels.y, Theme.BACKGROUND);
        picture.copyTo(frame, Math.round(view.x() * scale), 0);
        Box whole = new Box(0, 0, pixels.x / scale, pixels.y / scale);
        ui.frame(whole, () -> drawPanels(whole, view));
        window.show(frame);
        frameMillis = (System.nanoTime() - start) / 1e6;
        if (inSpace) {
            return space.advance(view, seconds);
        }
        return session.scene()
                        .map(scene -> steering.steer(ui, view, scene, seconds))
                        .orElse(false)
                || options.playing;
    }

    @Override
    public void close() {
        space.close();
        gallery.close();
        exports.close();
        session.close();
        renderer.close();
        frame.close();
        canvas.close();
    }

    private void drawPanels(Box whole, Box view) {
        recipePanel.draw(whole.span(0, RecipePanel.WIDTH));
        card.ifPresent(image -> canvas.image(image, view.inset(Math.max(20, (view.width() - 480) / 2), 60)));
        session.scene().ifPresent(scene -> {
            if (scene.mesh() != null && !gallery.isOpen()) {
                panels.drawLegend(whole.span(view.right(), 0), scene, this::enterRoom);
            }
            if (session.recordsSteps() && !gallery.isOpen() && !space.isOpen()) {
                panels.drawSteps(view, scene);
            }
        });
        if (gallery.isOpen()) {
            gallery.draw(whole.span(RecipePanel.WIDTH, 0));
        } else if (space.isOpen()) {
            space.drawPanels(view, whole.span(view.right(), 0));
        }
        drawToolbar(new Box(view.x() + 12, 12, Math.min(420, view.width() - 24), Ui.ROW));
        panels.drawStatus(view, 48, workers.subList(0, 2));
        if (showsKeys) {
            panels.drawKeys(view, shortcuts.help());
        }
    }

    private void drawToolbar(Box bar) {
        ui.panel(bar.inset(-4, -4), 6);
        List<String> names = List.of("Gallery", "Steps", "Frame all", "Screenshot", "Keys (F1)");
        List<Boolean> selected = List.of(gallery.isOpen(), session.recordsSteps(), false, false, showsKeys);
        List<Runnable> actions = List.of(
                gallery::toggle,
                this::toggleSteps,
                this::frameAll,
                this::requestScreenshot,
                () -> showsKeys = !showsKeys);
        for (int i = 0; i < names.size(); i++) {
            if (ui.button(names.get(i), names.get(i), bar.column(i, names.size()), selected.get(i))) {
                actions.get(i).run();
            }
        }
        ui.help(bar.column(2, names.size()), "The last frame took " + Math.round(frameMillis) + " ms.");
    }

    private Box view() {
        Vector2i pixels = window.pixels();
        float legend = session.scene().map(Scene::mesh).isPresent() || space.isOpen() ? ViewPanels.LEGEND_WIDTH : 0;
        return new Box(
                RecipePanel.WIDTH,
                0,
                Math.max(40, pixels.x / window.scale() - RecipePanel.WIDTH - legend),
                pixels.y / window.scale());
    }

    private void adopt(Scene scene) {
        renderer.show(scene);
        space.show(scene.content().flatMap(Atlas::of));
        card.ifPresent(canvas::forget);
        card = scene.card() == null ? OptionalInt.empty() : OptionalInt.of(canvas.remember(scene.card()));
        options.selected = null;
        options.step = 0;
        options.playing = scene.steps().count() > 0;
        aim(scene);
        Draft draft = scene.draft();
        window.setTitle("pcg: "
                + (draft.generator() == null
                        ? String.valueOf(draft.file())
                        : draft.generator().id() + " " + session.seed()));
    }

    /** A view from inside stays where it is while it can, so that themes can be compared. */
    private void aim(Scene scene) {
        Optional<Level> level = level();
        boolean wasInside = camera.isInside();
        boolean wouldLose =
                scene.mesh() != null && camera.wouldLose(scene.mesh().report().bounds());
        if (wouldLose
                || (wasInside && level.map(own -> own.isWall(camera.eye())).orElse(true))) {
            frameAll();
            level.filter(own -> wasInside).ifPresent(own -> enter(own, own.entrance()));
        }
        String focus = isFirstScene ? request.focus() : null;
        isFirstScene = false;
        if (focus != null && level.isPresent()) {
            try {
                enter(level.get(), Standpoint.find(level.get(), focus));
            } catch (BadInputException unknown) {
                session.complain(String.valueOf(unknown.getMessage()));
            }
        } else if (focus != null) {
            space.jumpTo(focus);
        }
    }

    private Optional<Level> level() {
        return session.scene()
                .flatMap(Scene::content)
                .filter(Level.class::isInstance)
                .map(Level.class::cast);
    }

    /** Goes into the room that is selected, or else the entrance, or from inside into the next room. */
    private void enterRoom() {
        level().ifPresent(level -> {
            List<Room> rooms = level.rooms();
            Room next = level.roomAt(camera.eye())
                    .filter(here -> camera.isInside())
                    .map(here -> rooms.get((here.id() + 1) % rooms.size()))
                    .orElse(level.entrance());
            Overlay.Thing selected = options.selected;
            enter(
                    level,
                    rooms.stream()
                            .filter(room -> selected != null && room.bounds().equals(selected.bounds()))
                            .findFirst()
                            .orElse(next));
        });
    }

    private void enter(Level level, Room room) {
        camera.standAt(Standpoint.in(level, room));
        options.selected = null;
        options.flying = true;
    }

    private void frameAll() {
        if (camera.isInside()) {
            camera.lookFromAbove();
            options.flying = false;
        }
        space.frameAll();
        session.scene()
                .map(Scene::mesh)
                .ifPresent(mesh ->
                        camera.frame(mesh.report().bounds(), mesh.positions(), view().width() / view().height()));
    }

    private void toggleSteps() {
        session.recordSteps(!session.recordsSteps());
    }

    /** A button asks in the middle of a frame, so the picture waits for its end. */
    private void requestScreenshot() {
        exports.worker().later(() -> exports.saveScreenshot(screenshot()));
    }

    private void lookAlong(float yaw, float pitch) {
        if (camera.isInside()) {
            frameAll();
        }
        boolean opposite = window.input().shift();
        camera.lookFrom(yaw + (opposite && pitch == 0 ? 2 * RIGHT_ANGLE : 0), opposite ? -pitch : pitch);
        if (space.isOpen()) {
            space.lookAlong(camera.direction(0, 0, 1));
        } else {
            frameAll();
        }
    }

    private void stepBy(int by) {
        if (gallery.isOpen()) {
            gallery.turnPage(by);
        } else {
            session.stepSeed(by);
        }
    }

    private void togglePlay() {
        if (space.isOpen()) {
            space.clock().toggle();
        } else {
            session.scene().ifPresent(scene -> panels.togglePlay(scene.steps().count()));
        }
    }

    private void scrub(int by) {
        if (space.isOpen()) {
            space.clock().step(by);
            return;
        }
        options.playing = false;
        options.step = Math.max(0, Math.floor(options.step) + by);
    }

    private Shortcuts keys() {
        Shortcuts keys = new Shortcuts()
                .explain("Drag, right-drag, wheel", "Orbit, pan, zoom")
                .explain("Click", "Inspect a room, spawn point or hardpoint")
                .explain("Tab", Steering::help)
                .on(GLFW_KEY_TAB, () -> options.flying = !options.flying)
                .explain("Home", "Frame all")
                .on(GLFW_KEY_HOME, this::frameAll)
                .explain("I", "Stand inside the selected room of a level, or the next one")
                .on(GLFW_KEY_I, this::enterRoom)
                .explain("X, Y, Z", "Look along an axis; with Shift, from the other side")
                .on(GLFW_KEY_X, () -> lookAlong(RIGHT_ANGLE, 0))
                .on(GLFW_KEY_Y, () -> lookAlong(0, -RIGHT_ANGLE))
                .on(GLFW_KEY_Z, () -> lookAlong(0, 0))
                .explain("1 to 8", "Wireframe, flat, wires, smooth, normals, UVs, faults, lit");
        Stream.of(Viewer.Style.values())
                .forEach(style -> keys.on(GLFW_KEY_1 + style.ordinal(), () -> options.style = style));
        return keys.explain("Left, Right, Space", "The previous, next or a random seed")
                .on(GLFW_KEY_LEFT, () -> stepBy(-1))
                .on(GLFW_KEY_RIGHT, () -> stepBy(1))
                .on(GLFW_KEY_SPACE, session::drawSeed)
                .explain("Ctrl+Z, Ctrl+Y", "Undo, redo")
                .onControl(
                        GLFW_KEY_Z,
                        () -> (window.input().shift() ? (Runnable) session::redo : (Runnable) session::undo).run())
                .onControl(GLFW_KEY_Y, session::redo)
                .explain("G", "The gallery; Left and Right turn its pages")
                .on(GLFW_KEY_G, gallery::toggle)
                .explain("T, P, comma, full stop", "Step through; play or pause steps or time; one back or on")
                .on(GLFW_KEY_T, this::toggleSteps)
                .on(GLFW_KEY_P, this::togglePlay)
                .onTyped(',', () -> scrub(-1))
                .onTyped('.', () -> scrub(1))
                .explain("Click, Backspace", "In space: fly to a star or a body; fly back out")
                .on(GLFW_KEY_BACKSPACE, space::flyOut)
                .explain("Ctrl+S, Ctrl+C, F12", "Save the recipe, copy the command, take a screenshot")
                .onControl(GLFW_KEY_S, exports::saveRecipe)
                .onControl(GLFW_KEY_C, () -> exports.copy(false))
                .on(GLFW_KEY_F12, this::requestScreenshot)
                .explain("Escape", "Cancel the work under way")
                .on(GLFW_KEY_ESCAPE, () -> {
                    workers.forEach(Worker::cancel);
                    showsKeys = false;
                })
                .explain("F1, Ctrl+Q", "This list; quit")
                .on(GLFW_KEY_F1, () -> showsKeys = !showsKeys)
                .onControl(GLFW_KEY_Q, window::requestClose)
                .explain("Drop a file", "Open a recipe, a JSON export or an OBJ");
    }
}
