package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import java.util.Objects;
import org.lwjgl.util.par.ParShapes;
import org.lwjgl.util.par.ParShapesMesh;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A sphere displaced by two octaves, with normals, on one core. Ours also has UVs and colours, and no fewer triangles. */
@State(Scope.Thread)
@Fork(jvmArgsPrepend = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0")
public class RockBenchmark {
    @Param({"20480", "327680"})
    public int triangles;

    private Recipe<Asteroid> recipe = Asteroids.recipe(0);
    private int seed;

    @Setup
    public void prepare() {
        recipe = recipe.with(Asteroids.RESOLUTION, (int) Math.ceil(Math.sqrt(triangles / 12.0)))
                .with(Asteroids.OCTAVES, 2)
                .with(Asteroids.CRATERS, 0)
                .with(Asteroids.FACETS, 0);
    }

    @Benchmark
    @Work(
            value = "Displaced sphere, {triangles} triangles",
            peer = "par_shapes",
            goals = {15, 30})
    public Mesh ours() {
        return recipe.withSeed(++seed).generate().mesh();
    }

    @Benchmark
    public int peer() {
        // Each subdivision of its 20 triangles makes four times as many.
        ParShapesMesh rock = Objects.requireNonNull(
                ParShapes.par_shapes_create_rock(++seed, Integer.numberOfTrailingZeros(triangles / 20) / 2));
        int count = rock.ntriangles();
        ParShapes.par_shapes_free_mesh(rock);
        return count;
    }
}
