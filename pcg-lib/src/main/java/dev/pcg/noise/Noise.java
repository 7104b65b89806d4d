package dev.pcg.noise;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fractal simplex noise in two or three dimensions, from -1 to 1. It is immutable, and gives the same bits on every JVM. It does not repeat,
 * and holds for a billion features of its finest octave from the origin.
 *
 * <pre>{@code
 * Noise hills = Noise.fbm(Seed.of(7), 6).withFrequency(0.02).warped(0.4);
 * double height = hills.at(x, y, z);
 * }</pre>
 */
public final class Noise {
    private static final int MOST_OCTAVES = 24;
    private static final int WARP_OCTAVES = 2;
    /** Not quite 2, so that the lattices of the octaves never line up. */
    private static final double LACUNARITY = 2.0137;

    private final Seed seed;
    private final boolean ridged;
    private final double frequency;
    private final double gain;
    private final double warp;
    private final List<Noise> warps;
    private final long[] seeds;
    private final double firstAmplitude;

    private Noise(Seed seed, int octaves, boolean ridged, double frequency, double gain, double warp) {
        if (octaves < 1 || octaves > MOST_OCTAVES || !(gain > 0 && gain <= 1) || !Double.isFinite(frequency + warp)) {
            throw new IllegalArgumentException("noise needs 1 to " + MOST_OCTAVES
                    + " octaves, a gain above 0 and up to 1, and a finite frequency and warp");
        }
        this.seed = seed;
        this.ridged = ridged;
        this.frequency = frequency;
        this.gain = gain;
        this.warp = warp;
        warps = warp == 0
                ? List.of()
                : IntStream.range(0, 3)
                        .mapToObj(axis -> fbm(seed.child(axis), WARP_OCTAVES))
                        .collect(toReadOnlyList());
        Rng rng = seed.rng();
        seeds = new long[octaves];

        double total = 0;
        for (int octave = 0; octave < octaves; octave++) {
            seeds[octave] = rng.nextLong();
            total = total * gain + 1;
        }
        firstAmplitude = 1 / total;
    }

    /** Rolling noise: each octave has about twice the frequency of the last. */
    public static Noise fbm(Seed seed, int octaves) {
        return new Noise(seed, octaves, false, 1, 0.5, 0);
    }

    /** Sharp crests, with the detail on them and smooth valleys between. */
    public static Noise ridged(Seed seed, int octaves) {
        return new Noise(seed, octaves, true, 1, 0.5, 0);
    }

    /** Sets about how many features of the first octave there are to a unit of length. It starts at 1. */
    public Noise withFrequency(double other) {
        return new Noise(seed, seeds.length, ridged, other, gain, warp);
    }

    /** Sets the strength of each octave as a share of the last. It starts at 0.5; more is rougher. */
    public Noise withGain(double other) {
        return new Noise(seed, seeds.length, ridged, frequency, other, warp);
    }

    /** Bends space with other noise, by up to this many features, which gives swirls and inlets. */
    public Noise warped(double strength) {
        return new Noise(seed, seeds.length, ridged, frequency, gain, strength);
    }

    public double at(double x, double y, double z) {
        double a = frequency * x;
        double b = frequency * y;
        double c = frequency * z;
        if (warp == 0) {
            return sum(a, b, c);
        }
        return sum(
                a + warp * warps.get(0).sum(a, b, c),
                b + warp * warps.get(1).sum(a, b, c),
                c + warp * warps.get(2).sum(a, b, c));
    }

    /** Fills {@code values} with exactly what {@link #at(double, double, double)} gives for each point. For fBm it is faster. */
    public void fill(double[] x, double[] y, double[] z, double[] values) {
        fill(x, y, z, 0, values.length, values);
    }

    /** The same for so many points from one on, whose values go at the start of the array. */
    public void fill(double[] x, double[] y, double[] z, int first, int count, double[] values) {
        if (ridged) {
            // A batch only adds octaves up, whereas a crest also weighs the next.
            for (int i = 0; i < count; i++) {
                values[i] = at(x[first + i], y[first + i], z[first + i]);
            }
            return;
        }
        SimplexBatch batch = new SimplexBatch(count);
        double[][] bends = new double[warps.size()][];
        Arrays.setAll(bends, axis -> new double[batch.capacity()]);
        for (int done = 0; done < count; done += batch.capacity()) {
            int some = Math.min(batch.capacity(), count - done);
            for (int axis = 0; axis < bends.length; axis++) {
                batch.load(x, y, z, first + done, some);
                batch.scale(frequency);
                warps.get(axis).sum(batch, bends[axis], 0);
            }
            batch.load(x, y, z, first + done, some);
            batch.scale(frequency);
            if (warp != 0) {
                batch.bend(bends[0], bends[1], bends[2], warp);
            }
            sum(batch, values, done);
        }
    }

    /** Noise in a plane. It is quicker than a slice of the solid noise, and unrelated to it. */
    public double at(double x, double y) {
        double a = frequency * x;
        double b = frequency * y;
        if (warp == 0) {
            return sum(a, b);
        }
        return sum(a + warp * warps.get(0).sum(a, b), b + warp * warps.get(1).sum(a, b));
    }

    /** Fills {@code values} with exactly what {@link #at(double, double)} gives for each point. */
    public void fill(double[] x, double[] y, double[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = at(x[i], y[i]);
        }
    }

    private double sum(double x, double y) {
        double skew = (x + y) * FlatSimplex.SKEW;
        double u = (x + skew) * Simplex.ONE;
        double v = (y + skew) * Simplex.ONE;
        double total = 0;
        double amplitude = firstAmplitude;
        double weight = 1;
        for (long own : seeds) {
            double value = FlatSimplex.at(own, (long) u + (int) own, (long) v + (own >> 32));
            if (ridged) {
                double crest = 1 - Math.abs(value);
                value = crest * crest * weight;
                weight = Math.min(1, 2 * value);
            }
            total += amplitude * value;
            amplitude *= gain;
            u *= LACUNARITY;
            v *= LACUNARITY;
        }
        return ridged ? 2 * total - 1 : total;
    }

    private void sum(SimplexBatch batch, double[] values, int first) {
        batch.beginSum();
        double amplitude = firstAmplitude;
        batch.addOctave(seeds[0], amplitude);
        for (int octave = 1; octave < seeds.length; octave++) {
            amplitude *= gain;
            batch.scale(LACUNARITY);
            batch.addOctave(seeds[octave], amplitude);
        }
        batch.storeSum(values, first);
    }

    /** A method for the crest would stay a slow call in this loop if it were compiled before any ridged noise had run. */
    private double sum(double x, double y, double z) {
        double skew = (x + y + z) * Simplex.SKEW;
        double u = (x + skew) * Simplex.ONE;
        double v = (y + skew) * Simplex.ONE;
        double w = (z + skew) * Simplex.ONE;
        double total = 0;
        double amplitude = firstAmplitude;
        double weight = 1;
        for (long own : seeds) {
            double value = Simplex.at(own, u, v, w);
            if (ridged) {
                double crest = 1 - Math.abs(value);
                value = crest * crest * weight;
                weight = Math.min(1, 2 * value);
            }
            total += amplitude * value;
            amplitude *= gain;
            u *= LACUNARITY;
            v *= LACUNARITY;
            w *= LACUNARITY;
        }
        return ridged ? 2 * total - 1 : total;
    }
}
