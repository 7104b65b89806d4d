package dev.pcg.preview;

import dev.pcg.mesh.Colours;
import java.awt.image.BufferedImage;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gathers linear light, and turns it into an image with a halo around whatever glows. */
final class Film {
    private static final int LEVELS = 4096;
    private static final byte[] ENCODED = encoded();
    private static final float HALO_STRENGTH = 0.55f;
    /** Light above this is squeezed into what is left below 1. */
    private static final float SHOULDER = 0.7f;

    private final int width;
    private final int height;
    /** Six numbers a pixel: its light, and the part of that which it gives off itself. */
    private final float[] samples;

    Film(int width, int height) {
        this.width = width;
        this.height = height;
        samples = new float[6 * width * height];
        Vector3f background = linear(Palette.BACKGROUND.getRGB(), new Vector3f());
        for (int at = 0; at < samples.length; at += 6) {
            store(at, background);
        }
    }

    static Vector3f linear(int rgb, Vector3f light) {
        return light.set(
                Colours.linear((rgb >> 16) & 255), Colours.linear((rgb >> 8) & 255), Colours.linear(rgb & 255));
    }

    void record(int x, int y, Vector3fc light, Vector3fc glow) {
        store(6 * (y * width + x), light);
        store(6 * (y * width + x) + 3, glow);
    }

    /** An image with a pixel for each square of so many samples a side. */
    BufferedImage develop(int side) {
        BufferedImage image = new BufferedImage(width / side, height / side, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[image.getWidth() * image.getHeight()];
        for (int channel = 0; channel < 3; channel++) {
            float[] light = shrink(channel, side);
            float[] halo = Blur.of(shrink(3 + channel, side), image.getWidth(), 2 + image.getWidth() / 110);
            for (int i = 0; i < pixels.length; i++) {
                float sum = Math.max(0, light[i] + HALO_STRENGTH * halo[i]);
                float over = Math.max(0, sum - SHOULDER) / (1 - SHOULDER);
                float shown = Math.min(sum, SHOULDER) + (1 - SHOULDER) * over / (1 + over);
                pixels[i] = (pixels[i] << 8) | (ENCODED[Math.round(shown * LEVELS)] & 0xFF);
            }
        }
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
        return image;
    }

    private float[] shrink(int channel, int side) {
        float[] small = new float[width / side * (height / side)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                small[y / side * (width / side) + x / side] += samples[6 * (y * width + x) + channel] / (side * side);
            }
        }
        return small;
    }

    private void store(int at, Vector3fc light) {
        samples[at] = light.x();
        samples[at + 1] = light.y();
        samples[at + 2] = light.z();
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
