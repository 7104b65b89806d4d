package dev.pcg.preview.shade;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TextureMaps;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lights what a view sees: a warm key light that casts shadows, a cool sky, and a weak light from the far side. */
final class Studio {
    // In the view's space: x to the right, y up, z toward the eye.
    private static final Vector3fc KEY = new Vector3f(-0.58f, 0.6f, 0.55f).normalize();
    private static final Vector3fc HALFWAY = new Vector3f(KEY).add(0, 0, 1).normalize();
    private static final Vector3fc RIM = new Vector3f(0.85f, 0.05f, 0.2f).normalize();
    private static final Vector3fc KEY_LIGHT = new Vector3f(1.22f, 1.14f, 1.02f);
    private static final Vector3fc SKY_LIGHT = new Vector3f(0.17f, 0.2f, 0.26f);
    private static final Vector3fc RIM_LIGHT = new Vector3f(0.22f, 0.28f, 0.38f);
    /** In pixels of the shadow's view; less, and surfaces would shadow themselves. */
    private static final float SHADOW_MARGIN = 2.5f;

    private final Mesh mesh;
    private final Matrix3fc view;
    private final DepthView seen;
    private final DepthView lit;
    private final Matrix4f seenToLit;
    private final Matrix3f towardKey;
    private final int[] partStarts;
    private final FloatBuffer tangents;

    /** @param solid the parts that hide what is behind them, and cast shadows */
    Studio(Mesh mesh, List<Mesh.Part> solid, Matrix3fc view, int width, int height) {
        this.mesh = mesh;
        this.view = view;
        seen = new DepthView(mesh, solid, view, width, height);
        towardKey = new Matrix3f().lookAlong(new Vector3f(KEY).negate(), new Vector3f(0, 1, 0));
        lit = new DepthView(mesh, solid, new Matrix3f(towardKey).mul(view), width, width);
        seenToLit = new Matrix4f(lit.toPixels()).mul(new Matrix4f(seen.toPixels()).invertAffine());
        partStarts = mesh.parts().stream().mapToInt(Mesh.Part::firstTriangle).toArray();
        boolean bumpy =
                mesh.materials().stream().anyMatch(material -> material.maps().normal() != null);
        tangents = bumpy ? mesh.tangents() : FloatBuffer.allocate(0);
    }

    /** With a pixel for each square of the view that is so many samples a side. */
    Film expose(int side) {
        Film film = new Film(seen.width / side, seen.height / side, side * side);
        IntStream.range(0, seen.height / side).parallel().forEach(row -> {
            Shading shading = new Shading();
            for (int y = row * side; y < (row + 1) * side; y++) {
                for (int x = 0; x < seen.width; x++) {
                    if (seen.triangles[y * seen.width + x] != DepthView.NOTHING) {
                        shading.interpolate(seen, x, y);
                        shading.illuminate(x, y, seen.depths[y * seen.width + x], shading.openness(x, y));
                        film.record(x / side, y / side, shading.light, shading.glow);
                    }
                }
            }
        });
        return film;
    }

    /** Lays translucent parts, such as clouds, over an exposed film, with one sample a pixel. */
    void veil(List<Mesh.Part> parts, int side, Film film) {
        DepthView layer = new DepthView(mesh, parts, view, seen.width / side, seen.height / side);
        IntStream.range(0, layer.height).parallel().forEach(y -> {
            Shading shading = new Shading();
            for (int x = 0; x < layer.width; x++) {
                float depth = side * layer.depths[y * layer.width + x];
                if (depth > seen.depths[side * (y * seen.width + x)]) {
                    shading.interpolate(layer, x, y);
                    shading.illuminate(side * x, side * y, depth, 1);
                    film.cover(x, y, shading.light, shading.finish.opacity);
                }
            }
        });
    }

    /** One thread's work, with its own scratch vectors. */
    private final class Shading {
        private final IntBuffer indices = mesh.indices();
        private final FloatBuffer normals = mesh.normals();
        private final FloatBuffer uvs = mesh.uvs();
        private final Optional<IntBuffer> colours = mesh.colours();
        private final Map<Material, SurfacePoint> finishes = new HashMap<>();
        private final Vector3d weights = new Vector3d();
        private final Vector3f normal = new Vector3f();
        private final Vector3f albedo = new Vector3f();
        private final Vector3f light = new Vector3f();
        private final Vector3f glow = new Vector3f();
        private final Vector3f tangent = new Vector3f();
        private final Vector3f scratch = new Vector3f();
        private SurfacePoint finish = new SurfacePoint(Material.matte("none", 0));
        private int triangle = DepthView.NOTHING;

        void interpolate(DepthView shown, int x, int y) {
            if (triangle != shown.triangles[y * shown.width + x]) {
                triangle = shown.triangles[y * shown.width + x];
                int found = Arrays.binarySearch(partStarts, triangle);
                finish = finishes.computeIfAbsent(
                        mesh.parts().get(found < 0 ? ~found - 1 : found).material(), SurfacePoint::new);
            }
            shown.weights(triangle, x, y, weights);
            TextureMaps maps = finish.material.maps();
            finish.moveTo(blend(uvs, 2, 0), blend(uvs, 2, 1));
            normal.set(blend(normals, 3, 0), blend(normals, 3, 1), blend(normals, 3, 2));
            if (maps.normal() != null) {
                tangent.set(blend(tangents, 4, 0), blend(tangents, 4, 1), blend(tangents, 4, 2));
                normal.cross(tangent, scratch).mul(Math.signum(blend(tangents, 4, 3)));
                normal.mul(finish.normal.z).fma(finish.normal.x, tangent).fma(finish.normal.y, scratch);
            }
            view.transform(normal).normalize();
            albedo.set(finish.albedo);
            glow.set(finish.emission);
            if (colours.isPresent()) {
                tint(colours.get(), maps);
            }
        }

        private float blend(FloatBuffer attribute, int size, int component) {
            return (float) (weights.x * attribute.get(size * indices.get(3 * triangle) + component)
                    + weights.y * attribute.get(size * indices.get(3 * triangle + 1) + component)
                    + weights.z * attribute.get(size * indices.get(3 * triangle + 2) + component));
        }

        private void tint(IntBuffer tints, TextureMaps maps) {
            albedo.zero();
            for (int corner = 0; corner < 3; corner++) {
                albedo.fma(
                        (float) weights.get(corner),
                        Film.linear(tints.get(indices.get(3 * triangle + corner)), scratch));
            }
            if (maps.colour() != null) {
                albedo.mul(finish.albedo);
            } else if (maps.emission() == null && finish.material.emission() != 0) {
                // Vertex colours say where within a glowing triangle the glow is.
                glow.set(albedo).mul(finish.emission.length() / Math.max(1e-3f, finish.albedo.length()));
            }
        }

        void illuminate(int x, int y, float depth, float openness) {
            float facing = normal.dot(KEY);
            float key = facing <= 0 ? 0 : facing * unshadowed(x, y, depth);
            light.set(SKY_LIGHT)
                    .mul((0.75f + 0.45f * normal.y) * openness * finish.openness)
                    .fma(key, KEY_LIGHT)
                    .fma(Math.max(0, normal.dot(RIM)), RIM_LIGHT);
            finish.reflect(albedo, key, normal.dot(HALFWAY), light);
            light.add(glow);
        }

        /** The share of nearby pixels, as the key light sees them, that do not hide this one. */
        private float unshadowed(int x, int y, float depth) {
            towardKey.transform(normal, scratch);
            float offsetX = SHADOW_MARGIN * scratch.x;
            float offsetY = -SHADOW_MARGIN * scratch.y;
            seenToLit.transformPosition(scratch.set(x + 0.5f, y + 0.5f, depth));
            int column = Math.max(1, Math.min(lit.width - 2, (int) (scratch.x + offsetX)));
            int row = Math.max(1, Math.min(lit.height - 2, (int) (scratch.y + offsetY)));
            float nearest = scratch.z + SHADOW_MARGIN;
            int clear = 0;
            for (int down = -1; down <= 1; down++) {
                int at = (row + down) * lit.width + column;
                clear += (lit.depths[at - 1] <= nearest ? 1 : 0)
                        + (lit.depths[at] <= nearest ? 1 : 0)
                        + (lit.depths[at + 1] <= nearest ? 1 : 0);
            }
            return clear / 9f;
        }

        /** Less of the sky reaches a crease, where the depths to both sides stand out in front. */
        float openness(int x, int y) {
            int reach = Math.max(1, seen.width / 140);
            if (x < reach || y < reach || x + reach >= seen.width || y + reach >= seen.height) {
                return 1;
            }
            int at = y * seen.width + x;
            float across = seen.depths[at - reach] + seen.depths[at + reach] - 2 * seen.depths[at];
            float down =
                    seen.depths[at - reach * seen.width] + seen.depths[at + reach * seen.width] - 2 * seen.depths[at];
            return 1 - 0.3f * (Math.max(0, Math.min(1, across / reach)) + Math.max(0, Math.min(1, down / reach)));
        }
    }
}
