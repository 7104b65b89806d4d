package dev.pcg.planet.globe;

import dev.pcg.mesh.Vectors;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Patch;
import dev.pcg.planet.terrain.SurfaceSample;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * The surveyed vertices of one patch at a time, with a border one quad wide for its normals. At the cube's edge the border
 * folds onto the next face, so both faces work a shared normal out from the same four points, and agree exactly.
 */
final class PatchGrid {
    /** Below this many quads across, threads cost more than they save. */
    private static final int SMALLEST_PARALLEL = 48;

    private static final int ROWS_PER_REPORT = 128;

    private final Globe globe;
    private final int quads;
    private final int stride;
    private final double[] points;

    private CubeFace face = CubeFace.POSITIVE_X;
    private int firstColumn;
    private int firstRow;
    private int quadsAcrossFace;
    /** For each column and each row, where it lies on the cube; beyond 1 where it has folded. */
    private double[] columns = {};

    private double[] rows = {};
    /** How far out from the centre a folded point still is. */
    private double folded;

    final int[] colours;
    final byte[] biomes;

    PatchGrid(Globe globe, int quads) {
        this.globe = globe;
        this.quads = quads;
        stride = quads + 3;
        points = new double[3 * stride * stride];
        colours = new int[(quads + 1) * (quads + 1)];
        biomes = new byte[colours.length];
    }

    /** Surveys the rows on all cores, and tells the caller's thread the share done after each band of them. */
    void survey(Patch patch, DoubleConsumer report) {
        moveTo(patch.face(), quads << patch.level(), patch.column() * quads, patch.row() * quads);
        for (int first = 0; first < stride; first += ROWS_PER_REPORT) {
            int end = Math.min(stride, first + ROWS_PER_REPORT);
            forRows(first, end, this::surveyRow);
            report.accept((double) end / stride);
        }
    }

    /** Stores the normal that one vertex has when its face is so many quads across. This grid must have no quads. */
    void storeNormal(CubeFace own, int across, int column, int row, float[] normals, int vertex) {
        moveTo(own, across, column, row);
        for (int line = 0; line < stride; line++) {
            surveyRow(line);
        }
        storeNormal(0, 0, new Vector3d(), normals, vertex);
    }

    /** Stores the vertices, row by row, from the given one on. */
    void store(int firstVertex, float[] positions, float[] normals, float[] uvs) {
        forRows(0, quads + 1, row -> {
            Vector3d normal = new Vector3d();
            float v = (float) (firstRow + row) / quadsAcrossFace;
            for (int column = 0; column <= quads; column++) {
                int vertex = firstVertex + row * (quads + 1) + column;
                int at = 3 * ((row + 1) * stride + column + 1);
                storeNormal(column, row, normal, normals, vertex);
                positions[3 * vertex] = (float) points[at];
                positions[3 * vertex + 1] = (float) points[at + 1];
                positions[3 * vertex + 2] = (float) points[at + 2];
                uvs[2 * vertex] = (float) (firstColumn + column) / quadsAcrossFace;
                uvs[2 * vertex + 1] = v;
            }
        });
    }

    private void storeNormal(int column, int row, Vector3d normal, float[] normals, int vertex) {
        normalAt(column, row, 3 * ((row + 1) * stride + column + 1), normal);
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

    /** In a loop of their own, the slow square roots of neighbouring points overlap. */
    private void aimRow(int row) {
        Vector3d onCube = new Vector3d();
        double down = Math.max(-1, Math.min(1, rows[row]));
        for (int column = 0, at = 3 * row * stride; column < stride; column++, at += 3) {
            boolean folds = Math.abs(columns[column]) > 1 || down != rows[row];
            face.point(folds ? folded : 1, Math.max(-1, Math.min(1, columns[column])), down, onCube);
            double scale = 1 / Vectors.length(onCube.x, onCube.y, onCube.z);
            points[at] = onCube.x * scale;
            points[at + 1] = onCube.y * scale;
            points[at + 2] = onCube.z * scale;
        }
    }

    private void surveyRow(int row) {
        aimRow(row);
        SurfaceSample ground = new SurfaceSample(globe.terrain());
        double radius = globe.radius();
        double height = globe.heightLimit();
        for (int column = 0, at = 3 * row * stride; column < stride; column++, at += 3) {
            ground.surveyUnit(points[at], points[at + 1], points[at + 2]);
            double distance = radius + height * ground.elevation;
            points[at] *= distance;
            points[at + 1] *= distance;
            points[at + 2] *= distance;
            if (row > 0 && row <= quads + 1 && column > 0 && column <= quads + 1) {
                colours[(row - 1) * (quads + 1) + column - 1] = ground.colour;
                biomes[(row - 1) * (quads + 1) + column - 1] = (byte) ground.biome.ordinal();
            }
        }
    }

    private void normalAt(int column, int row, int at, Vector3d normal) {
        int down = 3 * stride;
        if (Math.abs(columns[column + 1]) != 1 || Math.abs(rows[row + 1]) != 1) {
            cross(at + down, at - down, at + 3, at - 3, normal);
            return;
        }
        // A corner of the cube has three neighbours. Any one face's order of them would round its own way, so sort
        // them.
        int inward = columns[column + 1] < 0 ? 3 : -3;
        Integer[] three = {at + inward, at - inward, at + (rows[row + 1] < 0 ? down : -down)};
        Arrays.sort(three, Comparator.<Integer>comparingDouble(i -> points[i]).thenComparingDouble(i -> points[i + 1]));
        cross(three[1], three[0], three[2], three[0], normal);
        normal.mul(Math.signum(normal.x * points[at] + normal.y * points[at + 1] + normal.z * points[at + 2]));
    }

    /** The cross product of a - b and c - d. */
    private void cross(int a, int b, int c, int d, Vector3d product) {
        double ux = points[a] - points[b];
        double uy = points[a + 1] - points[b + 1];
        double uz = points[a + 2] - points[b + 2];
        double vx = points[c] - points[d];
        double vy = points[c + 1] - points[d + 1];
        double vz = points[c + 2] - points[d + 2];
        product.set(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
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

    private void forRows(int first, int end, IntConsumer action) {
        IntStream rowNumbers = IntStream.range(first, end);
        (quads < SMALLEST_PARALLEL ? rowNumbers : rowNumbers.parallel()).forEach(action);
    }
}
