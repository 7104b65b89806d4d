package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.contour;
import static dev.pcg.texture.PatternCurves.mix;
import static dev.pcg.texture.PatternCurves.share;
import static dev.pcg.texture.PatternCurves.shoulder;
import static dev.pcg.texture.PatternCurves.smooth;
import static dev.pcg.texture.PatternCurves.zigzag;

/** What covers the ground, or grows on it. */
final class Grounds {
    private static final Facets.Shape PEBBLES = new Facets.Shape(0.5, 2, 0.6);
    private static final Facets.Shape STONES = new Facets.Shape(0.27, 2.2, 0.5);

    private Grounds() {}

    static void gravel(PatternCanvas c) {
        Facets grit = c.grains.stones(1.6, 1.6, PEBBLES);
        Facets stones = c.grains.stones(0.45, 0.45, STONES);
        float[] drifts = c.grains.clouds(0.3, 4, 0.6);
        float[] sand = c.grains.clouds(2, 2, 0.8);
        for (int at = 0; at < c.area; at++) {
            float soil = 0.07f + (0.02f + 0.06f * c.wear) * drifts[at] + 0.012f * sand[at];
            float small = 0.2f * grit.height[at];
            float large = 0.42f * stones.height[at];
            float stone = Math.max(small, large);
            float bare = smooth(0, 0.04f, stone - Math.max(0, soil));
            float tone = large > small ? stones.tone[at] : grit.tone[at];
            c.height[at] = Math.max(soil, stone);
            c.shade[at] = mix(1 + 0.04f * sand[at] + 0.03f * drifts[at], 1.04f + 0.2f * tone, bare);
            c.accent[at] = mix(0.85f, 0.3f - 0.3f * tone, bare);
            c.rough[at] = -0.12f * bare;
        }
        c.weather(0.25f, 0.07f, 0.6f, 0.1f);
    }

    static void cobbles(PatternCanvas c) {
        float[] grain = c.grains.clouds(2, 4, 0.6);
        Grains.Cells stones = c.grains.cells(1, 1, 0.7, grain, 0.012f);
        for (int at = 0; at < c.area; at++) {
            int id = stones.id()[at];
            float out = stones.nearest()[at];
            // Far from its middle a stone ends sooner, which rounds its corners.
            float inside = stones.edge()[at] - 0.015f - 0.3f * out * out * out;
            float face = shoulder(4 * inside);
            c.height[at] = face * (0.15f + 0.04f * share(id, 0) - 0.1f * out * out) + 0.005f * grain[at];
            c.shade[at] = 1 + 0.16f * share(id, 1) * face + 0.04f * grain[at];
            c.accent[at] = clamp(0.3f + 0.7f * share(id, 2));
            c.dirt[at] = 0.65f * smooth(0.05f, 0, inside);
            c.rough[at] = -0.15f * face;
        }
        c.weather(0.15f, 0.06f, 0.15f + 0.4f * c.wear, 0.1f);
    }

    static void sand(PatternCanvas c) {
        float[] drifts = c.grains.clouds(0.3, 2, 0.45);
        float[] wind = c.grains.streaks(0.5, 0.7, 2, 0.4);
        float[] grit = c.grains.clouds(4, 2, 1);
        for (int at = 0; at < c.area; at++) {
            float trough = 1 - zigzag(c.y(at) + 0.35f * wind[at] + 0.3f * drifts[at]);
            float ripple = (1 - shoulder(trough)) * smooth(-1.6f, 0.8f, drifts[c.below(at, c.side / 2)]);
            c.height[at] = 0.11f * drifts[at] + 0.075f * ripple + 0.004f * grit[at];
            c.shade[at] = 1 + 0.02f * grit[at];
            c.accent[at] = 0.35f - 0.35f * ripple - 0.15f * drifts[at];
            c.dirt[at] = c.wear * smooth(2, 3.2f, grit[at] - 0.3f * drifts[at]);
            c.glow[at] = smooth(2.4f, 3, -grit[at]);
        }
    }

    static void moss(PatternCanvas c) {
        float[] fuzz = c.grains.clouds(2.5, 3, 0.9);
        float[] health = c.grains.clouds(0.4, 3, 0.6);
        Grains.Cells tufts = c.grains.cells(1, 1, 1, fuzz, 0.09f);
        for (int at = 0; at < c.area; at++) {
            float out = tufts.nearest()[at];
            c.height[at] = 0.03f * fuzz[at] + 0.06f * health[at] - 0.3f * out * out;
            c.shade[at] = 1.08f + 0.08f * fuzz[at] - 0.2f * out;
            c.accent[at] = clamp(0.6f - 0.7f * out + 0.25f * health[at] + 0.2f * share(tufts.id()[at], 0));
            c.glow[at] = smooth(1.3f, 2.4f, fuzz[at] + 0.4f * health[at]);
        }
        c.weather(0.3f, 0.12f, 0.3f + 0.6f * c.wear, 0.08f);
    }

    static void fungus(PatternCanvas c) {
        float[] fibres = c.grains.streaks(2.5, 0.5, 2, 0.6);
        Grains.Cells spots = c.grains.cells(1, 1, 0.75, fibres, 0.015f);
        for (int at = 0; at < c.area; at++) {
            float radius = 0.24f + 0.11f * share(spots.id()[at], 0);
            float spot = smooth(radius + 0.07f, radius - 0.07f, spots.nearest()[at]);
            c.height[at] = 0.07f * spot + 0.015f * fibres[at];
            c.accent[at] = spot;
            c.dirt[at] = c.wear * clamp(spots.nearest()[at] - 0.2f - 0.15f * fibres[at]);
            c.glow[at] = 0.62f + 0.55f * spot - 0.4f * c.dirt[at];
        }
    }

    static void water(PatternCanvas c) {
        float[] swell = c.grains.streaks(0.7, 1, 3, 0.42);
        Grains.Cells ripples = c.grains.cells(1, 1.3, 1, swell, 0.12f);
        for (int at = 0; at < c.area; at++) {
            float out = ripples.nearest()[at];
            c.height[at] = 0.011f * swell[at] + 0.03f * out * out;
            c.accent[at] = 0.55f * out * out + 0.4f * out * smooth(0.14f, 0, ripples.edge()[at]);
            c.dirt[at] = c.wear * smooth(0.5f, -2.5f, swell[at]);
            c.glow[at] = 0.5f + 0.6f * c.accent[at];
        }
    }

    static void lava(PatternCanvas c) {
        float[] flow = c.grains.clouds(0.9, 4, 0.55);
        float[] cinders = c.grains.clouds(3, 3, 0.7);
        Grains.Cells rafts = c.grains.cells(1.2, 1.2, 1, flow, 0.1f);
        for (int at = 0; at < c.area; at++) {
            float melt = smooth(-1.4f, 1.8f, flow[c.below(at, c.side / 4)] + 1 - 2 * c.wear);
            float ashore = rafts.edge()[at] + 0.028f * cinders[at] - 0.015f - 0.3f * melt * melt;
            float crust = smooth(0, 0.09f, ashore);
            float embers = 0.45f * smooth(0.35f, 0, ashore) + 0.4f * melt * contour(cinders[at], 0.3f);
            c.height[at] = crust * (0.06f + 0.009f * cinders[at]) + 0.01f * flow[at];
            c.shade[at] = 1 + 0.12f * cinders[at] * crust;
            c.accent[at] = 1 - crust;
            c.dirt[at] = smooth(0.1f, 0.6f, ashore);
            c.glow[at] = mix(0.95f - 2.6f * Math.min(0, ashore) + 0.05f * cinders[at], embers, crust);
        }
    }
}
