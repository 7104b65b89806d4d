package dev.pcg.texture;

import dev.pcg.Seed;
import dev.pcg.noise.CellularNoise;
import dev.pcg.noise.TileableNoise;
import dev.pcg.random.Rng;

/** Makes layers of noise for a {@link PatternCanvas}, each unlike the last. Their features are counted to one of its cells. */
final class Grains {
    /** Finer noise than this many pixels a feature only shimmers, and does not compress. */
    private static final int FINEST = 3;
    /** Noise is measured at pixels this far apart, which is odd so that they fall in every column. */
    private static final int SURVEY_STEP = 23;

    private final int side;
    private final int cells;
    private final Rng rng;

    /** @param edge the distance to the second nearest point less that to the nearest, which is 0 along cracks */
    @SuppressWarnings("ArrayRecordComponent") // It only carries them, and is never compared.
    record Cells(float[] nearest, float[] edge, int[] id) {}

    Grains(int side, int cells, Rng rng) {
        this.side = side;
        this.cells = cells;
        this.rng = rng;
    }

    float[] clouds(double features, int octaves, double gain) {
        return streaks(features, features, octaves, gain);
    }

    /** Noise with a mean of 0 and a deviation of 1, so that a threshold covers the same share with every seed. */
    float[] streaks(double featuresAcross, double featuresDown, int octaves, double gain) {
        int across = count(featuresAcross);
        int down = count(featuresDown);
        int kept = octaves;
        while (kept > 1 && Math.max(across, down) << (kept - 1) > side / FINEST) {
            kept--;
        }
        float[] noise = TileableNoise.fbm(Seed.of(rng.nextLong()), across, down, kept)
                .withGain(gain)
                .image(side, side);
        standardise(noise);
        return noise;
    }

    private static void standardise(float[] noise) {
        double sum = 0;
        double squares = 0;
        int count = 0;
        for (int at = 0; at < noise.length; at += SURVEY_STEP) {
            sum += noise[at];
            squares += noise[at] * noise[at];
            count++;
        }
        float mean = (float) (sum / count);
        float scale = (float) (1 / Math.sqrt(Math.max(1e-6, squares / count - mean * mean)));
        for (int at = 0; at < noise.length; at++) {
            noise[at] = (noise[at] - mean) * scale;
        }
    }

    /** Cellular noise, whose edges are bent by this share of a cell times the noise given. */
    Cells cells(double featuresAcross, double featuresDown, double jitter, float[] bend, float strength) {
        int across = Math.max(2, count(featuresAcross));
        int down = Math.max(2, count(featuresDown));
        CellularNoise noise =
                CellularNoise.of(Seed.of(rng.nextLong())).withJitter(jitter).tiled(across, down);
        int area = side * side;
        Cells found = new Cells(new float[area], new float[area], new int[area]);
        int strip = Math.min(area, 8 * side);
        double[] x = new double[strip];
        double[] y = new double[strip];
        double[] nearest = new double[strip];
        double[] second = new double[strip];
        int[] ids = new int[strip];
        int shift = Integer.numberOfTrailingZeros(side);
        for (int start = 0; start < area; start += strip) {
            for (int i = 0; i < strip; i++) {
                int at = start + i;
                x[i] = (at & (side - 1)) * ((double) across / side) + strength * bend[at];
                y[i] = (at >> shift) * ((double) down / side) + strength * bend[at ^ (area / 2)];
            }
            noise.fill(x, y, nearest, second, ids);
            for (int i = 0; i < strip; i++) {
                found.nearest[start + i] = (float) nearest[i];
                found.edge[start + i] = (float) (second[i] - nearest[i]);
            }
            System.arraycopy(ids, 0, found.id, start, strip);
        }
        return found;
    }

    /** A heap of stones, on a rough grid with this many to a cell. */
    Facets stones(double featuresAcross, double featuresDown, Facets.Shape shape) {
        return StoneHeap.of(side, count(featuresAcross), count(featuresDown), shape, new Rng(rng.nextLong()));
    }

    /** The same for fine detail, which is slow to lay and hides its own repeats: a quarter is laid, and used four times. */
    Facets flakes(double featuresAcross, double featuresDown, Facets.Shape shape) {
        return StoneHeap.of(
                        side / 2, count(featuresAcross / 2), count(featuresDown / 2), shape, new Rng(rng.nextLong()))
                .doubled();
    }

    /** A layer pushed about by some noise, by this many cells for each unit of it. */
    float[] bent(float[] layer, float[] bend, float strength) {
        float[] bent = new float[layer.length];
        for (int y = 0; y < side; y++) {
            bendRow(layer, bend, strength * side / cells, y, bent);
        }
        return bent;
    }

    private void bendRow(float[] layer, float[] bend, float pixels, int y, float[] bent) {
        int wrap = side - 1;
        int area = layer.length;
        for (int x = 0; x < side; x++) {
            int at = y * side + x;
            // Noise half a repeat away is as good as a second layer of it. A whole repeat keeps the sums positive.
            float u = x + side + pixels * bend[at];
            float v = y + side + pixels * bend[at ^ (area / 2)];
            int left = (int) u;
            int top = (int) v;
            int upper = (top & wrap) * side;
            int lower = (upper + side) & (area - 1);
            bent[at] = PatternCurves.mix(
                    PatternCurves.mix(layer[upper + (left & wrap)], layer[upper + ((left + 1) & wrap)], u - left),
                    PatternCurves.mix(layer[lower + (left & wrap)], layer[lower + ((left + 1) & wrap)], u - left),
                    v - top);
        }
    }

    private int count(double features) {
        return (int) Math.max(1, Math.min(side / 2, Math.round(features * cells)));
    }
}
