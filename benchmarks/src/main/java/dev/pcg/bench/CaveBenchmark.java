package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.field.ScalarField;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.util.concurrent.ForkJoinPool;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A default cave from its recipe to its themed mesh, for each of a few seeds in turn. No texture is painted. */
@State(Scope.Thread)
public class CaveBenchmark {
    private static final int SEEDS = 4;

    private final Recipe<CaveLevel> recipe = Cave.recipe(0);
    private final ForkJoinPool oneCore = new ForkJoinPool(1);
    private final ForkJoinPool twoCores = new ForkJoinPool(2);
    private int calls;

    @TearDown
    public void stop() {
        oneCore.shutdown();
        twoCores.shutdown();
    }

    @Benchmark
    @Work(value = "A default cave, recipe to mesh, on one core", peer = "its own field at every voxel", goals = 20)
    public Mesh ours() {
        return meshOn(oneCore);
    }

    /** It only samples, and makes no mesh. Far from any hollow the field answers at once, without any noise. */
    @Benchmark
    public double peer() {
        CaveLevel cave = next();
        ScalarField field = cave.field();
        Bounds bounds = cave.bounds();
        double voxel = recipe.get(Cave.VOXEL);
        double sum = 0;
        for (double z = bounds.min().z(); z < bounds.max().z(); z += voxel) {
            for (double y = bounds.min().y(); y < bounds.max().y(); y += voxel) {
                for (double x = bounds.min().x(); x < bounds.max().x(); x += voxel) {
                    sum += field.at(x, y, z);
                }
            }
        }
        return sum;
    }

    @Benchmark
    @Work(value = "The same on two cores", peer = "pcg on one", goals = 1.8)
    public Mesh oursOnTwoCores() {
        return meshOn(twoCores);
    }

    @Benchmark
    public Mesh peerOnTwoCores() {
        return ours();
    }

    private Mesh meshOn(ForkJoinPool pool) {
        return pool.submit(() -> next().mesh()).join();
    }

    private CaveLevel next() {
        return recipe.withSeed(1 + calls++ % SEEDS).generate();
    }
}
