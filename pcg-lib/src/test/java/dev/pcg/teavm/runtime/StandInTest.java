package dev.pcg.teavm.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Recipes;
import dev.pcg.internal.Sha256;
import dev.pcg.random.Rng;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** What a browser runs must give the bits of the JDK's own methods. */
class StandInTest {
    private static final int DRAWS = 500 * Recipes.SWEEP_SEEDS;
    private static final double[] EDGES = {
        0,
        0.5,
        1,
        1.5,
        2,
        2.5,
        3,
        22,
        709.9,
        710.4,
        745,
        1024,
        1075,
        0x1p31,
        0x1p52,
        0x1p53,
        0x1p63,
        Math.PI,
        Math.PI / 2,
        Math.PI / 4,
        0.49999999999999994,
        6381956970095103.0 * 0x1p797,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    @Test
    void trigonometry() {
        assertSame(StrictMath::sin, Trigonometry::sin);
        assertSame(StrictMath::cos, Trigonometry::cos);
        assertSame(StrictMath::tan, Trigonometry::tan);
        assertSame(StrictMath::atan, Trigonometry::atan);
        assertSameOfTwo(StrictMath::atan2, Trigonometry::atan2);
    }

    @Test
    void exponentials() {
        assertSame(StrictMath::exp, Exponentials::exp);
        assertSame(StrictMath::expm1, Exponentials::expm1);
        assertSame(StrictMath::sinh, Exponentials::sinh);
        assertSame(StrictMath::log, Exponentials::log);
        assertSame(StrictMath::log1p, Exponentials::log1p);
    }

    @Test
    void powers() {
        assertSameOfTwo(StrictMath::pow, Powers::pow);
    }

    @Test
    void rounding() {
        assertSame(Math::rint, Rounding::rint);
        assertSame(x -> (double) Math.round(x), x -> (double) Rounding.round(x));
        assertSame(x -> Math.round((float) x), x -> Rounding.round((float) x));
        assertSameOfTwo(StrictMath::IEEEremainder, Rounding::IEEEremainder);
    }

    @Test
    void hashesOfEveryLengthAroundABlock() {
        Rng rng = new Rng(1);
        for (int length = 0; length < 200; length++) {
            byte[] bytes = new byte[length];
            for (int i = 0; i < length; i++) {
                bytes[i] = (byte) rng.below(256);
            }
            List<Sha256> both = List.of(Sha256.start(), PlainSha256.start());
            both.forEach(hash -> hash.update(ByteBuffer.wrap(bytes)));
            assertArrayEquals(both.get(0).digest(), both.get(1).digest());
        }
    }

    private static void assertSame(DoubleUnaryOperator jdk, DoubleUnaryOperator ours) {
        assertSameOfTwo((x, y) -> jdk.applyAsDouble(x), (x, y) -> ours.applyAsDouble(x));
    }

    private static void assertSameOfTwo(DoubleBinaryOperator jdk, DoubleBinaryOperator ours) {
        Rng rng = new Rng(1);
        for (int i = 0; i < DRAWS; i++) {
            double x = draw(rng);
            double y = draw(rng);
            assertEquals(jdk.applyAsDouble(x, y), ours.applyAsDouble(x, y), () -> x + ", " + y);
        }
    }

    private static double draw(Rng rng) {
        double edge = EDGES[rng.below(EDGES.length)];
        double size = switch (rng.below(8)) {
            case 0 -> edge;
            case 1 -> edge * (1 + Math.scalb(rng.uniform(-1, 1), -rng.below(54)));
            case 2 -> Double.longBitsToDouble(rng.nextLong());
            case 3 -> rng.below(1 << rng.below(30)) * (Math.PI / 2) + Math.scalb(rng.nextDouble(), -rng.below(70));
            case 4 -> rng.below(40) / 2.0;
            case 5 -> Math.scalb(rng.nextDouble(), rng.between(-70, 70));
            default -> Math.scalb(rng.nextDouble(), rng.between(-1, 6));
        };
        return rng.chance(0.3) ? -size : size;
    }
}
