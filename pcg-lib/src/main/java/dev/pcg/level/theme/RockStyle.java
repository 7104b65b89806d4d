package dev.pcg.level.theme;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Fields;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Values;

/** The colours, growths and lights of caves: the {@code rock} section of a theme. */
public final class RockStyle {
    private static final Fields<RockStyle> FIELDS = new Fields<>();

    public static final Param<RockStyle, Double> OCCLUSION =
            FIELDS.add("occlusion", NumberType.FRACTION, 0.6, "How much darker hollows are");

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
