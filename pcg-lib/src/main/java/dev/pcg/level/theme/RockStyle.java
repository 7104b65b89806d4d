package dev.pcg.level.theme;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.ColourType;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Values;
import dev.pcg.param.schema.DeclaredFields;
import java.util.List;

/** The colours, growths and lights of caves: the {@code rock} section of a theme. */
public final class RockStyle {
    private static final DeclaredFields<RockStyle> FIELDS = new DeclaredFields<>();
    private static final ListType<Integer> COLOURS = new ListType<>(new ColourType(), 1, 32);
    private static final ListType<Values<RockProp>> PROPS = new ListType<>(RockProp.FIELDS, 0, 32);

    public static final Param<RockStyle, Double> OCCLUSION =
            FIELDS.add("occlusion", NumberType.FRACTION, 0.6, "How much darker hollows are");

    public static final Param<RockStyle, List<Integer>> STRATA = FIELDS.add(
            "strata",
            COLOURS,
            List.of(0xFFFFFF, 0xE4DED6, 0xC8C0B6),
            "Tints for the beds of the rock, which multiply its texture");
    public static final Param<RockStyle, List<Values<RockProp>>> SCATTER =
            FIELDS.add("scatter", PROPS, List.of(), "Props that are strewn over the rock");
    public static final Param<RockStyle, List<Values<RockProp>>> LAMPS =
            FIELDS.add("lamps", PROPS, List.of(), "Props that glow, each with a light; they are spread evenly");
    public static final Param<RockStyle, Double> LAMP_SPACING =
            FIELDS.add("lamp-spacing", new NumberType(4, 100), 13.0, "m", "About how far apart lamps are");
    public static final Param<RockStyle, List<Integer>> ACCENTS = FIELDS.add(
            "accents",
            COLOURS,
            List.of(0xFFE2B8, 0xB8D4FF),
            "Colours for the light on each chamber's landmark, taken in turn");
    public static final Param<RockStyle, Double> BRIGHTNESS =
            FIELDS.add("brightness", new NumberType(0, 1000), 1.0, "Multiplies every light; 0 for none");
    public static final Param<RockStyle, Double> SUPPORTS = FIELDS.add(
            "supports", new NumberType(0, 100), 0.0, "m", "From one set of pit props to the next; 0 for none");
    public static final Param<RockStyle, Double> RAILS =
            FIELDS.add("rails", NumberType.FRACTION, 0.0, "Share of the gentle tunnels that have a track");

    private final Values<RockStyle> values;

    private RockStyle(Values<RockStyle> values) {
        this.values = values;
    }

    public <V> V get(Param<RockStyle, V> field) {
        return values.get(field);
    }

    static RockStyle read(DataNode node) {
        return new RockStyle(FIELDS.load(node));
    }

    void write(DataWriter out) {
        FIELDS.write(values, out);
    }

    static void writeSchema(DataWriter out) {
        FIELDS.writeSchema(out);
    }
}
