package dev.pcg.gl;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.opengl.GL33C.*;

import dev.pcg.gl.Monitors.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLDebugMessageCallback;
import org.lwjgl.opengl.KHRDebug;
import org.lwjgl.system.Platform;

/** An OpenGL context, with or without a window on the screen. Sizes are in points unless they say pixels. */
public final class Window implements AutoCloseable {
    /** A hidden window is never drawn into, and a desktop would cut a large one down to its own size. */
    private static final int HIDDEN_SIZE = 64;

    private final long handle;
    private final boolean visible;
    private final Vector2ic askedSize;
    private final Input input = new Input();
    private final List<String> errors = new ArrayList<>();
    private final GLFWErrorCallback onError;
    private @Nullable GLDebugMessageCallback onMessage;
    /** Where it was before it filled a monitor. */
    private Box windowed = new Box(0, 0, 0, 0);

    private int filledMonitor;

    private Window(String title, int width, int height, boolean visible) {
        this.visible = visible;
        askedSize = new Vector2i(width, height);
        onError = GLFWErrorCallback.create((code, text) -> errors.add(GLFWErrorCallback.getDescription(text)))
                .set();
        boolean surfaceless = !visible && Platform.get() == Platform.LINUX;
        long created = create(title, surfaceless);
        // Some drivers have no context without a surface; a hidden window serves if there is a display.
        handle = created == 0 && surfaceless ? create(title, false) : created;
        if (handle == 0) {
            throw new GraphicsException(errors.isEmpty() ? "no reason was given" : errors.get(0), null);
        }
        errors.clear();
        glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        if (visible) {
            glfwSwapInterval(1);
            glfwSetWindowSizeLimits(handle, 400, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
            shrinkToScreen();
            input.listenTo(handle, () -> (float) windowSize().x / Math.max(1, pixels().x) * scale());
        }
    }

    /** Opens a window, or if it is not to be visible, a context that needs no display. */
    public static Window open(String title, int width, int height, boolean visible) {
        try {
            return new Window(title, width, height, visible);
        } catch (UnsatisfiedLinkError | ExceptionInInitializerError | IllegalStateException missing) {
            throw new GraphicsException(String.valueOf(missing.getMessage()), missing);
        }
    }

    public Input input() {
        return input;
    }

    /** With no window on the screen, the size that was asked for. */
    public Vector2i pixels() {
        if (!visible) {
            return new Vector2i(askedSize);
        }
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetFramebufferSize(handle, width, height);
        return new Vector2i(width[0], height[0]);
    }

    /** Pixels to a point: 2 on a typical high-DPI screen. */
    public float scale() {
        float[] scale = {1};
        if (visible) {
            glfwGetWindowContentScale(handle, scale, new float[1]);
        }
        return scale[0];
    }

    public boolean isClosing() {
        return glfwWindowShouldClose(handle);
    }

    public void requestClose() {
        glfwSetWindowShouldClose(handle, true);
    }

    /** Turns down a request to close. */
    public void stayOpen() {
        glfwSetWindowShouldClose(handle, false);
    }

    public void setTitle(String title) {
        glfwSetWindowTitle(handle, title);
    }

    public String clipboard() {
        String text = glfwGetClipboardString(handle);
        // An empty clipboard is reported as an error.
        errors.clear();
        return text == null ? "" : text;
    }

    public void setClipboard(String text) {
        glfwSetClipboardString(handle, text);
    }

    /** Gathers events, and sleeps for up to so many seconds if there are none. */
    public void awaitEvents(double seconds) {
        if (seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
    }

    /** Ends a wait for events. Any thread may call it while the window is open. */
    public void wake() {
        glfwPostEmptyEvent();
    }

    public void show(Framebuffer frame) {
        if (visible) {
            frame.copyTo(0, 0, 0);
            glfwSwapBuffers(handle);
        }
    }

    /** Shows what was drawn straight into the window. */
    public void swap() {
        glfwSwapBuffers(handle);
    }

    public boolean isFocused() {
        return glfwGetWindowAttrib(handle, GLFW_FOCUSED) == GLFW_TRUE;
    }

    /** Hides the pointer and lets it move without end, or gives it back. */
    public void captureMouse(boolean captured) {
        int mode = captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
        if (visible && glfwGetInputMode(handle, GLFW_CURSOR) != mode) {
            glfwSetInputMode(handle, GLFW_CURSOR, mode);
            if (glfwRawMouseMotionSupported()) {
                glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
            }
            input.expectJump();
        }
    }

    /** Fills a monitor, counted from 1 for the primary one. For 0, or one that is missing, it fills the one that it is on. */
    public void fillMonitor(int number) {
        if (!visible || (isFullScreen() && number == filledMonitor)) {
            return;
        }
        windowed = isFullScreen() ? windowed : place();
        filledMonitor = number;
        List<Monitor> all = Monitors.all();
        Optional<Monitor> chosen = number >= 1 && number <= all.size()
                ? Optional.of(all.get(number - 1))
                : Monitors.showing(windowed, all);
        chosen.ifPresent(monitor -> {
            if (!Monitors.showing(place(), all).equals(chosen)) {
                // Some window managers fill only the monitor that a window is already on.
                moveTo(
                        0,
                        monitor.area()
                                .inset(
                                        monitor.area().width() / 4,
                                        monitor.area().height() / 4),
                        GLFW_DONT_CARE);
            }
            moveTo(monitor.handle(), monitor.area(), monitor.refreshRate());
        });
    }

    /** Goes back to the place and size that it had. */
    public void leaveFullScreen() {
        if (isFullScreen()) {
            moveTo(0, windowed, GLFW_DONT_CARE);
        }
    }

    /** Has the driver describe each error as it happens, where it can. That keeps it from working ahead, so it is for tests. */
    public Window describeErrors() {
        if (GL.getCapabilities().GL_KHR_debug && onMessage == null) {
            onMessage = GLDebugMessageCallback.create((source, type, id, severity, length, text, user) -> {
                if (type == KHRDebug.GL_DEBUG_TYPE_ERROR || type == KHRDebug.GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
                    errors.add(GLDebugMessageCallback.getMessage(length, text));
                }
            });
            KHRDebug.glDebugMessageCallback(onMessage, 0);
            glEnable(KHRDebug.GL_DEBUG_OUTPUT);
            glEnable(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS);
        }
        return this;
    }

    /** What the driver has reported since the last call. */
    public List<String> takeErrors() {
        int code = glGetError();
        List<String> taken =
                code == GL_NO_ERROR || !errors.isEmpty() ? List.copyOf(errors) : List.of("OpenGL error " + code);
        errors.clear();
        return taken;
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
        glfwSetErrorCallback(null);
        onError.free();
        if (onMessage != null) {
            onMessage.free();
        }
    }

    /** Not every window manager does it, and a panel past the edge cannot be reached. */
    private void shrinkToScreen() {
        long monitor =
                Monitors.showing(place(), Monitors.all()).map(Monitor::handle).orElse(0L);
        int[] width = {0};
        int[] height = {0};
        if (monitor != 0) {
            glfwGetMonitorWorkarea(monitor, new int[1], new int[1], width, height);
        }
        Vector2i fitting = windowSize().min(new Vector2i(width[0], height[0]));
        if (fitting.x > 0 && fitting.y > 0 && !fitting.equals(windowSize())) {
            glfwSetWindowSize(handle, fitting.x, fitting.y);
        }
    }

    private boolean isFullScreen() {
        return glfwGetWindowMonitor(handle) != 0;
    }

    private void moveTo(long monitor, Box area, int refreshRate) {
        glfwSetWindowMonitor(
                handle, monitor, (int) area.x(), (int) area.y(), (int) area.width(), (int) area.height(), refreshRate);
    }

    /** On the desktop. Wayland tells no window where it is, and asking is an error. */
    private Box place() {
        int[] x = {0};
        int[] y = {0};
        if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
            glfwGetWindowPos(handle, x, y);
        }
        return new Box(x[0], y[0], windowSize().x, windowSize().y);
    }

    private Vector2i windowSize() {
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowSize(handle, width, height);
        return new Vector2i(width[0], height[0]);
    }

    private long create(String title, boolean surfaceless) {
        int width = visible ? askedSize.x() : HIDDEN_SIZE;
        int height = visible ? askedSize.y() : HIDDEN_SIZE;
        glfwTerminate();
        // Left to choose, GLFW would try Wayland even where none runs, which prints an error.
        boolean x11 = Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null;
        glfwInitHint(GLFW_PLATFORM, surfaceless ? GLFW_PLATFORM_NULL : x11 ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM);
        if (!glfwInit()) {
            return 0;
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, surfaceless ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, visible ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, visible ? GLFW_TRUE : GLFW_FALSE);
        // Some drivers give no more than is asked for, so 4.3 is tried before 3.3.
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        int earlierErrors = errors.size();
        long created = glfwCreateWindow(width, height, title, 0, 0);
        if (created != 0) {
            return created;
        }
        errors.subList(earlierErrors, errors.size()).clear();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        return glfwCreateWindow(width, height, title, 0, 0);
    }
}
