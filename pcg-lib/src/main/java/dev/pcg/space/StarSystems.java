package dev.pcg.space;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.RangeType;
import java.util.List;

/** The generator of star systems, and its parameters. The seed is that of the whole {@link Universe}. */
public final class StarSystems extends Generator<StarSystem> {
    public static final Param<StarSystem, Chunk> CHUNK =
            Param.of("chunk", new ChunkType(), Chunk.ORIGIN, "Which cube of the universe its galaxy is in");
    public static final Param<StarSystem, Integer> INDEX =
            Param.of("index", new IntType(0, Galaxies.MOST_SYSTEMS - 1), 0, "Its place in the galaxy's list");
    public static final Param<StarSystem, List<StarClass>> STARS = Param.of(
            "stars",
            new ListType<>(ChoiceType.of(StarClass.class), 1, 32),
            Star.ANY,
            "The classes that its star may have; cool ones are likelier");
    public static final Param<StarSystem, IntRange> PLANETS =
            Param.of("planets", new RangeType(0, 16), IntRange.of(3, 7), "Number of planets; the more, the smaller");
    public static final Param<StarSystem, IntRange> MOONS =
            Param.of("moons", new RangeType(0, 8), IntRange.of(0, 3), "Moons of each planet; giants tend to the most");
    public static final Param<StarSystem, IntRange> BELTS =
            Param.of("belts", new RangeType(0, 4), IntRange.of(1, 2), "Number of asteroid belts");
    public static final Param<StarSystem, IntRange> ASTEROIDS =
            Param.of("asteroids", new RangeType(1, 100_000), IntRange.of(2000, 3500), "Asteroids in each belt");
    public static final Param<StarSystem, IntRange> COMETS =
            Param.of("comets", new RangeType(0, 32), IntRange.of(2, 6), "Number of comets");
    public static final Param<StarSystem, IntRange> SECRETS =
            Param.of("secrets", new RangeType(0, 16), IntRange.of(0, 3), "Derelict ships and crystal relics, in turn");

    private static final List<Preset<StarSystem>> PRESETS = List.of(
            Preset.<StarSystem>of("solar", "A yellow star, eight planets and a belt")
                    .with(STARS, List.of(StarClass.YELLOW))
                    .with(PLANETS, IntRange.of(8))
                    .with(BELTS, IntRange.of(1)),
            Preset.<StarSystem>of("debris", "A young star among belts and comets")
                    .with(STARS, List.of(StarClass.WHITE, StarClass.BLUE))
                    .with(PLANETS, IntRange.of(1, 2))
                    .with(BELTS, IntRange.of(3, 4))
                    .with(COMETS, IntRange.of(10, 16)),
            Preset.<StarSystem>of("frontier", "A red dwarf with a few cold worlds and many wrecks")
                    .with(STARS, List.of(StarClass.RED))
                    .with(PLANETS, IntRange.of(2, 3))
                    .with(SECRETS, IntRange.of(5, 8)));

    public StarSystems() {
        super(
                "system",
                "A named star with planets, moons, belts and comets on Kepler orbits",
                StarSystem.class,
                List.of(CHUNK, INDEX, STARS, PLANETS, MOONS, BELTS, ASTEROIDS, COMETS, SECRETS),
                PRESETS);
    }

    public static Recipe<StarSystem> recipe(long seed) {
        return Recipe.of(new StarSystems(), Seed.of(seed));
    }

    public static Recipe<StarSystem> recipe(String seed) {
        return Recipe.of(new StarSystems(), Seed.of(seed));
    }

    @Override
    protected StarSystem generate(Recipe<StarSystem> recipe, Progress progress) {
        progress.phase("setting worlds in orbit");
        return new Accretion(recipe).system();
    }
}
