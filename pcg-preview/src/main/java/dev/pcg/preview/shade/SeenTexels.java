package dev.pcg.preview.shade;

import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The pixels of the textures of some parts, painted as far as one view shows them. */
final class SeenTexels {
    /** How far from a point lie the middles of the texels that a {@link Sampler} blends there, with some to spare. */
    private static final float REACH = 1.1f;

    private record Size(int width, int height) {}

    private final Mesh mesh;
    private final DepthView view;
    private final Map<Texture, IntBuffer> painted = new HashMap<>();

    /** It paints them now, while every thread is free to help. */
    SeenTexels(Mesh mesh, List<Mesh.Part> parts, DepthView view) {
        this.mesh = mesh;
        this.view = view;
        Mesh.byMaterial(parts).forEach((material, own) -> {
            Map<Size, BitSet> shown = new HashMap<>();
            for (Texture map : material.maps().all()) {
                Size size = new Size(map.width(), map.height());
                painted.put(
                        map,
                        map.wrap() == Texture.Wrap.REPEAT
                                ? map.pixels()
                                : map.pixels(() -> shown.computeIfAbsent(size, same -> shownOf(own, size))));
            }
        });
    }

    IntBuffer of(Texture map) {
        return Objects.requireNonNull(painted.get(map));
    }

    /** The box round each triangle that shows. */
    private BitSet shownOf(List<Mesh.Part> parts, Size size) {
        BitSet texels = new BitSet(size.width * size.height);
        boolean[] shows = view.shownTriangles();
        FloatBuffer uvs = mesh.uvs();
        IntBuffer indices = mesh.indices();
        for (Mesh.Part part : parts) {
            for (int triangle = part.firstTriangle();
                    triangle < part.firstTriangle() + part.triangleCount();
                    triangle++) {
                if (shows[triangle]) {
                    int a = 2 * indices.get(3 * triangle);
                    int b = 2 * indices.get(3 * triangle + 1);
                    int c = 2 * indices.get(3 * triangle + 2);
                    Span across = Span.round(uvs.get(a), uvs.get(b), uvs.get(c), size.width);
                    Span down = Span.round(uvs.get(a + 1), uvs.get(b + 1), uvs.get(c + 1), size.height);
                    for (int row = down.first; row <= down.last; row++) {
                        texels.set(row * size.width + across.first, row * size.width + across.last + 1);
                    }
                }
            }
        }
        return texels;
    }

    private record Span(int first, int last) {
        /** The texels that are read between three coordinates, on a side of so many. */
        static Span round(float a, float b, float c, int side) {
            int first = (int) Math.ceil(side * Math.min(a, Math.min(b, c)) - 0.5f - REACH);
            int last = (int) Math.floor(side * Math.max(a, Math.max(b, c)) - 0.5f + REACH);
            return new Span(Math.max(0, Math.min(side - 1, first)), Math.max(0, Math.min(side - 1, last)));
        }
    }
}
