package dev.pcg.bench;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.io.RecipeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Whole jobs through the Java API, each on a new seed: a generator, its parameters, and the real files to write. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class JobBenchmark {
    @Param({
        "tunnels rooms=10",
        "tunnels rooms=100",
        "tunnels rooms=1000",
        "tunnels rooms=10000",
        "tunnels rooms=10 .json .obj",
        "tunnels rooms=100 .json .obj",
        "tunnels rooms=1000 .json .obj",
        "tunnels rooms=10000 .json .obj",
        "grid width=32 height=32",
        "grid width=101 height=101",
        "grid width=320 height=320",
        "grid width=1012 height=1012",
        "grid width=32 height=32 .json .obj",
        "grid width=101 height=101 .json .obj",
        "grid width=320 height=320 .json .obj",
        "grid width=1012 height=1012 .json .obj",
        "grid width=32 height=32 .tmx",
        "grid width=101 height=101 .tmx",
        "grid width=320 height=320 .tmx",
        "dungeon rooms=20",
        "dungeon rooms=200",
        "dungeon rooms=2000",
        "dungeon rooms=20 .json .tmx",
        "dungeon rooms=200 .json .tmx",
        "dungeon rooms=2000 .json .tmx",
        "dungeon theme=plain rooms=20 floors=3 .glb",
        "dungeon theme=plain rooms=200 floors=3 .glb",
        "dungeon theme=plain rooms=2000 floors=3 .glb",
        "cave rooms=10 .json",
        "cave rooms=100 .json",
        "cave rooms=1000 .json",
        "cave .glb",
        "planet texture-size=0 resolution=32 .glb",
        "planet texture-size=0 resolution=101 .glb",
        "planet texture-size=0 resolution=320 .glb",
        "planet texture-size=0 resolution=1012 .glb",
        "asteroid resolution=32 .obj",
        "asteroid resolution=101 .obj",
        "asteroid resolution=320 .obj",
        "system belts=1 asteroids=1000 .json",
        "system belts=1 asteroids=10000 .json",
        "system belts=1 asteroids=100000 .json",
        "galaxy systems=10 .json",
        "galaxy systems=100 .json",
        "galaxy systems=1000 .json",
        "system",
        "ship .glb",
        "crystal .glb",
        "item .json",
        "tunnels .png",
        "grid .png",
        "dungeon .png",
        "ship .png",
        "planet .png",
        "system .png",
        "galaxy .png"
    })
    public String job;

    private final Formats formats = Formats.load();
    private final List<Path> files = new ArrayList<>();
    private Scratch folder;
    private Recipe<?> recipe;
    private long seed = 7000;

    static long bytesWritten(String job) throws IOException {
        JobBenchmark once = new JobBenchmark();
        once.job = job;
        once.prepare();
        try (Scratch folder = once.folder) {
            once.run();
            return folder.files().stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }

    @Setup
    public void prepare() throws IOException {
        folder = new Scratch();
        List<String> words = List.of(job.split(" ", -1));
        recipe = Recipe.of(Catalog.load().get(words.get(0)), Seed.of(0));
        for (String word : words.subList(1, words.size())) {
            if (word.startsWith(".")) {
                files.add(folder.path().resolve("a" + word));
            } else {
                recipe = with(recipe, word.split("=", 2));
            }
        }
    }

    @TearDown
    public void clear() throws IOException {
        folder.close();
    }

    @Benchmark
    public Content run() throws IOException {
        // As in a batch, the files are new ones; some file systems wait for the disk when one is replaced.
        folder.empty();
        Content made = recipe.withSeed(++seed).generate();
        if (!files.isEmpty()) {
            new Export(made, Listener.NONE).write(formats, files);
        }
        return made;
    }

    private static <T extends Content> Recipe<T> with(Recipe<T> recipe, String[] setting) {
        return RecipeFile.withText(
                recipe,
                Names.find("parameter", setting[0], recipe.generator().params(), param -> param.name()),
                setting[1]);
    }
}
