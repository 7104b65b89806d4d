package dev.pcg.viewer.overlay;

import dev.pcg.gl.Lines;
import dev.pcg.inspect.ObjFile;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The overlays of a model's file: its groups, and the points and lines of an OBJ. */
public final class FileOverlays {
    private static final int OPAQUE = 0xFF000000;
    private static final int PALE = 0xD9DEE7;
    private static final float LINE_WIDTH = 1.6f;
    /** Dots shrink as there are more of them, so that a scan stays a surface and a few points can still be found. */
    private static final float LARGEST_DOT = 8;

    private static final float SMALLEST_DOT = 2;
    private static final float CLOUD_WIDTH = 400;

    private FileOverlays() {}

    public static List<Layer> of(ObjFile obj) {
        Mesh mesh = obj.mesh();
        FloatBuffer positions = mesh.positions();
        IntBuffer colours = mesh.colours().orElseGet(() -> IntBuffer.allocate(0));
        List<Layer> layers = new ArrayList<>();
        if (obj.points().length > 0) {
            Overlay points = new Overlay("points");
            Lines dots = points.entry("points", PALE).lines();
            float size =
                    Math.max(SMALLEST_DOT, Math.min(LARGEST_DOT, CLOUD_WIDTH / (float) Math.sqrt(obj.points().length)));
            for (int vertex : obj.points()) {
                dots.dot(at(vertex, positions), OPAQUE | colours.get(vertex), size);
            }
            layers.add(Layer.of("points", "The vertices that stand alone", true, points));
        }
        int[] ends = obj.lines();
        if (ends.length > 0) {
            Overlay overlay = new Overlay("lines");
            Lines lines = overlay.entry("lines", PALE).lines();
            for (int end = 0; end < ends.length; end += 2) {
                lines.line(
                        at(ends[end], positions),
                        at(ends[end + 1], positions),
                        OPAQUE | colours.get(ends[end]),
                        LINE_WIDTH);
            }
            layers.add(Layer.of("lines", "The lines that belong to no face", true, overlay));
        }
        if (mesh.triangleCount() > 0) {
            layers.add(groups(mesh, obj.site().origin()));
        }
        return layers;
    }

    /** The origin is what was taken from the file's positions. */
    public static Layer groups(Mesh mesh, Vector3dc origin) {
        Overlay overlay = new Overlay("groups", Overlay.Form.LIST);
        Map<String, List<Mesh.Part>> groups = mesh.parts().stream()
                .collect(Collectors.groupingBy(Mesh.Part::name, LinkedHashMap::new, Collectors.toList()));
        groups.forEach((name, parts) -> {
            Bounds bounds = boundsOf(parts, mesh);
            overlay.entry("groups", PALE).things().add(new Overlay.Thing(name, bounds, Room.NONE, null, out -> {
                out.beginObject()
                        .name("triangles")
                        .value(parts.stream().mapToInt(Mesh.Part::triangleCount).sum());
                out.name("size").point(bounds.size());
                out.name("min").point(new Vector3d(bounds.min()).add(origin));
                out.name("max").point(new Vector3d(bounds.max()).add(origin));
                out.name("materials")
                        .texts(parts.stream()
                                .map(part -> part.material().name())
                                .distinct()
                                .toList());
                out.endObject();
            }));
        });
        return Layer.of("groups", "The named parts of the file. Click one for its bounds", true, overlay);
    }

    /** A part's range of vertices may hold those of others, so this goes by its triangles. */
    private static Bounds boundsOf(List<Mesh.Part> parts, Mesh mesh) {
        FloatBuffer positions = mesh.positions();
        IntBuffer indices = mesh.indices();
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        for (Mesh.Part part : parts) {
            for (int corner = 0; corner < 3 * part.triangleCount(); corner++) {
                Vector3f point = at(indices.get(3 * part.firstTriangle() + corner), positions);
                min.min(point);
                max.max(point);
            }
        }
        return new Bounds(min, max);
    }

    static Vector3f at(int vertex, FloatBuffer positions) {
        return new Vector3f(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
    }
}
