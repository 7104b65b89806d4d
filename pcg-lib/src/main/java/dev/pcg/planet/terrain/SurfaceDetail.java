package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Seed;
import dev.pcg.noise.CellularNoise;
import dev.pcg.noise.Noise;
import dev.pcg.planet.bake.Texel;

/** What a texture shows beyond the terrain itself: grain too fine to stand on, shine and glow. */
public interface SurfaceDetail {
    /** The finest noise has about three pixels to a feature. */
    double FEATURES_PER_TEXEL = 0.4;

    /** Its finest noise, which the ground is to have while it is surveyed. */
    Noise grain();

    /** Sets a texel's colours and finish for some surveyed ground, and returns how far it stands out, in radii. */
    double apply(SurfaceSample ground, Texel texel);

    /** Rolling noise from a frequency down to the finest that the pixels can show. */
    static Noise rolling(Seed seed, double frequency, double texelSize) {
        return Noise.fbm(seed, octavesFor(frequency, texelSize))
                .withFrequency(frequency)
                .withGain(0.65);
    }

    /** The same with sharp crests. */
    static Noise crests(Seed seed, double frequency, double texelSize) {
        return Noise.ridged(seed, octavesFor(frequency, texelSize)).withFrequency(frequency);
    }

    /** 1 on the borders of cells, falling to 0 at a distance from them in cells. The ground's grain makes them crooked. */
    static double crack(CellularNoise cells, double width, SurfaceSample ground) {
        CellularNoise.Cell cell = cells.at(ground.x, ground.y, ground.z);
        return ramp(Math.abs(cell.second() - cell.nearest() + 0.6 * width * ground.grit()), width, 0);
    }

    private static int octavesFor(double frequency, double texelSize) {
        return Math.max(1, 1 + Math.getExponent(FEATURES_PER_TEXEL / texelSize / frequency));
    }
}
