package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.contour;
import static dev.pcg.texture.PatternCurves.mix;
import static dev.pcg.texture.PatternCurves.share;
import static dev.pcg.texture.PatternCurves.shoulder;
import static dev.pcg.texture.PatternCurves.smooth;

/** Cave walls. They are cut and joined at any angle, so each is even all over, with no feature that stands out. */
final class Rocks {
    private static final Facets.Shape BLOCKS = new Facets.Shape(0.95, 2.3, 0.6);
    private static final Facets.Shape SLABS = new Facets.Shape(0.92, 3.6, 0.3);
    static final Facets.Shape FLAKES = new Facets.Shape(1.15, 1.7, 0.6);

    private Rocks() {}

    static void rock(PatternCanvas c) {
        float[] tone = breakUp(c, c.grains.stones(1, 1.35, BLOCKS), 0.36f, c.grains.flakes(2.8, 3.8, FLAKES), 0.085f);
        float[] grain = c.grains.clouds(3.5, 4, 0.7);
        float[] patches = c.grains.streaks(1.2, 2, 4, 0.62);
        for (int at = 0; at < c.area; at++) {
            float fault = patches[c.below(at, c.side / 3)] + 0.06f * grain[at];
            float crack = contour(fault, 0.075f) * smooth(1 - 2 * c.wear, 1.8f - 2 * c.wear, patches[at]);
            c.height[at] += 0.0042f * grain[at] - 0.012f * crack;
            c.shade[at] = 1 + 0.09f * tone[at] + 0.03f * grain[at];
            c.accent[at] = smooth(-0.4f, 1.7f, 0.8f * patches[at] - 0.7f * tone[at] + 0.35f * grain[at]);
            c.rough[at] = 0.06f * tone[at];
            c.glow[at] = crack;
        }
        weatherRock(c);
    }

    static void limestone(PatternCanvas c) {
        float[] tone = breakUp(c, c.grains.stones(0.62, 1.2, SLABS), 0.3f, c.grains.flakes(2.2, 3.2, FLAKES), 0.085f);
        float[] grain = c.grains.clouds(3, 3, 0.75);
        float[] sway = c.grains.streaks(0.3, 0.5, 3, 0.45);
        float[] beds = c.grains.bent(c.grains.streaks(0.3, 2.2, 3, 0.7), sway, 0.04f);
        float[] runs = c.grains.streaks(1.6, 0.9, 4, 0.65);
        for (int at = 0; at < c.area; at++) {
            float pit = smooth(2.3f - c.wear, 3.1f - c.wear, grain[at] - 0.4f * beds[at]);
            float ledge = smooth(-0.7f, 0.1f, beds[at]);
            c.height[at] += 0.026f * ledge + 0.004f * beds[at] + 0.0055f * grain[at] - 0.025f * pit;
            c.shade[at] = 1 + 0.055f * tone[at] + 0.02f * grain[at] + 0.025f * beds[at];
            c.accent[at] = smooth(-0.5f, 1.8f, -0.5f * beds[at] - 0.9f * tone[at] + 0.3f * runs[at]);
            c.dirt[at] = 0.3f * c.wear * smooth(0.6f, 2.4f, runs[at] + 0.2f * grain[at]);
        }
        weatherRock(c);
    }

    static void basalt(PatternCanvas c) {
        float[] grain = c.grains.clouds(2, 4, 0.7);
        float[] heat = c.grains.clouds(0.8, 3, 0.55);
        Facets chips = c.grains.flakes(1.7, 1.9, BLOCKS);
        Grains.Cells columns = c.grains.cells(1.1, 0.5, 0.85, grain, 0.016f);
        for (int at = 0; at < c.area; at++) {
            int id = columns.id()[at];
            float edge = columns.edge()[at];
            float face = shoulder(edge * 13 - 2.2f * c.wear * Math.max(0, 0.85f - chips.height[at]));
            float hot = smooth(0.1f, 1.5f, heat[at]);
            c.height[at] = face * (0.05f + 0.05f * share(id, 0) + 0.13f * chips.height[at] + 0.005f * grain[at])
                    + 0.24f * Math.min(edge, 0.45f + 0.2f * share(id, 1));
            c.shade[at] = 1 + 0.13f * share(id, 2) + 0.06f * chips.tone[at] + 0.04f * grain[at];
            c.accent[at] = clamp(0.3f + 0.4f * share(id, 3) + 0.25f * heat[at]);
            c.rough[at] = 0.12f * chips.tone[at];
            c.glow[at] = hot * (1.15f * smooth(0.05f, 0, edge) + 0.22f * smooth(0.17f, 0, edge));
        }
        weatherRock(c);
    }

    static void ice(PatternCanvas c) {
        float[] depths = c.grains.clouds(1, 5, 0.55);
        float[] frost = c.grains.clouds(3, 3, 0.8);
        Facets sheets = c.grains.stones(0.9, 0.6, new Facets.Shape(1.2, 1.6, 0.55));
        Grains.Cells scallops = c.grains.cells(1.5, 1.25, 0.9, depths, 0.07f);
        for (int at = 0; at < c.area; at++) {
            float cup = scallops.nearest()[at];
            float fault = depths[c.below(at, c.side / 3)] + 0.9f * sheets.tone[at];
            float crack = (contour(fault, 0.05f) + 0.45f * smooth(0.5f, 0, fault) * smooth(-0.05f, 0, fault))
                    * smooth(0.6f - 2 * c.wear, 1.8f - 2 * c.wear, depths[at]);
            float rime = smooth(0.7f, 2.4f, 2 * cup * cup + 0.3f * frost[at] + 0.5f * depths[at]);
            c.height[at] = 0.3f * sheets.height[at] + 0.15f * cup * cup + 0.005f * rime * frost[at];
            c.accent[at] = 0.7f * crack + 0.75f * rime;
            c.dirt[at] =
                    0.6f * smooth(0.9f, -1.9f, 0.7f * depths[at] + 0.8f * sheets.tone[at]) * (1 - clamp(crack + rime));
            c.rough[at] = 0.35f * rime;
            c.glow[at] = c.dirt[at];
        }
        c.weather(0.1f, 0.03f, 0.3f, 0.12f);
    }

    static void flowstone(PatternCanvas c) {
        float[] rivulets = c.grains.streaks(2.2, 0.4, 2, 0.5);
        float[] stains = c.grains.streaks(1.3, 0.5, 4, 0.6);
        float[] rings = c.grains.streaks(1.2, 2.5, 2, 0.6);
        Grains.Cells lobes = c.grains.cells(1.3, 0.35, 1, stains, 0.05f);
        for (int at = 0; at < c.area; at++) {
            float lobe = 1 - 1.5f * lobes.nearest()[at] * lobes.nearest()[at];
            float rivulet = shoulder(0.6f * Math.abs(rivulets[at]));
            c.height[at] = 0.17f * lobe + 0.028f * rivulet + 0.006f * rings[at];
            c.shade[at] = 1 + 0.012f * rings[at];
            c.accent[at] = 0.8f * smooth(-1, 2, 0.7f * stains[at] + 0.8f - lobe);
        }
        c.weather(0.2f, 0.06f, 0.3f + 0.5f * c.wear, 0.12f);
    }

    static void crystal(PatternCanvas c) {
        Facets planes = c.grains.stones(1, 0.7, new Facets.Shape(1.3, 1.2, 0.8));
        float[] mist = c.grains.streaks(1, 0.6, 4, 0.5);
        for (int at = 0; at < c.area; at++) {
            float clarity = 0.35f * planes.tone[at] + 0.2f * mist[at] + 0.9f * (planes.height[at] - 0.7f);
            float flaw = contour(planes.height[at] - 0.62f, 0.02f);
            clarity += 1.2f * c.wear * flaw * smooth(-0.5f, 1, mist[at]);
            c.height[at] = 0.16f * planes.height[at];
            c.accent[at] = 0.8f * clamp(clarity);
            c.dirt[at] = 0.7f * clamp(-clarity);
            c.glow[at] = 0.72f + 0.36f * clarity;
        }
        c.weather(0.03f, 0.004f, 0.05f, 0.25f);
    }

    /** Sets the height from large stones with flakes off them, all a little crooked, and gives the tone of each pixel. */
    private static float[] breakUp(PatternCanvas c, Facets large, float largeDepth, Facets small, float smallDepth) {
        for (int at = 0; at < c.area; at++) {
            large.height[at] = largeDepth * large.height[at] + smallDepth * small.height[at];
            large.tone[at] = mix(large.tone[at], small.tone[at], 0.35f);
        }
        float[] crooked = c.grains.clouds(1.5, 4, 0.5);
        System.arraycopy(c.grains.bent(large.height, crooked, 0.022f), 0, c.height, 0, c.area);
        return c.grains.bent(large.tone, crooked, 0.022f);
    }

    private static void weatherRock(PatternCanvas c) {
        c.weather(0.2f, 0.11f, 0.3f + 0.4f * c.wear, 0.07f);
        c.weather(0.035f, 0.014f, 0.2f + 0.3f * c.wear, 0.2f);
    }
}
