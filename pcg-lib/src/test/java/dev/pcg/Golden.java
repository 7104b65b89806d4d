package dev.pcg;

import static dev.pcg.GoldenRecipes.geometryOf;

import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each preset gives for two seeds. It is a program, so that other JVMs can run it. */
public final class Golden {
    private static final String THEMED = "themed";

    private Golden() {}

    /** @param key the generator, the preset and which seed */
    record Result(String key, String hash, String geometry, String files) {
        static Result parse(String line) {
            String[] parts = line.split("\t", -1);
            return new Result(parts[0], parts[1], parts[2], parts[3]);
        }

        String line() {
            return String.join("\t", key, hash, geometry, files);
        }
    }

    /** Takes a folder for the exports, and a pattern for the names of the presets to try. */
    public static void main(String[] args) {
        results(2, Path.of(args[0]), args[1]).forEach(result -> System.out.println(result.line()));
    }

    static List<Result> results(int threads, Path folder, String presets) {
        Map<String, Recipe<?>> recipes = GoldenRecipes.ofPresets();
        List<String> keys = recipes.keySet().stream()
                .filter(key -> key.split(" ", -1)[1].matches(presets))
                .toList();
        List<Result> results = new ArrayList<>();
        Batch.run(
                new SeedRange(0, keys.size() - 1),
                threads,
                index -> resultOf(keys.get((int) index), recipes.get(keys.get((int) index)), folder),
                results::add);
        if (THEMED.matches(presets)) {
            // Their files are left out, as painting textures is slow.
            GoldenRecipes.themed().forEach((key, recipe) -> {
                Content level = recipe.generate();
                results.add(new Result(key, level.hash().substring(0, 16), geometryOf(((Meshable) level).mesh()), "-"));
            });
        }
        return results;
    }

    private static Result resultOf(String key, Recipe<?> recipe, Path folder) {
        Content content = recipe.generate();
        boolean hasMesh = content instanceof Meshable;
        Export export = new Export(content, Listener.NONE);
        try {
            Path own = Files.createTempDirectory(folder, "");
            export.write(
                    Formats.load(),
                    (hasMesh ? Stream.of("a.json", "a.obj", "a.glb") : Stream.of("a.json"))
                            .map(own::resolve)
                            .toList());
            List<String> files = new ArrayList<>();
            for (String extension : hasMesh ? List.of("json", "obj", "mtl", "glb") : List.of("json")) {
                byte[] bytes = Files.readAllBytes(own.resolve("a." + extension));
                files.add(extension + "=" + Recipes.digest(extension.equals("glb") ? InflatedGlb.of(bytes) : bytes));
            }
            return new Result(
                    key,
                    content.hash().substring(0, 16),
                    hasMesh ? geometryOf(export.mesh()) : "-",
                    String.join(" ", files));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
