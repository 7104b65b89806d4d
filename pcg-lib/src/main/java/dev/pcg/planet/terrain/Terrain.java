package dev.pcg.planet.terrain;

import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import org.jspecify.annotations.Nullable;

/** The shape and paint of a body, as a function of direction alone. Safe to call from many threads. */
public interface Terrain {
    /** The height that an elevation of 1 stands for, as a share of the radius; below 1. */
    double relief();

    BiomeColours colours();

    /** The noise that it needs in every direction, if any. It is sampled ahead, for many directions at once. */
    @Nullable
    Noise baseNoise();

    /** Sets the elevation, biome and colour for the ground's direction. The ground's base starts as the base noise. */
    void describe(SurfaceSample ground);

    /** What its textures add, down to features of a few pixels that each span the given angle. */
    SurfaceDetail finish(double texelSize);

    /** Whether any of it may give off light. */
    default boolean glows() {
        return colours().of(Biome.LAVA) != 0;
    }
}
