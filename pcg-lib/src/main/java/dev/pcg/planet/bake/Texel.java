package dev.pcg.planet.bake;

/** What a {@link SurfaceBrush} finds at one place. It is reused, as a map has millions. */
public final class Texel {
    /** The point of the surface, in radii. */
    public double x;

    public double y;
    public double z;
    /** sRGB, as {@code 0xRRGGBB}. */
    public int colour;

    public int emission;
    public double roughness;
    public double metallic;
    public double opacity;
    /** Where this changes, the colour does so at once, and the pixels on either side take more samples. */
    public boolean isWet;
}
