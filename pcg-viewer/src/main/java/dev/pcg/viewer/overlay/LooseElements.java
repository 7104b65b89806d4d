package dev.pcg.viewer.overlay;

import dev.pcg.inspect.ObjFile;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The points and lines of an OBJ file, as overlays in their own colours. */
public final class LooseElements {
    private static final int OPAQUE = 0xFF000000;
    private static final float LINE_WIDTH = 1.6f;
    /** Dots shrink as there are more of them, so that a scan stays a surface and a few points can still be found. */
    private static final float LARGEST_DOT = 8;

    private static final float SMALLEST_DOT = 2;
    private static final float CLOUD_WIDTH = 400;

    private LooseElements() {}

    public static List<Overlay> of(ObjFile obj) {
        Mesh mesh = obj.mesh();
        FloatBuffer positions = mesh.positions();
        IntBuffer colours = mesh.colours().orElseGet(() -> IntBuffer.allocate(0));
        Overlay points = new Overlay("points", true);
        float dot = Math.max(SMALLEST_DOT, Math.min(LARGEST_DOT, CLOUD_WIDTH / (float) Math.sqrt(obj.points().length)));
        for (int vertex : obj.points()) {
            points.lines().dot(at(vertex, positions), OPAQUE | colours.get(vertex), dot);
        }
        Overlay lines = new Overlay("lines", true);
        int[] ends = obj.lines();
        for (int end = 0; end < ends.length; end += 2) {
            lines.lines()
                    .line(
                            at(ends[end], positions),
                            at(ends[end + 1], positions),
                            OPAQUE | colours.get(ends[end]),
                            LINE_WIDTH);
        }
        return Stream.of(points, lines)
                .filter(overlay -> overlay.lines().count() > 0)
                .toList();
    }

    private static Vector3f at(int vertex, FloatBuffer positions) {
        return new Vector3f(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
    }
}
