package dev.pcg.preview;

import dev.pcg.mesh.Colours;
import dev.pcg.space.Galaxy;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3dc;

/** A long exposure of a galaxy's haze: a sharp grain of stars, over clouds, over a wide halo. */
final class Starlight {
    /** Each layer's blur, as a share of the width, and its share of the light. */
    private static final double[][] LAYERS = {{0, 0.045}, {0.0016, 0.25}, {0.006, 0.42}, {0.024, 0.3}};

    /** The picture fades out over this share of its height, so that no edge shows. */
    private static final double FADING_RIM = 0.06;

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
        int[] pixels = new int[area.width * area.height];
        for (int channel = 0; channel < 3; channel++) {
            float[] light = layered(channels[channel], area.width);
            int dark = (Palette.BACKGROUND.getRGB() >> (16 - 8 * channel)) & 255;
            for (int i = 0; i < pixels.length; i++) {
                double exposed = 1 - Math.exp(-Math.max(0, light[i]) * brightness / puffs.size());
                double shown = Math.pow(exposed, 0.8) * inside(i % area.width, i / area.width, area);
                pixels[i] = (pixels[i] << 8) | (int) Math.round(dark + (255 - dark) * shown);
            }
        }
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, area.width, area.height, pixels);
        return image;
    }

    private static float[] layered(float[] sharp, int width) {
        float[] sum = new float[sharp.length];
        for (double[] layer : LAYERS) {
            float[] soft = Blur.of(sharp, width, (int) Math.round(layer[0] * width));
            for (int i = 0; i < sum.length; i++) {
                sum[i] += (float) layer[1] * soft[i];
            }
        }
        return sum;
    }

    private static double inside(int x, int y, Rectangle area) {
        int fromEdge = Math.min(Math.min(x, area.width - 1 - x), Math.min(y, area.height - 1 - y));
        return Math.min(1, fromEdge / (FADING_RIM * area.height));
    }
}
