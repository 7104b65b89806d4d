package dev.pcg.level.theme;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.TextType;
import dev.pcg.param.Values;
import dev.pcg.param.schema.DeclaredFields;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shape, props and lights of built spaces: the {@code built} section of a theme. Lengths are for passages 2 m wide,
 * and grow and shrink with them.
 */
public final class BuiltStyle {
    /** Stands for every section that is not a room, among the roles of {@link #PROPS}. */
    public static final String PASSAGE = "passage";

    private static final int MOST_IN_A_LIST = 64;
    private static final int LONGEST_ROLE = 64;
    private static final ChoiceType<Arch> ARCHES = ChoiceType.of(Arch.class);
    private static final DeclaredFields<BuiltStyle> FIELDS = new DeclaredFields<>();
    private static final DeclaredFields<Furnishing> RULE = new DeclaredFields<>();

    /** One rule of {@link #PROPS}. */
    public static final class Furnishing {
        private Furnishing() {}
    }

    private static final Param<Furnishing, List<String>> ROLES = RULE.add(
            "roles",
            new ListType<>(new TextType(LONGEST_ROLE), 0, MOST_IN_A_LIST),
            List.of(),
            "The roles of the rooms that it is for, or passage; with none, it is for every room");
    private static final Param<Furnishing, List<Prop>> CHOICES = RULE.add(
            "props",
            props(Prop.Mount.FLOOR),
            List.of(),
            "What stands on their floors; the first is tried once in each, and the rest are drawn");

    public static final Param<BuiltStyle, Double> ROUGHNESS = FIELDS.add(
            "roughness",
            NumberType.FRACTION,
            0.0,
            "How deeply walls and ceilings are hewn into the rock; above 0 there are no alcoves or vaults");
    public static final Param<BuiltStyle, Double> BAY =
            FIELDS.add("bay", new NumberType(2, 16), 4.0, "m", "From one rib of a room to the next");
    public static final Param<BuiltStyle, Arch> RIBS =
            FIELDS.add("ribs", ARCHES, Arch.NONE, "Posts along the walls, and the beams that they carry");
    public static final Param<BuiltStyle, Double> RIB_WIDTH =
            FIELDS.add("rib-width", new NumberType(0.05, 0.8), 0.35, "m", "The width of a post or a beam");
    public static final Param<BuiltStyle, Arch> ALCOVES =
            FIELDS.add("alcoves", ARCHES, Arch.NONE, "A recess in every other bay of the walls");
    public static final Param<BuiltStyle, Double> ALCOVE_DEPTH = FIELDS.add(
            "alcove-depth",
            new NumberType(0.1, 2),
            0.8,
            "m",
            "The depth of an alcove that holds a prop, where the rock allows");
    public static final Param<BuiltStyle, Arch> VAULTS = FIELDS.add(
            "vaults", ARCHES, Arch.NONE, "The ceilings; where too little rock is above one, it gets coffers");
    public static final Param<BuiltStyle, Double> VAULT_RISE =
            FIELDS.add("vault-rise", new NumberType(0.05, 0.5), 0.3, "The height of a vault, as a share of its span");
    public static final Param<BuiltStyle, Arch> MOULDINGS = FIELDS.add(
            "mouldings", ARCHES, Arch.NONE, "The skirting at the foot of a wall, and the cornice at its head");
    public static final Param<BuiltStyle, Arch> FRAMES =
            FIELDS.add("frames", ARCHES, Arch.SQUARE, "The frames of doors; a lock shows its colour even with none");
    public static final Param<BuiltStyle, Integer> PIPES =
            FIELDS.add("pipes", new IntType(0, 3), 0, "How many pipes run side by side under the ceiling");
    public static final Param<BuiltStyle, Double> RAILS =
            FIELDS.add("rails", NumberType.FRACTION, 0.0, "The share of the long, straight floors that have a track");
    public static final Param<BuiltStyle, List<Prop>> LAMPS = FIELDS.add(
            "lamps",
            new ListType<>(
                    new ChoiceType<>(Stream.of(Prop.values())
                            .filter(prop -> prop.glow().isPresent())
                            .collect(toReadOnlyList())),
                    0,
                    MOST_IN_A_LIST),
            List.of(Prop.CEILING_LAMP, Prop.WALL_LAMP),
            "The props that light the level; each fills the gaps that those before it left");
    public static final Param<BuiltStyle, Double> LAMP_SPACING = FIELDS.add(
            "lamp-spacing",
            new NumberType(3, 100),
            13.0,
            "m",
            "The least distance between two hanging lamps of a room, or two on its walls");
    public static final Param<BuiltStyle, Double> BRIGHTNESS = FIELDS.add(
            "brightness",
            new NumberType(0.1, 10_000),
            90.0,
            "cd",
            "The intensity of the lamps that hang in rooms; others are dimmer");
    public static final Param<BuiltStyle, List<Integer>> ACCENTS = FIELDS.add(
            "accents",
            new ListType<>(new ColourType(), 0, MOST_IN_A_LIST),
            List.of(),
            "Each room draws one of these colours, and mixes it into the light of the lamps that hang in it");
    public static final Param<BuiltStyle, List<Values<Furnishing>>> PROPS = FIELDS.add(
            "props",
            new ListType<>(RULE, 0, MOST_IN_A_LIST),
            List.of(),
            "What stands on the floor; a room takes the first rule that suits its role");
    public static final Param<BuiltStyle, List<Prop>> ALCOVE_PROPS =
            FIELDS.add("alcove-props", props(Prop.Mount.FLOOR), List.of(), "What stands in alcoves");
    public static final Param<BuiltStyle, List<Prop>> WALL_PROPS =
            FIELDS.add("wall-props", props(Prop.Mount.WALL), List.of(), "What hangs on walls, or grows out of them");
    public static final Param<BuiltStyle, List<Prop>> CEILING_PROPS =
            FIELDS.add("ceiling-props", props(Prop.Mount.CEILING), List.of(), "What hangs from ceilings");
    public static final Param<BuiltStyle, Double> CLUTTER =
            FIELDS.add("clutter", NumberType.FRACTION, 0.5, "From no props but the lamps, to as many as fit");
    public static final Param<BuiltStyle, Double> OCCLUSION =
            FIELDS.add("occlusion", NumberType.FRACTION, 0.6, "How much darker corners are");

    private final Values<BuiltStyle> values;

    private BuiltStyle(Values<BuiltStyle> values) {
        this.values = values;
    }

    public <V> V get(Param<BuiltStyle, V> field) {
        return values.get(field);
    }

    /** What stands on the floor of a room with a role, or of a {@link #PASSAGE}. */
    public List<Prop> propsFor(String role) {
        return get(PROPS).stream()
                .filter(rule -> rule.get(ROLES).isEmpty()
                        ? !role.equals(PASSAGE)
                        : rule.get(ROLES).stream().anyMatch(word -> word.equalsIgnoreCase(role)))
                .findFirst()
                .map(rule -> rule.get(CHOICES))
                .orElse(List.of());
    }

    private static ListType<Prop> props(Prop.Mount mount) {
        List<Prop> suited =
                Stream.of(Prop.values()).filter(prop -> prop.suits(mount)).collect(toReadOnlyList());
        return new ListType<>(new ChoiceType<>(suited), 0, MOST_IN_A_LIST);
    }

    static BuiltStyle read(DataNode node) {
        return new BuiltStyle(FIELDS.load(node));
    }

    void write(DataWriter out) {
        FIELDS.write(values, out);
    }

    static void writeSchema(DataWriter out) {
        FIELDS.writeSchema(out);
    }
}
