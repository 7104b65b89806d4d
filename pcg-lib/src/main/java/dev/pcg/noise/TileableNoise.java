package dev.pcg.noise;

import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.Arrays;

/**
 * Fractal gradient noise, from -1 to 1, that repeats every unit of u and of v. It is immutable, and gives the same bits
 * on every JVM.
 *
 * <pre>{@code
 * float[] clouds = TileableNoise.fbm(Seed.of(7), 4, 4, 6).image(512, 512);
 * }</pre>
 */
public final class TileableNoise {
    private static final int MOST_FEATURES = 1 << 24;

    private final Seed seed;
    private final int across;
    private final int down;
    private final PeriodicOctave[] octaves;

    private TileableNoise(Seed seed, int across, int down, int count, double gain) {
        if (Math.min(across, down) < 1
                || count < 1
                || Math.scalb((double) Math.max(across, down), count - 1) > MOST_FEATURES
                || !(gain > 0 && gain <= 1)) {
            throw new IllegalArgumentException("tileable noise needs an octave or more, 1 to " + MOST_FEATURES
                    + " features each way in every octave, and a gain above 0 and up to 1");
        }
        this.seed = seed;
        this.across = across;
        this.down = down;
        double total = 0;
        for (int octave = 0; octave < count; octave++) {
            total = total * gain + 1;
        }
        Rng rng = seed.rng();
        octaves = new PeriodicOctave[count];
        double amplitude = 1 / total;
        for (int octave = 0; octave < count; octave++) {
            octaves[octave] = new PeriodicOctave(rng, across << octave, down << octave, (float) amplitude);
            amplitude *= gain;
        }
    }

    /**
     * Each octave has twice the features of the last. Unequal numbers give streaks.
     *
     * @param across the features of the first octave along u
     * @param down those along v
     */
    public static TileableNoise fbm(Seed seed, int across, int down, int octaves) {
        return new TileableNoise(seed, across, down, octaves, 0.5);
    }

    /** Sets the strength of each octave as a share of the last. It starts at 0.5; more is rougher. */
    public TileableNoise withGain(double gain) {
        return new TileableNoise(seed, across, down, octaves.length, gain);
    }

    public float at(double u, double v) {
        double x = u - Math.floor(u);
        double y = v - Math.floor(v);
        float total = 0;
        for (PeriodicOctave octave : octaves) {
            total += octave.at(x, y);
        }
        return total;
    }

    /** One repeat in rows from the top: exactly what {@link #at} gives at each pixel's middle, many times faster. */
    public float[] image(int width, int height) {
        float[] image = new float[Math.multiplyExact(width, height)];
        PeriodicOctave.Scan[] scans = new PeriodicOctave.Scan[octaves.length];
        for (int octave = 0; octave < scans.length; octave++) {
            scans[octave] = octaves[octave].new Scan(width);
        }
        // The compiler uses vector instructions only where every array has the same index, hence a row of its own.
        float[] row = new float[width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(row, 0);
            for (PeriodicOctave.Scan scan : scans) {
                scan.addTo(row, (y + 0.5) / height);
            }
            System.arraycopy(row, 0, image, y * width, width);
        }
        return image;
    }
}
