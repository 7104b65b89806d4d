package dev.pcg.preview.shade;

import dev.pcg.mesh.Colours;
import dev.pcg.preview.draw.Bitmap;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.LightMap;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gathers linear light, and turns it into an image with a halo around whatever glows. */
public final class Film {
    private static final int LEVELS = 4096;
    private static final byte[] ENCODED = encoded();
    private static final float HALO_STRENGTH = 0.55f;
    /** Glows are gathered and blurred on a map that is about so many cells wide. */
    private static final int HALO_CELLS = 130;
    /** Light above this is squeezed into what is left below 1. */
    private static final float SHOULDER = 0.7f;

    private final int width;
    private final int height;
    private final Vector3fc background = linear(Inks.BACKGROUND.getRGB(), new Vector3f());
    /** For each channel, each pixel's light beyond the background's. */
    private final LightMap[] lights = new LightMap[3];
    /** The part of the light that is given off and not reflected, on maps that have been halved some times. */
    private final LightMap[] glows = new LightMap[3];

    private final int halvings;

    public Film(int width, int height) {
        this.width = width;
        this.height = height;
        halvings = Math.max(1, LightMap.halvings(width, HALO_CELLS));
        Arrays.setAll(lights, channel -> new LightMap(width, height));
        Arrays.setAll(glows, channel -> blank(halvings));
    }

    /** Hands out the rows to several threads. Rows that share a cell of the glow go to the same one. */
    void forEachBand(RowRange action) {
        IntStream.range(0, glows[0].height)
                .parallel()
                .forEach(band -> action.accept(band << halvings, Math.min(height, (band + 1) << halvings)));
    }

    interface RowRange {
        void accept(int first, int end);
    }

    static Vector3f linear(int rgb, Vector3f light) {
        return light.set(
                Colours.linear((rgb >> 16) & 255), Colours.linear((rgb >> 8) & 255), Colours.linear(rgb & 255));
    }

    /** Adds a share of a pixel. Whatever is never added shows the background. */
    public void record(int x, int y, float share, Vector3fc light, Vector3fc glow) {
        int at = y * width + x;
        lights[0].values[at] += share * (light.x() - background.x());
        lights[1].values[at] += share * (light.y() - background.y());
        lights[2].values[at] += share * (light.z() - background.z());
        if (glow.x() + glow.y() + glow.z() > 0) {
            for (int channel = 0; channel < 3; channel++) {
                glows[channel].values[cellOf(x, y)] += share * glow.get(channel);
            }
        }
    }

    /** Lays something that is partly clear over a whole pixel. */
    void cover(int x, int y, Vector3fc light, float opacity) {
        for (int channel = 0; channel < 3; channel++) {
            float under = lights[channel].values[y * width + x];
            lights[channel].values[y * width + x] += opacity * (light.get(channel) - background.get(channel) - under);
            glows[channel].values[cellOf(x, y)] *= 1 - opacity / (1 << (2 * halvings));
        }
    }

    public BufferedImage develop() {
        IntStream.range(0, 3).parallel().forEach(this::addHalo);
        Bitmap bitmap = new Bitmap(width, height);
        float[] reds = lights[0].values;
        float[] greens = lights[1].values;
        float[] blues = lights[2].values;
        int dark = Inks.BACKGROUND.getRGB();
        forEachBand((first, end) -> {
            for (int at = first * width; at < end * width; at++) {
                bitmap.pixels[at] = reds[at] == 0 && greens[at] == 0 && blues[at] == 0
                        ? dark
                        : shown(background.x() + reds[at]) << 16
                                | shown(background.y() + greens[at]) << 8
                                | shown(background.z() + blues[at]);
            }
        });
        return bitmap.image;
    }

    private void addHalo(int channel) {
        LightMap halo = glows[channel].blurred(HALO_STRENGTH / (1 << (2 * halvings)));
        for (int times = halvings - 1; times >= 0; times--) {
            LightMap larger = times == 0 ? lights[channel] : blank(times);
            halo.addDoubledTo(larger);
            halo = larger;
        }
    }

    private LightMap blank(int timesHalved) {
        return new LightMap(LightMap.side(width, timesHalved), LightMap.side(height, timesHalved));
    }

    private int cellOf(int x, int y) {
        return (y >> halvings) * glows[0].width + (x >> halvings);
    }

    private static int shown(float light) {
        float squeezed = light <= SHOULDER
                ? Math.max(0, light)
                : SHOULDER + (1 - SHOULDER) * (light - SHOULDER) / (1 + light - 2 * SHOULDER);
        return ENCODED[(int) (squeezed * LEVELS + 0.5f)] & 0xFF;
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
