package dev.pcg.planet;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.planet.globe.AsteroidGlobe;
import dev.pcg.planet.globe.Globe;
import java.util.List;

/** The generator of asteroids, and its parameters. */
public final class Asteroids extends Generator<Asteroid> {
    public static final Param<Asteroid, Double> RADIUS =
            Param.of("radius", new NumberType(0.5, 1e6), 10.0, "m", "Of the sphere that it is shaped from");
    public static final Param<Asteroid, Integer> RESOLUTION =
            Param.of("resolution", Globe.RESOLUTIONS, 40, "Quads along one edge of the cube");
    public static final Param<Asteroid, Composition> COMPOSITION =
            Param.of("composition", ChoiceType.of(Composition.class), Composition.ROCK, "What it is made of");
    public static final Param<Asteroid, Double> STRETCH =
            Param.of("stretch", NumberType.FRACTION, 0.7, "How far from round it may be");
    public static final Param<Asteroid, Double> LUMPINESS =
            Param.of("lumpiness", NumberType.FRACTION, 0.5, "Depth of its hollows and knobs");
    public static final Param<Asteroid, Integer> OCTAVES =
            Param.of("octaves", Globe.OCTAVE_COUNTS, 6, "Layers of ever finer lumps");
    public static final Param<Asteroid, Integer> FACETS =
            Param.of("facets", new IntType(0, 64), 9, "Flats where pieces have broken off");
    public static final Param<Asteroid, Integer> CRATERS =
            Param.of("craters", new IntType(0, 200), 36, "Number of impact craters");
    public static final Param<Asteroid, Integer> MAP_SIZE =
            Param.of("map-size", Globe.MAP_SIZES, 256, "px", "Width of a face in exported maps");
    public static final Param<Asteroid, Integer> TEXTURE_SIZE = Globe.textureSize(256);

    private static final List<Preset<Asteroid>> PRESETS = List.of(
            Preset.<Asteroid>of("rubble", "Dark, knobbly and pitted")
                    .with(COMPOSITION, Composition.CARBON)
                    .with(LUMPINESS, 0.9)
                    .with(FACETS, 0)
                    .with(CRATERS, 60)
                    .with(STRETCH, 0.5),
            Preset.<Asteroid>of("metal", "An angular, rust-stained fragment of a core")
                    .with(COMPOSITION, Composition.METAL)
                    .with(LUMPINESS, 0.22)
                    .with(FACETS, 22)
                    .with(CRATERS, 10),
            Preset.<Asteroid>of("ice", "A sharp-edged chunk of ice")
                    .with(COMPOSITION, Composition.ICE)
                    .with(STRETCH, 1.0)
                    .with(LUMPINESS, 0.3)
                    .with(FACETS, 30)
                    .with(CRATERS, 0),
            Preset.<Asteroid>of("pebble", "A few hundred triangles, for belts of thousands")
                    .with(RADIUS, 1.0)
                    .with(RESOLUTION, 6)
                    .with(OCTAVES, 2)
                    .with(CRATERS, 0)
                    .with(TEXTURE_SIZE, 64));

    public Asteroids() {
        super(
                "asteroid",
                "A cratered lump of rock, metal or ice",
                Asteroid.class,
                List.of(
                        RADIUS,
                        RESOLUTION,
                        COMPOSITION,
                        STRETCH,
                        LUMPINESS,
                        OCTAVES,
                        FACETS,
                        CRATERS,
                        MAP_SIZE,
                        TEXTURE_SIZE),
                PRESETS);
    }

    public static Recipe<Asteroid> recipe(long seed) {
        return Recipe.of(new Asteroids(), Seed.of(seed));
    }

    public static Recipe<Asteroid> recipe(String seed) {
        return Recipe.of(new Asteroids(), Seed.of(seed));
    }

    @Override
    protected Asteroid generate(Recipe<Asteroid> recipe, Progress progress) {
        progress.phase("breaking rock");
        return new AsteroidGlobe(recipe);
    }
}
