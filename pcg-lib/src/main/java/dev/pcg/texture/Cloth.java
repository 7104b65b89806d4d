package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.smooth;
import static dev.pcg.texture.PatternCurves.zigzag;

/** A weave with one diamond to a cell, and a small one where four meet. It has no way up, so it suits floors and banners. */
final class Cloth {
    private static final float THREADS_PER_CELL = 32;

    private Cloth() {}

    static void paint(PatternCanvas c) {
        float[] weft = c.grains.streaks(3, THREADS_PER_CELL, 1, 1);
        float[] warp = c.grains.streaks(THREADS_PER_CELL, 3, 1, 1);
        float[] worn = c.grains.clouds(1.5, 5, 0.7);
        float blur = 2 * c.pixel;
        for (int at = 0; at < c.area; at++) {
            float threads = weft[at] + warp[at];
            // From 0 in the middle of a cell to 2 at its corners.
            float out = zigzag(c.x(at)) + zigzag(c.y(at));
            float outline = smooth(0.025f + blur, 0.025f - blur, Math.abs(out - 0.8f));
            float heart = smooth(0.14f + blur, 0.14f - blur, Math.min(out, 2 - out));
            float field = smooth(0.58f + blur, 0.58f - blur, out);
            float motif = Math.max(outline, heart) * (1 - c.wear * smooth(-0.5f, 1.5f, worn[at] + 0.4f * threads));
            c.height[at] = 0.0013f * threads + 0.004f * motif + 0.002f * worn[at];
            c.shade[at] = 1 + 0.035f * threads - 0.2f * field * (1 - heart);
            c.accent[at] = 0.8f * motif;
            c.dirt[at] = 0.5f * c.wear * smooth(0, 2.5f, worn[at]);
            c.glow[at] = motif;
        }
    }
}
