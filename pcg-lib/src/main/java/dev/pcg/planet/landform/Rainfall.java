package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.hump;
import static dev.pcg.internal.Easing.mix;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Seed;
import dev.pcg.noise.Noise;
import org.joml.Vector3d;

/**
 * Carries air around each parallel. It takes up water over the sea, and drops it slowly over land and quickly where it must
 * climb, so that little is left for the far side of a chain.
 */
final class Rainfall {
    /** The radians of sea over which dry air gets most of the water that it can hold. */
    private static final double FETCH = 0.14;
    /** How much of its water it loses for each unit of elevation that it climbs. */
    private static final double WRINGING = 1.9;
    /** The share of its fill that air keeps over level land, from the plants and lakes that it passes. */
    private static final double RECYCLED = 0.5;
    /** The radians over which it gets most of the way to that. */
    private static final double RECOVERY = 0.9;
    /** How much a slope adds to the rain on it, and takes from the rain in its lee. */
    private static final double SLOPE_RAIN = 0.16;
    /** The share of the air that each step trades with the parallel on either side. */
    private static final double STIRRING = 0.2;

    /** How far the wet and dry belts stray from their parallels. */
    private static final double BELT_DRIFT = 0.2;

    private final int rows;
    private final int columns;
    /** Column by column, eastward, and each from south to north. Rows are even in y, and so in area. */
    private final float[] heights;

    private Rainfall(SphereGrid grid, float[] elevations) {
        rows = 3 * grid.size / 2;
        columns = 3 * grid.size;
        heights = new float[rows * columns];
        SphereGrid.Cell cell = grid.newCell();
        for (int column = 0; column < columns; column++) {
            double east = StrictMath.sin(2 * Math.PI * column / columns);
            double front = StrictMath.cos(2 * Math.PI * column / columns);
            for (int row = 0; row < rows; row++) {
                cell.moveTo(east * radius(row), y(row), front * radius(row));
                heights[column * rows + row] = (float) cell.linear(elevations);
            }
        }
    }

    /** The rain at each node. */
    static float[] over(SphereGrid grid, float[] elevations, double moisture, Seed seed) {
        Rainfall air = new Rainfall(grid, grid.blurred(elevations));
        float[] fromWest = air.blow(1);
        float[] fromEast = air.blow(-1);
        float[] rain = new float[grid.nodeCount];
        Noise drift = Noise.fbm(seed, 2).withFrequency(1.5);
        Vector3d point = new Vector3d();
        for (int node = 0; node < grid.nodeCount; node++) {
            grid.point(node, point);
            double column = (StrictMath.atan2(point.x, point.z) / (2 * Math.PI) + 1) * air.columns;
            double row = Math.max(0, Math.min(air.rows - 1, (point.y + 1) / 2 * air.rows - 0.5));
            double fall =
                    mix(air.read(fromEast, column, row), air.read(fromWest, column, row), (eastward(point.y) + 1) / 2);
            rain[node] = (float) (fall
                    * belts(Math.abs(point.y) + BELT_DRIFT * drift.at(point.x, point.y, point.z))
                    * (0.15 + 1.7 * moisture));
        }
        return grid.blurred(rain);
    }

    /** From -1 in the trade winds and around the poles, to 1 in the westerlies between 30 and 60 degrees. */
    static double eastward(double y) {
        return 2 * ramp(Math.abs(y), 0.42, 0.58) * ramp(Math.abs(y), 0.95, 0.85) - 1;
    }

    /** Air rises and rains at the equator, sinks and dries near 25 degrees, and holds little water where it is cold. */
    private static double belts(double y) {
        return 0.95 + 0.4 * hump(y, 0, 0.3) - 0.5 * hump(y, 0.43, 0.22) - 0.4 * ramp(y, 0.82, 1);
    }

    /** Goes round twice, as the air that starts the first lap has no history. */
    private float[] blow(int way) {
        float[] rain = new float[heights.length];
        double[] water = new double[rows];
        double[] before = new double[rows];
        double[] strides = new double[rows];
        for (int row = 0; row < rows; row++) {
            strides[row] = 2 * Math.PI * radius(row) / columns;
        }
        for (int step = 0; step < 2 * columns; step++) {
            int here = Math.floorMod(way * step, columns) * rows;
            int upwind = Math.floorMod(way * (step - 1), columns) * rows;
            System.arraycopy(water, 0, before, 0, rows);
            for (int row = 0; row < rows; row++) {
                double beside = before[Math.max(0, row - 1)] + before[Math.min(rows - 1, row + 1)];
                double held = before[row] + STIRRING * (beside - 2 * before[row]);
                double climb = Math.max(0, heights[here + row]) - Math.max(0, heights[upwind + row]);
                double slope = Math.max(-0.6, Math.min(1.2, SLOPE_RAIN * climb / strides[row]));
                rain[here + row] = (float) (held * (1 + slope));
                water[row] = heights[here + row] < 0
                        ? 1 - (1 - held) / (1 + strides[row] / FETCH)
                        : (held + RECYCLED * strides[row] / RECOVERY)
                                / (1 + strides[row] / RECOVERY + WRINGING * Math.max(0, climb));
            }
        }
        return rain;
    }

    private double read(float[] field, double column, double row) {
        int west = (int) column % columns * rows;
        int east = ((int) column + 1) % columns * rows;
        int south = Math.min(rows - 2, (int) row);
        return mix(
                mix(field[west + south], field[west + south + 1], row - south),
                mix(field[east + south], field[east + south + 1], row - south),
                column - Math.floor(column));
    }

    private double y(int row) {
        return (2 * row + 1.0) / rows - 1;
    }

    private double radius(int row) {
        return Math.sqrt(1 - y(row) * y(row));
    }
}
