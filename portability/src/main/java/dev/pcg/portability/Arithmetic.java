package dev.pcg.portability;

import dev.pcg.data.DataWriter;
import dev.pcg.random.Rng;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The corners of Java's arithmetic where JavaScript's differs, which a golden level may happen not to reach. */
final class Arithmetic {
    private static final double[] EDGES = {
        0, -0.0, 0.5, -0.5, 2.5, -2.5, 0.1, 3e9, -3e9, 1e19, 1e39, 1e-46, 1 / 0.0, Double.NaN
    };
    private static final List<DoubleUnaryOperator> FUNCTIONS = List.of(
            StrictMath::sin,
            StrictMath::cos,
            StrictMath::tan,
            StrictMath::exp,
            StrictMath::expm1,
            StrictMath::log,
            StrictMath::log1p,
            StrictMath::sinh,
            Math::rint,
            Math::signum,
            Math::floor,
            Math::ceil);

    private Arithmetic() {}

    static void write(DataWriter out) {
        for (double x : EDGES) {
            for (double y : EDGES) {
                write(x, y, out);
            }
        }
        Rng rng = new Rng(1);
        for (int i = 0; i < 300; i++) {
            write(rng.uniform(-9, 9), rng.uniform(-9, 9), out);
            out.value(BigDecimal.valueOf(rng.nextLong(), rng.below(30)).doubleValue());
            out.value(Math.multiplyHigh(rng.nextLong(), rng.nextLong())).value((float) (int) rng.nextLong());
        }
    }

    private static void write(double x, double y, DataWriter out) {
        float a = (float) x;
        float b = (float) y;
        out.value((double) (a * b + a / b - b))
                .value((int) x)
                .value((long) a)
                .value(Math.round(x))
                .value(Math.round(a));
        out.value(x < y)
                .value(!(x < y))
                .value(!(x >= y))
                .value(Double.compare(x, y))
                .value(Float.compare(a, b));
        out.value(Math.min(a, b))
                .value(Math.max(x, y))
                .value(-x)
                .value(Double.valueOf(x).equals(y));
        out.value(StrictMath.pow(x, y)).value(StrictMath.atan2(x, y)).value(StrictMath.IEEEremainder(x, y));
        FUNCTIONS.forEach(function -> out.value(function.applyAsDouble(x)));
    }
}
