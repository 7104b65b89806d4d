package dev.pcg.planet.globe;

import dev.pcg.Seed;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Planet;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3f;

/** A planet's rings. Each is a closed solid, a thin lens in section, so that it shows from both sides. */
final class Rings {
    static final String PIECE = "rings";

    private static final int SEGMENTS = 128;
    static final int TRIANGLES_IN_RING = 8 * SEGMENTS;

    /** Half the thickness, as a share of a ring's width. */
    private static final double SWELL = 0.012;

    private static final int DUST = 0xC9BCA4;

    private static final int RING_PIXELS = 64;
    /** The least that block compression takes. */
    private static final int MAP_HEIGHT = 4;

    private interface Vertices {
        /** Adds one, at shares of the way across its ring and around it, and returns its index. */
        int add(Vector3f at, Vector3f normal, float across, float around);
    }

    private Rings() {}

    /**
     * Draws rings from the inside out.
     *
     * @param tint a colour of the planet to lean toward, or 0
     */
    static List<Planet.Ring> draw(int count, double planetRadius, int tint, Rng rng) {
        double[] widths =
                DoubleStream.generate(() -> rng.uniform(0.3, 1.7)).limit(count).toArray();
        double total = 0;
        for (double width : widths) {
            total += width;
        }
        double unit = planetRadius * rng.uniform(0.5, 0.85) / total;
        double inner = planetRadius * rng.uniform(1.2, 1.4);
        int dust = tint == 0 ? DUST : Colours.mix(DUST, tint, 0.6);
        List<Planet.Ring> rings = new ArrayList<>();
        for (double width : widths) {
            double filled = rng.chance(0.25) ? rng.uniform(0.6, 0.8) : 1.01;
            rings.add(new Planet.Ring(
                    inner, inner + filled * width * unit, Colours.shade(dust, rng.uniform(0.55, 1.05))));
            inner += width * unit;
        }
        return List.copyOf(rings);
    }

    /** Adds them with a material each, and vertex colours. */
    static void addTo(MeshBuilder mesh, List<Planet.Ring> rings) {
        for (int i = 0; i < rings.size(); i++) {
            Planet.Ring ring = rings.get(i);
            mesh.part(PIECE, Material.matte("ring_" + i, ring.colour()));
            add(
                    mesh,
                    ring,
                    (at, normal, across, around) ->
                            mesh.vertex(at, normal, across, around, Colours.shade(ring.colour(), 0.85 + 0.2 * across)));
        }
    }

    /** Adds them with one material, whose map has each ring's ringlets in turn. */
    static void addTexturedTo(MeshBuilder mesh, List<Planet.Ring> rings, Seed seed) {
        if (rings.isEmpty()) {
            return;
        }
        int width = RING_PIXELS * rings.size();
        Texture map = new Texture("rings_colour", width, MAP_HEIGHT, Texture.Wrap.CLAMP, () -> ringlets(rings, seed));
        mesh.part(
                PIECE, Material.matte("rings", rings.get(0).colour()).withMaps(new TextureMaps(map, null, null, null)));
        for (int i = 0; i < rings.size(); i++) {
            float start = RING_PIXELS * i + 0.5f;
            add(
                    mesh,
                    rings.get(i),
                    (at, normal, across, around) ->
                            mesh.vertex(at, normal, (start + (RING_PIXELS - 1) * across) / width, around));
        }
    }

    private static int[] ringlets(List<Planet.Ring> rings, Seed seed) {
        Noise grooves = Noise.fbm(seed, 4).withFrequency(2.5 / RING_PIXELS).withGain(0.8);
        int width = RING_PIXELS * rings.size();
        int[] pixels = new int[width * MAP_HEIGHT];
        Arrays.setAll(pixels, pixel -> {
            int column = pixel % width;
            double light = 0.9 + 0.42 * grooves.at(column, 0, 0);
            return 0xFF000000 | Colours.shade(rings.get(column / RING_PIXELS).colour(), light);
        });
        return pixels;
    }

    private static void add(MeshBuilder mesh, Planet.Ring ring, Vertices vertices) {
        addSide(mesh, ring, 1, vertices);
        addSide(mesh, ring, -1, vertices);
    }

    private static void addSide(MeshBuilder mesh, Planet.Ring ring, int up, Vertices vertices) {
        double width = ring.outer() - ring.inner();
        for (int segment = 0; segment <= SEGMENTS; segment++) {
            double angle = 2 * Math.PI * (segment % SEGMENTS) / SEGMENTS;
            for (int step = 0; step < 3; step++) {
                double radius = ring.inner() + width * step / 2;
                Vector3f at = new Vector3f()
                        .set(
                                radius * StrictMath.sin(angle),
                                step == 1 ? up * SWELL * width : 0,
                                radius * StrictMath.cos(angle));
                int vertex = vertices.add(at, new Vector3f(0, up, 0), step / 2f, (float) segment / SEGMENTS);
                if (segment > 0 && step > 0) {
                    mesh.quad(vertex, vertex - (up > 0 ? 1 : 3), vertex - 4, vertex - (up > 0 ? 3 : 1));
                }
            }
        }
    }
}
