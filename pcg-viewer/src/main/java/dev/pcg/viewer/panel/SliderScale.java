package dev.pcg.viewer.panel;

import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.RangeType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Maps a slider to a numeric parameter. A wide range is stretched at its low end, so that the default is within reach. */
public record SliderScale(double min, double max, boolean whole, double power) {
    private static final double DEFAULT_AT = 0.3;

    public static Optional<SliderScale> of(Param<?, ?> param) {
        double usual = ends(param.defaultText()).max().orElse(0);
        if (param.type() instanceof IntType type) {
            return Optional.of(around(usual, type.min(), type.max(), true));
        }
        if (param.type() instanceof RangeType type) {
            return Optional.of(around(usual, type.min(), type.max(), true));
        }
        return param.type() instanceof NumberType type
                ? Optional.of(around(usual, type.min(), type.max(), false))
                : Optional.empty();
    }

    /** The one or two numbers in a value as it is typed; none if it is not numeric. */
    public static DoubleStream ends(String text) {
        return Stream.of(text.split("\\.\\."))
                .map(String::strip)
                .filter(end -> end.matches("-?[0-9]*\\.?[0-9]+"))
                .mapToDouble(Double::parseDouble);
    }

    double shareOf(double value) {
        return Math.pow(Math.max(0, Math.min(1, (value - min) / (max - min))), 1 / power);
    }

    /** The value at a share, rounded to what a person would type. */
    public String textAt(double share) {
        double value = new BigDecimal(min + (max - min) * Math.pow(share, power), new MathContext(whole ? 3 : 2))
                .doubleValue();
        return NumberType.text(share == 1 ? max : Math.max(min, Math.min(max, whole ? Math.rint(value) : value)));
    }

    private static SliderScale around(double usual, double min, double max, boolean whole) {
        double anchor = Math.max(usual - min, max - min > 30 ? 3 : DEFAULT_AT * (max - min));
        return new SliderScale(min, max, whole, Math.max(1, Math.log(anchor / (max - min)) / Math.log(DEFAULT_AT)));
    }
}
