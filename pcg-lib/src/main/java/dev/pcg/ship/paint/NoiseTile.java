package dev.pcg.ship.paint;

import dev.pcg.Seed;
import dev.pcg.noise.TileableNoise;

/** A small tile of noise, from 0 to 255. Looking it up costs a fraction of what working out noise would. */
final class NoiseTile {
    private static final int SIDE = 256;
    private static final double GAIN = 0.62;
    private static final float CONTRAST = 1.25f;

    private final byte[] values = new byte[SIDE * SIDE];

    /** The first octave has so many features across and down the tile. */
    NoiseTile(Seed seed, int across, int down, int octaves) {
        float[] noise =
                TileableNoise.fbm(seed, across, down, octaves).withGain(GAIN).image(SIDE, SIDE);
        for (int at = 0; at < values.length; at++) {
            values[at] = (byte) (255 * PaintLayers.clamped(0.5f + CONTRAST * noise[at]));
        }
    }

    int at(int x, int y) {
        return values[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))] & 0xFF;
    }
}
