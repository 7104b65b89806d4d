package dev.pcg.planet.bake;

import dev.pcg.mesh.Texture;
import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/**
 * Where a cube's faces lie in one image: three across and two down. Each has a gutter in which the surface goes on past
 * its edge, so that filtering finds there just what the next face shows.
 */
public final class CubeAtlas {
    static final int FACES = 6;

    private static final int COLUMNS = 3;
    private static final int SMALLEST_TILE = 8;
    /** With this, the first four mipmaps of a 512-pixel tile are free of the next tile. */
    private static final int TILE_PER_GUTTER = 64;

    private final int tile;
    private final int gutter;
    private final DoubleUnaryOperator onCube;

    /**
     * Lays the faces out.
     *
     * @param tile pixels across a face and its gutters
     * @param onCube where a share of the way across a face lies on the cube, both from -1 to 1 and a little beyond
     */
    public CubeAtlas(int tile, DoubleUnaryOperator onCube) {
        this.tile = Math.max(SMALLEST_TILE, tile);
        this.onCube = onCube;
        gutter = Math.max(2, tile / TILE_PER_GUTTER);
    }

    /** About the angle that a pixel spans, in radians. */
    public double texelSize() {
        return Math.PI / 2 / (tile - 2 * gutter);
    }

    /** The image's u for a face's own. */
    public float u(int face, double own) {
        return (float) ((face % COLUMNS * tile + gutter + own * (tile - 2 * gutter)) / width());
    }

    public float v(int face, double own) {
        int top = face / COLUMNS * tile;
        return (float) ((top + gutter + own * (tile - 2 * gutter)) / height());
    }

    int tile() {
        return tile;
    }

    /** The face's own u or v at a distance in pixels from the tile's edge. */
    double share(double pixels) {
        return (pixels - gutter) / (tile - 2 * gutter);
    }

    /** Where that lies on the cube. */
    double onCube(double pixels) {
        return onCube.applyAsDouble(2 * share(pixels) - 1);
    }

    /** The place in the image of the first pixel of a tile's row. */
    int rowStart(int face, int row) {
        return (face / COLUMNS * tile + row) * width() + face % COLUMNS * tile;
    }

    int[] blankImage() {
        return new int[width() * height()];
    }

    Texture texture(String name, Function<BitSet, int[]> painter) {
        return Texture.inParts(name, width(), height(), Texture.Wrap.CLAMP, painter);
    }

    private int width() {
        return COLUMNS * tile;
    }

    private int height() {
        return FACES / COLUMNS * tile;
    }
}
