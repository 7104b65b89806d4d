package dev.pcg.planet.terrain;

import dev.pcg.Recipe;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;

/** What the terrain of any planet has, however its land was raised: continents, craters, and a climate that paints it. */
abstract class ClimateTerrain implements Terrain {
    /** Climates take depths in this unit of elevation. */
    static final double ABYSS = 0.3;

    final Craters craters;
    final Climate climate;
    private final Recipe<Planet> recipe;
    private final double relief;

    ClimateTerrain(Recipe<Planet> recipe) {
        this.recipe = recipe;
        relief = recipe.get(Planets.RELIEF);
        craters = new Craters(
                recipe.get(Planets.CRATERS),
                0.035,
                0.3,
                0.6,
                recipe.seed().child("craters").rng());
        climate = Climates.of(recipe);
    }

    final Noise continents(int octaves) {
        return Noise.fbm(recipe.seed().child("continents"), octaves)
                .withFrequency(recipe.get(Planets.CONTINENTS))
                .withGain(recipe.get(Planets.ROUGHNESS))
                .warped(recipe.get(Planets.WARP));
    }

    @Override
    public final double relief() {
        return relief;
    }

    @Override
    public final BiomeColours colours() {
        return climate.colours();
    }

    @Override
    public final SurfaceDetail finish(double texelSize) {
        return new PlanetDetail(recipe, texelSize);
    }
}
