package dev.pcg.bench;

import dev.pcg.field.Isosurface;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Meshing a ready field whose surface is everywhere, with normals, on one core. */
@State(Scope.Thread)
public class GyroidBenchmark {
    private static final int SIDE = 130;

    /** Radians for a voxel, which gives about 631,000 triangles. */
    private static final double FREQUENCY = 0.1945;

    private static final double TRIANGLES = 631_000;
    /** Twice the 24 million triangles a second of the Rust library fast-surface-nets. */
    private static final double GOAL_PER_NANO = 0.048;

    private final float[] samples = gyroid();

    @Benchmark
    @Work(
            value = "Meshing a gyroid of 130³ samples into about 631,000 triangles",
            mostNanos = TRIANGLES / GOAL_PER_NANO)
    public Isosurface step() {
        return Isosurface.of(samples, SIDE, SIDE, SIDE, 1);
    }

    private static float[] gyroid() {
        float[] values = new float[SIDE * SIDE * SIDE];
        for (int i = 0; i < values.length; i++) {
            int row = i / SIDE;
            int layer = row / SIDE;
            double x = FREQUENCY * (i % SIDE);
            double y = FREQUENCY * (row % SIDE);
            double z = FREQUENCY * layer;
            values[i] = (float) (Math.sin(x) * Math.cos(y) + Math.sin(y) * Math.cos(z) + Math.sin(z) * Math.cos(x));
        }
        return values;
    }
}
