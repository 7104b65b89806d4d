package dev.pcg.planet;

import java.nio.IntBuffer;
import java.nio.ShortBuffer;

/** Colours and heights, row by row from the top, sampled at the middles of the pixels. */
public interface SurfaceMap {
    int width();

    int height();

    /** sRGB, as {@code 0xRRGGBB}. */
    IntBuffer colours();

    /** Unsigned: 0 is {@link Body#heightLimit()} below the radius, and 65,535 is as far above it. */
    ShortBuffer heights();
}
