package dev.pcg;

import dev.pcg.data.Names;
import dev.pcg.internal.Bytes;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Mesh;
import dev.pcg.param.Param;
import dev.pcg.planet.Body;
import dev.pcg.planet.Planet;
import dev.pcg.random.Rng;
import dev.pcg.ship.Detail;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import dev.pcg.space.StarSystem;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The recipes of the golden lists. It is also compiled for the web, so it uses no files, threads or JUnit. */
public final class GoldenRecipes {
    private GoldenRecipes() {}

    /** Each preset for two seeds, by the key of its line: the generator, the preset and which seed. */
    public static Map<String, Recipe<?>> ofPresets() {
        Map<String, Recipe<?>> all = new LinkedHashMap<>();
        for (Generator<?> generator : Catalog.load().generators()) {
            Recipe<?> plain = Recipe.of(generator, Seed.of(1));
            add(all, generator.id() + " default", plain);
            generator.presetNames().forEach(name -> add(all, generator.id() + " " + name, plain.preset(name)));
        }
        return all;
    }

    /** A small level of each lattice generator, in a theme. */
    public static Map<String, Recipe<?>> themed() {
        Map<String, Recipe<?>> all = new LinkedHashMap<>();
        all.put("tunnels themed 1", typed(Tunnels.recipe(1), "rooms=2 theme=station"));
        all.put("grid themed 1", typed(Grid.recipe(1), "width=7 height=5 theme=mine"));
        all.put("dungeon themed 1", typed(Dungeon.recipe(1), "rooms=3 theme=crypt"));
        return all;
    }

    /** Applies words such as {@code "rooms=3..5 keys=1"}, none of which names a file. */
    public static <T extends Content> Recipe<T> typed(Recipe<T> start, String settings) {
        Recipe<T> recipe = start;
        for (String setting : settings.split(" ", -1)) {
            String[] parts = setting.split("=", 2);
            recipe = with(
                    recipe, Names.find("parameter", parts[0], start.generator().params(), Param::name), parts[1]);
        }
        return recipe;
    }

    /** A whole planet, belt or themed dungeon would take minutes with no JIT compiler. */
    public static <T extends Content> Recipe<T> small(Recipe<T> recipe) {
        if (recipe.generator().type() == Ship.class) {
            boolean isFine = recipe.as(Ship.class).get(Ships.DETAIL) == Detail.FINE;
            return typed(recipe, isFine ? "texture-size=512 triangles=14000" : "texture-size=512");
        }
        if (recipe.generator().type() == StarSystem.class) {
            return typed(recipe, "asteroids=20..60");
        }
        if (recipe.generator().type() == CaveLevel.class) {
            return typed(recipe, "rooms=2 chamber-size=10 tunnel-length=10 voxel=1");
        }
        if (recipe.generator().type() == DungeonLevel.class) {
            return typed(recipe, "theme=plain");
        }
        if (!Body.class.isAssignableFrom(recipe.generator().type())) {
            return recipe;
        }
        String geology = recipe.generator().type() == Planet.class ? " geology-resolution=16" : "";
        return typed(recipe, "resolution=9 texture-size=16" + geology);
    }

    /** A digest of every triangle's positions and normals, to the last bit, and its winding. Their order plays no part. */
    public static String geometryOf(Mesh mesh) {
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
        return Bytes.hex(ByteBuffer.allocate(Long.BYTES).putLong(triangles).array());
    }

    private static <T extends Content, V> Recipe<T> with(Recipe<T> recipe, Param<T, V> param, String text) {
        return recipe.with(param, param.parse(text));
    }

    private static void add(Map<String, Recipe<?>> all, String preset, Recipe<?> recipe) {
        all.put(preset + " 1", small(recipe));
        // Text with letters that Turkish treats differently.
        all.put(preset + " 2", small(recipe).withSeed(Seed.of("Iris \u00e9")));
    }
}
