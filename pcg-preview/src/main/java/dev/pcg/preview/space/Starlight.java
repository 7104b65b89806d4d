package dev.pcg.preview.space;

import dev.pcg.mesh.Colours;
import dev.pcg.preview.draw.Blur;
import dev.pcg.preview.draw.Inks;
import dev.pcg.space.Galaxy;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** A long exposure of a galaxy's haze: a sharp grain of stars, over clouds, over a wide halo. */
final class Starlight {
    /** Each layer's blur, as a share of the width, and its share of the light. */
    private static final double[][] LAYERS = {{0, 0.045}, {0.0016, 0.25}, {0.006, 0.42}, {0.024, 0.3}};

    /** The picture fades out over this share of its height, so that no edge shows. */
    private static final double FADING_RIM = 0.06;

    /** How bright each amount of light looks, in even steps up to the amount that looks white. */
    private static final float[] CURVE = new float[1 << 14];

    private static final double BURNT_OUT = 7;

    static {
        for (int step = 0; step < CURVE.length; step++) {
            CURVE[step] = (float) Math.pow(1 - Math.exp(-BURNT_OUT * step / (CURVE.length - 1)), 0.8);
        }
    }

    private Starlight() {}

    /** The brightness is the light of all the puffs together, in pixels of white. */
    static BufferedImage expose(
            List<Galaxy.Haze> puffs, Function<Vector3dc, Point2D> place, Rectangle area, double brightness) {
        float[][] channels = new float[3][area.width * area.height];
        for (Galaxy.Haze puff : puffs) {
            Point2D at = place.apply(puff.position());
            if (area.contains(at)) {
                int row = (int) (at.getY() - area.y);
                int pixel = row * area.width + (int) (at.getX() - area.x);
                for (int channel = 0; channel < 3; channel++) {
                    channels[channel][pixel] += Colours.linear((puff.colour() >> (16 - 8 * channel)) & 255);
                }
            }
        }
        IntStream.range(0, 3).parallel().forEach(channel -> channels[channel] = layered(channels[channel], area.width));
        float toStep = (float) (brightness / puffs.size() * (CURVE.length - 1) / BURNT_OUT);
        int[] pixels = new int[area.width * area.height];
        IntStream.range(0, area.height).parallel().forEach(y -> {
            for (int x = 0, i = y * area.width; x < area.width; x++, i++) {
                float inside = inside(x, y, area);
                for (int channel = 0; channel < 3; channel++) {
                    int dark = (Inks.BACKGROUND.getRGB() >> (16 - 8 * channel)) & 255;
                    float shown = CURVE[
                            Math.max(0, Math.min(CURVE.length - 1, (int) (channels[channel][i] * toStep + 0.5f)))];
                    pixels[i] = (pixels[i] << 8) | (int) (dark + 0.5f + (255 - dark) * shown * inside);
                }
            }
        });
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, area.width, area.height, pixels);
        return image;
    }

    private static float[] layered(float[] sharp, int width) {
        float[] sum = new float[sharp.length];
        for (double[] layer : LAYERS) {
            Blur.add(Blur.of(sharp, width, (int) Math.round(layer[0] * width)), (float) layer[1], sum);
        }
        return sum;
    }

    private static float inside(int x, int y, Rectangle area) {
        int fromEdge = Math.min(Math.min(x, area.width - 1 - x), Math.min(y, area.height - 1 - y));
        return fromEdge > FADING_RIM * area.height ? 1 : (float) (fromEdge / (FADING_RIM * area.height));
    }
}
