package dev.pcg.texture;

import static dev.pcg.texture.Ramps.clamp;
import static dev.pcg.texture.Ramps.mix;

import dev.pcg.mesh.Colours;

/** The pixels of a painted {@link Canvas}. Steps too fine to see are dropped, which about halves their size as PNG. */
final class Maps {
    private static final int OPAQUE = 0xFF000000;
    private static final int COLOUR_BITS = 0xFEFEFE;
    private static final int SLOPE_STEP = 4;
    private static final int FINISH_BITS = 0xF8F8F8;
    private static final int LEAST_HALVED = 256;

    private static final int STEEL = 0xB4B6B8;
    private static final float STEEL_ROUGHNESS = 0.4f;
    private static final float STEEL_METALNESS = 0.7f;

    private final int[] colour;
    private final int[] normal;
    private final int[] roughness;
    private final int[] emission;

    private final Canvas canvas;

    /** Apart from the canvas, whose layers are several times as large and need not be kept. */
    record Pixels(int[] colour, int[] normal, int[] roughness, int[] emission) {}

    static Pixels of(Canvas canvas, TextureRecipe recipe) {
        Maps maps = new Maps(canvas, recipe);
        return new Pixels(maps.colour, maps.normal, maps.roughness, maps.emission);
    }

    private Maps(Canvas canvas, TextureRecipe recipe) {
        this.canvas = canvas;
        int side = canvas.side;
        int coarse = roughnessSide(side);
        colour = new int[canvas.area];
        normal = new int[canvas.area];
        roughness = new int[coarse * coarse];
        emission = new int[canvas.glows ? canvas.area : 0];
        int alpha = (int) Math.round(255 * recipe.get(TextureRecipe.OPACITY)) << 24;
        int main = recipe.get(TextureRecipe.COLOUR);
        int accent = recipe.get(TextureRecipe.ACCENT);
        int dirt = recipe.get(TextureRecipe.DIRT);
        int light = recipe.get(TextureRecipe.EMISSION);
        float depth = recipe.get(TextureRecipe.RELIEF).floatValue() / (2 * canvas.pixel);
        float rough = recipe.get(TextureRecipe.ROUGHNESS).floatValue();
        float metal = recipe.get(TextureRecipe.METALNESS).floatValue();
        for (int y = 0; y < side; y++) {
            colourRow(y * side, alpha, main, accent, dirt);
            normalRow(y * side, depth);
            if (canvas.glows) {
                emissionRow(y * side, light);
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

    private void colourRow(int start, int alpha, int main, int accent, int dirt) {
        for (int at = start; at < start + canvas.side; at++) {
            int paint = blend(blend(blend(main, accent, canvas.accent[at]), dirt, canvas.dirt[at]), STEEL, canvas.steel[at]);
            colour[at] = alpha | (times(paint, canvas.shade[at]) & COLOUR_BITS);
        }
    }

    private void emissionRow(int start, int light) {
        for (int at = start; at < start + canvas.side; at++) {
            emission[at] = OPAQUE | times(light, (int) (canvas.glow[at] * 32) / 32f);
        }
    }

    private void normalRow(int start, float depth) {
        int side = canvas.side;
        int above = (start - side) & (canvas.area - 1);
        int below = (start + side) & (canvas.area - 1);
        float[] height = canvas.height;
        for (int x = 0; x < side; x++) {
            float right = (height[start + ((x - 1) & (side - 1))] - height[start + ((x + 1) & (side - 1))]) * depth;
            float up = (height[below + x] - height[above + x]) * depth;
            float scale = 127f / SLOPE_STEP / (float) Math.sqrt(right * right + up * up + 1);
            normal[start + x] = OPAQUE | channel(right * scale) << 16 | channel(up * scale) << 8 | channel(scale);
        }
    }

    private static int channel(float steps) {
        return Math.min(255, (int) (steps + (128f / SLOPE_STEP + 0.5f)) * SLOPE_STEP);
    }

    private void roughnessRow(int y, int coarse, float rough, float metal) {
        int step = canvas.side / coarse;
        for (int x = 0; x < coarse; x++) {
            int first = (y * canvas.side + x) * step;
            int last = first + (step - 1) * (canvas.side + 1);
            float dirt = clamp((canvas.dirt[first] + canvas.dirt[last]) / 2);
            float steel = clamp((canvas.steel[first] + canvas.steel[last]) / 2);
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

    private static int blend(int from, int to, float share) {
        return Colours.mix(from, to, clamp(share));
    }

    private static int times(int colour, float factor) {
        int scale = (int) (256 * Math.max(0, factor));
        return Math.min(255, (colour >> 16) * scale >> 8) << 16
                | Math.min(255, (colour >> 8 & 0xFF) * scale >> 8) << 8
                | Math.min(255, (colour & 0xFF) * scale >> 8);
    }
}
