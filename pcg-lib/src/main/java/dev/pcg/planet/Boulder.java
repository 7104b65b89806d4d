package dev.pcg.planet;

import dev.pcg.Recipe;

/** A globe of an asteroid's terrain. */
final class Boulder extends Globe implements Asteroid {
    private final Recipe<Asteroid> recipe;

    Boulder(Recipe<Asteroid> recipe) {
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
