package dev.pcg.planet.globe;

import dev.pcg.internal.RowRange;
import dev.pcg.mesh.Vectors;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Patch;
import dev.pcg.planet.terrain.SurfaceSample;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleConsumer;
import org.joml.Vector3d;

/**
 * The surveyed vertices of one patch at a time, with a border one quad wide for its normals. At the cube's edge the border
 * folds onto the next face, so both faces work a shared normal out from the same four points, and agree exactly.
 */
final class PatchGrid {
    /** Below this many quads across, threads cost more than they save. */
    private static final int SMALLEST_PARALLEL = 48;

    private static final int ROWS_PER_REPORT = 128;
    /** Rows are surveyed in bands of about so many points. */
    private static final int POINTS_IN_BAND = 1024;

    private final Globe globe;
    private final int quads;
    private final int stride;
    private final double[] xs;
    private final double[] ys;
    private final double[] zs;

    private CubeFace face = CubeFace.POSITIVE_X;
    private int firstColumn;
    private int firstRow;
    private int quadsAcrossFace;
    /** For each column and each row, where it lies on the cube; beyond 1 where it has folded. */
    private double[] columns = {};

    private double[] rows = {};
    /** How far out from the centre a folded point still is. */
    private double folded;

    private final int[] colours;
    private final byte[] biomes;

    PatchGrid(Globe globe, int quads) {
        this.globe = globe;
        this.quads = quads;
        stride = quads + 3;
        xs = new double[stride * stride];
        ys = new double[xs.length];
        zs = new double[xs.length];
        colours = new int[xs.length];
        biomes = new byte[colours.length];
    }

    /** Surveys the rows on all cores, and tells the caller's thread the share done after each band of them. */
    void survey(Patch patch, DoubleConsumer report) {
        moveTo(patch.face(), quads << patch.level(), patch.column() * quads, patch.row() * quads);
        for (int first = 0; first < stride; first += ROWS_PER_REPORT) {
            int end = Math.min(stride, first + ROWS_PER_REPORT);
            forBands(first, end, this::surveyRows);
            report.accept((double) end / stride);
        }
    }

    /** Stores the normal that one vertex has when its face is so many quads across. This grid must have no quads. */
    void storeNormal(CubeFace own, int across, int column, int row, float[] normals, int vertex) {
        moveTo(own, across, column, row);
        surveyRows(0, stride);
        storeNormal(0, 0, normals, vertex);
    }

    /** Stores the vertices, row by row, from the given one on. */
    void store(int firstVertex, float[] positions, float[] normals, float[] uvs) {
        forBands(0, quads + 1, (first, end) -> {
            for (int row = first; row < end; row++) {
                storeRow(row, firstVertex + row * (quads + 1), positions, uvs);
                for (int column = 0; column <= quads; column++) {
                    storeNormal(column, row, normals, firstVertex + row * (quads + 1) + column);
                }
            }
        });
    }

    /** Stores the colours of the vertices in the same way, and their biomes from the start of an array. */
    void storePaint(int firstVertex, int[] vertexColours, byte[] vertexBiomes) {
        for (int row = 0; row <= quads; row++) {
            int first = (row + 1) * stride + 1;
            System.arraycopy(colours, first, vertexColours, firstVertex + row * (quads + 1), quads + 1);
            System.arraycopy(biomes, first, vertexBiomes, row * (quads + 1), quads + 1);
        }
    }

    private void storeRow(int row, int firstVertex, float[] positions, float[] uvs) {
        float v = (float) (firstRow + row) / quadsAcrossFace;
        int first = (row + 1) * stride + 1;
        for (int column = 0; column <= quads; column++) {
            int vertex = firstVertex + column;
            positions[3 * vertex] = (float) xs[first + column];
            positions[3 * vertex + 1] = (float) ys[first + column];
            positions[3 * vertex + 2] = (float) zs[first + column];
            uvs[2 * vertex] = (float) (firstColumn + column) / quadsAcrossFace;
            uvs[2 * vertex + 1] = v;
        }
    }

    private void storeNormal(int column, int row, float[] normals, int vertex) {
        int at = (row + 1) * stride + column + 1;
        if (Math.abs(rows[row + 1]) == 1 && Math.abs(columns[column + 1]) == 1) {
            storeCornerNormal(column, row, at, normals, vertex);
        } else {
            storeUnit(cross(at + stride, at - stride, at + 1, at - 1), normals, vertex);
        }
    }

    /** A corner of the cube has three neighbours. Any one face's order of them would round its own way, so they are sorted. */
    private void storeCornerNormal(int column, int row, int at, float[] normals, int vertex) {
        int inward = columns[column + 1] < 0 ? 1 : -1;
        Integer[] three = {at + inward, at - inward, at + (rows[row + 1] < 0 ? stride : -stride)};
        Arrays.sort(three, Comparator.<Integer>comparingDouble(i -> xs[i]).thenComparingDouble(i -> ys[i]));
        Vector3d normal = cross(three[1], three[0], three[2], three[0]);
        storeUnit(normal.mul(Math.signum(normal.x * xs[at] + normal.y * ys[at] + normal.z * zs[at])), normals, vertex);
    }

    private static void storeUnit(Vector3d normal, float[] normals, int vertex) {
        double scale = 1 / Vectors.length(normal.x, normal.y, normal.z);
        normals[3 * vertex] = (float) (normal.x * scale + 0.0);
        normals[3 * vertex + 1] = (float) (normal.y * scale + 0.0);
        normals[3 * vertex + 2] = (float) (normal.z * scale + 0.0);
    }

    private void moveTo(CubeFace next, int across, int column, int row) {
        face = next;
        // Tangents are slow, and every whole face has the same ones.
        if (across != quadsAcrossFace || column != firstColumn || row != firstRow) {
            quadsAcrossFace = across;
            firstColumn = column;
            firstRow = row;
            columns = lines(column);
            rows = row == column ? columns : lines(row);
            folded = onCube(across - 1);
        }
    }

    /** Puts a row's points on the cube. */
    private void aimRow(int row) {
        Vector3d onCube = new Vector3d();
        double down = Math.max(-1, Math.min(1, rows[row]));
        for (int column = 0, at = row * stride; column < stride; column++, at++) {
            boolean folds = Math.abs(columns[column]) > 1 || down != rows[row];
            face.point(folds ? folded : 1, Math.max(-1, Math.min(1, columns[column])), down, onCube);
            xs[at] = onCube.x;
            ys[at] = onCube.y;
            zs[at] = onCube.z;
        }
    }

    private void surveyRows(int first, int end) {
        for (int row = first; row < end; row++) {
            aimRow(row);
        }
        SurfaceSample ground = new SurfaceSample(globe.terrain());
        double radius = globe.radius();
        double height = globe.heightLimit();
        ground.survey(xs, ys, zs, first * stride, end * stride, at -> {
            double distance = radius + height * ground.elevation;
            xs[at] = ground.x * distance;
            ys[at] = ground.y * distance;
            zs[at] = ground.z * distance;
            colours[at] = ground.colour;
            biomes[at] = (byte) ground.biome.ordinal();
        });
    }

    /** The cross product of a - b and c - d. */
    private Vector3d cross(int a, int b, int c, int d) {
        double ux = xs[a] - xs[b];
        double uy = ys[a] - ys[b];
        double uz = zs[a] - zs[b];
        double vx = xs[c] - xs[d];
        double vy = ys[c] - ys[d];
        double vz = zs[c] - zs[d];
        return new Vector3d(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
    }

    private double[] lines(int first) {
        double[] lines = new double[stride];
        Arrays.setAll(lines, i -> onCube(first + i - 1));
        return lines;
    }

    private double onCube(int line) {
        double across = (2.0 * line - quadsAcrossFace) / quadsAcrossFace;
        return Math.abs(across) > 1 ? across : globe.projection().onCube(across);
    }

    private void forBands(int first, int end, RowRange action) {
        RowRange.inBands(first, end, POINTS_IN_BAND / stride + 1, quads >= SMALLEST_PARALLEL, action);
    }
}
