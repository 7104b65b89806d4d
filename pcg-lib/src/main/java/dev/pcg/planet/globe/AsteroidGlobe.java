package dev.pcg.planet.globe;

import dev.pcg.Recipe;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Projection;
import dev.pcg.planet.terrain.AsteroidTerrain;

/** A globe of an asteroid's terrain. */
public final class AsteroidGlobe extends Globe implements Asteroid {
    private final Recipe<Asteroid> recipe;

    public AsteroidGlobe(Recipe<Asteroid> recipe) {
        super(
                new AsteroidTerrain(recipe),
                new Measures(
                        recipe.get(Asteroids.RADIUS),
                        recipe.get(Asteroids.RESOLUTION),
                        Projection.EVEN,
                        recipe.get(Asteroids.MAP_SIZE),
                        recipe.get(Asteroids.TEXTURE_SIZE)));
        this.recipe = recipe;
    }

    @Override
    public Recipe<Asteroid> recipe() {
        return recipe;
    }
}
