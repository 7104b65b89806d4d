package dev.pcg.planet.bake;

/** Describes a surface to one thread. */
public interface SurfaceBrush {
    /** Fills in the texel for a point of a face's plane, where the face itself spans -1 to 1 each way. */
    void paint(int face, double right, double down, Texel texel);
}
