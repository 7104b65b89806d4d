package dev.pcg.planet.terrain;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Composition;
import dev.pcg.random.Rng;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An ellipsoid made lumpy with noise, with flats where pieces broke off, and craters. */
public final class AsteroidTerrain implements Terrain {
    private static final double RELIEF = 0.9;
    /** How far the edge of a flat is rounded off, as a share of the radius. */
    private static final double WEAR = 0.05;

    private record Flat(Vector3dc normal, double distance) {}

    private final Recipe<Asteroid> recipe;
    private final Noise lumps;
    private final double lumpiness;
    /** The inverse of each half axis. */
    private final Vector3d squeeze;

    private final Flat[] flats;
    private final Craters craters;
    private final BiomeColours colours;

    public AsteroidTerrain(Recipe<Asteroid> recipe) {
        this.recipe = recipe;
        Seed seed = recipe.seed();
        Rng rng = seed.child("shape").rng();
        lumps = Noise.fbm(seed.child("lumps"), recipe.get(Asteroids.OCTAVES))
                .withFrequency(0.6)
                .withGain(0.46);
        lumpiness = recipe.get(Asteroids.LUMPINESS);
        double stretch = recipe.get(Asteroids.STRETCH) * rng.uniform(0.3, 1);
        squeeze = new Vector3d(
                1 / (1 + 0.45 * stretch), 1 / (1 - 0.4 * stretch), 1 / (1 - 0.4 * stretch * rng.nextDouble()));
        flats = new Flat[recipe.get(Asteroids.FACETS)];
        Arrays.setAll(flats, i -> {
            Vector3d normal = rng.unitVector();
            double extent = Vectors.length(normal.x / squeeze.x, normal.y / squeeze.y, normal.z / squeeze.z);
            return new Flat(normal, extent * rng.uniform(0.66, 0.92));
        });
        craters = new Craters(
                recipe.get(Asteroids.CRATERS),
                0.1,
                0.5,
                0.11,
                seed.child("craters").rng());
        colours = coloursOf(
                recipe.get(Asteroids.COMPOSITION), seed.child("colours").rng());
    }

    @Override
    public double relief() {
        return RELIEF;
    }

    @Override
    public BiomeColours colours() {
        return colours;
    }

    @Override
    public SurfaceDetail finish(double texelSize) {
        return new AsteroidDetail(recipe, texelSize);
    }

    @Override
    public Noise baseNoise() {
        return lumps;
    }

    @Override
    public void describe(SurfaceSample ground) {
        double radius = 1 / Vectors.length(ground.x * squeeze.x, ground.y * squeeze.y, ground.z * squeeze.z);
        for (Flat flat : flats) {
            double toward = ground.x * flat.normal.x() + ground.y * flat.normal.y() + ground.z * flat.normal.z();
            if (toward * (radius + WEAR) > flat.distance) {
                double cut = flat.distance / toward;
                double blend = Math.max(0, WEAR - Math.abs(cut - radius));
                radius = Math.min(radius, cut) - blend * blend / (4 * WEAR);
            }
        }
        double lump = ground.base;
        ground.elevation = (radius * (1 + 0.45 * lumpiness * lump) - 1) * (1 / RELIEF);
        craters.dig(ground);
        ground.fill(Biome.HIGHLAND);
        ground.cover(Biome.LOWLAND, lump, 0.25, -0.45);
        ground.shade(ground.scar);
    }

    private static BiomeColours coloursOf(Composition composition, Rng rng) {
        BiomeColours colours = new BiomeColours();
        double hue = rng.uniform(0.04, 0.11);
        double tint = rng.uniform(0.08, 0.36);
        return switch (composition) {
            case ROCK -> colours.with(Biome.HIGHLAND, hue, tint, 0.6).with(Biome.LOWLAND, hue, tint, 0.38);
            case CARBON ->
                colours.with(Biome.HIGHLAND, hue + 0.55, tint / 2, 0.34).with(Biome.LOWLAND, hue, tint / 2, 0.2);
            case METAL ->
                colours.with(Biome.HIGHLAND, 0.6, 0.06, 0.72)
                        .with(Biome.LOWLAND, hue, 0.3 + tint, 0.5)
                        .metallic(0.8f);
            case ICE -> colours.with(Biome.HIGHLAND, 0.55, 0.07, 0.92).with(Biome.LOWLAND, hue + 0.48, 0.2 + tint, 0.7);
        };
    }
}
