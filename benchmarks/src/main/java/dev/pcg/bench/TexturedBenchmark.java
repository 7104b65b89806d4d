package dev.pcg.bench;

import dev.pcg.Catalog;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.io.Export;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.ship.Finish;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** From a recipe to a GLB file with its textures, on one core and each time on a new seed. */
@State(Scope.Thread)
@Fork(jvmArgsPrepend = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0")
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class TexturedBenchmark {
    /** A generator, its preset, and whether it has a sky or paint besides. */
    @Param({
        "planet terran",
        "planet tectonic",
        "planet tectonic with clouds and atmosphere",
        "planet desert",
        "planet ice",
        "planet lava",
        "planet moon",
        "planet gas-giant",
        "asteroid rubble",
        "ship dreadnought",
        "ship fighter painted"
    })
    public String body;

    private Scratch folder;
    private Recipe<?> recipe;
    private long seed;

    @Setup
    public void prepare() throws IOException {
        folder = new Scratch();
        String[] words = body.split(" ", 3);
        recipe = Recipe.of(Catalog.load().get(words[0]), Seed.of(0)).preset(words[1]);
        if (body.endsWith("painted")) {
            recipe = recipe.as(Ship.class).with(Ships.FINISH, Finish.PAINTED);
        } else if (words.length == 3) {
            recipe = recipe.as(Planet.class).with(Planets.CLOUDS, 0.4).with(Planets.ATMOSPHERE, 0.7);
        }
    }

    @TearDown
    public void clear() throws IOException {
        folder.close();
    }

    @Benchmark
    @Work("A textured GLB of the {body}")
    public void export() throws IOException {
        folder.empty();
        Export.write(recipe.withSeed(++seed).generate(), folder.path().resolve("a.glb"));
    }
}
