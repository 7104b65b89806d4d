package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.mix;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.noise.CellularNoise;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Composition;
import dev.pcg.planet.bake.Texel;

/** Grit, stones and pits on rock, rust on metal, and fractures in ice. */
final class AsteroidDetail implements SurfaceDetail {
    private static final double LARGEST_PIT = 0.09;
    /** So many craters go with pits as close as they can be. */
    private static final double CROWDED = 60;

    private final Composition composition;
    private final Noise grain;
    private final Noise stones;
    private final CellularNoise cells;
    /** In cells; no finer than pixels can show. */
    private final double crackWidth;

    private final Craters pits;

    AsteroidDetail(Recipe<Asteroid> recipe, double texelSize) {
        Seed seed = recipe.seed().child("finish");
        composition = recipe.get(Asteroids.COMPOSITION);
        grain = SurfaceDetail.rolling(seed.child("grain"), 7, texelSize).withGain(0.8);
        stones = Noise.fbm(seed.child("stones"), 1).withFrequency(Math.min(17, 0.15 / texelSize));
        double frequency = composition == Composition.METAL ? 6 : 2.8;
        cells = CellularNoise.of(seed.child("cells")).withFrequency(frequency);
        crackWidth = Math.max(0.05, 3 * texelSize * frequency);
        pits = Craters.pits(
                LARGEST_PIT,
                recipe.get(Asteroids.CRATERS) / CROWDED,
                texelSize,
                seed.child("pits").rng());
    }

    @Override
    public Noise grain() {
        return grain;
    }

    @Override
    public double apply(SurfaceSample ground, Texel texel) {
        double grit = ground.grit();
        double height = pits.heightAt(ground);
        texel.metallic = 0;
        height += switch (composition) {
            case ROCK, CARBON -> rock(ground, grit, texel);
            case METAL -> metal(ground, grit, texel);
            case ICE -> ice(ground, grit, texel);
        };
        texel.colour = ground.colour;
        return height;
    }

    private double rock(SurfaceSample ground, double grit, Texel texel) {
        // Loose stones gather in the hollows.
        double stone = ramp(ground.sample(stones) + 0.35 * grit - 0.25 * ground.base, 0.68, 0.9);
        ground.shade(0.3 * grit + 0.6 * ground.scar + 0.12 * stone);
        texel.roughness = 0.95 - 0.15 * stone;
        return 0.011 * grit + 0.007 * stone;
    }

    private double metal(SurfaceSample ground, double grit, Texel texel) {
        double rust = ramp(ground.base + 0.5 * grit, 0.1, -0.2);
        // The heat of its fall or birth has left it scalloped, as with thumbprints.
        double dent = cells.at(ground.x, ground.y, ground.z).nearest();
        ground.cover(Biome.LOWLAND, rust, 0, 1.6);
        ground.shade((0.1 + 0.3 * rust) * grit - 0.2 * rust + 0.3 * ground.scar);
        texel.metallic = mix(0.8, 0.15, rust);
        texel.roughness = mix(0.5 + 0.2 * grit, 0.9, rust);
        return (0.0015 + 0.006 * rust) * grit + 0.03 * dent * dent;
    }

    private double ice(SurfaceSample ground, double grit, Texel texel) {
        double crack = SurfaceDetail.crack(cells, crackWidth, ground)
                * ramp(ground.sample(stones) / 3 - ground.base, -0.4, 0.2);
        double frost = ramp(ground.base + 0.7 * grit, -0.1, 0.25);
        ground.wash(Biome.LOWLAND, Math.max(crack, 0.6 * (1 - frost)), 0, 1.1);
        ground.shade(0.1 * frost - 0.22 * crack - 0.1 + 0.4 * ground.scar);
        texel.roughness = mix(0.2, 0.7, Math.max(frost, crack));
        return (0.002 + 0.003 * frost) * grit - 0.007 * crack;
    }
}
