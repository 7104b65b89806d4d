package dev.pcg.space;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.RangeType;
import java.util.List;

/** The generator of galaxies, and its parameters. The seed is that of the whole {@link Universe}. */
public final class Galaxies extends Generator<Galaxy> {
    public static final int MOST_SYSTEMS = 1000;

    public static final Param<Galaxy, Chunk> CHUNK =
            Param.of("chunk", new ChunkType(), Chunk.ORIGIN, "Which cube of the universe it is in");
    public static final Param<Galaxy, IntRange> SYSTEMS = Param.of(
            "systems", new RangeType(1, MOST_SYSTEMS), IntRange.of(600, MOST_SYSTEMS), "Number of star systems");
    public static final Param<Galaxy, List<GalaxyShape>> SHAPES = Param.of(
            "shapes",
            new ListType<>(ChoiceType.of(GalaxyShape.class), 1, 32),
            List.of(
                    GalaxyShape.SPIRAL,
                    GalaxyShape.SPIRAL,
                    GalaxyShape.SPIRAL,
                    GalaxyShape.BARRED,
                    GalaxyShape.BARRED,
                    GalaxyShape.RING,
                    GalaxyShape.ELLIPTICAL,
                    GalaxyShape.IRREGULAR),
            "The seed picks one; repeat a shape to make it likelier");
    public static final Param<Galaxy, IntRange> ARMS = Param.of(
            "arms", new RangeType(1, 8), IntRange.of(2, 4), "Arms of a spiral; a barred one has half as many pairs");
    public static final Param<Galaxy, Double> TWIST =
            Param.of("twist", new NumberType(0, 2), 0.7, "turns", "About how far each arm winds");

    private static final List<Preset<Galaxy>> PRESETS = List.of(
            shaped(GalaxyShape.SPIRAL, "Arms that wind out from a bulge"),
            shaped(GalaxyShape.BARRED, "Arms that trail from the ends of a bar"),
            shaped(GalaxyShape.RING, "A ring round a lone core"),
            shaped(GalaxyShape.ELLIPTICAL, "A smooth, deep swarm"),
            shaped(GalaxyShape.IRREGULAR, "Ragged clumps"),
            shaped("dwarf", GalaxyShape.IRREGULAR, "A few dozen systems").with(SYSTEMS, IntRange.of(30, 80)));

    public Galaxies() {
        super(
                "galaxy",
                "Up to a thousand named star systems, in one chunk of an endless universe",
                Galaxy.class,
                List.of(CHUNK, SYSTEMS, SHAPES, ARMS, TWIST),
                PRESETS);
    }

    public static Recipe<Galaxy> recipe(long seed) {
        return Recipe.of(new Galaxies(), Seed.of(seed));
    }

    public static Recipe<Galaxy> recipe(String seed) {
        return Recipe.of(new Galaxies(), Seed.of(seed));
    }

    @Override
    protected Galaxy generate(Recipe<Galaxy> recipe, Progress progress) {
        progress.phase("scattering stars");
        return new Galaxy(recipe);
    }

    private static Preset<Galaxy> shaped(GalaxyShape shape, String help) {
        return shaped(Names.of(shape), shape, help);
    }

    private static Preset<Galaxy> shaped(String name, GalaxyShape shape, String help) {
        return Preset.<Galaxy>of(name, help).with(SHAPES, List.of(shape));
    }
}
