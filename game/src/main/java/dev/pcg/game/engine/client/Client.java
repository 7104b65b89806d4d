package dev.pcg.game.engine.client;

import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL43C.glBindFramebuffer;

import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.console.Console;
import dev.pcg.game.engine.console.ConsoleView;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Controls;
import dev.pcg.game.engine.input.PlayerInput;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.store.Saves;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.engine.variable.Switch;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Window;
import dev.pcg.param.IntType;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** The window's parts, its screen and the menus over it, and the loop that runs them. */
public final class Client implements AutoCloseable {
    /** After a longer stall the game slows down, rather than jumping ahead. */
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private static final IntType CHEAT_VALUES = new IntType(0, 1_000_000);

    final Window window;
    public final Settings settings;
    public final Renderer renderer = new Renderer();
    public final Audio audio;
    public final Controls controls;
    public final PlayerInput playerInput;
    final Console console = new Console();
    public final ConsoleView consoleView = new ConsoleView(console);
    final Deque<Screen> menus = new ArrayDeque<>();

    @Nullable
    Screen screen;

    private final Notices notices = new Notices();
    private final UserFolder folder;
    private final Consumer<String> remarks;
    private @Nullable Scores scores;
    private double frameSeconds;
    private float particleSeconds;
    private boolean focused;
    private boolean lostFocus;
    private int lastTick = Integer.MAX_VALUE;

    public Client(Window window, Settings settings, Audio audio, UserFolder folder, Consumer<String> remarks) {
        this.window = window;
        this.settings = settings;
        this.audio = audio;
        this.folder = folder;
        this.remarks = remarks;
        controls = new Controls(window.input(), settings.bindings);
        playerInput = new PlayerInput(controls, settings.handling);
        settings.all().forEach(console::add);
        console.add("god", Switch.TYPE, "Take no damage; a cheat", on -> cheat(Cheat.GOD_MODE, on.ordinal()));
        console.add(
                "level", new IntType(1, 1_000_000), "Go to a level; a cheat", level -> cheat(Cheat.SET_LEVEL, level));
        console.add(
                "experience",
                CHEAT_VALUES,
                "Set your experience, or in a raid your scrap; a cheat",
                total -> cheat(Cheat.SET_EXPERIENCE, total));
        console.print("Type help for a list. Tab completes a word, and the arrow keys bring back earlier lines.");
    }

    /** Tells the user, in the window and in the terminal. */
    public void remark(String remark) {
        remarks.accept(remark);
        console.print(remark);
        notices.add(remark);
    }

    public void showTitle() {
        show(() -> new TitleScreen(this));
    }

    /** With no bot's skill, a person plays. */
    public void play(Setup setup, @Nullable Skill bot, @Nullable Path record) {
        show(() -> new RunScreen(this, new Save(setup), bot, record, null));
    }

    /** Goes on with a save, which belongs to a file. */
    void resume(Save save, Path file) {
        show(() -> new RunScreen(this, save, null, null, file));
    }

    public void watch(Replay replay) {
        show(() -> new ReplayScreen(this, replay));
    }

    /** Closes the window when a run or replay reaches a tick. */
    public void stopAt(int tick) {
        lastTick = tick;
    }

    /** Runs until the window closes, or until it is told to stop, which it asks before each frame. */
    public void run(BooleanSupplier stop) {
        long last = System.nanoTime();
        while (!window.isClosing() && !stop.getAsBoolean()) {
            window.awaitEvents(focused ? 0 : 0.02);
            long now = System.nanoTime();
            // Without the focus, it sleeps between frames.
            if (focused) {
                renderer.recordFrame((now - last) / 1e9);
            }
            handleInput();
            draw(
                    window.pixels(),
                    Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1e9),
                    this::drawScreens,
                    () -> glBindFramebuffer(GL_FRAMEBUFFER, 0));
            last = now;
            window.swap();
            window.takeErrors().forEach(console::print);
            if (settings.fullScreen.isOn()) {
                window.fillMonitor(settings.monitor.get().ordinal());
            } else {
                window.leaveFullScreen();
            }
            window.captureMouse(isInCharge() && screen != null && screen.capturesMouse());
        }
    }

    @Override
    public void close() {
        try {
            closeScreen();
            settings.save();
        } finally {
            audio.close();
            renderer.close();
        }
    }

    void draw(Vector2ic pixels, double seconds, Runnable content, Runnable target) {
        frameSeconds = seconds;
        particleSeconds = 0;
        playerInput.expect(seconds);
        renderer.times.setOn(settings.timings.isOn());
        renderer.begin(pixels, settings.rendering(hasMenu() && screen instanceof RunScreen));
        content.run();
        if (settings.timings.isOn()) {
            notices.drawTimings(renderer.overlay(), renderer.times, seconds);
        }
        notices.draw(renderer.overlay(), seconds);
        consoleView.draw(renderer.overlay(), (float) seconds);
        audio.update(renderer.camera().pose, seconds);
        renderer.finish(particleSeconds, target);
    }

    /** Draws a frame into a picture in place of the window. */
    void drawInto(Framebuffer picture, Vector2ic pixels, double seconds, Runnable content) {
        draw(pixels, seconds, content, () -> picture.begin(pixels.x(), pixels.y(), 0));
    }

    /** The old screen is closed before the new one is made. */
    void show(Supplier<Screen> next) {
        closeScreen();
        screen = next.get();
    }

    void watch(Path file) {
        try {
            watch(Replay.open(file));
        } catch (BadInputException fault) {
            remark(String.valueOf(fault.getMessage()));
        }
    }

    public void openMenu(Screen menu) {
        menus.push(menu);
    }

    public void closeMenu() {
        menus.poll();
        settings.save();
    }

    public boolean hasMenu() {
        return !menus.isEmpty();
    }

    void quit() {
        window.requestClose();
    }

    public UserFolder folder() {
        return folder;
    }

    Saves saves() {
        return new Saves(folder, this::remark);
    }

    Scores scores() {
        if (scores == null) {
            scores = new Scores(folder, this::remark);
        }
        return scores;
    }

    public double frameSeconds() {
        return frameSeconds;
    }

    /** How far a showing should run in this frame. */
    double gameSeconds(Presenter presenter, double speed) {
        int ticksLeft = lastTick - presenter.view().tick;
        if (ticksLeft <= 0) {
            quit();
        }
        return Math.min(speed * frameSeconds, ticksLeft * World.TICK_SECONDS);
    }

    void ageParticles(float seconds) {
        particleSeconds += seconds;
    }

    boolean hasLostFocus() {
        return lostFocus;
    }

    /** The overlay's points to one of the window's. */
    public float mouseScale() {
        return window.scale() / renderer.overlay().scale();
    }

    private void handleInput() {
        lostFocus = focused && !window.isFocused();
        focused = window.isFocused();
        controls.pad.poll(settings.handling.deadZone.get());
        do {
            controls.advance();
            Screen top = hasMenu() ? menus.peek() : screen;
            if (controls.wasPressed(Action.CONSOLE) && !(top instanceof Prompt)) {
                consoleView.toggle();
            } else if (consoleView.isOpen()) {
                consoleView.handle(window);
            } else if (top != null) {
                top.handle();
            }
            lostFocus = false;
        } while (window.input().hasEvents());
    }

    private void drawScreens() {
        if (screen != null) {
            screen.frame(isInCharge());
        }
        if (hasMenu()) {
            menus.element().frame(true);
        }
    }

    private boolean isInCharge() {
        return !hasMenu() && !consoleView.isOpen();
    }

    private void closeScreen() {
        menus.clear();
        if (screen != null) {
            screen.close();
            screen = null;
            settings.camera.set(Viewpoint.COCKPIT);
        }
    }

    private void cheat(Cheat cheat, int value) {
        if (!(screen instanceof RunScreen run)) {
            throw new BadInputException("that works only in a run");
        }
        run.cheat(cheat, value);
        console.print("It takes effect when the console closes, and this run will have no score.");
    }
}
