package dev.pcg.crystal;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import dev.pcg.param.IntRange;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.RangeType;
import java.util.List;

/** The generator of crystals, and its parameters. */
public final class Crystals extends Generator<Crystal> {
    private static final ColourType COLOUR = new ColourType();

    public static final Param<Crystal, Habit> HABIT =
            Param.of("habit", ChoiceType.of(Habit.class), Habit.CLUSTER, "How the pieces are arranged");
    public static final Param<Crystal, IntRange> PIECES =
            Param.of("pieces", new RangeType(1, 500), IntRange.of(7, 14), "Crystals in the cluster");
    public static final Param<Crystal, IntRange> SIDES =
            Param.of("sides", new RangeType(3, 8), IntRange.of(4, 7), "Sides of each prism");
    public static final Param<Crystal, Double> SIZE =
            Param.of("size", new NumberType(0.05, 1000), 1.0, "m", "From the middle of its base to its furthest tip");
    public static final Param<Crystal, Double> THICKNESS =
            Param.of("thickness", new NumberType(0.3, 2), 1.0, "Scales the width of every piece");
    public static final Param<Crystal, Double> TAPER =
            Param.of("taper", new NumberType(0.4, 1.4), 1.15, "Width below the point, as a share of that at the foot");
    public static final Param<Crystal, Double> TILT =
            Param.of("tilt", new NumberType(0, 65), 55.0, "degrees", "How far the outermost pieces lean");
    public static final Param<Crystal, List<Integer>> COLOURS = Param.of(
            "colours", new ListType<>(COLOUR, 0, 64), List.of(), "Colours to draw one from; with none, a jewel tone");
    public static final Param<Crystal, Double> GLOW =
            Param.of("glow", NumberType.FRACTION, 0.5, "How much of its own colour it gives off as light");
    public static final Param<Crystal, Double> CLARITY = Param.<Crystal, Double>of(
                    "clarity",
                    NumberType.FRACTION,
                    0.85,
                    "How much light passes through it; at 0 it is opaque, and has no texture")
            .absentAs(0.0);
    public static final Param<Crystal, IntRange> SHARDS =
            Param.of("shards", new RangeType(1, 100), IntRange.of(2, 10), "Pyramids that it breaks into");
    public static final Param<Crystal, Form> FORM =
            Param.of("form", ChoiceType.of(Form.class), Form.WHOLE, "Whether the mesh is the cluster or its shards");

    private static final List<Preset<Crystal>> PRESETS = List.of(
            Preset.<Crystal>of("classic", "One to five red or blue cuboids, each with a pyramid on top")
                    .with(HABIT, Habit.BLOCKS)
                    .with(PIECES, IntRange.of(1, 5))
                    .with(SIDES, IntRange.of(4))
                    .with(TAPER, 1.0)
                    .with(TILT, 35.0)
                    .with(COLOURS, List.of(COLOUR.parse("red"), COLOUR.parse("blue"))),
            Preset.<Crystal>of("druse", "A crust of small points on rock")
                    .with(HABIT, Habit.DRUSE)
                    .with(PIECES, IntRange.of(40, 70))
                    .with(SIDES, IntRange.of(5, 6))
                    .with(TAPER, 1.0)
                    .with(TILT, 50.0),
            Preset.<Crystal>of("spire", "A tall needle with a skirt of small ones")
                    .with(HABIT, Habit.SPIRE)
                    .with(PIECES, IntRange.of(5, 11))
                    .with(SIDES, IntRange.of(3, 6))
                    .with(TAPER, 0.7)
                    .with(TILT, 32.0)
                    .with(THICKNESS, 1.25));

    public Crystals() {
        super(
                "crystal",
                "A cluster of glowing crystals that can sit on a wall and shatter",
                Crystal.class,
                List.of(HABIT, PIECES, SIDES, SIZE, THICKNESS, TAPER, TILT, COLOURS, GLOW, CLARITY, SHARDS, FORM),
                PRESETS);
    }

    public static Recipe<Crystal> recipe(long seed) {
        return Recipe.of(new Crystals(), Seed.of(seed));
    }

    public static Recipe<Crystal> recipe(String seed) {
        return Recipe.of(new Crystals(), Seed.of(seed));
    }

    @Override
    protected Crystal generate(Recipe<Crystal> recipe, Progress progress) {
        progress.phase("growing crystals");
        return new Crystal(recipe);
    }
}
