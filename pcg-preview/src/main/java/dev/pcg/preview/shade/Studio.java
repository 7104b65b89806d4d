package dev.pcg.preview.shade;

import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Matrix4f;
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

    /** A pixel is a square of so many samples a side. */
    private static final int SAMPLES = 2;
    /** In pixels of the shadow's view; less, and surfaces would shadow themselves. */
    private static final float SHADOW_MARGIN = 1.8f;

    private final Mesh mesh;
    private final Matrix3fc view;
    private final List<Mesh.Part> solid;
    private final DepthView seen;
    private final DepthView lit;
    private final Matrix4f seenToLit;
    private final Matrix3f towardKey;
    private final int[] partStarts;
    private final FloatBuffer tangents;

    /**
     * For a film of so many pixels.
     *
     * @param solid the parts that hide what is behind them, and cast shadows
     */
    Studio(Mesh mesh, List<Mesh.Part> solid, Matrix3fc view, int width, int height) {
        this.mesh = mesh;
        this.solid = solid;
        this.view = view;
        seen = new DepthView(mesh, solid, view, SAMPLES * width, SAMPLES * height);
        towardKey = new Matrix3f().lookAlong(new Vector3f(KEY).negate(), new Vector3f(0, 1, 0));
        lit = new DepthView(mesh, solid, new Matrix3f(towardKey).mul(view), width, width);
        seenToLit = new Matrix4f(lit.toPixels()).mul(new Matrix4f(seen.toPixels()).invertAffine());
        partStarts = mesh.parts().stream().mapToInt(Mesh.Part::firstTriangle).toArray();
        boolean bumpy =
                mesh.materials().stream().anyMatch(material -> material.maps().normal() != null);
        tangents = bumpy ? mesh.tangents() : FloatBuffer.allocate(0);
    }

    Film expose() {
        Film film = new Film(seen.width / SAMPLES, seen.height / SAMPLES);
        SeenTexels painted = new SeenTexels(mesh, solid, seen);
        film.forEachBand((first, end) -> {
            Shading shading = new Shading(seen, painted);
            int[] samples = new int[SAMPLES * SAMPLES];
            for (int y = SAMPLES * first; y < SAMPLES * end; y += SAMPLES) {
                for (int x = 0, at = y * seen.width; x < seen.width; x += SAMPLES, at += SAMPLES) {
                    samples[0] = seen.triangleAt(at);
                    samples[1] = seen.triangleAt(at + 1);
                    samples[2] = seen.triangleAt(at + seen.width);
                    samples[3] = seen.triangleAt(at + seen.width + 1);
                    if ((samples[0] & samples[1] & samples[2] & samples[3]) != DepthView.NOTHING) {
                        exposePixel(x, y, samples, shading, film);
                    }
                }
            }
        });
        return film;
    }

    /** Of the samples that lie on one smooth surface only the first is shaded, and it stands for them all. */
    private void exposePixel(int left, int top, int[] samples, Shading shading, Film film) {
        for (int first = 0; first < samples.length; first++) {
            int triangle = samples[first];
            if (triangle == DepthView.NOTHING) {
                continue;
            }
            int alike = 1;
            for (int other = first + 1; other < samples.length; other++) {
                if (samples[other] == triangle
                        || (samples[other] != DepthView.NOTHING && seen.areJoined(triangle, samples[other]))) {
                    samples[other] = DepthView.NOTHING;
                    alike++;
                }
            }
            int x = left + first % SAMPLES;
            int y = top + first / SAMPLES;
            shading.surface.moveTo(triangle, x, y);
            shading.illuminate(x, y, seen.depths[y * seen.width + x], shading.openness(x, y));
            film.record(x / SAMPLES, y / SAMPLES, (float) alike / samples.length, shading.light, shading.surface.glow);
        }
    }

    /** Lays translucent parts, such as clouds, over an exposed film, with one sample a pixel. */
    void veil(List<Mesh.Part> parts, Film film) {
        DepthView layer = new DepthView(mesh, parts, view, seen.width / SAMPLES, seen.height / SAMPLES);
        SeenTexels painted = new SeenTexels(mesh, parts, layer);
        film.forEachBand((first, end) -> {
            Shading shading = new Shading(layer, painted);
            for (int y = first; y < end; y++) {
                for (int x = 0, at = y * layer.width; x < layer.width; x++, at++) {
                    float depth = SAMPLES * (layer.depths[at] - 1) + 1;
                    if (depth > seen.depths[SAMPLES * (y * seen.width + x)]) {
                        shading.surface.moveTo(layer.triangleAt(at), x, y);
                        shading.illuminate(SAMPLES * x, SAMPLES * y, depth, 1);
                        film.cover(x, y, shading.light, shading.surface.texel.opacity);
                    }
                }
            }
        });
    }

    /** One thread's work, with its own scratch vectors. */
    private final class Shading {
        private final Interpolator surface;
        private final Vector3f normal = new Vector3f();
        private final Vector3f light = new Vector3f();
        private final Vector3f scratch = new Vector3f();

        Shading(DepthView shown, SeenTexels painted) {
            surface = new Interpolator(mesh, partStarts, tangents, shown, painted);
        }

        void illuminate(int x, int y, float depth, float openness) {
            SurfacePoint texel = surface.texel;
            view.transform(surface.normal, normal).normalize();
            float facing = normal.dot(KEY);
            float key = facing <= 0 ? 0 : facing * unshadowed(x, y, depth);
            light.set(SKY_LIGHT)
                    .mul((0.75f + 0.45f * normal.y) * openness * texel.openness)
                    .fma(key, KEY_LIGHT)
                    .fma(Math.max(0, normal.dot(RIM)), RIM_LIGHT);
            texel.reflect(surface.albedo, key, normal.dot(HALFWAY), light);
            light.add(surface.glow);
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
            float across = bend(at, reach);
            float down = bend(at, reach * seen.width);
            return 1 - 0.3f * (Math.max(0, Math.min(1, across / reach)) + Math.max(0, Math.min(1, down / reach)));
        }

        private float bend(int at, int step) {
            float before = seen.depths[at - step];
            float after = seen.depths[at + step];
            return before == 0 || after == 0 ? 0 : before + after - 2 * seen.depths[at];
        }
    }
}
