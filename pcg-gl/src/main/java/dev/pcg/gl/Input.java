package dev.pcg.gl;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetDropCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.lwjgl.glfw.GLFWDropCallback;

/** The mouse and keyboard, a frame at a time. A frame sees at most one press or release, so quick ones are never lost. */
public final class Input {
    public static final int NONE = -1;

    private static final double DOUBLE_CLICK_SECONDS = 0.45;
    private static final float DOUBLE_CLICK_POINTS = 5;

    /** Applies one event, and says whether the frame should end with it. */
    private final Deque<BooleanSupplier> events = new ArrayDeque<>();

    private final BitSet buttons = new BitSet();
    private final BitSet keys = new BitSet();
    private final Vector2f mouse = new Vector2f(-1);
    private final Vector2f motion = new Vector2f();
    private final StringBuilder typed = new StringBuilder();
    private final List<Path> dropped = new ArrayList<>();
    private double lastX;
    private double lastY;
    private boolean jumping = true;
    private float scroll;
    private int pressed = NONE;
    private int released = NONE;
    private int key = NONE;
    private int struck = NONE;
    private int place = NONE;
    private int typedPlace = NONE;
    private int modifiers;
    private boolean isRepeatQueued;
    private final Vector2f lastPressed = new Vector2f(-1);
    private double lastPress;
    private boolean isDouble;

    void listenTo(long window, Supplier<Float> unitsToPoint) {
        glfwSetCursorPosCallback(
                window,
                (handle, x, y) -> queue(false, () -> {
                    float units = unitsToPoint.get();
                    if (!jumping) {
                        motion.add((float) (x - lastX) / units, (float) (y - lastY) / units);
                    }
                    jumping = false;
                    lastX = x;
                    lastY = y;
                    mouse.set((float) x, (float) y).div(units);
                }));
        glfwSetScrollCallback(window, (handle, x, y) -> queue(false, () -> scroll += (float) y));
        glfwSetCharCallback(
                window,
                (handle, letter) -> queue(false, () -> {
                    typed.appendCodePoint(letter);
                    typedPlace = place;
                }));
        glfwSetMouseButtonCallback(window, (handle, button, action, held) -> {
            double time = glfwGetTime();
            queue(true, () -> {
                buttons.set(button, action == GLFW_PRESS);
                pressed = action == GLFW_PRESS ? button : NONE;
                released = action == GLFW_PRESS ? NONE : button;
                modifiers = held;
                if (pressed == GLFW_MOUSE_BUTTON_LEFT) {
                    isDouble = !isDouble
                            && time - lastPress < DOUBLE_CLICK_SECONDS
                            && mouse.distance(lastPressed) < DOUBLE_CLICK_POINTS;
                    lastPress = time;
                    lastPressed.set(mouse);
                }
            });
        });
        glfwSetKeyCallback(window, (handle, code, scancode, action, held) -> {
            // Each takes a frame, so where frames are slow, repeats would pile up before the key's release.
            if (action == GLFW_REPEAT && isRepeatQueued) {
                return;
            }
            isRepeatQueued |= action == GLFW_REPEAT;
            queue(action != GLFW_RELEASE, () -> {
                isRepeatQueued &= action != GLFW_REPEAT;
                keys.set(Math.max(0, code), action != GLFW_RELEASE);
                struck = action == GLFW_PRESS ? code : NONE;
                key = action == GLFW_RELEASE ? NONE : Keyboard.meaningOf(code);
                place = action == GLFW_RELEASE ? place : code;
                modifiers = held;
            });
        });
        glfwSetDropCallback(window, (handle, count, names) -> {
            Path file = Path.of(GLFWDropCallback.getName(names, 0));
            queue(true, () -> dropped.add(file));
        });
        glfwSetWindowRefreshCallback(window, handle -> queue(false, () -> {}));
        glfwSetFramebufferSizeCallback(window, (handle, width, height) -> queue(false, () -> {}));
    }

    /** The pointer's next place is not a movement of the mouse. */
    void expectJump() {
        queue(false, () -> jumping = true);
    }

    public boolean hasEvents() {
        return !events.isEmpty();
    }

    /** Moves on to the next frame's events. */
    public void advance() {
        motion.zero();
        typed.setLength(0);
        dropped.clear();
        scroll = 0;
        pressed = NONE;
        released = NONE;
        key = NONE;
        struck = NONE;
        boolean ended = false;
        while (!ended && !events.isEmpty()) {
            ended = events.remove().getAsBoolean();
        }
    }

    public Vector2fc mouse() {
        return mouse;
    }

    public Vector2fc motion() {
        return motion;
    }

    public float scroll() {
        return scroll;
    }

    /** The mouse button that went down in this frame, or {@link #NONE}. */
    public int pressed() {
        return pressed;
    }

    /** Whether the left button went down in this frame for the second time in quick succession. */
    public boolean doubleClicked() {
        return pressed == GLFW_MOUSE_BUTTON_LEFT && isDouble;
    }

    public int released() {
        return released;
    }

    public boolean isButtonDown(int button) {
        return buttons.get(button);
    }

    /** The key that went down or repeated in this frame, or {@link #NONE}. Letters follow the keyboard's layout. */
    public int key() {
        return key;
    }

    /** Where on the keyboard {@link #key()} is. */
    public int place() {
        return place;
    }

    /** Where on the keyboard the last of {@link #typed()} was typed. */
    public int typedPlace() {
        return typedPlace;
    }

    /** The key that went down in this frame, by its place on the keyboard, or {@link #NONE}. */
    public int struck() {
        return struck;
    }

    /** Whether a key is held, by its place on the keyboard. */
    public boolean isKeyDown(int code) {
        return keys.get(code);
    }

    /** 1 while the first of two keys is held, -1 while the second is, and 0 for both or neither. */
    public float axis(int positive, int negative) {
        return (isKeyDown(positive) ? 1f : 0f) - (isKeyDown(negative) ? 1f : 0f);
    }

    /** Control, or Command on a Mac. Not with Alt, as Windows reports AltGr, which types letters, as both. */
    public boolean control() {
        return (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (modifiers & GLFW_MOD_ALT) == 0;
    }

    public boolean shift() {
        return (modifiers & GLFW_MOD_SHIFT) != 0;
    }

    /** The text typed in this frame, all of it before {@link #key()}. */
    public String typed() {
        return typed.toString();
    }

    public Optional<Path> dropped() {
        return dropped.stream().findFirst();
    }

    private void queue(boolean endsFrame, Runnable event) {
        events.add(() -> {
            event.run();
            return endsFrame;
        });
    }
}
