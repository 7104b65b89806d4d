package dev.pcg.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.random.Rng;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

class PixelDeflaterTest {
    @Test
    void zlibReadsEveryRowBack() throws IOException {
        Rng rng = new Rng(1);
        for (int trial = 0; trial < 60; trial++) {
            int width = trial < 4 ? 1 : rng.between(1, 400);
            int height = trial < 2 ? 1 : trial % 20 == 5 ? 300 : rng.between(1, 12);
            double change = trial % 5 == 0 ? 1 : rng.nextDouble() * rng.nextDouble() / 8;
            int[] pixels = new int[width * height];
            for (int at = 0, pixel = 0; at < pixels.length; at++) {
                pixel = rng.chance(change) ? (int) rng.nextLong() : pixel;
                pixels[at] = pixel;
            }
            int channels = 3 + trial % 2;
            byte[] packed = PixelDeflater.compress(width, height, pixels, channels == 4);
            assertArrayEquals(
                    filtered(width, height, pixels, channels),
                    new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes());
        }
    }

    @Test
    void aFlatPictureTakesNextToNothing() {
        int[] pixels = new int[1000 * 200];
        Arrays.fill(pixels, 0xFF336699);
        assertTrue(PixelDeflater.compress(1000, 200, pixels, false).length < pixels.length / 60);
    }

    @Test
    void noCodeIsLongerThanDeflateAllows() {
        int[] counts = new int[30];
        Arrays.setAll(counts, symbol -> symbol < 2 ? 1 : counts[symbol - 1] + counts[symbol - 2]);
        int[] lengths = new HuffmanCode(counts).lengths;
        assertTrue(Arrays.stream(lengths).allMatch(length -> length >= 1 && length <= 15));
        assertEquals(
                1 << 15,
                Arrays.stream(lengths).map(length -> 1 << (15 - length)).sum());
    }

    private static byte[] filtered(int width, int height, int[] pixels, int channels) {
        int[] shifts = {16, 8, 0, 24};
        byte[] rows = new byte[height * (1 + channels * width)];
        for (int at = 0, next = 0; at < pixels.length; at++) {
            if (at % width == 0) {
                rows[next++] = 2;
            }
            int above = at < width ? 0 : pixels[at - width];
            for (int channel = 0; channel < channels; channel++) {
                rows[next++] = (byte) ((pixels[at] >> shifts[channel]) - (above >> shifts[channel]));
            }
        }
        return rows;
    }
}
