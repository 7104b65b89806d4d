package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.mix;
import static dev.pcg.texture.PatternCurves.shoulder;
import static dev.pcg.texture.PatternCurves.smooth;
import static dev.pcg.texture.PatternCurves.zigzag;

import java.util.Arrays;

/** Sheet metal in its kinds, and the parts and wear that they share with {@link PanelPattern}. */
final class Metals {
    private static final float TREADS_PER_CELL = 9;

    private Metals() {}

    static void tread(PatternCanvas c) {
        Arrays.fill(c.dirt, 1);
        for (int row = 0; row < c.cells; row++) {
            for (Box plate : Bonds.course(c, row, 1, 2, row % 2 / 2f, 0)) {
                Box face = plate.inset(0.007f).cut(0.03f);
                Box field = face.inset(0.085f).cut(0.06f);
                c.emboss(face, 0.016f, 0.014f, new Coat(c.random(0.92, 1.05), 1, 0, 0, 0));
                c.emboss(field, 0.01f, -0.004f, Coat.paint(c.random(0.88, 1.1)));
                if (c.rng.chance(0.2)) {
                    drain(c, field.inset(0.07f));
                } else {
                    c.paint(
                            field,
                            (at, x, y, inside) -> c.height[at] += 0.008f * lug(x, y) * smooth(0.01f, 0.03f, inside));
                }
                bolts(c, face, 0.052f);
            }
        }
        age(c, 0.016f, 0.005f);
    }

    /** The lugs of tread plate slant one way and the other, like the squares of a chessboard. */
    private static float lug(float x, float y) {
        float u = x * TREADS_PER_CELL;
        float v = y * TREADS_PER_CELL;
        int column = (int) Math.floor(u);
        int row = (int) Math.floor(v);
        float right = (u - column - 0.5f) * (((column + row) & 1) * 2 - 1);
        float down = v - row - 0.5f;
        float along = right + down;
        return clamp(1.5f - 2 * along * along - 5.5f * Math.abs(right - down));
    }

    private static void drain(PatternCanvas c, Box field) {
        int slots = (int) (field.halfWidth() / 0.09f);
        for (int slot = -slots; slot <= slots; slot++) {
            for (int half = -1; half <= 1; half += 2) {
                Box hole =
                        field.part(0.09f * slot, half * 0.53f * field.halfHeight(), 0.024f, 0.45f * field.halfHeight());
                c.emboss(hole.cut(0.012f), 0.012f, -0.012f, c.glows ? Coat.light(0.5f) : Coat.GAP);
            }
        }
    }

    static void grating(PatternCanvas c) {
        for (Box square : Bonds.grid(c)) {
            c.emboss(square.inset(0.14f).cut(0.12f), 0.14f, -0.16f, new Coat(1, 0, 1, 0, 1));
        }
        age(c, 0.15f, 0.07f);
    }

    static void hazard(PatternCanvas c) {
        float[] flakes = c.grains.clouds(3.5, 4, 0.9);
        for (int at = 0; at < c.area; at++) {
            float bare = smooth(2.9f - 2 * c.wear, 3.1f - 2 * c.wear, flakes[at]);
            c.accent[at] = clamp(0.5f + (zigzag(c.x(at) + c.y(at)) - 0.5f) / (3 * c.pixel));
            c.steel[at] = 0.7f * bare;
            c.height[at] = 0.004f * (c.accent[at] - 2 * bare);
        }
        age(c, 0.05f, 0.02f);
    }

    static void brushed(PatternCanvas c) {
        float[] brushing = c.grains.streaks(2, 20, 2, 0.9);
        float[] dents = c.grains.clouds(3, 2, 0.4);
        for (int at = 0; at < c.area; at++) {
            c.height[at] = 0.00022f * brushing[at] + 0.002f * c.wear * dents[at];
            c.shade[at] = 1 + 0.025f * brushing[at];
            c.rough[at] = 0.03f * brushing[at];
        }
        for (int scratch = 0; scratch < 40 * c.wear * c.cells; scratch++) {
            float slope = c.random(-0.9, 0.9);
            float half = c.random(0.03, 0.12);
            Box bounds = new Box(c.random(0, c.cells), c.random(0, c.cells), half, half, 0);
            c.paint(bounds, (at, x, y, inside) -> {
                float depth = clamp(1 - Math.abs(y - slope * x) / c.pixel) * shoulder(inside / half);
                c.accent[at] += 0.7f * depth;
                c.height[at] -= 0.001f * depth;
            });
        }
        age(c, 0.02f, 0.01f);
    }

    static void rust(PatternCanvas c) {
        float[] patches = c.grains.clouds(1.5, 5, 0.78);
        float[] pits = c.grains.clouds(7, 3, 0.8);
        float[] runs = c.grains.streaks(4, 0.5, 3, 0.7);
        float threshold = 1.9f - 3.2f * c.wear;
        for (int at = 0; at < c.area; at++) {
            float decay = patches[at] + 0.25f * pits[at] - threshold;
            float eaten = smooth(-0.2f, 0.5f, decay);
            float blister = smooth(-0.6f, 0, decay) - eaten;
            c.height[at] = 0.005f * blister + eaten * (0.0035f * pits[at] - 0.006f);
            c.shade[at] = mix(1 + 0.025f * runs[at], 1.05f + 0.1f * pits[at], eaten);
            c.accent[at] = eaten + 0.4f * smooth(-1.2f, 1.2f, decay + 0.6f * runs[at]);
            c.dirt[at] = 0.6f * smooth(0.2f, 2, decay);
            c.rough[at] = 0.3f * eaten;
        }
        c.weather(0.04f, 0.01f, 0.3f, 0.15f);
    }

    static void lamp(PatternCanvas c) {
        for (int at = 0; at < c.area; at++) {
            float rib = shoulder(zigzag(c.x(at)));
            c.height[at] = 0.1f * rib;
            c.accent[at] = rib;
            c.dirt[at] = 0.3f * c.wear * (1 - rib);
            c.glow[at] = 0.88f + 0.16f * rib;
        }
    }

    static void bolts(PatternCanvas c, Box plate, float margin) {
        for (int corner = 0; corner < 4; corner++) {
            c.emboss(plate.corner(corner, margin, 0.024f), 0.008f, -0.004f, Coat.DARK);
            c.emboss(plate.corner(corner, margin, 0.016f), 0.012f, 0.011f, Coat.STEEL);
        }
    }

    /** Rubs the paint off edges, and leaves grime in corners and running down from them. */
    static void age(PatternCanvas c, float reach, float depth) {
        float[] proud = c.weather(reach, depth, 0.2f + 0.4f * c.wear, 0.12f);
        double scale = Math.min(1, 0.02 / reach);
        float[] scuffs = c.grains.clouds(4 * scale, 4, 0.9);
        float[] runs = c.grains.streaks(8 * scale, 0.7 * scale, 3, 0.7);
        for (int at = 0; at < c.area; at++) {
            float unlit = 1 - clamp(2 * c.glow[at]);
            float rubbed = smooth(1.1f, 1.5f, clamp(proud[at]) * (0.4f + 1.6f * c.wear + 0.6f * scuffs[at]));
            float grime = c.wear * smooth(0, 2.6f, 0.75f * runs[at] - 0.45f * scuffs[at]);
            c.steel[at] += 0.75f * rubbed * unlit * (1 - clamp(c.dirt[at]));
            c.dirt[at] += 0.3f * grime * unlit;
            c.rough[at] += 0.25f * grime;
        }
    }
}
