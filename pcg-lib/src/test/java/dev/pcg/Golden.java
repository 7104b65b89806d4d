package dev.pcg;

import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.planet.Body;
import dev.pcg.space.StarSystem;
import java.util.ArrayList;
import java.util.List;

/** Prints the lines of {@code golden.txt}. It is a program, so that other JVMs can run it. */
public final class Golden {
    private Golden() {}

    public static void main(String[] args) {
        lines(Integer.parseInt(args[0])).forEach(System.out::println);
    }

    static List<String> lines(int threads) {
        List<String> lines = new ArrayList<>();
        for (Generator<?> generator : Catalog.load().generators()) {
            Recipes.presets(generator)
                    .forEach((name, recipe) -> Batch.run(
                            new SeedRange(1, 2),
                            threads,
                            // The second seed is text with letters that Turkish treats differently.
                            seed -> generator.id() + " " + name + " " + seed + " "
                                    + Recipes.fingerprint(small(recipe)
                                            .withSeed(seed == 1 ? Seed.of(1) : Seed.of("Iris \u00e9"))
                                            .generate()),
                            lines::add));
        }
        return lines;
    }

    /** A whole planet or belt would take minutes with no JIT compiler. */
    static <T extends Content> Recipe<T> small(Recipe<T> recipe) {
        if (recipe.generator().type() == StarSystem.class) {
            return Recipes.typed(recipe, "asteroids=20..60");
        }
        return Body.class.isAssignableFrom(recipe.generator().type()) ? Recipes.typed(recipe, "resolution=9") : recipe;
    }
}
