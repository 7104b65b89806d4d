package dev.pcg.viewer.mesh;

import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Colours;
import dev.pcg.scene.PlacedLight;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The lights that reach each cube of a grid over the scene, so that a pixel pays for a few and not for thousands. They are
 * one table of four numbers a row: for each cube where its list starts and ends, then two rows a light, then the lists.
 */
final class LightGrid {
    private static final float LEAST_CUBE = 4;
    private static final int MOST_CUBES = 1 << 16;

    final Vector3fc corner;
    final float cube;
    /** The number of cubes along each axis. */
    final Vector3fc counts;

    final float[] table;

    LightGrid(List<PlacedLight> lights, Bounds bounds) {
        corner = bounds.min();
        float side = lights.isEmpty() ? 2 * bounds.longestSide() + 1 : LEAST_CUBE;
        while (total(countsFor(bounds, side)) > MOST_CUBES) {
            side *= 1.25f;
        }
        cube = side;
        counts = countsFor(bounds, side);
        int cubes = (int) total(counts);
        int[] sizes = new int[cubes];
        lights.forEach(light -> visit(light, at -> sizes[at]++));
        int[] ends = new int[cubes];
        int rows = cubes + 2 * lights.size();
        for (int at = 0; at < cubes; at++) {
            ends[at] = rows;
            rows += sizes[at];
        }
        table = new float[4 * rows];
        for (int index = 0; index < lights.size(); index++) {
            int row = cubes + 2 * index;
            describe(lights.get(index), row);
            visit(lights.get(index), at -> table[4 * ends[at]++] = row);
        }
        for (int at = 0; at < cubes; at++) {
            table[4 * at] = ends[at] - sizes[at];
            table[4 * at + 1] = ends[at];
        }
    }

    private static Vector3f countsFor(Bounds bounds, float side) {
        return new Vector3f(bounds.size()).div(side).floor().add(1, 1, 1);
    }

    private static double total(Vector3fc counts) {
        return (double) counts.x() * counts.y() * counts.z();
    }

    private void describe(PlacedLight placed, int row) {
        for (int axis = 0; axis < 3; axis++) {
            table[4 * row + axis] = placed.position().get(axis);
            table[4 * row + 4 + axis] =
                    placed.light().intensity() * Colours.linear((placed.light().colour() >> (16 - 8 * axis)) & 255);
        }
        table[4 * row + 3] = placed.light().range();
    }

    private void visit(PlacedLight placed, IntConsumer reached) {
        float reach = placed.light().range() / cube;
        Vector3f middle = new Vector3f(placed.position()).sub(corner).div(cube);
        Vector3f from = new Vector3f(middle).sub(reach, reach, reach).max(new Vector3f());
        Vector3f to = new Vector3f(middle).add(reach, reach, reach).min(counts);
        for (int z = (int) from.z; z < to.z; z++) {
            for (int y = (int) from.y; y < to.y; y++) {
                for (int x = (int) from.x; x < to.x; x++) {
                    if (gapSquared(middle.x, x) + gapSquared(middle.y, y) + gapSquared(middle.z, z) < reach * reach) {
                        reached.accept(x + Math.round(counts.x()) * (y + Math.round(counts.y()) * z));
                    }
                }
            }
        }
    }

    private static float gapSquared(float place, int cube) {
        float gap = Math.max(0, Math.max(cube - place, place - cube - 1));
        return gap * gap;
    }
}
