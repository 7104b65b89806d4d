package dev.pcg.param;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import java.math.BigDecimal;

/** A real number within limits, kept to six decimals so that it is stored and typed back exactly. */
public record NumberType(double min, double max) implements ValueType<Double> {
    /** A share or a chance. */
    public static final NumberType FRACTION = new NumberType(0, 1);

    private static final int DECIMALS = 6;
    private static final double STEPS_PER_UNIT = 1e6;

    @Override
    public String describe() {
        return "a number from " + format(min) + " to " + format(max);
    }

    @Override
    public Double parse(String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException notNumber) {
            throw reject(text);
        }
    }

    @Override
    public Double check(Double value) {
        if (!(value >= min && value <= max)) {
            throw reject(value);
        }
        return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT;
    }

    @Override
    public String format(Double value) {
        return text(value);
    }

    /** A number as it would be typed, to six decimals. */
    public static String text(double value) {
        if (value == (long) value) {
            return Long.toString((long) value);
        }
        long steps = Math.round(value * STEPS_PER_UNIT);
        // Android 8 strips no zeros from zero itself.
        return steps == 0
                ? "0"
                : BigDecimal.valueOf(steps, DECIMALS).stripTrailingZeros().toPlainString();
    }

    @Override
    public Double read(DataNode node) {
        return node.number();
    }

    @Override
    public void write(Double value, DataWriter out) {
        out.value(value.doubleValue());
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type")
                .value("number")
                .name("minimum")
                .value(min)
                .name("maximum")
                .value(max);
    }
}
