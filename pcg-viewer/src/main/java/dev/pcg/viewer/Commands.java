package dev.pcg.viewer;

import static org.lwjgl.glfw.GLFW.*;

import dev.pcg.cli.window.Viewer;
import dev.pcg.viewer.gallery.Gallery;
import dev.pcg.viewer.panel.Toolbar;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.space.SpaceView;
import dev.pcg.viewer.steps.StepPlayer;
import dev.pcg.viewer.tool.Shortcuts;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Tools;
import dev.pcg.viewer.tool.Workbench;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the toolbar's buttons and the keys do. */
final class Commands {
    private final Workbench bench;
    private final Session session;
    private final Tools tools;
    private final Framing framing;
    private final Gallery gallery;
    private final SpaceView space;
    private final StepPlayer steps;
    private final Supplier<BufferedImage> screen;
    private boolean showsKeys;

    Commands(
            Workbench bench,
            Tools tools,
            Framing framing,
            Gallery gallery,
            SpaceView space,
            StepPlayer steps,
            Supplier<BufferedImage> screen) {
        this.bench = bench;
        session = bench.session();
        this.tools = tools;
        this.framing = framing;
        this.gallery = gallery;
        this.space = space;
        this.steps = steps;
        this.screen = screen;
    }

    boolean showsKeys() {
        return showsKeys;
    }

    List<Toolbar.Button> buttons() {
        List<Toolbar.Button> buttons = new ArrayList<>();
        for (Tool tool : tools.offered()) {
            buttons.add(new Toolbar.Button(
                    tool.name(), tool.help(), tools.open().equals(Optional.of(tool)), () -> tools.toggle(tool)));
        }
        buttons.addAll(List.of(
                new Toolbar.Button("Gallery", "Many seeds at once (G)", gallery.isOpen(), gallery::toggle),
                new Toolbar.Button("Steps", "Watch it being made (T)", session.recordsSteps(), this::toggleSteps),
                new Toolbar.Button("Frame all", "See the whole of it (Home)", false, framing::frameAll),
                new Toolbar.Button("Screenshot", "Save a picture of the window (F12)", false, this::takeScreenshot),
                new Toolbar.Button("Keys", "List the keys (F1)", showsKeys, () -> showsKeys = !showsKeys)));
        return buttons;
    }

    void bindKeys(Runnable cancelWork) {
        ViewOptions options = bench.options();
        Shortcuts keys = bench.shortcuts()
                .explain("Drag, right-drag, wheel", "Orbit, pan, zoom")
                .explain("Click", "Inspect a room, spawn point or hardpoint")
                .explain("Tab", Steering::help)
                .on(GLFW_KEY_TAB, () -> options.flying = !options.flying)
                .explain("Home", "Frame all")
                .on(GLFW_KEY_HOME, framing::frameAll)
                .explain("I", "Stand inside the selected room of a level, or the next one")
                .on(GLFW_KEY_I, framing::enterRoom)
                .explain("X, Y, Z", "Look along an axis; with Shift, from the other side")
                .on(GLFW_KEY_X, () -> framing.lookAlong(1, 0))
                .on(GLFW_KEY_Y, () -> framing.lookAlong(0, -1))
                .on(GLFW_KEY_Z, () -> framing.lookAlong(0, 0))
                .explain("1 to 8", "Wireframe, flat, wires, smooth, normals, UVs, faults, lit");
        Stream.of(Viewer.Style.values())
                .forEach(style -> keys.on(GLFW_KEY_1 + style.ordinal(), () -> options.style = style));
        keys.explain("Left, Right, Space", "The previous, next or a random seed")
                .on(GLFW_KEY_LEFT, () -> stepBy(-1))
                .on(GLFW_KEY_RIGHT, () -> stepBy(1))
                .on(GLFW_KEY_SPACE, session::drawSeed)
                .explain("Ctrl+Z, Ctrl+Y", "Undo, redo")
                .onControl(
                        GLFW_KEY_Z,
                        () -> (bench.input().shift() ? (Runnable) session::redo : (Runnable) session::undo).run())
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
                .onControl(GLFW_KEY_S, bench.exports()::saveRecipe)
                .onControl(GLFW_KEY_C, () -> bench.exports().copy(false))
                .on(GLFW_KEY_F12, this::takeScreenshot)
                .explain("Escape", "Cancel the work under way")
                .on(GLFW_KEY_ESCAPE, () -> {
                    cancelWork.run();
                    showsKeys = false;
                })
                .explain("F1, Ctrl+Q", "This list; quit")
                .on(GLFW_KEY_F1, () -> showsKeys = !showsKeys)
                .onControl(GLFW_KEY_Q, bench.window()::requestClose)
                .explain("Drop a file", "Open a recipe, a JSON export or an OBJ");
    }

    private void toggleSteps() {
        session.recordSteps(!session.recordsSteps());
    }

    /** A button asks in the middle of a frame, so the picture waits for its end. */
    private void takeScreenshot() {
        bench.exports().worker().later(() -> bench.exports().saveScreenshot(screen.get()));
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
            steps.togglePlay();
        }
    }

    private void scrub(int by) {
        if (space.isOpen()) {
            space.clock().step(by);
        } else {
            steps.scrub(by);
        }
    }
}
