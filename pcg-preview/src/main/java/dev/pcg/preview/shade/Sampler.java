package dev.pcg.preview.shade;

import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Texture;
import java.nio.IntBuffer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads a texture between its pixels. Any thread may use it. */
final class Sampler {
    private final IntBuffer pixels;
    private final int width;
    private final int height;
    private final boolean repeats;
    private final boolean srgb;

    private Sampler(Texture texture, boolean srgb) {
        pixels = texture.pixels();
        width = texture.width();
        height = texture.height();
        repeats = texture.wrap() == Texture.Wrap.REPEAT;
        this.srgb = srgb;
    }

    /** Gives linear light. */
    static @Nullable Sampler ofColours(@Nullable Texture texture) {
        return texture == null ? null : new Sampler(texture, true);
    }

    /** Gives each channel as a share of 255. */
    static @Nullable Sampler ofData(@Nullable Texture texture) {
        return texture == null ? null : new Sampler(texture, false);
    }

    /** Red, green, blue and opacity. */
    Vector4f at(float u, float v, Vector4f result) {
        float x = u * width - 0.5f;
        float y = v * height - 0.5f;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        result.zero();
        for (int corner = 0; corner < 4; corner++) {
            int column = left + corner % 2;
            int row = top + corner / 2;
            float weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
            int pixel = pixels.get(within(row, height) * width + within(column, width));
            result.add(
                    weight * channel(pixel >> 16),
                    weight * channel(pixel >> 8),
                    weight * channel(pixel),
                    weight * (pixel >>> 24) / 255);
        }
        return result;
    }

    private float channel(int bits) {
        return srgb ? Colours.linear(bits & 255) : (bits & 255) / 255f;
    }

    private int within(int index, int size) {
        return repeats ? Math.floorMod(index, size) : Math.max(0, Math.min(size - 1, index));
    }
}
