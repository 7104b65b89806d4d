package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import dev.pcg.planet.geology.Water;
import dev.pcg.planet.landform.Sounding;
import java.util.function.IntConsumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One thread's notes on the place being surveyed. It is reused, as a mesh has millions of places. */
public final class SurfaceSample {
    private static final double FRAYING = 1.7;

    /** The unit direction. */
    public double x;

    public double y;
    public double z;
    /** From -1 to 1, with a sea's surface at 0. */
    public double elevation;
    /** The lie of the land before mountains, craters and seas; below 0 is under the sea. */
    double base;
    /** How high on a mountain it is, from 0 to 1. */
    double peak;
    /** What craters did to its brightness: below 0 on their floors, above it on fresh debris. */
    double scar;
    /** How far under a sea, lake or river it is; below 0 on dry land. */
    public double depth = -1;
    /** How much of its colour it gives off as light, from 0 to 1. */
    double glow;
    /** The angle that the place stands for: a pixel's in a map, and otherwise 0. */
    public double footprint;
    /** The share of that which is a river. */
    double riverShare;

    public Biome biome = Biome.ROCK;
    public int colour;

    // Only a planet with plates has these.
    Water water = Water.NONE;
    /** With what seeps from rivers; 0 is none, and 1 is that of a wet coast. */
    double rain;
    /** How far its elevation is above that around it. */
    double prominence;

    @Nullable
    Sounding sounding;

    /** In a texture, the fine noise that frays the edges of biomes. */
    public @Nullable Noise grain;

    private double grit;
    private double[] bases = {};
    private final Terrain terrain;
    private final BiomeColours colours;
    private final @Nullable Noise baseNoise;

    public SurfaceSample(Terrain terrain) {
        this.terrain = terrain;
        colours = terrain.colours();
        baseNoise = terrain.baseNoise();
    }

    /** Surveys a direction of any length. */
    public void survey(Vector3dc direction) {
        double scale = 1 / Vectors.length(direction.x(), direction.y(), direction.z());
        x = direction.x() * scale;
        y = direction.y() * scale;
        z = direction.z() * scale;
        base = baseNoise == null ? 0 : sample(baseNoise);
        describe();
    }

    /**
     * Surveys a range of directions in turn, which is quicker than one by one, and tells the index of each. It makes
     * those directions unit vectors in their arrays.
     */
    public void survey(double[] xs, double[] ys, double[] zs, int first, int end, IntConsumer surveyed) {
        normalize(xs, ys, zs, first, end);
        if (bases.length < end - first) {
            bases = new double[end - first];
        }
        if (baseNoise != null) {
            baseNoise.fill(xs, ys, zs, first, end - first, bases);
        }
        for (int i = first; i < end; i++) {
            x = xs[i];
            y = ys[i];
            z = zs[i];
            base = bases[i - first];
            describe();
            surveyed.accept(i);
        }
    }

    private static void normalize(double[] xs, double[] ys, double[] zs, int first, int end) {
        for (int i = first; i < end; i++) {
            double x = xs[i];
            double y = ys[i];
            double z = zs[i];
            double scale = 1 / Vectors.length(x, y, z);
            xs[i] = x * scale;
            ys[i] = y * scale;
            zs[i] = z * scale;
        }
    }

    private void describe() {
        scar = 0;
        grit = Double.NaN;
        terrain.describe(this);
        elevation = Math.max(-1, Math.min(1, elevation));
    }

    double sample(Noise noise) {
        return noise.at(x, y, z);
    }

    /** The grain here, from -1 to 1; 0 outside a texture. */
    double grit() {
        if (Double.isNaN(grit)) {
            grit = grain == null ? 0 : sample(grain);
        }
        return grit;
    }

    void fill(Biome first) {
        biome = first;
        colour = colours.of(first);
    }

    /** Paints over what is there, from none to all as a value goes between two others. The last to pass half wins. */
    void cover(Biome next, double value, double none, double all) {
        double share = ramp(value, none, all);
        // A soft edge looks out of focus beside a texture's other detail.
        paint(next, grain == null || share == 0 || share == 1 ? share : frayed(share));
    }

    /** The same with an edge that stays soft in textures, as in water. */
    void wash(Biome next, double value, double none, double all) {
        paint(next, ramp(value, none, all));
    }

    private double frayed(double share) {
        return ramp(share + FRAYING * grit() * share * (1 - share), 0.06, 0.94);
    }

    private void paint(Biome next, double share) {
        colour = Colours.mix(colour, colours.of(next), share);
        biome = share > 0.5 ? next : biome;
    }

    void shade(double change) {
        if (change != 0) {
            colour = Colours.shade(colour, 1 + (change > 0 ? change / 2 : change));
        }
    }
}
