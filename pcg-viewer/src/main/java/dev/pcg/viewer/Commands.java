package dev.pcg.viewer;

import static org.lwjgl.glfw.GLFW.*;

import dev.pcg.cli.window.Viewer;
import dev.pcg.data.Names;
import dev.pcg.viewer.open.FileKinds;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.panel.Toolbar;
import dev.pcg.viewer.play.Playtest;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.tool.Shortcuts;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Tools;
import dev.pcg.viewer.tool.Workbench;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the toolbar's buttons and the keys do. */
final class Commands {
    private final Workbench bench;
    private final Session session;
    private final Views views;
    private final Tools tools;
    private final Framing framing;
    private final Playtest playtest;
    private final Supplier<BufferedImage> screen;
    private boolean showsKeys;

    Commands(Workbench bench, Views views, Framing framing, Playtest playtest, Supplier<BufferedImage> screen) {
        this.bench = bench;
        session = bench.session();
        this.views = views;
        tools = views.tools();
        this.framing = framing;
        this.playtest = playtest;
        this.screen = screen;
    }

    boolean showsKeys() {
        return showsKeys;
    }

    void hideKeys() {
        showsKeys = false;
    }

    /** Gives a tool its button, and a letter that opens and leaves it. */
    void add(Tool tool, int letter) {
        tools.add(tool);
        bench.shortcuts()
                .explain(
                        Character.toString(letter),
                        tool.name() + ": " + tool.help().replaceFirst(" \\(.\\)$", ""))
                .on(letter, () -> toggle(tool));
    }

    /** In groups, from left to right. */
    List<List<Toolbar.Button>> buttons() {
        List<Toolbar.Button> modes = new ArrayList<>();
        for (Tool tool : tools.offered()) {
            modes.add(new Toolbar.Button(
                    tool.name(), tool.help(), tools.open().equals(Optional.of(tool)), () -> toggle(tool)));
        }
        if (session.scene().flatMap(PreparedScene::level).isPresent()) {
            modes.add(
                    new Toolbar.Button("Play", "Fly this level in Ascent (F5)", playtest.isRunning(), playtest::start));
        }
        SidePanels sides = views.sides();
        return List.of(
                List.of(
                        new Toolbar.Button(
                                "Recipe",
                                "Show or hide the panel on the left (H for both)",
                                sides.showsLeft(),
                                sides::toggleLeft),
                        new Toolbar.Button(
                                "Open",
                                "A recipe, model, plan, map, theme, kit or loot table (Ctrl+O)",
                                false,
                                this::browse)),
                List.of(
                        new Toolbar.Button(
                                "Gallery",
                                "Many seeds at once (G)",
                                views.gallery().isOpen(),
                                this::toggleGallery),
                        new Toolbar.Button(
                                "Steps", "Watch it being made (T)", session.recordsSteps(), this::toggleSteps)),
                modes,
                List.of(
                        new Toolbar.Button("Frame all", "See the whole of it (Home)", false, this::frameAll),
                        new Toolbar.Button(
                                "Screenshot", "Save a picture of the window (F12)", false, this::takeScreenshot),
                        new Toolbar.Button("Keys", "List the keys (F1)", showsKeys, () -> showsKeys = true),
                        new Toolbar.Button(
                                "Legend",
                                "Show or hide the panel on the right (H for both)",
                                sides.showsRight(),
                                sides::toggleRight)));
    }

    /** Under the details of a thing. */
    List<Toolbar.Button> buttonsFor(Overlay.Thing thing) {
        List<Toolbar.Button> buttons = new ArrayList<>();
        buttons.add(new Toolbar.Button("Close in", "Fill the view with it", false, () -> framing.closeIn(thing)));
        if (session.scene()
                .flatMap(PreparedScene::level)
                .flatMap(bench.options()::selectedRoom)
                .isPresent()) {
            buttons.add(
                    new Toolbar.Button("Go inside", "Stand in it, and fly on from there (I)", false, this::enterRoom));
        }
        return buttons;
    }

    void open(Path file) {
        session.change(old -> FileKinds.opened(file, old, session.seed(), bench.catalog()));
    }

    /** Turns on overlays, tools and the gallery by their names, with hyphens for blanks. */
    void show(List<String> names) {
        Map<String, Runnable> known = new LinkedHashMap<>();
        bench.layers()
                .all()
                .forEach(layer -> known.put(
                        layer.name().replace(' ', '-'), () -> bench.layers().turn(layer, true)));
        tools.offered().forEach(tool -> known.put(tool.name().toLowerCase(Locale.ROOT), () -> toggle(tool)));
        known.put("gallery", this::toggleGallery);
        for (String name : names) {
            known.getOrDefault(
                            name,
                            () -> session.complain("--show: " + Names.unknown("overlay or view", name, known.keySet())))
                    .run();
        }
    }

    void bindKeys(Runnable cancelWork) {
        ViewOptions options = bench.options();
        Shortcuts keys = bench.shortcuts()
                .explain("Drag, right-drag, wheel", "Orbit, pan, zoom")
                .explain("Click", "Inspect a room, icon or group; close in on a cluster")
                .explain("Tab", Steering::help)
                .on(
                        GLFW_KEY_TAB,
                        () -> options.flying =
                                !options.flying && !bench.camera().isPlan())
                .explain("Home, H", "Frame all; hide or show the side panels")
                .on(GLFW_KEY_HOME, this::frameAll)
                .on(GLFW_KEY_H, views.sides()::toggleBoth)
                .explain("I", "Stand inside the selected room of a level, or the next one")
                .on(GLFW_KEY_I, this::enterRoom)
                .explain("Page Up, Page Down", "The floor above or below; under the lowest, all of them")
                .on(GLFW_KEY_PAGE_UP, () -> options.stepFloor(1))
                .on(GLFW_KEY_PAGE_DOWN, () -> options.stepFloor(-1))
                .explain("X, Y, Z", "Look along an axis; with Shift, from the other side")
                .on(GLFW_KEY_X, () -> lookAlong(1, 0))
                .on(GLFW_KEY_Y, () -> lookAlong(0, -1))
                .on(GLFW_KEY_Z, () -> lookAlong(0, 0))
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
                .on(GLFW_KEY_G, this::toggleGallery)
                .explain("T, P, comma, full stop", "Step through; play or pause steps or time; one back or on")
                .on(GLFW_KEY_T, this::toggleSteps)
                .on(GLFW_KEY_P, this::togglePlay)
                .onTyped(',', () -> scrub(-1))
                .onTyped('.', () -> scrub(1))
                .explain("Plus, minus", "Play the steps faster or slower")
                .onTyped('+', () -> views.steps().stepSpeed(1))
                .onTyped('-', () -> views.steps().stepSpeed(-1))
                .explain(
                        "In the editor",
                        "N adds a room, F2 renames, Delete deletes, L locks, R rerolls, the arrows move, B paints, M shows 3D")
                .explain("Click, Backspace", "In space: fly to a star or a body; fly back out")
                .on(GLFW_KEY_BACKSPACE, views.space()::flyOut)
                .explain("Ctrl+O, or drop a file", "Open a recipe, model, plan, map, theme, kit or loot table")
                .onControl(GLFW_KEY_O, this::browse)
                .explain("Ctrl+S, Ctrl+C, F12", "Save the recipe, copy the command, take a screenshot")
                .onControl(GLFW_KEY_S, bench.exports()::saveRecipe)
                .onControl(GLFW_KEY_C, () -> bench.exports().copy(false))
                .on(GLFW_KEY_F12, this::takeScreenshot)
                .explain("Escape", "Cancel the work under way, and the selection")
                .on(GLFW_KEY_ESCAPE, () -> {
                    cancelWork.run();
                    options.selected = null;
                })
                .explain("F1, Ctrl+Q", "This list; quit")
                .on(GLFW_KEY_F1, () -> showsKeys = true)
                .onControl(GLFW_KEY_Q, bench.window()::requestClose)
                .explain("F5", "Play: fly the level in Ascent")
                .on(GLFW_KEY_F5, playtest::start);
    }

    private void toggle(Tool tool) {
        if (views.gallery().isOpen()) {
            views.gallery().toggle();
        }
        tools.toggle(tool);
    }

    private void frameAll() {
        tools.open().ifPresent(Tool::frameAll);
        framing.frameAll();
    }

    private void toggleGallery() {
        tools.leave();
        views.gallery().toggle();
    }

    private void browse() {
        if (tools.open().filter(Tool::fillsWindow).isPresent()) {
            tools.leave();
        }
        views.browser().ask("Open", this::open);
    }

    private void enterRoom() {
        leavePlan();
        framing.enterRoom();
    }

    private void lookAlong(int yaw, int pitch) {
        leavePlan();
        framing.lookAlong(yaw, pitch);
    }

    private void leavePlan() {
        if (bench.camera().isPlan()) {
            tools.leave();
        }
    }

    private void toggleSteps() {
        session.recordSteps(!session.recordsSteps());
    }

    /** A button asks in the middle of a frame, so the picture waits for its end. */
    private void takeScreenshot() {
        bench.exports().worker().later(() -> bench.exports().saveScreenshot(screen.get()));
    }

    private void stepBy(int by) {
        if (views.gallery().isOpen()) {
            views.gallery().turnPage(by);
        } else {
            session.stepSeed(by);
        }
    }

    private void togglePlay() {
        if (views.space().isOpen()) {
            views.space().clock().toggle();
        } else {
            views.steps().togglePlay();
        }
    }

    private void scrub(int by) {
        if (views.space().isOpen()) {
            views.space().clock().step(by);
        } else {
            views.steps().scrub(by);
        }
    }
}
