package dev.pcg.preview.shade;

import dev.pcg.mesh.Colours;
import dev.pcg.preview.draw.Blur;
import dev.pcg.preview.draw.Inks;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gathers linear light, and turns it into an image with a halo around whatever glows. */
public final class Film {
    private static final int LEVELS = 4096;
    private static final byte[] ENCODED = encoded();
    private static final float HALO_STRENGTH = 0.55f;
    /** Light above this is squeezed into what is left below 1. */
    private static final float SHOULDER = 0.7f;

    private final int width;
    private final int height;
    private final float sampleShare;
    private final Vector3fc background = linear(Inks.BACKGROUND.getRGB(), new Vector3f());
    /** For each channel, each pixel's light beyond the background's, and the part of its light that it gives off itself. */
    private final float[][] lights;

    private final float[][] glows;

    /** Each pixel is the mean of so many samples. */
    public Film(int width, int height, int samples) {
        this.width = width;
        this.height = height;
        sampleShare = 1f / samples;
        lights = new float[3][width * height];
        glows = new float[3][width * height];
    }

    static Vector3f linear(int rgb, Vector3f light) {
        return light.set(
                Colours.linear((rgb >> 16) & 255), Colours.linear((rgb >> 8) & 255), Colours.linear(rgb & 255));
    }

    /** Adds one of a pixel's samples. Those that are never added show the background. */
    public void record(int x, int y, Vector3fc light, Vector3fc glow) {
        for (int channel = 0; channel < 3; channel++) {
            lights[channel][y * width + x] += sampleShare * (light.get(channel) - background.get(channel));
            glows[channel][y * width + x] += sampleShare * glow.get(channel);
        }
    }

    /** Lays something that is partly clear over a whole pixel. */
    void cover(int x, int y, Vector3fc light, float opacity) {
        for (int channel = 0; channel < 3; channel++) {
            float under = lights[channel][y * width + x];
            lights[channel][y * width + x] += opacity * (light.get(channel) - background.get(channel) - under);
            glows[channel][y * width + x] *= 1 - opacity;
        }
    }

    public BufferedImage develop() {
        IntStream.range(0, 3)
                .parallel()
                .forEach(channel ->
                        Blur.add(Blur.of(glows[channel], width, 2 + width / 110), HALO_STRENGTH, lights[channel]));
        int[] pixels = new int[width * height];
        for (int channel = 0; channel < 3; channel++) {
            float[] light = lights[channel];
            float dark = background.get(channel);
            for (int i = 0; i < pixels.length; i++) {
                float sum = Math.max(0, dark + light[i]);
                float shown =
                        sum <= SHOULDER ? sum : SHOULDER + (1 - SHOULDER) * (sum - SHOULDER) / (1 + sum - 2 * SHOULDER);
                pixels[i] = (pixels[i] << 8) | (ENCODED[(int) (shown * LEVELS + 0.5f)] & 0xFF);
            }
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    /** The sRGB value nearest to each level of light. */
    private static byte[] encoded() {
        byte[] values = new byte[LEVELS + 1];
        for (int level = 0, value = 0; level <= LEVELS; level++) {
            while (value < 255 && 2f * level / LEVELS > Colours.linear(value) + Colours.linear(value + 1)) {
                value++;
            }
            values[level] = (byte) value;
        }
        return values;
    }
}
