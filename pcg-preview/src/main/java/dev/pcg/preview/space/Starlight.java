package dev.pcg.preview.space;

import dev.pcg.mesh.Colours;
import dev.pcg.preview.draw.Bitmap;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.LightMap;
import dev.pcg.space.Galaxy;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** A long exposure of a galaxy's haze: a sharp grain of stars, over clouds, over a wide halo. */
final class Starlight {
    /** A share of the light, blurred on a map that is about so many cells wide. */
    private record Layer(int cells, float share) {}

    /** From the finest to the coarsest. */
    private static final List<Layer> LAYERS =
            List.of(new Layer(520, 0.25f), new Layer(260, 0.42f), new Layer(65, 0.3f));

    private static final float GRAIN = 0.045f;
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
        LightMap[] channels = new LightMap[3];
        Arrays.setAll(channels, channel -> new LightMap(area.width, area.height));
        for (Galaxy.Haze puff : puffs) {
            Point2D at = place.apply(puff.position());
            if (area.contains(at)) {
                int row = (int) (at.getY() - area.y);
                int pixel = row * area.width + (int) (at.getX() - area.x);
                for (int channel = 0; channel < 3; channel++) {
                    channels[channel].values[pixel] += Colours.linear((puff.colour() >> (16 - 8 * channel)) & 255);
                }
            }
        }
        Arrays.stream(channels).parallel().forEach(channel -> addLayers(channel, 0, area.width));
        float toStep = (float) (GRAIN * brightness / puffs.size() * (CURVE.length - 1) / BURNT_OUT);
        Bitmap bitmap = new Bitmap(area.width, area.height);
        int dark = Inks.BACKGROUND.getRGB();
        IntStream.range(0, area.height).parallel().forEach(y -> {
            for (int x = 0, i = y * area.width; x < area.width; x++, i++) {
                float inside = inside(x, y, area);
                bitmap.pixels[i] = shown(toStep * channels[0].values[i], inside, dark >> 16 & 255) << 16
                        | shown(toStep * channels[1].values[i], inside, dark >> 8 & 255) << 8
                        | shown(toStep * channels[2].values[i], inside, dark & 255);
            }
        });
        return bitmap.image;
    }

    private static int shown(float step, float inside, int dark) {
        return (int) (dark + 0.5f + (255 - dark) * inside * CURVE[Math.min(CURVE.length - 1, (int) (step + 0.5f))]);
    }

    /** Adds the layers to the grain, in proportion to it. Once halved, the grain is no longer wanted, and they replace it. */
    private static LightMap addLayers(LightMap grain, int halvings, int pixels) {
        float share = 0;
        for (Layer layer : LAYERS) {
            share += LightMap.halvings(pixels, layer.cells) == halvings ? layer.share / GRAIN : 0;
        }
        boolean isCoarsest = halvings == LightMap.halvings(pixels, LAYERS.get(LAYERS.size() - 1).cells);
        LightMap coarser = isCoarsest ? null : addLayers(grain.halved(), halvings + 1, pixels);
        LightMap sum = halvings > 0 ? grain.blurred(share) : grain;
        if (halvings == 0 && share > 0) {
            float[] soft = grain.blurred(share).values;
            for (int at = 0; at < soft.length; at++) {
                sum.values[at] += soft[at];
            }
        }
        if (coarser != null) {
            coarser.addDoubledTo(sum);
        }
        return sum;
    }

    private static float inside(int x, int y, Rectangle area) {
        int fromEdge = Math.min(Math.min(x, area.width - 1 - x), Math.min(y, area.height - 1 - y));
        return fromEdge > FADING_RIM * area.height ? 1 : (float) (fromEdge / (FADING_RIM * area.height));
    }
}
