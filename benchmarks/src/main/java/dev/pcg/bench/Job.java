package dev.pcg.bench;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Level;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A whole job through the Java API, written as a generator, any preset and parameters, and the endings of real files:
 * {@code grid tower width=50 .json .obj}. It is a program of its own, and calls only what the first release has too, so
 * that it can time either.
 */
public final class Job {
    /** The seeds of the warm-up start here, and those that are measured at 1. */
    private static final long WARM_SEED = 7000;

    /** Keeps the compiler from dropping work whose result nothing reads. */
    static volatile Object used = "";

    private final Scratch folder;
    private final List<Path> files = new ArrayList<>();
    private Recipe<?> recipe;

    private Job(String job, Scratch folder) {
        this.folder = folder;
        List<String> words = List.of(job.split(" ", -1));
        recipe = Recipe.of(Catalog.load().get(words.get(0)), Seed.of(0));
        for (String word : words.subList(1, words.size())) {
            if (word.startsWith(".")) {
                files.add(folder.path().resolve("a" + word));
            } else {
                recipe = word.contains("=") ? with(recipe, word.split("=", 2)) : recipe.preset(word);
            }
        }
    }

    /**
     * Takes the milliseconds to warm up for the first job and for each later one, those to measure each, and the jobs.
     * Prints for each the mean nanoseconds of a run, the bytes that it allocates, and those that it writes.
     */
    public static void main(String[] args) throws IOException {
        for (int next = 3; next < args.length; next++) {
            try (Scratch folder = new Scratch()) {
                Job job = new Job(args[next], folder);
                job.repeat(WARM_SEED, Long.parseLong(args[next == 3 ? 0 : 1]));
                System.out.println(job.repeat(1, Long.parseLong(args[2])));
            }
        }
    }

    /** Runs at least once, each time on a new seed. */
    private String repeat(long firstSeed, long millis) throws IOException {
        long allocated = -allocated();
        long nanos = 0;
        long written = 0;
        int runs = 0;
        do {
            // As in a batch, the files are new ones; some file systems wait for the disk when one is replaced.
            folder.empty();
            long start = System.nanoTime();
            run(firstSeed + runs++);
            nanos += System.nanoTime() - start;
            for (Path file : files.isEmpty() ? files : folder.files()) {
                written += file.toFile().length();
            }
        } while (nanos < 1_000_000 * millis);
        allocated += allocated();
        return nanos / runs + " " + allocated / runs + " " + written / runs;
    }

    private void run(long seed) {
        Content made = recipe.withSeed(seed).generate();
        used = made;
        if (!files.isEmpty()) {
            Export.write(made, files.toArray(Path[]::new));
        } else if (made instanceof Level level) {
            // A level works these out on first use.
            used = List.of(level.rooms(), level.connections(), level.doors(), level.spawns(), level.route());
        }
    }

    private static long allocated() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        return LongStream.of(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
                .sum();
    }

    private static <T extends Content> Recipe<T> with(Recipe<T> recipe, String[] setting) {
        return RecipeFile.withText(
                recipe,
                Names.find("parameter", setting[0], recipe.generator().params(), param -> param.name()),
                setting[1]);
    }
}
