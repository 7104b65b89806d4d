package dev.pcg.ship.paint;

import dev.pcg.random.Rng;

/** A small tile of value noise, from 0 to 255. Looking it up costs a fraction of what working out noise would. */
final class Grain {
    private static final int SIDE = 256;

    private final byte[] values = new byte[SIDE * SIDE];

    /** The first octave has so many cells across and down the tile, each a power of two; each further one has twice as many. */
    Grain(Rng rng, int across, int down, int octaves) {
        float[] sums = new float[values.length];
        float weight = 1;
        for (int octave = 0; octave < octaves; octave++, weight *= 0.62f) {
            add(sums, rng, across << octave, down << octave, weight);
        }
        for (int at = 0; at < values.length; at++) {
            values[at] = (byte) (255 * Canvas.clamped(0.5f + 0.42f * sums[at]));
        }
    }

    int at(int x, int y) {
        return values[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))] & 0xFF;
    }

    private static void add(float[] sums, Rng rng, int across, int down, float weight) {
        float[] lattice = new float[across * down];
        for (int at = 0; at < lattice.length; at++) {
            lattice[at] = weight * (float) rng.uniform(-1, 1);
        }
        for (int y = 0; y < SIDE; y++) {
            int upper = y * down / SIDE * across;
            int lower = (upper + across) % lattice.length;
            float fall = (y * down % SIDE) / (float) SIDE;
            for (int x = 0; x < SIDE; x++) {
                int left = x * across / SIDE;
                int right = (left + 1) & (across - 1);
                float before = lattice[upper + left] + fall * (lattice[lower + left] - lattice[upper + left]);
                float after = lattice[upper + right] + fall * (lattice[lower + right] - lattice[upper + right]);
                sums[y * SIDE + x] += before + (x * across % SIDE) / (float) SIDE * (after - before);
            }
        }
    }
}
