package dev.pcg.planet.bake;

import dev.pcg.internal.IntList;
import dev.pcg.internal.Lazy;
import dev.pcg.internal.RowRange;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import java.util.BitSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Paints all the maps of a surface from one survey of it, a tile at a time, and only the pixels that are asked for. */
public final class Baker {
    private static final int OPAQUE = 0xFF000000;
    /** Four samples on a turned grid, as quarters of the way across and down a pixel. */
    private static final int[] SAMPLE_ROWS = {1, 3, 0, 2};

    private static final int SAMPLES = SAMPLE_ROWS.length;
    /** How much darker a hollow is for each unit by which the slope turns upward in it. */
    private static final double OCCLUSION = 0.55;

    private static final double DARKEST_HOLLOW = 0.45;
    /** So many rows share their working memory. */
    private static final int ROWS_IN_BAND = 12;

    private final CubeAtlas atlas;
    private final Supplier<SurfaceBrush> brushes;
    private final Mesh mesh;
    private final int quads;
    private final Backlog backlog;
    private final int tile;
    /** A tile is surveyed with a border of one pixel, for its slopes. */
    private final int stride;

    private final double[] lines;
    private final double[] sampleLines;
    private final int[] colours;
    private final int[] normals;
    private final int[] finishes;
    private final int[] emissions;

    private Baker(CubeAtlas atlas, Mesh mesh, int quads, boolean glows, Supplier<SurfaceBrush> brushes) {
        this.atlas = atlas;
        this.mesh = mesh;
        this.quads = quads;
        this.brushes = brushes;
        backlog = new Backlog(atlas, this::bake);
        tile = atlas.tile();
        stride = tile + 2;
        lines = IntStream.range(0, stride)
                .mapToDouble(i -> atlas.onCube(i - 0.5))
                .toArray();
        sampleLines = IntStream.range(0, SAMPLES * tile)
                .mapToDouble(i -> atlas.onCube((i + 0.5) / SAMPLES))
                .toArray();
        colours = atlas.blankImage();
        normals = atlas.blankImage();
        finishes = atlas.blankImage();
        emissions = glows ? atlas.blankImage() : new int[0];
    }

    /**
     * Maps that are all painted where one of them is first read.
     *
     * @param mesh begins with the vertices of its six faces, each row by row; the normal map adds what it lacks
     * @param glows whether there is an emission map
     */
    public static TextureMaps maps(
            CubeAtlas atlas, Mesh mesh, int quads, boolean glows, Supplier<SurfaceBrush> brushes) {
        Lazy<Baker> baker = new Lazy<>(() -> new Baker(atlas, mesh, quads, glows, brushes));
        return new TextureMaps(
                atlas.texture("surface_colour", wanted -> baker.get().painted(wanted).colours),
                atlas.texture("surface_normal", wanted -> baker.get().painted(wanted).normals),
                atlas.texture("surface_roughness", wanted -> baker.get().painted(wanted).finishes),
                glows ? atlas.texture("surface_emission", wanted -> baker.get().painted(wanted).emissions) : null);
    }

    /** A map of colour and opacity alone. All threads share its brush. */
    public static Texture veil(String name, CubeAtlas atlas, SurfaceBrush brush) {
        Lazy<int[]> image = new Lazy<>(atlas::blankImage);
        Backlog backlog = new Backlog(atlas, (face, rows) -> bakeVeil(atlas, brush, face, rows, image.get()));
        return atlas.texture(name, wanted -> {
            backlog.paint(wanted);
            return image.get();
        });
    }

    private static void bakeVeil(CubeAtlas atlas, SurfaceBrush brush, int face, BitSet[] rows, int[] pixels) {
        double[] lines = IntStream.range(0, atlas.tile())
                .mapToDouble(i -> atlas.onCube(i + 0.5))
                .toArray();
        inBands(rows.length, (first, end) -> {
            Stroke stroke = new Stroke(brush, face, lines.length);
            Texel texel = stroke.texel;
            for (int row = first; row < end; row++) {
                int[] columns = Backlog.columnsOf(rows[row]);
                int start = atlas.rowStart(face, row);
                stroke.addRow(columns, lines, row);
                stroke.paint(i -> pixels[start + columns[i]] = level(texel.opacity) << 24 | texel.colour);
            }
        });
    }

    private Baker painted(BitSet wanted) {
        backlog.paint(wanted);
        return this;
    }

    private void bake(int face, BitSet[] rows) {
        float[] points = new float[3 * stride * stride];
        boolean[] wet = new boolean[stride * stride];
        MeshFrames frames = new MeshFrames(mesh, quads, face);
        inBands(stride, (first, end) -> {
            Stroke stroke = new Stroke(brushes.get(), face, stride);
            for (int row = first; row < end; row++) {
                survey(face, row, rows, stroke, points, wet);
            }
        });
        inBands(tile, (first, end) -> {
            Stroke stroke = new Stroke(brushes.get(), face, SAMPLES * tile);
            float[] rowFrames = MeshFrames.blankFrames(tile);
            for (int row = first; row < end; row++) {
                int[] columns = Backlog.columnsOf(rows[row]);
                smoothShores(face, row, columns, stroke, wet);
                frames.blendRow(atlas, row, columns, rowFrames);
                bump(face, row, columns, points, rowFrames);
                occlude(face, row, columns, points);
            }
        });
    }

    /** Surveys the points of a row that are due or lie beside one that is. Its number and columns count the border. */
    private void survey(int face, int row, BitSet[] due, Stroke stroke, float[] points, boolean[] wet) {
        BitSet own = row > 0 && row <= tile ? due[row - 1] : new BitSet();
        BitSet near = widened(own, 0, 2);
        for (int other = row - 2; other <= row; other += 2) {
            if (other >= 0 && other < tile) {
                near.or(widened(due[other], 1, 1));
            }
        }
        int[] columns = Backlog.columnsOf(near);
        stroke.addRow(columns, lines, row);
        Texel texel = stroke.texel;
        int start = atlas.rowStart(face, row - 1) - 1;
        stroke.paint(i -> {
            int column = columns[i];
            int at = row * stride + column;
            points[3 * at] = (float) texel.x;
            points[3 * at + 1] = (float) texel.y;
            points[3 * at + 2] = (float) texel.z;
            wet[at] = texel.isWet;
            if (column > 0 && own.get(column - 1)) {
                blendIn(texel, 1, start + column);
            }
        });
    }

    /** The columns that lie from some least to some most steps after any of a row's. */
    private static BitSet widened(BitSet row, int least, int most) {
        BitSet wide = new BitSet();
        for (int first = row.nextSetBit(0); first >= 0; ) {
            int end = row.nextClearBit(first);
            wide.set(first + least, end + most);
            first = row.nextSetBit(end);
        }
        return wide;
    }

    private void smoothShores(int face, int row, int[] columns, Stroke stroke, boolean[] wet) {
        IntList shores = new IntList();
        for (int column : columns) {
            int at = (row + 1) * stride + column + 1;
            boolean own = wet[at];
            if (own != wet[at - 1] || own != wet[at + 1] || own != wet[at - stride] || own != wet[at + stride]) {
                for (int i = 0; i < SAMPLES; i++) {
                    stroke.add(sampleLines[SAMPLES * column + i], sampleLines[SAMPLES * row + SAMPLE_ROWS[i]]);
                }
                shores.add(column);
            }
        }
        int start = atlas.rowStart(face, row);
        stroke.paint(i -> blendIn(stroke.texel, 1.0 / (i % SAMPLES + 2), start + shores.get(i / SAMPLES)));
    }

    private void blendIn(Texel texel, double share, int pixel) {
        colours[pixel] = OPAQUE | Colours.mix(colours[pixel], texel.colour, share);
        finishes[pixel] = Colours.mix(finishes[pixel], level(texel.roughness) << 8 | level(texel.metallic), share);
        if (emissions.length > 0) {
            emissions[pixel] = OPAQUE | Colours.mix(emissions[pixel], texel.emission, share);
        }
    }

    /** Works out a row's normals from the points around each pixel. */
    private void bump(int face, int row, int[] columns, float[] points, float[] frames) {
        int down = 3 * stride;
        int start = atlas.rowStart(face, row);
        for (int i = 0; i < columns.length; i++) {
            int at = (row + 1) * down + 3 * (columns[i] + 1);
            double rightX = points[at + 3] - points[at - 3];
            double rightY = points[at + 4] - points[at - 2];
            double rightZ = points[at + 5] - points[at - 1];
            double upX = points[at - down] - points[at + down];
            double upY = points[at - down + 1] - points[at + down + 1];
            double upZ = points[at - down + 2] - points[at + down + 2];
            normals[start + columns[i]] = MeshFrames.encode(
                    rightY * upZ - rightZ * upY, rightZ * upX - rightX * upZ, rightX * upY - rightY * upX, frames, i);
        }
    }

    /** Darkens the pixels of a row that lie lower than those around them. */
    private void occlude(int face, int row, int[] columns, float[] points) {
        double steepness = OCCLUSION / atlas.texelSize();
        int down = 3 * stride;
        int start = atlas.rowStart(face, row);
        for (int column : columns) {
            int at = (row + 1) * down + 3 * (column + 1);
            double around = square(points, at - 3)
                    + square(points, at + 3)
                    + square(points, at - down)
                    + square(points, at + down);
            // Half of a small share by which a square is larger is that by which the height is.
            double hollow = (around / square(points, at) - 4) / 2;
            finishes[start + column] |= OPAQUE | level(Math.max(DARKEST_HOLLOW, 1 - steepness * hollow)) << 16;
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

    private static void inBands(int rows, RowRange action) {
        RowRange.inBands(0, rows, ROWS_IN_BAND, true, action);
    }
}
