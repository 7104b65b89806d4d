package dev.pcg.bench;

import com.github.tommyettinger.cringe.ContinuousNoise;
import com.github.tommyettinger.cringe.SimplexNoise;
import dev.pcg.Seed;
import dev.pcg.noise.Noise;
import dev.pcg.random.Rng;
import org.joml.Vector3dc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One sample of six octaves of 3D simplex noise, at scattered points. */
@State(Scope.Thread)
@OperationsPerInvocation(NoiseBenchmark.POINTS)
public class NoiseBenchmark {
    static final int POINTS = 16_384;

    private final Noise noise = Noise.fbm(Seed.of(1), 6);
    private final ContinuousNoise cringe = new ContinuousNoise(new SimplexNoise(1), 1, 1, ContinuousNoise.FBM, 6);
    private final double[][] at = new double[3][POINTS];
    private final double[] values = new double[POINTS];

    @Setup
    public void prepare() {
        Rng rng = new Rng(1);
        for (int i = 0; i < POINTS; i++) {
            Vector3dc point = rng.unitVector().mul(100);
            for (int axis = 0; axis < 3; axis++) {
                at[axis][i] = point.get(axis);
            }
        }
    }

    @Benchmark
    @Work(value = "Simplex fBm, 6 octaves, a sample", peer = "cringe 0.3.0", goals = 3)
    public double[] ours() {
        noise.fill(at[0], at[1], at[2], values);
        return values;
    }

    @Benchmark
    public double[] peer() {
        for (int i = 0; i < POINTS; i++) {
            values[i] = cringe.getNoise((float) at[0][i], (float) at[1][i], (float) at[2][i]);
        }
        return values;
    }
}
