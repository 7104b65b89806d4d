package dev.pcg.gl;

import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** The monitors that are connected just now, the primary one first. */
final class Monitors {
    /** Its area is in the desktop's coordinates. */
    record Monitor(long handle, Box area, int refreshRate) {}

    private Monitors() {}

    static List<Monitor> all() {
        PointerBuffer handles = glfwGetMonitors();
        return handles == null
                ? List.of()
                : IntStream.range(0, handles.limit())
                        .mapToObj(i -> describe(handles.get(i)))
                        .flatMap(Optional::stream)
                        .toList();
    }

    /** The one that shows most of an area, or if none shows any, the primary one. */
    static Optional<Monitor> showing(Box area, List<Monitor> monitors) {
        Comparator<Monitor> byOverlap = Comparator.comparingDouble(monitor -> overlap(monitor.area, area));
        return monitors.stream().reduce((best, other) -> byOverlap.compare(other, best) > 0 ? other : best);
    }

    private static float overlap(Box one, Box other) {
        float width = Math.min(one.right(), other.right()) - Math.max(one.x(), other.x());
        float height = Math.min(one.bottom(), other.bottom()) - Math.max(one.y(), other.y());
        return Math.max(0, width) * Math.max(0, height);
    }

    private static Optional<Monitor> describe(long handle) {
        GLFWVidMode mode = glfwGetVideoMode(handle);
        int[] x = {0};
        int[] y = {0};
        glfwGetMonitorPos(handle, x, y);
        return Optional.ofNullable(mode)
                .map(found ->
                        new Monitor(handle, new Box(x[0], y[0], found.width(), found.height()), found.refreshRate()));
    }
}
