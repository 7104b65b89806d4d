package dev.pcg.viewer;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.gl.Window;
import dev.pcg.preview.draw.Typeface;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.editor.EditorTool;
import dev.pcg.viewer.gallery.Favourites;
import dev.pcg.viewer.gallery.Gallery;
import dev.pcg.viewer.graph.GraphTool;
import dev.pcg.viewer.open.FileBrowser;
import dev.pcg.viewer.plan.PlanTool;
import dev.pcg.viewer.play.Launcher;
import dev.pcg.viewer.play.Playtest;
import dev.pcg.viewer.render.SceneRenderer;
import dev.pcg.viewer.scene.Layers;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.session.Exports;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.space.GalaxySights;
import dev.pcg.viewer.space.SpaceView;
import dev.pcg.viewer.steps.StepPlayer;
import dev.pcg.viewer.tool.Shortcuts;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Tools;
import dev.pcg.viewer.tool.Workbench;
import dev.pcg.viewer.walk.WalkTool;
import dev.pcg.viewer.work.Worker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.lwjgl.glfw.GLFW;

/** The viewer's parts, and the loop that draws a frame only when something has changed. */
final class App implements AutoCloseable {
    /** How often files are checked while nothing happens. */
    private static final double IDLE_SECONDS = 0.4;

    private static final double BUSY_SECONDS = 0.05;
    private static final long PAUSE_NANOS = 20_000_000;

    private final Window window;
    private final Viewer.Request request;
    private final Canvas canvas;
    private final Framebuffer frame = new Framebuffer(0);
    private final SceneRenderer renderer = new SceneRenderer();
    private final Tools tools = new Tools();
    private final Workbench bench;
    private final Session session;
    private final Views views;
    private final Playtest playtest;
    private final Framing framing;
    private final Commands commands;
    private final Screen screen;
    private final Steering steering;
    private final List<Worker> workers = new ArrayList<>();
    private boolean isFirstScene = true;
    private boolean isDone;

    App(Window window, Viewer.Request request, Draft first) throws IOException {
        this.window = window;
        this.request = request;
        try (InputStream font = Typeface.open()) {
            canvas = new Canvas(font.readAllBytes());
        }
        Ui ui = new Ui(window, canvas);
        session = new Session(first, window::wake, this::adopt);
        session.light(request.style() == Viewer.Style.LIT);
        bench = new Workbench(
                window,
                ui,
                request.catalog(),
                session,
                new Exports(session, request.formats(), window),
                new Camera(),
                new ViewOptions(request.style()),
                new Layers(window::wake, session::complain),
                new Shortcuts());
        views = new Views(
                tools,
                new Gallery(bench, new Favourites(Favourites.usualFolder())),
                new SpaceView(window, ui, session::complain),
                new StepPlayer(),
                new FileBrowser(ui, window.input()),
                new SidePanels());
        playtest = new Playtest(session, Launcher::own, window::wake);
        framing = new Framing(bench, views.space(), this::view, request.focus());
        commands = new Commands(bench, views, framing, playtest, this::screenshot);
        screen = new Screen(bench, views, commands);
        steering = new Steering(bench, screen.marks());
        commands.bindKeys(() -> workers.forEach(Worker::cancel));
        addTools();
        workers.addAll(List.of(
                session.worker(), bench.exports().worker(), bench.layers().worker()));
        tools.all().forEach(tool -> workers.addAll(tool.workers()));
        workers.addAll(List.of(
                playtest.worker(), views.gallery().worker(), views.space().worker()));
    }

    /** In the order of their buttons. */
    private void addTools() {
        commands.add(new EditorTool(bench, picked -> views.browser().ask("Add templates", picked)), GLFW.GLFW_KEY_E);
        commands.add(new GraphTool(bench), GLFW.GLFW_KEY_R);
        commands.add(new PlanTool(bench, framing::frameAll), GLFW.GLFW_KEY_O);
        commands.add(new WalkTool(bench, tools::leave), GLFW.GLFW_KEY_V);
    }

    /** Runs until the window is closed. */
    void run(Runnable afterFrame) {
        session.regenerate();
        // Widgets act as they are drawn, so what one changes shows only in the frames after.
        int framesOwed = 1;
        for (long last = System.nanoTime(); !isDone && !request.interrupted().getAsBoolean(); ) {
            // The editor shows no progress, so its work needs no frames.
            boolean busy = isBusy() && !tools.hideLegend();
            window.awaitEvents(framesOwed > 0 || window.input().hasEvents() ? 0 : busy ? BUSY_SECONDS : IDLE_SECONDS);
            boolean delivered = collect();
            if (window.input().hasEvents() || delivered || session.reloadChangedFiles()) {
                framesOwed = 3;
            }
            if (window.isClosing()) {
                window.stayOpen();
                session.guard("Closing the viewer would lose them.", () -> isDone = true);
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

    /** Draws a scene that is already made, once all that was asked to be shown of it is ready. */
    void showNow(PreparedScene scene) {
        session.accept(scene);
        views.space().finishModels();
        draw(0);
        if (!request.show().isEmpty()) {
            while (isBusy()) {
                LockSupport.parkNanos(PAUSE_NANOS);
                collect();
                bench.layers().makeMissing();
            }
            draw(0);
        }
    }

    BufferedImage screenshot() {
        return frame.screenshot();
    }

    Workbench bench() {
        return bench;
    }

    Views views() {
        return views;
    }

    Screen screen() {
        return screen;
    }

    Tools tools() {
        return tools;
    }

    SpaceView space() {
        return views.space();
    }

    StepPlayer steps() {
        return views.steps();
    }

    Playtest playtest() {
        return playtest;
    }

    boolean isClosedByUser() {
        return isDone;
    }

    boolean isBusy() {
        return workers.stream().anyMatch(worker -> worker.current().isPresent());
    }

    /** Draws one frame; returns whether something is moving, and needs another. */
    boolean draw(float seconds) {
        readInput();
        views.steps().advance(seconds);
        bench.layers().makeMissing();
        Screen.Panes panes = screen.layOut();
        Vector2i pixels = window.pixels();
        float scale = window.scale();
        Box view = panes.view();
        boolean inGallery = views.gallery().isOpen();
        boolean inSpace = views.space().isOpen() && !inGallery;
        Vector2i size =
                new Vector2i(Math.round(view.width() * scale), Math.round(view.height() * scale)).max(new Vector2i(1));
        Optional<Framebuffer> picture = inGallery || tools.hideScene()
                ? Optional.empty()
                : Optional.of(inSpace ? views.space().draw(view, size, scale) : drawScene(size, scale, seconds));
        frame.begin(pixels.x, pixels.y, WidgetColours.BACKGROUND);
        picture.ifPresent(
                own -> own.copyTo(frame, Math.round(view.x() * scale), pixels.y - Math.round(view.bottom() * scale)));
        Viewport viewport = Viewport.of(view, bench.camera());
        // The last two, the gallery's and that of space, show their work as it arrives.
        screen.draw(panes, viewport, workers.subList(0, workers.size() - 2));
        window.show(frame);
        return inSpace
                ? views.space().advance(view, seconds) || views.steps().isPlaying()
                : !inGallery && (advance(viewport, seconds) || (picture.isPresent() && renderer.isUnfinished()));
    }

    @Override
    public void close() {
        tools.close();
        playtest.close();
        views.space().close();
        views.gallery().close();
        bench.layers().close();
        bench.exports().close();
        session.close();
        renderer.close();
        frame.close();
        canvas.close();
    }

    private boolean collect() {
        return workers.stream().map(Worker::collect).reduce(false, Boolean::logicalOr);
    }

    private void readInput() {
        Input input = window.input();
        Ui ui = bench.ui();
        input.advance();
        input.dropped().ifPresent(commands::open);
        if (input.struck() != Input.NONE || input.pressed() != Input.NONE) {
            commands.hideKeys();
        }
        if (!ui.isTyping()
                && !ui.hasDialog()
                && tools.open().filter(Tool::takeKey).isEmpty()) {
            bench.shortcuts().apply(input, place -> !views.space().isOpen() && steering.fliesBy(place));
        }
        // A drag is undone as one, whether of a widget or in the view.
        if (!ui.isDragging() && !input.isButtonDown(GLFW.GLFW_MOUSE_BUTTON_LEFT)) {
            session.endGesture();
        }
        session.light(bench.options().style == Viewer.Style.LIT);
    }

    private Framebuffer drawScene(Vector2ic size, float scale, float seconds) {
        return renderer.draw(
                bench.camera(),
                bench.options(),
                bench.layers().shown(bench.options().walked != null),
                views.steps().shown(),
                tools.open().map(Tool::lines).orElse(List.of()),
                size,
                scale,
                seconds);
    }

    private boolean advance(Viewport viewport, float seconds) {
        if (bench.ui().hasDialog()) {
            return false;
        }
        boolean taken =
                tools.open().filter(tool -> tool.takeMouse(viewport, seconds)).isPresent();
        boolean flies = !taken && steering.steer(viewport, seconds);
        return flies
                || views.steps().isPlaying()
                || tools.open().filter(Tool::isMoving).isPresent();
    }

    private Box view() {
        return screen.layOut().view();
    }

    private void adopt(PreparedScene scene) {
        renderer.show(scene);
        views.space().show(scene.content().flatMap(GalaxySights::of));
        views.steps().load(scene.phases());
        bench.options().adopt(scene);
        bench.layers().adopt(scene.layers());
        screen.adopt(scene);
        tools.adopt(scene);
        framing.adopt(scene);
        if (isFirstScene) {
            isFirstScene = false;
            commands.show(request.show());
        }
        Draft draft = scene.draft();
        window.setTitle("pcg: "
                + (draft.generator() == null
                        ? String.valueOf(draft.file())
                        : draft.generator().id() + " " + session.seed()));
    }
}
