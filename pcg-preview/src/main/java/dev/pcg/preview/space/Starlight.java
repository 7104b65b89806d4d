package dev.pcg.preview.space;

import dev.pcg.mesh.Colours;
import dev.pcg.preview.draw.Bitmap;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.LightMap;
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
    /** A share of the light, blurred on a map that is about so many cells wide. */
    private record Layer(int cells, float share) {}

    /** From the finest to the coarsest. */
    private static final List<Layer> LAYERS =
            List.of(new Layer(520, 0.25f), new Layer(260, 0.42f), new Layer(65, 0.3f));

    private static final float GRAIN = 0.045f;
    /** The picture fades out over this share of its height, so that no edge shows. */
    private static final double FADING_RIM = 0.06;

    private static final int STEPS = 1 << 14;
    /** How each amount of white light looks over the background, in even steps up to the amount that burns out. */
    private static final int[] GREYS = new int[STEPS];

    private static final double BURNT_OUT = 7;

    static {
        for (int step = 0; step < STEPS; step++) {
            double share = Math.pow(1 - Math.exp(-BURNT_OUT * step / (STEPS - 1)), 0.8);
            for (int shift = 0; shift < 24; shift += 8) {
                int dark = (Inks.BACKGROUND.getRGB() >> shift) & 255;
                GREYS[step] |= (int) (dark + 0.5 + (255 - dark) * share) << shift;
            }
        }
    }

    private Starlight() {}

    /** The brightness is the light of all the puffs together, in pixels of white. */
    static BufferedImage expose(
            List<Galaxy.Haze> puffs, Function<Vector3dc, Point2D> place, Rectangle area, double brightness) {
        int[] pixels = new int[puffs.size()];
        int[] colours = new int[pixels.length];
        IntStream.range(0, pixels.length).parallel().forEach(puff -> {
            Point2D at = place.apply(puffs.get(puff).position());
            // One that is out of view stays black.
            if (area.contains(at)) {
                int row = (int) (at.getY() - area.y);
                pixels[puff] = row * area.width + (int) (at.getX() - area.x);
                colours[puff] = puffs.get(puff).colour();
            }
        });
        float[][] channels = IntStream.of(16, 8, 0)
                .parallel()
                .mapToObj(shift -> addLayers(grain(pixels, colours, shift, area), 0, area.width).values)
                .toArray(float[][]::new);
        float toStep = (float) (GRAIN * brightness / puffs.size() * (STEPS - 1) / BURNT_OUT);
        Bitmap bitmap = new Bitmap(area.width, area.height);
        IntStream.range(0, area.height).parallel().forEach(y -> developRow(channels, toStep, y, area, bitmap.pixels));
        return bitmap.image;
    }

    /** One channel of the puffs, each in its own pixel. */
    private static LightMap grain(int[] pixels, int[] colours, int shift, Rectangle area) {
        LightMap grain = new LightMap(area.width, area.height);
        for (int puff = 0; puff < pixels.length; puff++) {
            grain.values[pixels[puff]] += Colours.linear((colours[puff] >> shift) & 255);
        }
        return grain;
    }

    private static void developRow(float[][] channels, float toStep, int y, Rectangle area, int[] pixels) {
        float[] reds = channels[0];
        float[] greens = channels[1];
        float[] blues = channels[2];
        int dark = Inks.BACKGROUND.getRGB();
        double rim = FADING_RIM * area.height;
        int fromEnds = Math.min(y, area.height - 1 - y);
        for (int x = 0, i = y * area.width; x < area.width; x++, i++) {
            int colour = (shown(toStep * reds[i]) & 0xFF0000)
                    | (shown(toStep * greens[i]) & 0xFF00)
                    | (shown(toStep * blues[i]) & 0xFF);
            int fromEdge = Math.min(Math.min(x, area.width - 1 - x), fromEnds);
            pixels[i] = fromEdge >= rim ? colour : Colours.mix(dark, colour, fromEdge / rim);
        }
    }

    private static int shown(float step) {
        return GREYS[Math.min(STEPS - 1, (int) (step + 0.5f))];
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
}
