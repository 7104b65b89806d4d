package dev.pcg.texture;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.PowerOfTwoType;
import dev.pcg.param.Values;
import dev.pcg.param.schema.DeclaredFields;
import java.util.function.Supplier;

/**
 * A pattern with its colours and finish, from which a seed makes a textured material. It is immutable.
 *
 * <pre>{@code
 * Material wall = TextureRecipe.of(TexturePattern.BRICK).with(TextureRecipe.WEAR, 0.8).material("wall", Seed.of(7));
 * }</pre>
 */
public final class TextureRecipe {
    private static final DeclaredFields<TextureRecipe> FIELDS = new DeclaredFields<>();
    private static final ColourType RGB = new ColourType();

    private static final Param<TextureRecipe, TexturePattern> PATTERN =
            FIELDS.add("pattern", ChoiceType.of(TexturePattern.class), TexturePattern.FLAT, "What it shows");
    public static final Param<TextureRecipe, Integer> COLOUR = FIELDS.add("colour", RGB, 0, "The main colour");
    public static final Param<TextureRecipe, Integer> ACCENT =
            FIELDS.add("accent", RGB, 0, "The colour of stripes, veins, rust or odd stones");
    public static final Param<TextureRecipe, Integer> DIRT =
            FIELDS.add("dirt", RGB, 0, "The colour of joints, cracks and grime");
    public static final Param<TextureRecipe, Double> REPEAT =
            FIELDS.add("repeat", new NumberType(0.05, 100), 1.0, "m", "The width and height of one repeat");
    public static final Param<TextureRecipe, Integer> CELLS =
            FIELDS.add("cells", new IntType(1, 64), 1, "How many panels, courses, boards or stones span one repeat");
    public static final Param<TextureRecipe, Integer> PIXELS =
            FIELDS.add("pixels", new PowerOfTwoType(16, 2048), 16, "The width and height of its textures");
    public static final Param<TextureRecipe, Double> ROUGHNESS =
            FIELDS.add("roughness", NumberType.FRACTION, 1.0, "From a mirror to chalk");
    public static final Param<TextureRecipe, Double> METALNESS =
            FIELDS.add("metalness", NumberType.FRACTION, 0.0, "From paint or stone to bare metal");
    public static final Param<TextureRecipe, Double> WEAR =
            FIELDS.add("wear", NumberType.FRACTION, 0.5, "From new to chipped, cracked and dirty");
    public static final Param<TextureRecipe, Double> RELIEF =
            FIELDS.add("relief", new NumberType(0, 4), 1.0, "Multiplies the depth of its bumps");
    public static final Param<TextureRecipe, Integer> EMISSION =
            FIELDS.add("emission", RGB, 0, "The colour of the parts that glow; black for none");
    public static final Param<TextureRecipe, Double> GLOW =
            FIELDS.add("glow", new NumberType(0, 100), 1.0, "Multiplies the brightness of the emission");
    public static final Param<TextureRecipe, Double> OPACITY =
            FIELDS.add("opacity", NumberType.FRACTION, 1.0, "Under 1, what lies behind shows through");
    public static final Param<TextureRecipe, Double> TRANSMISSION = FIELDS.add(
            "transmission", NumberType.FRACTION, 0.0, "The share of light that enters and is bent, as by glass");
    public static final Param<TextureRecipe, Double> REFRACTION =
            FIELDS.add("refraction", new NumberType(1, 3), 1.5, "The index of refraction");

    private final Values<TextureRecipe> values;

    private TextureRecipe(Values<TextureRecipe> values) {
        this.values = values;
    }

    /** A pattern with its own colours, size and finish. */
    public static TextureRecipe of(TexturePattern pattern) {
        return new TextureRecipe(Values.<TextureRecipe>none()
                .with(PATTERN, pattern)
                .with(COLOUR, pattern.colour)
                .with(ACCENT, pattern.accent)
                .with(DIRT, pattern.dirt)
                .with(REPEAT, pattern.repeat)
                .with(CELLS, pattern.cells)
                .with(PIXELS, pattern.pixels)
                .with(ROUGHNESS, pattern.roughness)
                .with(METALNESS, pattern.metalness));
    }

    /** Reads an object as a theme file has one for each material. */
    public static TextureRecipe read(DataNode node) {
        Values<TextureRecipe> stored = FIELDS.load(node);
        return new TextureRecipe(stored.over(of(stored.get(PATTERN)).values));
    }

    public <V> TextureRecipe with(Param<TextureRecipe, V> field, V value) {
        return new TextureRecipe(values.with(field, value));
    }

    public <V> V get(Param<TextureRecipe, V> field) {
        return values.get(field);
    }

    public TexturePattern pattern() {
        return get(PATTERN);
    }

    /** A material whose textures are painted when their pixels are first read. Their names start with its name. */
    public Material material(String name, Seed seed) {
        return new Material(
                name,
                get(COLOUR),
                Colours.mix(0, get(EMISSION), pattern().meanGlow()),
                get(ROUGHNESS).floatValue(),
                get(METALNESS).floatValue(),
                get(GLOW).floatValue(),
                pattern() == TexturePattern.FLAT ? TextureMaps.NONE : maps(name, seed),
                translucency());
    }

    private TextureMaps maps(String name, Seed seed) {
        Lazy<Maps.Pixels> maps = new Lazy<>(() -> {
            PatternCanvas canvas = new PatternCanvas(this, seed);
            pattern().paint(canvas);
            return Maps.of(canvas, this);
        });
        int side = get(PIXELS);
        return new TextureMaps(
                square(name + "_colour", side, () -> maps.get().colour()),
                square(name + "_normal", side, () -> maps.get().normal()),
                square(
                        name + "_roughness",
                        Maps.roughnessSide(side),
                        () -> maps.get().roughness()),
                get(EMISSION) == 0
                        ? null
                        : square(name + "_emission", side, () -> maps.get().emission()));
    }

    private static Texture square(String name, int side, Supplier<int[]> painter) {
        return new Texture(name, side, side, Texture.Wrap.REPEAT, painter);
    }

    private Translucency translucency() {
        if (get(OPACITY) == 1 && get(TRANSMISSION) == 0) {
            return Translucency.OPAQUE;
        }
        return new Translucency(
                get(OPACITY).floatValue(),
                get(TRANSMISSION).floatValue(),
                get(REFRACTION).floatValue(),
                get(COLOUR),
                get(REPEAT).floatValue());
    }

    /** Writes an object with every field. */
    public void write(DataWriter out) {
        FIELDS.write(values, out);
    }

    /** Writes the JSON Schema of its fields into an open object. */
    public static void writeSchema(DataWriter out) {
        FIELDS.writeProperties(out);
    }
}
