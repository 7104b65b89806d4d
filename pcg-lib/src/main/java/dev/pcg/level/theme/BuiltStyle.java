package dev.pcg.level.theme;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Fields;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Values;

/** The shape, props and lights of built spaces: the {@code built} section of a theme. */
public final class BuiltStyle {
    private static final Fields<BuiltStyle> FIELDS = new Fields<>();

    public static final Param<BuiltStyle, Double> OCCLUSION =
            FIELDS.add("occlusion", NumberType.FRACTION, 0.6, "How much darker corners are");

    private final Values<BuiltStyle> values;

    private BuiltStyle(Values<BuiltStyle> values) {
        this.values = values;
    }

    public <V> V get(Param<BuiltStyle, V> field) {
        return values.get(field);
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
