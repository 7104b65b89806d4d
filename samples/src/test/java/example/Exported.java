package example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.crystal.Crystals;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.mesh.Vectors;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Planets;
import dev.pcg.ship.Ships;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Named;

/** Some content, written to a file, and what an importer should find in it. */
record Exported(Mesh mesh, Content content, Path file) {
    /** It has more than 65,535 vertices on each face. */
    static final Recipe<?> LARGE = Planets.recipe(1).with(Planets.RESOLUTION, 260);

    static final Recipe<?> THEMED =
            RecipeFile.withText(Tunnels.recipe(1).with(Tunnels.ROOMS, 2), Tunnels.THEME, "crypt");

    static Stream<Named<Recipe<?>>> recipes() {
        return Stream.<Recipe<?>>of(
                        Tunnels.recipe(1),
                        THEMED,
                        Grid.recipe(1).preset("tower"),
                        Ships.recipe(1),
                        RecipeFile.withText(Ships.recipe(1).preset("drone"), Ships.FINISH, "painted"),
                        Crystals.recipe(1),
                        Asteroids.recipe(1).with(Asteroids.TEXTURE_SIZE, 64),
                        Planets.recipe(1).with(Planets.RESOLUTION, 24).with(Planets.TEXTURE_SIZE, 64))
                .map(recipe -> Named.of(recipe.generator().id(), recipe));
    }

    static Exported of(Recipe<?> recipe, Path file) {
        Export export = new Export(recipe.generate(), Listener.NONE);
        export.write(Formats.load(), List.of(file));
        return new Exported(
                file.toString().endsWith(".glb") ? export.texturedMesh() : export.mesh(), export.content(), file);
    }

    /** What the triangles of a mesh add up to. The area shows whether indices were read right, and the volume their winding. */
    static final class Totals {
        private final Vector3d min = new Vector3d(Double.MAX_VALUE);
        private final Vector3d max = new Vector3d(-Double.MAX_VALUE);
        private final Map<String, Integer> trianglesByMaterial = new TreeMap<>();
        private double area;
        private double volume;

        void add(String material, int triangles, IntFunction<Vector3d> cornerAt) {
            trianglesByMaterial.merge(material, triangles, Integer::sum);
            for (int first = 0; first < 3 * triangles; first += 3) {
                List<Vector3d> corners =
                        List.of(cornerAt.apply(first), cornerAt.apply(first + 1), cornerAt.apply(first + 2));
                corners.forEach(min::min);
                corners.forEach(max::max);
                Vector3d normal = Vectors.areaNormal(corners);
                area += normal.length() / 2;
                volume += normal.dot(corners.get(0)) / 6;
            }
        }
    }

    void assertSame(Totals found) {
        Totals ours = new Totals();
        float[] points = mesh.vertexArray(Attribute.POSITION);
        int[] indices = mesh.indexArray();
        for (Mesh.Part part : mesh.parts()) {
            ours.add(
                    part.material().name(),
                    part.triangleCount(),
                    corner -> point(points, 3 * indices[3 * part.firstTriangle() + corner]));
        }
        Map<String, Integer> blended = new TreeMap<>(found.trianglesByMaterial);
        blended.keySet().removeAll(ours.trianglesByMaterial.keySet());
        assertTrue(blended.isEmpty() || file.toString().endsWith(".glb"), "only a GLB blends materials");
        found.trianglesByMaterial.forEach(
                (name, count) -> assertEquals(ours.trianglesByMaterial.getOrDefault(name, count), count));
        assertEquals(
                mesh.triangleCount(),
                found.trianglesByMaterial.values().stream()
                        .mapToInt(count -> count)
                        .sum());
        assertEquals(
                0, ours.min.distance(found.min) + ours.max.distance(found.max), 1e-5 * ours.min.distance(ours.max));
        assertEquals(1, found.area / ours.area, 1e-4);
        assertEquals(1, found.volume / ours.volume, 1e-4);
    }

    /** Empty for one that a GLB has blended from several. */
    Optional<Material> material(String name) {
        return mesh.materials().stream()
                .filter(material -> material.name().equals(name))
                .findFirst();
    }

    /** A colour map stands in for the material's own colour. */
    static int factorOf(Material material) {
        return material.maps().colour() == null ? material.colour() : 0xFFFFFF;
    }

    /** The pixel of a material's map at the middle of the triangle that has the given middle. */
    int pixelAt(Vector3d middle, Material material, Texture map) {
        Mesh own = mesh.only(Mesh.byMaterial(mesh.parts()).getOrDefault(material, List.of()));
        int triangle = TriangleTree.of(own).nearest(middle, 1).orElseThrow().triangle();
        IntUnaryOperator vertexAt = corner -> own.indices().get(3 * triangle + corner);
        int x = pixelAlong(own.uvs(), vertexAt, 0, map.width());
        return map.pixels().get(pixelAlong(own.uvs(), vertexAt, 1, map.height()) * map.width() + x);
    }

    /** The column or row of a repeating image at the middle of a triangle. */
    static int pixelAlong(FloatBuffer uvs, IntUnaryOperator vertexAt, int axis, int pixels) {
        double sum = IntStream.range(0, 3)
                .mapToDouble(corner -> uvs.get(2 * vertexAt.applyAsInt(corner) + axis))
                .sum();
        return Math.floorMod((int) Math.floor(sum / 3 * pixels), pixels);
    }

    static void assertColour(int rgb, float red, float green, float blue) {
        assertArrayEquals(
                new float[] {(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255},
                new float[] {255 * red, 255 * green, 255 * blue},
                1.1f);
    }

    static Vector3d point(float[] numbers, int at) {
        return new Vector3d(numbers[at], numbers[at + 1], numbers[at + 2]);
    }
}
