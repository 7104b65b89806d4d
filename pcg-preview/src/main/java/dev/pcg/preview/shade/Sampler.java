package dev.pcg.preview.shade;

import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Texture;
import java.nio.IntBuffer;
import java.util.function.Function;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads a texture between its pixels. Any thread may use it. */
final class Sampler {
    /** What each value of a channel stands for. */
    private static final float[] LIGHTS = new float[256];

    private static final float[] SHARES = new float[256];

    static {
        for (int value = 0; value < 256; value++) {
            LIGHTS[value] = Colours.linear(value);
            SHARES[value] = value / 255f;
        }
    }

    private final IntBuffer pixels;
    private final int width;
    private final int height;
    private final boolean repeats;
    private final float[] curve;

    private Sampler(Texture texture, IntBuffer pixels, boolean srgb) {
        this.pixels = pixels;
        width = texture.width();
        height = texture.height();
        repeats = texture.wrap() == Texture.Wrap.REPEAT;
        curve = srgb ? LIGHTS : SHARES;
    }

    /** Gives linear light. */
    static @Nullable Sampler ofColours(@Nullable Texture texture, Function<Texture, IntBuffer> pixels) {
        return texture == null ? null : new Sampler(texture, pixels.apply(texture), true);
    }

    /** Gives each channel as a share of 255. */
    static @Nullable Sampler ofData(@Nullable Texture texture, Function<Texture, IntBuffer> pixels) {
        return texture == null ? null : new Sampler(texture, pixels.apply(texture), false);
    }

    /** Red, green, blue and opacity. */
    Vector4f at(float u, float v, Vector4f result) {
        float x = u * width - 0.5f;
        float y = v * height - 0.5f;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float across = x - left;
        float down = y - top;
        int upper = within(top, height) * width;
        int lower = within(top + 1, height) * width;
        int west = within(left, width);
        int east = within(left + 1, width);
        int a = pixels.get(upper + west);
        int b = pixels.get(upper + east);
        int c = pixels.get(lower + west);
        int d = pixels.get(lower + east);
        if (a == b && a == c && a == d) {
            return result.set(curve[a >> 16 & 255], curve[a >> 8 & 255], curve[a & 255], SHARES[a >>> 24]);
        }
        return result.set(
                between(curve, a >> 16, b >> 16, c >> 16, d >> 16, across, down),
                between(curve, a >> 8, b >> 8, c >> 8, d >> 8, across, down),
                between(curve, a, b, c, d, across, down),
                between(SHARES, a >> 24, b >> 24, c >> 24, d >> 24, across, down));
    }

    private static float between(float[] levels, int a, int b, int c, int d, float across, float down) {
        float upper = levels[a & 255] + across * (levels[b & 255] - levels[a & 255]);
        float lower = levels[c & 255] + across * (levels[d & 255] - levels[c & 255]);
        return upper + down * (lower - upper);
    }

    private int within(int index, int size) {
        return repeats ? Math.floorMod(index, size) : Math.max(0, Math.min(size - 1, index));
    }
}
