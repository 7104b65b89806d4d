package dev.pcg.planet.globe;

import dev.pcg.planet.SurfaceMap;
import dev.pcg.planet.terrain.SurfaceSample;
import dev.pcg.planet.terrain.Terrain;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A map that is surveyed from a terrain, a row to a thread. */
final class SampledMap implements SurfaceMap {
    private static final int MOST_PIXELS = 1 << 26;

    private final int width;
    private final int[] colours;
    private final short[] heights;

    interface Directions {
        void of(int column, int row, Vector3d direction);
    }

    /** The size of a pixel is about the angle that it spans. */
    SampledMap(Terrain terrain, int width, int height, double pixelSize, Directions directions) {
        this.width = width;
        colours = new int[width * height];
        heights = new short[colours.length];
        IntStream.range(0, height).parallel().forEach(row -> {
            SurfaceSample ground = new SurfaceSample(terrain);
            ground.footprint = pixelSize;
            Vector3d direction = new Vector3d();
            double[] x = new double[width];
            double[] y = new double[width];
            double[] z = new double[width];
            for (int column = 0; column < width; column++) {
                directions.of(column, row, direction);
                x[column] = direction.x;
                y[column] = direction.y;
                z[column] = direction.z;
            }
            ground.survey(x, y, z, 0, width, column -> {
                colours[row * width + column] = ground.colour;
                heights[row * width + column] = (short) Math.round(0xFFFF * (0.5 + 0.5 * ground.elevation));
            });
        });
    }

    static void checkSize(long width, long height) {
        if (height < 1 || width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(
                    "a map has from 1 to " + MOST_PIXELS + " pixels, not " + width + "x" + height);
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return colours.length / width;
    }

    @Override
    public IntBuffer colours() {
        return IntBuffer.wrap(colours).asReadOnlyBuffer();
    }

    @Override
    public ShortBuffer heights() {
        return ShortBuffer.wrap(heights).asReadOnlyBuffer();
    }
}
