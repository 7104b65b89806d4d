package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.mix;

/** The pixels of a painted {@link PatternCanvas}. Steps too fine to see are dropped, which about halves their size as PNG. */
final class Maps {
    private static final int OPAQUE = 0xFF000000;
    private static final int COLOUR_BITS = 0xFEFEFE;
    /** The steps of a normal's channels. Those that would show as bands on something glossy are lost on something rough. */
    private static final int GLOSSY_STEP = 4;

    private static final int ROUGH_STEP = 8;
    private static final double LEAST_ROUGH = 0.6;
    private static final int FINISH_BITS = 0xF8F8F8;
    private static final int GLOW_STEPS = 32;
    private static final int LEAST_HALVED = 256;

    private static final int STEEL = 0xB4B6B8;
    private static final float STEEL_ROUGHNESS = 0.4f;
    private static final float STEEL_METALNESS = 0.7f;

    private final int[] colour;
    private final int[] normal;
    private final int[] roughness;
    private final int[] emission;

    private final PatternCanvas canvas;

    /** Apart from the canvas, whose layers are several times as large and need not be kept. */
    @SuppressWarnings("ArrayRecordComponent") // It only carries them, and is never compared.
    record Pixels(int[] colour, int[] normal, int[] roughness, int[] emission) {}

    static Pixels of(PatternCanvas canvas, TextureRecipe recipe) {
        Maps maps = new Maps(canvas, recipe);
        return new Pixels(maps.colour, maps.normal, maps.roughness, maps.emission);
    }

    private Maps(PatternCanvas canvas, TextureRecipe recipe) {
        this.canvas = canvas;
        int side = canvas.side;
        int coarse = roughnessSide(side);
        colour = new int[canvas.area];
        normal = new int[canvas.area];
        roughness = new int[coarse * coarse];
        emission = new int[canvas.glows ? canvas.area : 0];
        int alpha = (int) Math.round(255 * recipe.get(TextureRecipe.OPACITY)) << 24;
        saturate(canvas.accent);
        saturate(canvas.dirt);
        saturate(canvas.steel);
        float[] red = levels(recipe, 16);
        float[] green = levels(recipe, 8);
        float[] blue = levels(recipe, 0);
        int[] glows = new int[2 * GLOW_STEPS];
        for (int step = 0; step < glows.length; step++) {
            glows[step] = OPAQUE | times(recipe.get(TextureRecipe.EMISSION), (float) step / GLOW_STEPS);
        }
        float depth = recipe.get(TextureRecipe.RELIEF).floatValue() / (2 * canvas.pixel);
        float rough = recipe.get(TextureRecipe.ROUGHNESS).floatValue();
        float metal = recipe.get(TextureRecipe.METALNESS).floatValue();
        for (int y = 0; y < side; y++) {
            colourRow(y * side, alpha, red, green, blue);
            normalRow(y * side, depth, rough >= LEAST_ROUGH ? ROUGH_STEP : GLOSSY_STEP);
            if (canvas.glows) {
                emissionRow(y * side, glows);
            }
        }
        for (int y = 0; y < coarse; y++) {
            roughnessRow(y, coarse, rough, metal);
        }
    }

    /** Roughness varies gently, so the map of a large texture is half as wide. */
    static int roughnessSide(int side) {
        return side >= LEAST_HALVED ? side / 2 : side;
    }

    private static void saturate(float[] layer) {
        for (int at = 0; at < layer.length; at++) {
            layer[at] = clamp(layer[at]);
        }
    }

    /** One channel of the colour, from 0 to 255. On its own its loop is short enough to become vector instructions. */
    private float[] levels(TextureRecipe recipe, int shift) {
        float main = (recipe.get(TextureRecipe.COLOUR) >> shift) & 255;
        float accent = (recipe.get(TextureRecipe.ACCENT) >> shift) & 255;
        float dirt = (recipe.get(TextureRecipe.DIRT) >> shift) & 255;
        float steel = (STEEL >> shift) & 255;
        float[] levels = new float[canvas.area];
        for (int at = 0; at < levels.length; at++) {
            float paint =
                    mix(mix(mix(main, accent, canvas.accent[at]), dirt, canvas.dirt[at]), steel, canvas.steel[at]);
            levels[at] = Math.min(255, Math.max(0, paint * canvas.shade[at]));
        }
        return levels;
    }

    private void colourRow(int start, int alpha, float[] red, float[] green, float[] blue) {
        for (int at = start; at < start + canvas.side; at++) {
            colour[at] = alpha | (((int) red[at] << 16 | (int) green[at] << 8 | (int) blue[at]) & COLOUR_BITS);
        }
    }

    private void emissionRow(int start, int[] glows) {
        for (int at = start; at < start + canvas.side; at++) {
            emission[at] = glows[Math.max(0, Math.min(glows.length - 1, (int) (canvas.glow[at] * GLOW_STEPS)))];
        }
    }

    private void normalRow(int start, float depth, int step) {
        int side = canvas.side;
        int above = (start - side) & (canvas.area - 1);
        int below = (start + side) & (canvas.area - 1);
        float[] height = canvas.height;
        for (int x = 0; x < side; x++) {
            float right = (height[start + ((x - 1) & (side - 1))] - height[start + ((x + 1) & (side - 1))]) * depth;
            float up = (height[below + x] - height[above + x]) * depth;
            float scale = 127f / step / (float) Math.sqrt(right * right + up * up + 1);
            normal[start + x] =
                    OPAQUE | channel(right * scale, step) << 16 | channel(up * scale, step) << 8 | channel(scale, step);
        }
    }

    private static int channel(float steps, int step) {
        return Math.min(255, step * (int) (steps + (128f / step + 0.5f)));
    }

    private void roughnessRow(int y, int coarse, float rough, float metal) {
        int step = canvas.side / coarse;
        for (int x = 0; x < coarse; x++) {
            int first = (y * canvas.side + x) * step;
            int last = first + (step - 1) * (canvas.side + 1);
            float dirt = (canvas.dirt[first] + canvas.dirt[last]) / 2;
            float steel = (canvas.steel[first] + canvas.steel[last]) / 2;
            float finish = rough * (1 + 0.5f * dirt) + (canvas.rough[first] + canvas.rough[last]) / 2;
            int shadow = level((canvas.occlusion[first] + canvas.occlusion[last]) / 2);
            int packed = shadow << 16
                    | level(mix(finish, STEEL_ROUGHNESS, steel) + 4f / 255) << 8
                    | level(mix(metal * (1 - dirt), STEEL_METALNESS, steel));
            roughness[y * coarse + x] = OPAQUE | ((packed & FINISH_BITS) ^ 0xFF0000);
        }
    }

    private static int level(float share) {
        return (int) (255 * clamp(share));
    }

    private static int times(int colour, float factor) {
        int scale = (int) (256 * Math.max(0, factor));
        return Math.min(255, ((colour >> 16) * scale) >> 8) << 16
                | Math.min(255, ((colour >> 8 & 0xFF) * scale) >> 8) << 8
                | Math.min(255, ((colour & 0xFF) * scale) >> 8);
    }
}
