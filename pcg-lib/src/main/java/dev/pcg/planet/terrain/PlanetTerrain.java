package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.random.Rng;
import java.util.Arrays;
import org.joml.Vector3d;

/** Continents, mountain chains and craters, all from noise. */
public final class PlanetTerrain extends ClimateTerrain {
    private static final int SOUNDINGS = 400;

    private final double mountains;
    private final boolean hasSea;
    private final Noise continents;
    private final Noise plates;
    private final Noise ridges;
    private final double shore;

    public PlanetTerrain(Recipe<Planet> recipe) {
        super(recipe);
        Seed seed = recipe.seed();
        int octaves = recipe.get(Planets.OCTAVES);
        mountains = recipe.get(Planets.MOUNTAINS);
        hasSea = recipe.get(Planets.SEA_LEVEL) > 0;
        continents = continents(octaves);
        plates = Noise.fbm(seed.child("plates"), 3)
                .withFrequency(0.9 * recipe.get(Planets.CONTINENTS))
                .withGain(0.4);
        ridges = Noise.ridged(seed.child("ridges"), Math.max(1, octaves - 3)).withFrequency(5);
        shore = hasSea
                ? shoreFor(
                        recipe.get(Planets.SEA_LEVEL), seed.child("soundings").rng())
                : 0;
    }

    @Override
    public Noise baseNoise() {
        return continents;
    }

    @Override
    public void describe(SurfaceSample ground) {
        ground.base -= shore;
        double inland = hasSea ? ramp(ground.base, 0, 0.14) : 1;
        ground.peak = 0;
        if (inland > 0 && mountains > 0) {
            double chain = 0.16 + 0.84 * ramp(Math.abs(ground.sample(plates)), 0.24, 0);
            ground.peak = mountains * inland * chain * (0.5 + 0.5 * ground.sample(ridges));
        }
        ground.elevation = 0.3 * ground.base + 0.8 * ground.peak;
        craters.dig(ground);
        ground.depth = hasSea ? -ground.elevation / ABYSS : -1;
        climate.painter().accept(ground, ground.depth);
        ground.elevation = hasSea ? Math.max(0, ground.elevation) : ground.elevation;
    }

    /** The level that floods a share of the surface, so that every seed has about as much coast. */
    private double shoreFor(double share, Rng rng) {
        double[] levels = new double[SOUNDINGS];
        Arrays.setAll(levels, i -> {
            Vector3d at = rng.unitVector();
            return continents.at(at.x, at.y, at.z);
        });
        Arrays.sort(levels);
        return share == 1 ? 1 : levels[(int) (share * SOUNDINGS)];
    }
}
