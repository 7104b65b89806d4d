package dev.pcg.noise;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.ContentHash;
import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseTest {
    private static final List<Noise> KINDS = List.of(
            Noise.fbm(Seed.of(1), 1),
            Noise.fbm(Seed.of(2), 6).withGain(0.7),
            Noise.ridged(Seed.of(3), 4),
            Noise.fbm(Seed.of(4), 3).withFrequency(0.3).warped(0.5));

    private final Rng rng = new Rng(1);

    @Test
    void aBatchIsBitForBitTheSinglePoints() {
        double[][] points = Stream.generate(() -> DoubleStream.generate(() -> rng.uniform(-500, 500))
                        .limit(1001)
                        .toArray())
                .limit(3)
                .toArray(double[][]::new);
        for (Noise noise : KINDS) {
            double[] values = new double[1001];
            noise.fill(points[0], points[1], points[2], values);
            assertArrayEquals(
                    IntStream.range(0, 1001)
                            .mapToDouble(i -> noise.at(points[0][i], points[1][i], points[2][i]))
                            .toArray(),
                    values);
            double[] some = new double[300];
            noise.fill(points[0], points[1], points[2], 700, 300, some);
            assertArrayEquals(Arrays.copyOfRange(values, 700, 1000), some);
        }
    }

    @Test
    void inAPlaneItIsContinuousAndABatchIsTheSinglePoints() {
        double[] x = IntStream.range(0, 50_000).mapToDouble(i -> -30 + i * 1e-3).toArray();
        double[] y = IntStream.range(0, 50_000).mapToDouble(i -> 20 - i * 7e-4).toArray();
        double[] values = new double[x.length];
        for (Noise noise : KINDS) {
            noise.fill(x, y, values);
            for (int i = 1; i < values.length; i++) {
                assertEquals(noise.at(x[i], y[i]), values[i]);
                assertEquals(values[i - 1], values[i], noise == KINDS.get(0) ? 0.01 : 0.1);
                assertTrue(Math.abs(values[i]) <= 1);
            }
        }
    }

    @Test
    void oneFlatOctaveNearlyFillsItsRangeAroundZero() {
        DoubleSummaryStatistics values = DoubleStream.generate(
                        () -> KINDS.get(0).at(rng.uniform(-999, 999), rng.uniform(-999, 999)))
                .limit(300_000)
                .summaryStatistics();
        assertEquals(0, values.getAverage(), 0.005);
        assertEquals(0.98, values.getMax(), 0.02);
        assertEquals(-0.98, values.getMin(), 0.02);
    }

    @Test
    void everyKindKeepsItsBits() {
        assertEquals(
                "87684a978f451c0d",
                ContentHash.of(out -> IntStream.range(-50, 50).forEach(i -> {
                            KINDS.forEach(
                                    noise -> out.value(noise.at(i * 0.37, 5)).value(noise.at(i * 0.37, 5, -i)));
                            CellularNoise.Cell flat =
                                    CellularNoise.of(Seed.of(1)).at(i * 0.37, 5);
                            CellularNoise.Cell solid =
                                    CellularNoise.of(Seed.of(1)).at(i * 0.37, 5, -i);
                            out.value(flat.nearest())
                                    .value(flat.id())
                                    .value(solid.second())
                                    .value(solid.id());
                            out.value(TileableNoise.fbm(Seed.of(1), 3, 2, 4).at(i * 0.37, 0.2));
                        }))
                        .substring(0, 16));
    }

    @Test
    void itIsContinuousAndWithinItsRange() {
        for (Noise noise : KINDS) {
            for (int i = 0; i < 100_000; i++) {
                // A walk of small steps crosses hundreds of cell walls.
                double value = noise.at(-50 + i * 1e-3, 20 - i * 7e-4, i * 3e-4);
                assertTrue(Math.abs(value) <= 1);
                assertEquals(value, noise.at(-50 + (i + 1) * 1e-3, 20 - (i + 1) * 7e-4, (i + 1) * 3e-4), 0.08);
            }
        }
    }

    @Test
    void oneOctaveNearlyFillsItsRangeAroundZero() {
        DoubleSummaryStatistics values = Stream.generate(rng::unitVector)
                .limit(500_000)
                .mapToDouble(at -> KINDS.get(0).at(999 * at.x, 999 * at.y, 999 * at.z))
                .summaryStatistics();
        assertEquals(0, values.getAverage(), 0.005);
        assertTrue(
                values.getMax() > 0.93 && values.getMax() <= 1 && values.getMin() < -0.93 && values.getMin() >= -1,
                values.toString());
    }

    /** Shifts by whole cells of the lattice, at the periods of the usual permutation tables. */
    @ParameterizedTest
    @ValueSource(ints = {256, 289, 1024, 65_536, 1 << 24})
    void itDoesNotRepeat(int period) {
        double product = 0;
        double square = 0;
        for (int i = 0; i < 50_000; i++) {
            Vector3d at = rng.unitVector().mul(300);
            double value = KINDS.get(0).at(at.x, at.y, at.z);
            product += value * KINDS.get(0).at(at.x + 3.0 * period, at.y, at.z);
            square += value * value;
        }
        assertEquals(0, product / square, 0.02);
    }
}
