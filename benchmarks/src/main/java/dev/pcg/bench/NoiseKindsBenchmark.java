package dev.pcg.bench;

import com.github.tommyettinger.cringe.CellularNoise.NoiseType;
import com.github.tommyettinger.cringe.ContinuousNoise;
import com.github.tommyettinger.cringe.RawNoise;
import com.github.tommyettinger.cringe.SimplexNoise;
import dev.pcg.Seed;
import dev.pcg.noise.CellularNoise;
import dev.pcg.noise.Noise;
import dev.pcg.noise.TileableNoise;
import dev.pcg.random.Rng;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One sample of each other kind of noise, at scattered points or, if it tiles, in an image. */
@State(Scope.Thread)
@OperationsPerInvocation(NoiseKindsBenchmark.POINTS)
public class NoiseKindsBenchmark {
    static final int SIDE = 256;
    static final int POINTS = SIDE * SIDE;

    private static final String PEER = "cringe 0.3.0";
    private static final int FEATURES = 4;

    private final Rng rng = new Rng(1);
    private final double[] x = scattered();
    private final double[] y = scattered();
    private final double[] z = scattered();
    private final double[] values = new double[POINTS];
    private final double[] seconds = new double[POINTS];
    private final int[] ids = new int[POINTS];

    private final Noise octave = Noise.fbm(Seed.of(1), 1);
    private final Noise fbm = Noise.fbm(Seed.of(1), 6);
    private final CellularNoise cells = CellularNoise.of(Seed.of(1));
    private final TileableNoise tileable = TileableNoise.fbm(Seed.of(1), FEATURES, FEATURES, 6);
    private final SimplexNoise peerOctave = new SimplexNoise(1);
    private final ContinuousNoise peerFbm = new ContinuousNoise(peerOctave, 1, 1, ContinuousNoise.FBM, 6);
    private final RawNoise peerEdges = new com.github.tommyettinger.cringe.CellularNoise(1, NoiseType.DISTANCE_2_SUB);
    private final RawNoise peerIds = new com.github.tommyettinger.cringe.CellularNoise(1, NoiseType.CELL_VALUE);

    private double[] scattered() {
        return DoubleStream.generate(() -> rng.uniform(-100, 100)).limit(POINTS).toArray();
    }

    /** Its goal would bring it level with FastNoise2's vector code, which is four times as fast as this peer. */
    @Benchmark
    @Work(value = "Simplex, one octave, a sample", peer = PEER, goals = 4)
    public double[] oursOctave() {
        octave.fill(x, y, z, values);
        return values;
    }

    @Benchmark
    public double[] peerOctave() {
        for (int i = 0; i < POINTS; i++) {
            values[i] = peerOctave.getNoise((float) x[i], (float) y[i], (float) z[i]);
        }
        return values;
    }

    @Benchmark
    @Work(value = "2D simplex fBm, 6 octaves, a sample", peer = PEER, goals = 2)
    public double[] oursFlat() {
        fbm.fill(x, y, values);
        return values;
    }

    @Benchmark
    public double[] peerFlat() {
        for (int i = 0; i < POINTS; i++) {
            values[i] = peerFbm.getNoise((float) x[i], (float) y[i]);
        }
        return values;
    }

    @Benchmark
    @Work(value = "2D cellular noise, both distances and the cell, a sample", peer = PEER, goals = 2)
    public double[] oursFlatCells() {
        cells.fill(x, y, values, seconds, ids);
        return values;
    }

    @Benchmark
    public double[] peerFlatCells() {
        for (int i = 0; i < POINTS; i++) {
            values[i] = peerEdges.getNoise((float) x[i], (float) y[i]);
            seconds[i] = peerIds.getNoise((float) x[i], (float) y[i]);
        }
        return values;
    }

    @Benchmark
    @Work(value = "3D cellular noise, both distances and the cell, a sample", peer = PEER, goals = 2)
    public double[] oursSolidCells() {
        cells.fill(x, y, z, values, seconds, ids);
        return values;
    }

    @Benchmark
    public double[] peerSolidCells() {
        for (int i = 0; i < POINTS; i++) {
            values[i] = peerEdges.getNoise((float) x[i], (float) y[i], (float) z[i]);
            seconds[i] = peerIds.getNoise((float) x[i], (float) y[i], (float) z[i]);
        }
        return values;
    }

    @Benchmark
    @Work(value = "Tileable fBm, 6 octaves, a pixel of 256²", peer = PEER, goals = 2)
    public float[] oursTileable() {
        return tileable.image(SIDE, SIDE);
    }

    /** The peer's noise does not tile, so this takes the usual way: round two circles in four dimensions. */
    @Benchmark
    public float[] peerTileable() {
        float[] sines = new float[SIDE];
        for (int i = 0; i < SIDE; i++) {
            sines[i] = (float) (FEATURES / (2 * Math.PI) * Math.sin(2 * Math.PI * i / SIDE));
        }
        float[] image = new float[POINTS];
        for (int at = 0; at < POINTS; at++) {
            int u = at % SIDE;
            int v = at / SIDE;
            image[at] =
                    peerFbm.getNoise(sines[u], sines[(u + SIDE / 4) % SIDE], sines[v], sines[(v + SIDE / 4) % SIDE]);
        }
        return image;
    }
}
