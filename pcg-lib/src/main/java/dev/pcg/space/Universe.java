package dev.pcg.space;

import dev.pcg.Recipe;
import dev.pcg.Seed;

/**
 * All of space for one seed. It holds nothing else, so any part can be made alone, in any order, on any thread. Sizes
 * suit games: a planet is a kilometre or two in radius, and a galaxy a few thousand.
 *
 * <pre>{@code
 * Galaxy galaxy = new Universe(Seed.of(42)).galaxy(Chunk.ORIGIN).generate();
 * StarSystem system = galaxy.system(17).generate();
 * }</pre>
 */
public record Universe(Seed seed) {
    public Recipe<Galaxy> galaxy(Chunk chunk) {
        return Recipe.of(new Galaxies(), seed).with(Galaxies.CHUNK, chunk);
    }

    /** The system with an index in a chunk's galaxy, without making the galaxy. */
    public Recipe<StarSystem> system(Chunk chunk, int index) {
        return Recipe.of(new StarSystems(), seed).with(StarSystems.CHUNK, chunk).with(StarSystems.INDEX, index);
    }

    /** The system of the position's own galaxy that is nearest to it. */
    public Recipe<StarSystem> systemNear(Position position) {
        return system(position.chunk(), galaxy(position.chunk()).generate().nearest(position.offset()));
    }
}
