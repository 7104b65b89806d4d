package dev.pcg.noise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileableNoiseTest {
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "3, 5, 3", "7, 1, 2"})
    void itIsContinuousOverManyRepeats(int across, int down, int octaves) {
        TileableNoise noise = TileableNoise.fbm(Seed.of(across), across, down, octaves);
        for (int i = 0; i < 30_000; i++) {
            double u = -2 + i / 8192.0;
            double v = 1.5 - i / 8192.0 * 0.75;
            assertEquals(noise.at(u, v), noise.at(u + 1 / 8192.0, v - 0.75 / 8192), 0.005);
            assertEquals(noise.at(u, v), noise.at(u + 3, v - 1));
        }
    }

    /** The last has more features than pixels. */
    @ParameterizedTest
    @CsvSource({"64, 64, 4", "37, 101, 1", "9, 5, 20"})
    void anImageIsBitForBitTheSinglePoints(int width, int height, int features) {
        TileableNoise noise =
                TileableNoise.fbm(Seed.of(2), features, features + 1, 4).withGain(0.7);
        float[] image = noise.image(width, height);
        for (int at = 0; at < image.length; at++) {
            int row = at / width;
            assertEquals(noise.at((at % width + 0.5) / width, (row + 0.5) / height), image[at]);
        }
    }

    @Test
    void oneOctaveUsesMostOfItsRangeAroundZero() {
        float[] image = TileableNoise.fbm(Seed.of(3), 128, 128, 1).image(400, 400);
        DoubleSummaryStatistics values =
                IntStream.range(0, image.length).mapToDouble(at -> image[at]).summaryStatistics();
        assertEquals(0, values.getAverage(), 0.01);
        assertTrue(values.getMax() > 0.65 && values.getMax() <= 1, values.toString());
        assertTrue(values.getMin() < -0.65 && values.getMin() >= -1, values.toString());
    }

    @Test
    void senselessSettingsAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> TileableNoise.fbm(Seed.of(1), 0, 4, 1));
        assertThrows(IllegalArgumentException.class, () -> TileableNoise.fbm(Seed.of(1), 4, 4, 40));
        assertThrows(
                IllegalArgumentException.class,
                () -> TileableNoise.fbm(Seed.of(1), 4, 4, 1).withGain(0));
    }
}
