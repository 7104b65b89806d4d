package dev.pcg.noise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.noise.CellularNoise.Cell;
import dev.pcg.random.Rng;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellularNoiseTest {
    private static final CellularNoise NOISE = CellularNoise.of(Seed.of(1));
    private static final double PRECISION = 0.002;

    private final Rng rng = new Rng(1);

    /** A true distance changes no faster than the walker moves, so a search that missed a point would show as a jump. */
    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "0.6, false", "0.05, true"})
    void distancesNeverJumpAndIdsChangeOnlyAtEdges(double jitter, boolean solid) {
        CellularNoise noise = NOISE.withJitter(jitter);
        double step = 0.01;
        Cell last = solid ? noise.at(-300, 0, 0) : noise.at(-300, 0);
        for (int i = 1; i < 150_000; i++) {
            double along = i * step;
            Cell cell = solid
                    ? noise.at(-300 + 0.81 * along, 0.47 * along, -0.35 * along)
                    : noise.at(-300 + 0.81 * along, 0.585 * along);
            assertEquals(last.nearest(), cell.nearest(), step + PRECISION);
            assertEquals(last.second(), cell.second(), step + PRECISION);
            assertTrue(cell.nearest() <= cell.second());
            assertTrue(cell.id() == last.id() || cell.second() - cell.nearest() < 2 * step + PRECISION);
            last = cell;
        }
    }

    @Test
    void withNoJitterThePointsAreTheMiddlesOfTheGrid() {
        CellularNoise grid = NOISE.withJitter(0).withFrequency(0.5);
        Cell flat = grid.at(-2.4, 5.8);
        assertEquals(0.5, flat.nearest(), PRECISION);
        assertEquals(Math.hypot(0.3, 0.6), flat.second(), PRECISION);
        assertEquals(Math.sqrt(0.25 + 0.04), grid.at(-2.4, 5.8, 0.6).nearest(), PRECISION);
    }

    @Test
    void cellsHaveTheirOwnIdsAndEvenlySpreadPoints() {
        Set<Integer> ids = new HashSet<>();
        double squares = 0;
        for (int i = 0; i < 10_000; i++) {
            Cell cell = NOISE.withJitter(0.3).at(i % 25 + 0.5, i / 25 % 20 + 0.5, Math.floor(i / 500.0) + 0.5);
            ids.add(cell.id());
            squares += cell.nearest() * cell.nearest();
        }
        assertTrue(ids.size() >= 9_998, "" + ids.size());
        assertEquals(3 * 0.3 * 0.3 / 12, squares / 10_000, 0.0005);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 7", "16, 3"})
    void tilesRepeatAndNothingElseDoes(int across, int down) {
        CellularNoise tiled = NOISE.withJitter(1).tiled(across, down);
        for (int i = 0; i < 2000; i++) {
            double x = rng.below(1 << 16) / 1024.0;
            double y = rng.below(1 << 16) / 1024.0;
            assertEquals(tiled.at(x, y), tiled.at(x - 70.0 * across, y + down));
            assertEquals(tiled.at(-1e-4, y).second(), tiled.at(1e-4, y).second(), PRECISION);
            assertEquals(tiled.at(x, -1e-4).second(), tiled.at(x, 1e-4).second(), PRECISION);
            assertNotEquals(NOISE.at(x, y).id(), NOISE.at(x + 256.0 * across, y).id());
        }
    }

    @Test
    void aBatchIsBitForBitTheSinglePoints() {
        int count = 3001;
        double[] x =
                DoubleStream.generate(() -> rng.uniform(-99, 99)).limit(count).toArray();
        double[] y =
                DoubleStream.generate(() -> rng.uniform(-99, 99)).limit(count).toArray();
        double[] z =
                DoubleStream.generate(() -> rng.uniform(-99, 99)).limit(count).toArray();
        double[] nearest = new double[count];
        double[] second = new double[count];
        int[] ids = new int[count];
        for (CellularNoise noise :
                List.of(NOISE, NOISE.withJitter(1).withFrequency(0.7).tiled(5, 1))) {
            noise.fill(x, y, nearest, second, ids);
            for (int i = 0; i < count; i++) {
                assertEquals(noise.at(x[i], y[i]), new Cell(nearest[i], second[i], ids[i]));
            }
            noise.fill(x, y, z, nearest, second, ids);
            for (int i = 0; i < count; i++) {
                assertEquals(noise.at(x[i], y[i], z[i]), new Cell(nearest[i], second[i], ids[i]));
            }
        }
    }

    @Test
    void senselessSettingsAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> NOISE.withJitter(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> NOISE.withFrequency(Double.POSITIVE_INFINITY));
        assertThrows(IllegalArgumentException.class, () -> NOISE.tiled(0, 4));
    }
}
