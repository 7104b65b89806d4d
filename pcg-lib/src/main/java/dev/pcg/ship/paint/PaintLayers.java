package dev.pcg.ship.paint;

import dev.pcg.mesh.Colours;

/** The layers that a ship is painted in, one entry a texel. Sizes are given in dots, which are texels at 2048 a side. */
final class PaintLayers {
    static final int DOTS = 2048;
    /** The height of one dot, in the units of {@link #heights}. */
    static final int STEPS_PER_DOT = 24;

    static final int OPAQUE = 0xFF000000;

    final int side;
    final float texelsPerDot;
    /** sRGB; 0 until something is painted there. */
    final int[] colours;
    /** A byte each, from the top: the shadow of a seam, how exposed the paint is to chipping, roughness and metalness. */
    final int[] surfaces;

    final byte[] heights;
    final int[] lights;

    PaintLayers(int side) {
        this.side = side;
        texelsPerDot = (float) side / DOTS;
        colours = new int[side * side];
        surfaces = new int[side * side];
        heights = new byte[side * side];
        lights = new int[side * side];
    }

    /** Lays ink over a share of one texel. */
    void dab(int at, Ink ink, float share) {
        float cover = share * ink.opacity();
        colours[at] = OPAQUE | Colours.mix(colours[at], ink.colour(), cover);
        if (ink.light() != 0) {
            lights[at] = Colours.mix(lights[at], ink.light(), cover);
        }
        if (ink.rise() != 0) {
            heights[at] =
                    (byte) Math.max(-127, Math.min(127, heights[at] + (int) (share * ink.rise() * STEPS_PER_DOT)));
        }
        if (ink.finish() != Ink.SAME_FINISH) {
            surfaces[at] = Colours.mix(surfaces[at], ink.finish(), cover) | (cover < 0.5f ? surfaces[at] & OPAQUE : 0);
        }
    }

    static float clamped(float share) {
        return Math.max(0, Math.min(1, share));
    }
}
