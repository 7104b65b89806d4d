package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.mix;
import static dev.pcg.texture.PatternCurves.shoulder;

import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.Arrays;

/**
 * One repeat of a pattern while it is painted: a number for each pixel in each of several layers, which wrap at the edges.
 * Lengths and heights are in cells, so a pattern keeps its shapes at any size. {@link Maps} turns the layers into pixels.
 */
final class PatternCanvas {
    final int side;
    final int area;
    final int cells;
    /** The width of a pixel. */
    final float pixel;

    final float wear;
    final boolean glows;
    final Rng rng;
    final Grains grains;

    final float[] height;
    /** Multiplies the colour. */
    final float[] shade;
    /** The shares of the accent, then of dirt, and then of bare steel, each laid over the last. */
    final float[] accent;

    final float[] dirt;
    final float[] steel;
    /** Is added to the roughness. */
    final float[] rough;
    /** Multiplies the emission, which past 1 burns out toward yellow or white. */
    final float[] glow;
    /** The share of ambient light that is lost. */
    final float[] occlusion;

    /** Paints one pixel of a box. */
    interface Brush {
        /** The pixel is at x and y from the box's middle, and so far inside its edge. */
        void paint(int at, float x, float y, float inside);
    }

    PatternCanvas(TextureRecipe recipe, Seed seed) {
        side = recipe.get(TextureRecipe.PIXELS);
        area = side * side;
        cells = recipe.get(TextureRecipe.CELLS);
        pixel = (float) cells / side;
        wear = recipe.get(TextureRecipe.WEAR).floatValue();
        glows = recipe.get(TextureRecipe.EMISSION) != 0;
        rng = seed.rng();
        grains = new Grains(side, cells, seed.child("grains").rng());
        height = new float[area];
        shade = new float[area];
        accent = new float[area];
        dirt = new float[area];
        steel = new float[area];
        rough = new float[area];
        glow = new float[area];
        occlusion = new float[area];
        Arrays.fill(shade, 1);
    }

    float random(double min, double max) {
        return (float) rng.uniform(min, max);
    }

    /** How far right a pixel's middle is. */
    float x(int at) {
        return ((at & (side - 1)) + 0.5f) * pixel;
    }

    float y(int at) {
        return ((at >> Integer.numberOfTrailingZeros(side)) + 0.5f) * pixel;
    }

    /** The pixel that lies so many rows lower, so that each stone or board can take its own part of one grain. */
    int below(int at, int rows) {
        return (at + rows * side) & (area - 1);
    }

    /** Visits the pixels whose middles are within a box, or in its cut corners. */
    void paint(Box box, Brush brush) {
        int left = Math.round((box.x() - box.halfWidth()) / pixel);
        int right = Math.round((box.x() + box.halfWidth()) / pixel);
        int bottom = Math.round((box.y() + box.halfHeight()) / pixel);
        for (int row = Math.round((box.y() - box.halfHeight()) / pixel); row < bottom; row++) {
            int start = (row & (side - 1)) * side;
            float y = (row + 0.5f) * pixel - box.y();
            for (int column = left; column < right; column++) {
                float x = (column + 0.5f) * pixel - box.x();
                brush.paint(start + (column & (side - 1)), x, y, box.inside(x, y));
            }
        }
    }

    /** Raises a box by a rounded bevel, or sinks it, and coats it. */
    void emboss(Box box, float bevel, float rise, Coat coat) {
        float steepness = 1 / Math.max(bevel, pixel);
        float sharpness = 1 / pixel;
        // A pixel of margin smooths the edges.
        paint(box.inset(-pixel), (at, x, y, inside) -> {
            height[at] += rise * shoulder((inside - pixel) * steepness);
            coat(at, coat, clamp(inside * sharpness - 0.5f));
        });
    }

    void coat(int at, Coat coat, float cover) {
        shade[at] = mix(shade[at], coat.shade(), cover);
        accent[at] = mix(accent[at], coat.accent(), cover);
        dirt[at] = mix(dirt[at], coat.dirt(), cover);
        steel[at] = mix(steel[at], coat.steel(), cover);
        glow[at] = mix(glow[at], coat.glow(), cover);
    }

    /**
     * Lets dirt and shadow gather in hollows, and rubs edges pale.
     *
     * @param reach how far round each pixel the height is compared
     * @param depth of a hollow that is quite full
     * @return how far each pixel stands out, in such depths
     */
    float[] weather(float reach, float depth, float grime, float pallor) {
        float[] proud = Blur.of(height, side, Math.round(reach / pixel));
        float scale = 1 / depth;
        for (int at = 0; at < area; at++) {
            float out = (height[at] - proud[at]) * scale;
            float hollow = clamp(-out);
            proud[at] = out;
            dirt[at] += grime * hollow;
            occlusion[at] += 0.45f * hollow;
            shade[at] += pallor * clamp(out);
        }
        return proud;
    }
}
