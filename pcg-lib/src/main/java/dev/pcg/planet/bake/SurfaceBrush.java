package dev.pcg.planet.bake;

import java.util.function.IntConsumer;

/** Describes a surface to one thread. It takes many points at once, as noise is quicker that way. */
public interface SurfaceBrush {
    /**
     * Fills in the texel for each of so many points in turn, and then tells that point's index. The points are directions of
     * any length, and may be changed.
     */
    void paint(double[] x, double[] y, double[] z, int count, Texel texel, IntConsumer painted);
}
