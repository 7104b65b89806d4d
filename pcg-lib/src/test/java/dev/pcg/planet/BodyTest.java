package dev.pcg.planet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.data.Names;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyTest {
    @TestFactory
    Stream<DynamicTest> everyPresetIsSound() {
        return Stream.concat(
                Recipes.sweep(new Planets(), 1 + Recipes.SWEEP_SEEDS / 100, BodyTest::check),
                Recipes.sweep(new Asteroids(), 3 + Recipes.SWEEP_SEEDS / 20, BodyTest::check));
    }

    @Test
    @Tag("slow")
    void anyPlanetIsSound() {
        Recipes.mix(Planets.recipe(1).with(Planets.RESOLUTION, 17), 150, """
                radius=1|1e8 resolution=1|2|3|40 projection=plain|even surface=desert|ice|lava|moon|gas|plain relief=0|0.1|0.1
                sea-level=0|0.3|1 continents=0.2|4 octaves=1|20 roughness=0.3|0.6 warp=0|1 mountains=0|1 craters=1|5000
                temperature=0|1 moisture=0|1 rings=0|1|32
                """, BodyTest::check);
    }

    @Test
    @Tag("slow")
    void anyAsteroidIsSound() {
        Recipes.mix(
                Asteroids.recipe(1).with(Asteroids.RESOLUTION, 13),
                200,
                "radius=0.5|1e6 resolution=1|2|3|5|30 stretch=0|1 lumpiness=0|1 octaves=1|20 facets=0|64 craters=0|200",
                BodyTest::check);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 50})
    void facesAgreeExactlyAlongAllEdgesAndWithQueries(int resolution) {
        for (Projection projection : Projection.values()) {
            Planet planet = Planets.recipe(2)
                    .preset("moon")
                    .with(Planets.RESOLUTION, resolution)
                    .with(Planets.PROJECTION, projection)
                    .generate();
            Map<Vector3d, Vector3d> normals = new HashMap<>();
            for (CubeFace face : CubeFace.values()) {
                Mesh mesh = planet.mesh(face);
                for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                    Vector3d point = Surface.vector(mesh.positions(), vertex);
                    Vector3d normal = Surface.vector(mesh.normals(), vertex);
                    assertEquals(normal, normals.computeIfAbsent(point, absent -> normal));
                    assertEquals(planet.radius() + planet.at(point).height(), point.length(), 1e-4);
                    Vector3dc direction = projection.direction(
                            face, mesh.uvs().get(2 * vertex), mesh.uvs().get(2 * vertex + 1));
                    assertEquals(0, direction.distance(point.normalize(new Vector3d())), 1e-6);
                }
            }
            assertEquals(6 * resolution * resolution + 2, normals.size());
        }
    }

    @Test
    void biomesAndColoursAgreeWithTheMesh() {
        Planet planet = Planets.recipe(3).with(Planets.RESOLUTION, 32).generate();
        Mesh mesh = planet.mesh(CubeFace.POSITIVE_Z);
        IntFunction<Place> place = vertex -> planet.at(planet.projection()
                .direction(
                        CubeFace.POSITIVE_Z,
                        mesh.uvs().get(2 * vertex),
                        mesh.uvs().get(2 * vertex + 1)));
        IntStream.range(0, mesh.vertexCount())
                .forEach(vertex -> assertEquals(
                        place.apply(vertex).colour(),
                        mesh.colours().orElseThrow().get(vertex)));
        assertTrue(mesh.parts().size() > 3);
        for (Mesh.Part part : mesh.parts()) {
            for (int corner = 3 * part.firstTriangle();
                    corner < 3 * (part.firstTriangle() + part.triangleCount());
                    corner += 3) {
                assertTrue(IntStream.range(corner, corner + 3)
                        .anyMatch(
                                i -> Names.of(place.apply(mesh.indices().get(i)).biome())
                                        .equals(part.material().name())));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyQuadtreeIsWatertight(int seed) {
        Body body = Asteroids.recipe(seed).generate();
        List<Patch> leaves = someLeaves(seed);
        int resolution = seed % 2 == 0 ? 8 : 24;
        assertEquals(
                1,
                Surface.solids(leaves.stream()
                                .map(patch -> body.mesh(patch, resolution, leaves::contains))
                                .toArray(Mesh[]::new))
                        .size());
        Mesh[] unstitched = leaves.stream()
                .map(patch -> body.mesh(patch, resolution, other -> false))
                .toArray(Mesh[]::new);
        assertThrows(AssertionError.class, () -> Surface.solids(unstitched));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void seamlessPatchesShareTheirNormalsAndKeepTheirTriangles(int seed) {
        Body body = Asteroids.recipe(seed).generate();
        List<Patch> leaves = someLeaves(seed);
        List<Mesh> plain = leaves.stream()
                .map(patch -> body.mesh(patch, 8, leaves::contains))
                .toList();
        List<Mesh> seamless = leaves.stream()
                .map(patch -> body.seamlessMesh(patch, 8, leaves::contains))
                .toList();
        assertTrue(greatestKink(plain) > 0.05);
        assertEquals(0, greatestKink(seamless));
        for (int i = 0; i < leaves.size(); i++) {
            assertEquals(plain.get(i).positions(), seamless.get(i).positions());
            assertEquals(plain.get(i).indices(), seamless.get(i).indices());
        }
    }

    @Test
    void aPatchIsAmongTheSurroundingsOfEachOfItsOwn() {
        for (CubeFace face : CubeFace.values()) {
            assertEquals(4, Patch.of(face).surroundings().size());
            for (int i = 0; i < 16; i++) {
                Patch patch = new Patch(face, 2, i % 4, i / 4);
                boolean isInCorner = patch.column() % 3 == 0 && patch.row() % 3 == 0;
                assertEquals(isInCorner ? 7 : 8, patch.surroundings().size());
                patch.surroundings()
                        .forEach(other -> assertTrue(other.surroundings().contains(patch)));
            }
        }
    }

    @Test
    void theDeepestPatchIsSoundAndAnOddResolutionCannotStitch() {
        Body body = Planets.recipe(1).generate();
        assertEquals(
                512,
                Surface.of(body.mesh(new Patch(CubeFace.NEGATIVE_Y, 16, 65_535, 31_000), 16, other -> false))
                        .triangles()
                        .size());
        assertThrows(
                IllegalArgumentException.class,
                () -> body.mesh(new Patch(CubeFace.POSITIVE_X, 1, 0, 0), 5, other -> other.level() == 0));
    }

    @Test
    void theEvenProjectionIsEvener() {
        Map.of(Projection.PLAIN, 5.0, Projection.EVEN, 1.4).forEach((projection, expected) -> {
            Mesh mesh = Planets.recipe(1)
                    .preset("sphere")
                    .with(Planets.PROJECTION, projection)
                    .with(Planets.RESOLUTION, 60)
                    .generate()
                    .mesh(CubeFace.POSITIVE_X);
            DoubleSummaryStatistics areas = Surface.of(mesh).triangles().stream()
                    .mapToDouble(face -> face.areaNormal().length())
                    .summaryStatistics();
            assertEquals(expected, areas.getMax() / areas.getMin(), 0.05 * expected);
        });
    }

    @Test
    void seaLevelIsTheShareUnderWater() {
        Recipes.forSeeds(
                Planets.recipe(0).with(Planets.SEA_LEVEL, 0.7),
                20,
                planet -> assertEquals(0.3, planet.metrics().get("landShare"), 0.09));
    }

    @Test
    void mapsAgreeWithQueries() {
        Planet planet = Planets.recipe(1).preset("desert").generate();
        Place front = planet.at(CubeFace.POSITIVE_Z.normal());
        assertEquals(
                front.colour(), planet.map(CubeFace.POSITIVE_Z, 5).colours().get(12));
        // The middle row of an odd map is the equator, and with six columns the fifth is 90 degrees east.
        SurfaceMap world = planet.equirectangularMap(3);
        Place east = planet.at(CubeFace.POSITIVE_X.normal());
        assertEquals(east.colour(), world.colours().get(6 + 4));
        assertEquals(
                east.height(),
                (Short.toUnsignedInt(world.heights().get(6 + 4)) / 32767.5 - 1) * planet.heightLimit(),
                1e-3);
    }

    @Test
    void theThreadCountChangesNoByte() {
        Recipe<Planet> recipe = Planets.recipe(1).with(Planets.RESOLUTION, 130);
        List<String> prints = new ArrayList<>();
        IntStream.of(1, 4)
                .forEach(threads -> Batch.run(
                        new SeedRange(1, 1), threads, seed -> Recipes.fingerprint(recipe.generate()), prints::add));
        assertEquals(prints.get(0), prints.get(1));
    }

    private static List<Patch> someLeaves(int seed) {
        Rng rng = new Rng(seed);
        List<Patch> leaves =
                new ArrayList<>(Stream.of(CubeFace.values()).map(Patch::of).toList());
        for (int split = 0; split < 25; split++) {
            Patch patch = rng.pick(leaves);
            if (patch.level() < 3 && leaves.remove(patch)) {
                leaves.addAll(patch.children());
            }
        }
        return leaves;
    }

    /** The greatest difference between two normals that triangles use at one point. */
    private static double greatestKink(List<Mesh> meshes) {
        Map<Vector3d, Vector3d> normals = new HashMap<>();
        double greatest = 0;
        for (Mesh mesh : meshes) {
            for (int vertex : mesh.indexArray()) {
                Vector3d normal = Surface.vector(mesh.normals(), vertex);
                Vector3d known = normals.computeIfAbsent(Surface.vector(mesh.positions(), vertex), absent -> normal);
                greatest = Math.max(greatest, known.distance(normal));
            }
        }
        return greatest;
    }

    private static void check(Body body) {
        Mesh mesh = body.mesh();
        assertEquals(
                1 + (body instanceof Planet planet ? planet.rings().size() : 0),
                Surface.solids(mesh).size());
        assertEquals(mesh.triangleCount(), body.metrics().get("triangles"));
    }
}
