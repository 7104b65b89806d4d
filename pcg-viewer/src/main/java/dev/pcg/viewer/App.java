package dev.pcg.viewer;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Input;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Target;
import dev.pcg.gl.Theme;
import dev.pcg.gl.Ui;
import dev.pcg.gl.Window;
import dev.pcg.preview.draw.Typeface;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.gallery.Gallery;
import dev.pcg.viewer.panel.RecipePanel;
import dev.pcg.viewer.panel.Toolbar;
import dev.pcg.viewer.panel.ViewPanels;
import dev.pcg.viewer.render.SceneRenderer;
import dev.pcg.viewer.scene.Scene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.session.Exports;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.space.Atlas;
import dev.pcg.viewer.space.SpaceView;
import dev.pcg.viewer.steps.StepPlayer;
import dev.pcg.viewer.tool.Shortcuts;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Tools;
import dev.pcg.viewer.tool.Workbench;
import dev.pcg.viewer.work.Worker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.joml.Vector2i;
import org.lwjgl.glfw.GLFW;

/** The viewer's parts, and the loop that draws a frame only when something has changed. */
final class App implements AutoCloseable {
    /** How often files are checked while nothing happens. */
    private static final double IDLE_SECONDS = 0.4;

    private static final double BUSY_SECONDS = 0.05;

    private final Window window;
    private final Viewer.Request request;
    private final Canvas canvas;
    private final Ui ui;
    private final Target frame = new Target(0);
    private final SceneRenderer renderer = new SceneRenderer();
    private final Tools tools = new Tools();
    private final StepPlayer steps = new StepPlayer();
    private final Workbench bench;
    private final Session session;
    private final Gallery gallery;
    private final Steering steering;
    private final RecipePanel recipePanel;
    private final ViewPanels panels;
    private final SpaceView space;
    private final Framing framing;
    private final Commands commands;
    private final List<Worker> workers = new ArrayList<>();
    private OptionalInt card = OptionalInt.empty();

    App(Window window, Viewer.Request request, Draft first) throws IOException {
        this.window = window;
        this.request = request;
        try (InputStream font = Typeface.open()) {
            canvas = new Canvas(font.readAllBytes());
        }
        ui = new Ui(window, canvas);
        ViewOptions options = new ViewOptions(request.style());
        session = new Session(first, window::wake, this::adopt);
        session.light(options.style == Viewer.Style.LIT);
        Exports exports = new Exports(session, request.formats(), window);
        bench = new Workbench(window, ui, request.catalog(), session, exports, new Camera(), options, new Shortcuts());
        gallery = new Gallery(ui, session, window::wake);
        steering = new Steering(window.input(), bench.camera(), options);
        recipePanel = new RecipePanel(ui, session, request.catalog(), exports);
        panels = new ViewPanels(ui, session, options);
        space = new SpaceView(window, ui, session::complain);
        framing = new Framing(bench, space, this::view, request.focus());
        commands = new Commands(bench, tools, framing, gallery, space, steps, this::screenshot);
        commands.bindKeys(() -> workers.forEach(Worker::cancel));
        addTools();
        workers.addAll(List.of(session.worker(), exports.worker(), gallery.worker(), space.worker()));
        tools.all().forEach(tool -> workers.addAll(tool.workers()));
    }

    /** In the order of their buttons. */
    private void addTools() {}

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
        space.finishModels();
        draw(0);
    }

    BufferedImage screenshot() {
        return frame.screenshot();
    }

    Workbench bench() {
        return bench;
    }

    Tools tools() {
        return tools;
    }

    SpaceView space() {
        return space;
    }

    StepPlayer steps() {
        return steps;
    }

    boolean isBusy() {
        return workers.stream().anyMatch(worker -> worker.current().isPresent());
    }

    /** Draws one frame; returns whether something is moving, and needs another. */
    boolean draw(float seconds) {
        readInput();
        steps.advance(seconds);
        Vector2i pixels = window.pixels();
        float scale = window.scale();
        Box view = view();
        Vector2i size = new Vector2i(Math.round(view.width() * scale), pixels.y);
        boolean inSpace = space.isOpen() && !gallery.isOpen();
        List<Lines> marks = tools.open().map(Tool::lines).orElse(List.of());
        Target picture = inSpace
                ? space.draw(view, size, scale)
                : renderer.draw(bench.camera(), bench.options(), steps.shown(), marks, size, scale);
        frame.begin(pixels.x, pixels.y, Theme.BACKGROUND);
        picture.copyTo(frame, Math.round(view.x() * scale), 0);
        Viewport viewport = Viewport.of(view, bench.camera());
        ui.frame(whole(), () -> drawPanels(whole(), viewport));
        window.show(frame);
        if (inSpace) {
            return space.advance(view, seconds);
        }
        boolean taken =
                tools.open().filter(tool -> tool.takeMouse(viewport, seconds)).isPresent();
        boolean flies = !taken
                && session.scene()
                        .filter(scene -> steering.steer(ui, viewport, scene, seconds))
                        .isPresent();
        return flies || steps.isPlaying() || tools.open().filter(Tool::isMoving).isPresent();
    }

    @Override
    public void close() {
        tools.close();
        space.close();
        gallery.close();
        bench.exports().close();
        session.close();
        renderer.close();
        frame.close();
        canvas.close();
    }

    private void readInput() {
        Input input = window.input();
        input.advance();
        input.dropped().ifPresent(file -> session.change(old -> Draft.ofFile(file, request.catalog())));
        if (!ui.isTyping() && tools.open().filter(Tool::takeKey).isEmpty()) {
            bench.shortcuts().apply(input, place -> !space.isOpen() && steering.fliesBy(place));
        }
        // A drag is undone as one, whether of a widget or in the view.
        if (!ui.isDragging() && !input.isButtonDown(GLFW.GLFW_MOUSE_BUTTON_LEFT)) {
            session.endGesture();
        }
        session.light(bench.options().style == Viewer.Style.LIT);
    }

    private void drawPanels(Box whole, Viewport viewport) {
        Box view = viewport.box();
        card.ifPresent(image -> canvas.image(image, view.inset(Math.max(20, (view.width() - 480) / 2), 60)));
        if (!gallery.isOpen()) {
            tools.open().ifPresent(tool -> canvas.within(view, () -> tool.drawOver(viewport)));
        }
        Box left = whole.span(0, view.x());
        paneOwner().ifPresentOrElse(tool -> tool.drawPane(left), () -> recipePanel.draw(left));
        if (gallery.isOpen()) {
            gallery.draw(whole.span(view.x(), 0));
        } else if (space.isOpen()) {
            space.drawPanels(view, whole.span(view.right(), 0));
        } else {
            session.scene()
                    .filter(scene -> scene.mesh() != null)
                    .ifPresent(scene -> panels.drawLegend(whole.span(view.right(), 0), scene, framing::enterRoom));
            if (session.recordsSteps()) {
                steps.draw(ui, view, session.worker().current().isPresent());
            }
        }
        panels.drawStatus(view, Toolbar.draw(ui, view, commands.buttons()), workers.subList(0, 2));
        if (commands.showsKeys()) {
            panels.drawKeys(view, bench.shortcuts().help());
        }
    }

    private Optional<Tool> paneOwner() {
        return tools.open().filter(tool -> tool.paneWidth(whole()) > 0);
    }

    private Box whole() {
        return new Box(0, 0, window.pixels().x / window.scale(), window.pixels().y / window.scale());
    }

    private Box view() {
        Box whole = whole();
        float left = paneOwner().map(tool -> tool.paneWidth(whole)).orElse(RecipePanel.WIDTH);
        float legend = session.scene().map(Scene::mesh).isPresent() || space.isOpen() ? ViewPanels.LEGEND_WIDTH : 0;
        return new Box(left, 0, Math.max(40, whole.width() - left - legend), whole.height());
    }

    private void adopt(Scene scene) {
        renderer.show(scene);
        space.show(scene.content().flatMap(Atlas::of));
        card.ifPresent(canvas::forget);
        card = scene.card() == null ? OptionalInt.empty() : OptionalInt.of(canvas.remember(scene.card()));
        bench.options().selected = null;
        steps.load(scene.steps());
        framing.adopt(scene);
        tools.adopt(scene);
        Draft draft = scene.draft();
        window.setTitle("pcg: "
                + (draft.generator() == null
                        ? String.valueOf(draft.file())
                        : draft.generator().id() + " " + session.seed()));
    }
}
