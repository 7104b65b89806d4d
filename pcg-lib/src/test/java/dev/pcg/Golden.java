package dev.pcg;

import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Body;
import dev.pcg.planet.Planet;
import dev.pcg.random.Rng;
import dev.pcg.ship.Detail;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import dev.pcg.space.StarSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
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
        List<Result> results = new ArrayList<>();
        for (Generator<?> generator : Catalog.load().generators()) {
            Recipes.presets(generator).forEach((name, recipe) -> {
                if (name.matches(presets)) {
                    Batch.run(
                            new SeedRange(1, 2),
                            threads,
                            // The second seed is text with letters that Turkish treats differently.
                            seed -> resultOf(
                                    generator.id() + " " + name + " " + seed,
                                    small(recipe).withSeed(seed == 1 ? Seed.of(1) : Seed.of("Iris \u00e9")),
                                    folder),
                            results::add);
                }
            });
        }
        results.addAll(themed(presets));
        return results;
    }

    /** A small level of each lattice generator, in a theme. Its files are left out, as painting textures is slow. */
    private static List<Result> themed(String presets) {
        return Stream.of(
                        Recipes.typed(Tunnels.recipe(1), "rooms=2 theme=station"),
                        Recipes.typed(Grid.recipe(1), "width=7 height=5 theme=mine"),
                        Recipes.typed(Dungeon.recipe(1), "rooms=3 theme=crypt"))
                .filter(recipe -> THEMED.matches(presets))
                .map(Recipe::generate)
                .map(level -> new Result(
                        level.recipe().generator().id() + " " + THEMED + " 1",
                        level.hash().substring(0, 16),
                        geometryOf(level.mesh()),
                        "-"))
                .toList();
    }

    /** A whole planet, belt or themed dungeon would take minutes with no JIT compiler. */
    static <T extends Content> Recipe<T> small(Recipe<T> recipe) {
        if (recipe.generator().type() == Ship.class) {
            boolean isFine = recipe.as(Ship.class).get(Ships.DETAIL) == Detail.FINE;
            return Recipes.typed(recipe, isFine ? "texture-size=512 triangles=14000" : "texture-size=512");
        }
        if (recipe.generator().type() == StarSystem.class) {
            return Recipes.typed(recipe, "asteroids=20..60");
        }
        if (recipe.generator().type() == CaveLevel.class) {
            return Recipes.typed(recipe, "rooms=2 chamber-size=10 tunnel-length=10 voxel=1");
        }
        if (recipe.generator().type() == DungeonLevel.class) {
            return Recipes.typed(recipe, "theme=plain");
        }
        if (!Body.class.isAssignableFrom(recipe.generator().type())) {
            return recipe;
        }
        String geology = recipe.generator().type() == Planet.class ? " geology-resolution=16" : "";
        return Recipes.typed(recipe, "resolution=9 texture-size=16" + geology);
    }

    /** A digest of every triangle's positions and normals, to the last bit, and its winding. Their order plays no part. */
    static String geometryOf(Mesh mesh) {
        long[] vertices = new long[mesh.vertexCount()];
        for (FloatBuffer vectors : List.of(mesh.positions(), mesh.normals())) {
            for (int i = 0; i < vectors.limit(); i++) {
                vertices[i / 3] = Rng.mix(vertices[i / 3] + 1 + Float.floatToIntBits(vectors.get(i)));
            }
        }
        IntBuffer indices = mesh.indices();
        long triangles = 0;
        for (int first = 0; first < indices.limit(); first += 3) {
            long edges = 0;
            for (int corner = 0; corner < 3; corner++) {
                long from = vertices[indices.get(first + corner)];
                edges += Rng.mix(Rng.mix(from) + vertices[indices.get(first + (corner + 1) % 3)]);
            }
            triangles += Rng.mix(edges);
        }
        return HexFormat.of().toHexDigits(triangles);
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
