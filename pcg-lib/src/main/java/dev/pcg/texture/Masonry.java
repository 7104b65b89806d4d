package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.contour;
import static dev.pcg.texture.PatternCurves.mix;
import static dev.pcg.texture.PatternCurves.shoulder;
import static dev.pcg.texture.PatternCurves.smooth;

import java.util.ArrayList;
import java.util.List;

/** Stones and bricks in mortar, and cast concrete. */
final class Masonry {
    /**
     * Lengths are in courses.
     *
     * @param joint half the width of the mortar
     * @param chips how far the deepest chips reach in from an edge
     * @param dressing the depth of the marks that the mason left
     */
    private record Finish(float joint, float bevel, float rise, float chips, float dressing, float variety) {}

    private static final Finish ASHLAR = new Finish(0.014f, 0.07f, 0.055f, 0.2f, 0.05f, 0.13f);
    private static final Finish BRICK = new Finish(0.055f, 0.12f, 0.09f, 0.3f, 0.045f, 0.17f);
    private static final Finish FLAGS = new Finish(0.013f, 0.05f, 0.035f, 0.16f, 0.026f, 0.12f);

    private final PatternCanvas c;
    private final Finish finish;
    private final Facets chisel;
    private final float[] grain;
    private final float[] stains;

    private Masonry(PatternCanvas canvas, Finish finish, double marks) {
        c = canvas;
        this.finish = finish;
        chisel = c.grains.flakes(marks, marks, Rocks.FLAKES);
        grain = c.grains.clouds(1.5 * marks, 4, 0.75);
        stains = c.grains.clouds(0.25 * marks, 5, 0.6);
    }

    static void ashlar(PatternCanvas c) {
        new Masonry(c, ASHLAR, 2.6).lay(Bonds.random(c, 1.8f, 0.2f));
    }

    static void brick(PatternCanvas c) {
        new Masonry(c, BRICK, 1.2).lay(Bonds.running(c, 2.8f));
    }

    static void flagstones(PatternCanvas c) {
        new Masonry(c, FLAGS, 2.6).lay(Bonds.paving(c));
    }

    private void lay(List<Box> blocks) {
        for (Box block : blocks) {
            lay(block.cut(c.random(0.03, 0.06 + 0.12 * c.wear)));
        }
        c.weather(1.2f * finish.bevel, 0.45f * finish.rise, 0.15f + 0.4f * c.wear, 0.16f);
    }

    private void lay(Box block) {
        int shift = c.rng.below(c.side);
        float rise = finish.rise * c.random(0.75, 1.3);
        float tiltX = c.random(-0.04, 0.04) * c.wear;
        float tiltY = c.random(-0.07, 0.07) * c.wear;
        float tone = 1 + finish.variety * c.random(-1, 1);
        float accent = c.random(-0.4, 0.9);
        float cracked = c.rng.chance(0.4 * c.wear) ? 1 : 0;
        float chips = finish.chips * c.wear;
        float steepness = 1 / finish.bevel;
        float sharpness = 1 / c.pixel;
        c.paint(block, (at, x, y, inside) -> {
            int own = c.below(at, shift);
            float marks = chisel.height[own];
            float speckle = grain[own];
            float in = inside - finish.joint + 0.03f * chips * speckle;
            float stone = clamp(in * sharpness + 0.5f);
            float face =
                    shoulder(Math.min(in * steepness, 0.25f + (in - 2 * chips * (0.75f - marks)) * 0.6f * steepness));
            float crack = cracked * contour(stains[own] + 2 * (x - y), 2.6f * c.pixel + 0.05f);
            float pit = smooth(2.6f - c.wear, 3.3f - c.wear, speckle);
            c.height[at] = face * (rise + tiltX * x + tiltY * y + finish.dressing * marks)
                    + finish.dressing * (0.07f * speckle - 0.4f * (crack + pit));
            c.shade[at] = mix(1, tone + 0.04f * chisel.tone[own] + 0.035f * stains[own], stone) + 0.03f * speckle;
            c.accent[at] = accent + 0.2f * stains[own];
            c.dirt[at] = 0.85f * (1 - stone)
                    + 0.3f * crack
                    + 0.4f * c.wear * smooth(0.3f, 2.5f, stains[at] + 0.3f * speckle);
            c.rough[at] = 0.05f * stains[own] - 0.08f * face;
        });
    }

    static void concrete(PatternCanvas c) {
        float[] grain = c.grains.clouds(16, 3, 0.8);
        float[] mottle = c.grains.clouds(2, 5, 0.65);
        float[] runs = c.grains.streaks(10, 1, 3, 0.65);
        List<Box> ties = new ArrayList<>();
        for (Box slab : Bonds.grid(c)) {
            float tone = c.random(0.95, 1.05);
            c.paint(slab, (at, x, y, inside) -> {
                float pit = smooth(2.7f - c.wear, 3.2f - c.wear, grain[at]);
                c.height[at] =
                        0.007f * shoulder(inside * 70 + 0.2f * c.wear * grain[at]) + 0.0004f * grain[at] - 0.003f * pit;
                c.shade[at] = tone + 0.03f * mottle[at] + 0.018f * grain[at];
                c.accent[at] = smooth(0, 1.5f, mottle[c.below(at, c.side / 2)]);
                c.dirt[at] = 0.5f * c.wear * smooth(0, 2.5f, 0.7f * runs[at] - 1.6f * y + 0.3f * mottle[at]);
            });
            for (int corner = 0; corner < 4; corner++) {
                ties.add(slab.corner(corner, 0.22f, 0.017f));
            }
        }
        for (Box tie : ties) {
            c.emboss(tie, 0.012f, -0.012f, new Coat(1, 0, 0.4f, 0, 0));
        }
        c.weather(0.02f, 0.004f, 0.55f, 0.1f);
    }
}
