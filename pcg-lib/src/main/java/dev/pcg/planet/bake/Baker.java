package dev.pcg.planet.bake;

import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Paints all the maps of a surface from one survey of it, a tile at a time. */
public final class Baker {
    private static final int OPAQUE = 0xFF000000;
    /** Four samples on a turned grid, as quarters of the way across and down a pixel. */
    private static final int[] SAMPLE_ROWS = {1, 3, 0, 2};
    /** How much darker a hollow is for each unit by which the slope turns upward in it. */
    private static final double OCCLUSION = 0.55;

    private static final double DARKEST_HOLLOW = 0.45;

    private final CubeAtlas atlas;
    private final Supplier<SurfaceBrush> brushes;
    private final int tile;
    /** A tile is surveyed with a border of one pixel, for its slopes. */
    private final int stride;

    private final double[] lines;
    private final double[] sampleLines;
    private final int[] colours;
    private final int[] normals;
    private final int[] finishes;
    private final int[] emissions;

    private Baker(CubeAtlas atlas, Supplier<SurfaceBrush> brushes, boolean glows) {
        this.atlas = atlas;
        this.brushes = brushes;
        tile = atlas.tile();
        stride = tile + 2;
        lines = IntStream.range(0, stride)
                .mapToDouble(i -> atlas.onCube(i - 0.5))
                .toArray();
        sampleLines = IntStream.range(0, 4 * tile)
                .mapToDouble(i -> atlas.onCube((i + 0.5) / 4))
                .toArray();
        colours = atlas.blankImage();
        normals = atlas.blankImage();
        finishes = atlas.blankImage();
        emissions = glows ? atlas.blankImage() : new int[0];
    }

    /**
     * Maps that are painted when the first of them is read.
     *
     * @param mesh begins with the vertices of its six faces, each row by row; the normal map adds what it lacks
     * @param glows whether there is an emission map
     */
    public static TextureMaps maps(
            CubeAtlas atlas, Mesh mesh, int quads, boolean glows, Supplier<SurfaceBrush> brushes) {
        Lazy<Baker> baked = new Lazy<>(() -> new Baker(atlas, brushes, glows).bake(mesh, quads));
        return new TextureMaps(
                atlas.texture("surface_colour", () -> baked.get().colours),
                atlas.texture("surface_normal", () -> baked.get().normals),
                atlas.texture("surface_roughness", () -> baked.get().finishes),
                glows ? atlas.texture("surface_emission", () -> baked.get().emissions) : null);
    }

    /** A map of colour and opacity alone. */
    public static Texture veil(String name, CubeAtlas atlas, Supplier<SurfaceBrush> brushes) {
        return atlas.texture(name, () -> {
            int[] pixels = atlas.blankImage();
            double[] lines = IntStream.range(0, atlas.tile())
                    .mapToDouble(i -> atlas.onCube(i + 0.5))
                    .toArray();
            inParallel(CubeAtlas.FACES * lines.length, line -> {
                int face = line / lines.length;
                int row = line % lines.length;
                SurfaceBrush brush = brushes.get();
                Texel texel = new Texel();
                for (int column = 0, at = atlas.rowStart(face, row); column < lines.length; column++, at++) {
                    brush.paint(face, lines[column], lines[row], texel);
                    pixels[at] = level(texel.opacity) << 24 | texel.colour;
                }
            });
            return pixels;
        });
    }

    private Baker bake(Mesh mesh, int quads) {
        float[] points = new float[3 * stride * stride];
        boolean[] wet = new boolean[stride * stride];
        for (int next = 0; next < CubeAtlas.FACES; next++) {
            int face = next;
            MeshFrames frames = new MeshFrames(mesh, quads, face);
            inParallel(stride, row -> survey(face, row, points, wet));
            inParallel(tile, row -> {
                smoothShores(face, row, wet);
                shape(face, row, points, frames);
            });
        }
        return this;
    }

    private void survey(int face, int row, float[] points, boolean[] wet) {
        SurfaceBrush brush = brushes.get();
        Texel texel = new Texel();
        int start = atlas.rowStart(face, row - 1) - 1;
        for (int column = 0, at = row * stride; column < stride; column++, at++) {
            brush.paint(face, lines[column], lines[row], texel);
            points[3 * at] = (float) texel.x;
            points[3 * at + 1] = (float) texel.y;
            points[3 * at + 2] = (float) texel.z;
            wet[at] = texel.isWet;
            if (row > 0 && row <= tile && column > 0 && column <= tile) {
                blendIn(texel, 1, start + column);
            }
        }
    }

    private void smoothShores(int face, int row, boolean[] wet) {
        SurfaceBrush brush = brushes.get();
        Texel texel = new Texel();
        for (int column = 0, at = (row + 1) * stride + 1; column < tile; column++, at++) {
            boolean own = wet[at];
            if (own != wet[at - 1] || own != wet[at + 1] || own != wet[at - stride] || own != wet[at + stride]) {
                for (int i = 0; i < SAMPLE_ROWS.length; i++) {
                    brush.paint(face, sampleLines[4 * column + i], sampleLines[4 * row + SAMPLE_ROWS[i]], texel);
                    blendIn(texel, 1.0 / (i + 2), atlas.rowStart(face, row) + column);
                }
            }
        }
    }

    private void blendIn(Texel texel, double share, int pixel) {
        colours[pixel] = OPAQUE | Colours.mix(colours[pixel], texel.colour, share);
        finishes[pixel] = Colours.mix(finishes[pixel], level(texel.roughness) << 8 | level(texel.metallic), share);
        if (emissions.length > 0) {
            emissions[pixel] = OPAQUE | Colours.mix(emissions[pixel], texel.emission, share);
        }
    }

    /** Works out a row's normals and occlusion from the points around each pixel. */
    private void shape(int face, int row, float[] points, MeshFrames frames) {
        float[] frame = MeshFrames.blankFrame();
        double v = atlas.share(row + 0.5);
        double steepness = OCCLUSION / atlas.texelSize();
        int down = 3 * stride;
        int pixel = atlas.rowStart(face, row);
        for (int column = 0, at = (row + 1) * down + 3; column < tile; column++, at += 3, pixel++) {
            double rightX = points[at + 3] - points[at - 3];
            double rightY = points[at + 4] - points[at - 2];
            double rightZ = points[at + 5] - points[at - 1];
            double upX = points[at - down] - points[at + down];
            double upY = points[at - down + 1] - points[at + down + 1];
            double upZ = points[at - down + 2] - points[at + down + 2];
            normals[pixel] = frames.encode(
                    atlas.share(column + 0.5),
                    v,
                    rightY * upZ - rightZ * upY,
                    rightZ * upX - rightX * upZ,
                    rightX * upY - rightY * upX,
                    frame);
            double around = square(points, at - 3)
                    + square(points, at + 3)
                    + square(points, at - down)
                    + square(points, at + down);
            // Half of a small share by which a square is larger is that by which the height is.
            double hollow = (around / square(points, at) - 4) / 2;
            finishes[pixel] |= OPAQUE | level(Math.max(DARKEST_HOLLOW, 1 - steepness * hollow)) << 16;
        }
    }

    private static double square(float[] points, int at) {
        double x = points[at];
        double y = points[at + 1];
        double z = points[at + 2];
        return x * x + y * y + z * z;
    }

    private static int level(double share) {
        return Math.max(0, Math.min(255, (int) (255 * share + 0.5)));
    }

    private static void inParallel(int rows, IntConsumer action) {
        IntStream.range(0, rows).parallel().forEach(action);
    }
}
