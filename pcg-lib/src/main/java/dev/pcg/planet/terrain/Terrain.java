package dev.pcg.planet.terrain;

import dev.pcg.planet.Biome;

/** The shape and paint of a body, as a function of direction alone. Safe to call from many threads. */
public interface Terrain {
    /** The height that an elevation of 1 stands for, as a share of the radius; below 1. */
    double relief();

    BiomeColours colours();

    /** Sets the elevation, biome and colour for the ground's direction. */
    void describe(SurfaceSample ground);

    /** What its textures add, down to features of a few pixels that each span the given angle. */
    SurfaceDetail finish(double texelSize);

    /** Whether any of it may give off light. */
    default boolean glows() {
        return colours().of(Biome.LAVA) != 0;
    }
}
