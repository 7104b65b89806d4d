package dev.pcg.preview;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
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

    Studio(Mesh mesh, Matrix3fc view, DepthView seen) {
        this.mesh = mesh;
        this.view = view;
        this.seen = seen;
        towardKey = new Matrix3f().lookAlong(new Vector3f(KEY).negate(), new Vector3f(0, 1, 0));
        lit = new DepthView(mesh, new Matrix3f(towardKey).mul(view), seen.width, seen.width);
        seenToLit = new Matrix4f(lit.toPixels()).mul(new Matrix4f(seen.toPixels()).invertAffine());
        partStarts = mesh.parts().stream().mapToInt(Mesh.Part::firstTriangle).toArray();
    }

    /** With a pixel for each square of the view that is so many samples a side. */
    Film expose(int side) {
        Film film = new Film(seen.width / side, seen.height / side, side * side);
        IntStream.range(0, seen.height / side).parallel().forEach(row -> {
            for (int y = row * side; y < (row + 1) * side; y++) {
                new Row(film, y).expose(side);
            }
        });
        return film;
    }

    /** One thread's work, with its own scratch vectors. */
    private final class Row {
        private final Film film;
        private final int y;
        private final IntBuffer indices = mesh.indices();
        private final FloatBuffer normals = mesh.normals();
        private final Optional<IntBuffer> colours = mesh.colours();
        private final Vector3d weights = new Vector3d();
        private final Vector3f normal = new Vector3f();
        private final Vector3f albedo = new Vector3f();
        private final Vector3f light = new Vector3f();
        private final Vector3f glow = new Vector3f();
        private final Vector3f scratch = new Vector3f();

        Row(Film film, int y) {
            this.film = film;
            this.y = y;
        }

        void expose(int side) {
            int last = DepthView.NOTHING;
            Material material = mesh.parts().get(0).material();
            for (int x = 0; x < seen.width; x++) {
                int triangle = seen.triangles[y * seen.width + x];
                if (triangle != DepthView.NOTHING) {
                    if (triangle != last) {
                        int found = Arrays.binarySearch(partStarts, triangle);
                        material =
                                mesh.parts().get(found < 0 ? ~found - 1 : found).material();
                        last = triangle;
                    }
                    interpolate(triangle, x, material);
                    illuminate(x, material);
                    film.record(x / side, y / side, light, glow);
                }
            }
        }

        private void interpolate(int triangle, int x, Material material) {
            seen.weights(triangle, x, y, weights);
            normal.zero();
            albedo.zero();
            for (int corner = 0; corner < 3; corner++) {
                int vertex = indices.get(3 * triangle + corner);
                float weight = (float) weights.get(corner);
                normal.add(
                        weight * normals.get(3 * vertex),
                        weight * normals.get(3 * vertex + 1),
                        weight * normals.get(3 * vertex + 2));
                albedo.fma(
                        weight,
                        Film.linear(colours.isPresent() ? colours.get().get(vertex) : material.colour(), scratch));
            }
            view.transform(normal).normalize();
        }

        private void illuminate(int x, Material material) {
            float facing = normal.dot(KEY);
            float key = facing <= 0 ? 0 : facing * unshadowed(x);
            light.set(SKY_LIGHT)
                    .mul((0.75f + 0.45f * normal.y) * openness(x))
                    .fma(key, KEY_LIGHT)
                    .fma(Math.max(0, normal.dot(RIM)), RIM_LIGHT);
            light.mul(albedo).mul(1 - 0.35f * material.metallic());
            float gloss = 1 - material.roughness();
            float highlight = (float) Math.pow(Math.max(0, normal.dot(HALFWAY)), 4 + 120 * gloss * gloss) * gloss * key;
            light.fma(
                    highlight,
                    scratch.set(0.2f).lerp(albedo, material.metallic()).mul(1 + material.metallic()));
            // Vertex colours say where within a glowing triangle the glow is.
            Film.linear(material.emission(), glow);
            if (material.emission() != 0 && colours.isPresent()) {
                float strength = glow.length()
                        / Math.max(
                                1e-3f, Film.linear(material.colour(), scratch).length());
                glow.set(albedo).mul(strength);
            }
            light.add(glow);
        }

        /** The share of nearby pixels, as the key light sees them, that do not hide this one. */
        private float unshadowed(int x) {
            towardKey.transform(normal, scratch);
            float offsetX = SHADOW_MARGIN * scratch.x;
            float offsetY = -SHADOW_MARGIN * scratch.y;
            seenToLit.transformPosition(scratch.set(x + 0.5f, y + 0.5f, seen.depths[y * seen.width + x]));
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
        private float openness(int x) {
            int reach = seen.width / 140;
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
