package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.random.Rng;
import java.util.Arrays;
import org.joml.Vector3dc;

/** Bowls with raised rims: a few large and many small. A coarse grid over the cube lists those near each place. */
final class Craters {
    private static final int GRID = 12;
    /** How far debris reaches, in crater radii. */
    private static final double DEBRIS = 1.9;

    private static final double RIM_HEIGHT = 0.35;

    /** The number of pits above a radius, times the square of that. */
    private static final double PIT_AREA = 0.15;

    private static final double SMALLEST_PIT_TEXELS = 2.2;
    private static final int MOST_PITS = 12_000;
    /** Of the largest, as a share of its radius. */
    private static final double PIT_DEPTH = 0.13;

    /** Its radius is a chord of the unit sphere. */
    private record Crater(Vector3dc centre, double radius, double depth, double freshness) {}

    private final Crater[][] near;

    /**
     * Scatters craters.
     *
     * @param depth the elevation that the largest possible one digs away
     */
    Craters(int count, double smallest, double largest, double depth, Rng rng) {
        near = new Crater[count == 0 ? 0 : GRID * GRID * GRID][0];
        for (int i = 0; i < count; i++) {
            // The number of craters above a size falls with its square, as on the Moon.
            double radius = smallest / Math.sqrt(rng.uniform(smallest * smallest / (largest * largest), 1));
            radius = i < 3 ? largest * rng.uniform(0.45, 1) : radius;
            double age = rng.nextDouble();
            list(new Crater(
                    rng.unitVector(),
                    radius,
                    depth * Math.sqrt(radius / largest) * (0.5 + 0.5 * age),
                    age * age * age));
        }
    }

    /**
     * Craters for a texture, from the smallest that its pixels can show. Their heights are in radii.
     *
     * @param crowding from 0 for none to 1 for as many as the Moon has
     */
    static Craters pits(double largest, double crowding, double texelSize, Rng rng) {
        double area = PIT_AREA * Math.min(1, crowding);
        double smallest = Math.max(SMALLEST_PIT_TEXELS * texelSize, Math.sqrt(area / MOST_PITS));
        int count = smallest < largest ? (int) (area / (smallest * smallest)) : 0;
        return new Craters(count, smallest, largest, PIT_DEPTH * largest, rng);
    }

    void dig(SurfaceSample ground) {
        if (near.length == 0) {
            return;
        }
        for (Crater crater : near[(cell(ground.x) * GRID + cell(ground.y)) * GRID + cell(ground.z)]) {
            double x = ground.x - crater.centre.x();
            double y = ground.y - crater.centre.y();
            double z = ground.z - crater.centre.z();
            double square = x * x + y * y + z * z;
            if (square < DEBRIS * DEBRIS * crater.radius * crater.radius) {
                double distance = Math.sqrt(square) / crater.radius;
                double bowl = ramp(distance, 1, 0.3);
                double debris = ramp(distance, DEBRIS, 0.9);
                ground.elevation += crater.depth * (RIM_HEIGHT * debris * debris - (1 + RIM_HEIGHT) * bowl);
                ground.scar += (0.1 + 0.45 * crater.freshness) * debris * (1 - bowl) - 0.16 * bowl;
            }
        }
    }

    /** The elevation that they alone give. It leaves the ground's as it was, and replaces its scar with theirs. */
    double heightAt(SurfaceSample ground) {
        double elevation = ground.elevation;
        ground.elevation = 0;
        ground.scar = 0;
        dig(ground);
        double height = ground.elevation;
        ground.elevation = elevation;
        return height;
    }

    private void list(Crater crater) {
        double reach = DEBRIS * crater.radius;
        Vector3dc at = crater.centre;
        for (int x = cell(at.x() - reach); x <= cell(at.x() + reach); x++) {
            for (int y = cell(at.y() - reach); y <= cell(at.y() + reach); y++) {
                for (int z = cell(at.z() - reach); z <= cell(at.z() + reach); z++) {
                    int index = (x * GRID + y) * GRID + z;
                    near[index] = Arrays.copyOf(near[index], near[index].length + 1);
                    near[index][near[index].length - 1] = crater;
                }
            }
        }
    }

    private static int cell(double coordinate) {
        return Math.max(0, Math.min(GRID - 1, (int) ((coordinate + 1) * GRID / 2)));
    }
}
