package dev.pcg.planet;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.planet.bake.Baker;
import dev.pcg.planet.bake.CubeAtlas;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TexturesTest {
    private static final String SMALL = "resolution=24 texture-size=64";

    static Stream<Recipe<? extends Body>> presets() {
        return Stream.concat(
                Stream.concat(
                                Recipes.presets(new Planets()).values().stream(),
                                Stream.of(Planets.recipe(2).with(Planets.PROJECTION, Projection.PLAIN)))
                        .map(recipe -> Recipes.typed(recipe, SMALL + " rings=0 geology-resolution=24")),
                Recipes.presets(new Asteroids()).values().stream().map(recipe -> Recipes.typed(recipe, SMALL)));
    }

    @ParameterizedTest
    @MethodSource("presets")
    void theSameTrianglesGetOneMaterialWithNoSeams(Recipe<? extends Body> recipe) {
        Body body = recipe.generate();
        Mesh plain = body.mesh();
        Mesh mesh = body.texturedMesh();
        assertEquals(plain.positions(), mesh.positions());
        assertEquals(plain.normals(), mesh.normals());
        assertEquals(plain.indices(), mesh.indices());
        assertEquals(1, mesh.parts().size());
        assertTrue(mesh.colours().isEmpty());

        TextureMaps maps = mapsOf(mesh);
        boolean glows = plain.materials().stream().anyMatch(material -> material.emission() != 0);
        assertEquals(glows, maps.emission() != null);
        for (Texture map : new Texture[] {maps.colour(), maps.roughness(), glows ? maps.emission() : maps.colour()}) {
            assertNoSeam(mesh, 1, (vertex, shift) -> read(requireNonNull(map), mesh, vertex, shift));
        }
        FloatBuffer tangents = mesh.tangents();
        assertNoSeam(mesh, 2, (vertex, shift) -> shadingNormal(mesh, tangents, vertex, shift));
    }

    @Test
    void theNormalMapGivesALightMeshTheReliefOfAHeavyOne() {
        Recipe<Planet> bare =
                Recipes.typed(Planets.recipe(4), "surface=plain sea-level=0 relief=0.1 octaves=4 texture-size=128");
        Mesh light = bare.with(Planets.RESOLUTION, 12).generate().texturedMesh();
        Mesh heavy = bare.with(Planets.RESOLUTION, 120).generate().mesh();
        FloatBuffer tangents = light.tangents();
        double without = 0;
        double with = 0;
        for (int vertex = 0; vertex < light.vertexCount(); vertex++) {
            int same = (vertex / (13 * 13) * 121 + vertex / 13 % 13 * 10) * 121 + vertex % 13 * 10;
            Vector3d truth = Surface.vector(heavy.normals(), same);
            without += truth.angle(Surface.vector(light.normals(), vertex));
            with += truth.angle(shadingNormal(light, tangents, vertex, 0));
        }
        assertTrue(with < without / 5, with + " against " + without);
    }

    @Test
    void coastsLieWhereQueriesPutThemHoweverLightTheMesh() {
        Recipe<Planet> recipe = Recipes.typed(Planets.recipe(3), "texture-size=128 temperature=1");
        Planet planet = recipe.with(Planets.RESOLUTION, 1).generate();
        Texture finish = requireNonNull(mapsOf(planet.texturedMesh()).roughness());
        Mesh probes = recipe.with(Planets.RESOLUTION, 37).generate().texturedMesh();
        long wrong = IntStream.range(0, probes.vertexCount())
                .filter(vertex -> (read(finish, probes, vertex, 0).y < 0.68)
                        != (planet.at(Surface.vector(probes.positions(), vertex))
                                        .height()
                                == 0))
                .count();
        assertTrue(wrong < 0.01 * probes.vertexCount(), wrong + " are wrong");
    }

    @Test
    void onlyLavaGlows() {
        Planet planet = Recipes.typed(Planets.recipe(1).preset("lava"), "resolution=16 texture-size=128")
                .generate();
        Mesh mesh = planet.texturedMesh();
        Texture emission = requireNonNull(mapsOf(mesh).emission());
        IntFunction<Biome> biome =
                vertex -> planet.at(Surface.vector(mesh.positions(), vertex)).biome();
        Map.of(Biome.LAVA, true, Biome.HIGHLAND, false).forEach((kind, glows) -> {
            double red = IntStream.range(0, mesh.vertexCount())
                    .filter(vertex -> biome.apply(vertex) == kind)
                    .mapToDouble(vertex -> read(emission, mesh, vertex, 0).x)
                    .average()
                    .orElseThrow();
            assertTrue(glows ? red > 0.5 : red < 0.03, kind + " " + red);
        });
    }

    @Test
    void mapsArePaintedTogetherWhenTheFirstIsRead() {
        AtomicInteger strokes = new AtomicInteger();
        Mesh mesh = Asteroids.recipe(1).with(Asteroids.RESOLUTION, 1).generate().mesh();
        TextureMaps maps = Baker.maps(
                new CubeAtlas(8, across -> across), mesh, 1, false, () -> (x, y, z, count, texel, painted) -> {
                    texel.z = 1;
                    strokes.addAndGet(count);
                    IntStream.range(0, count).forEach(painted);
                });
        assertEquals(0, strokes.get());
        requireNonNull(maps.normal()).pixels(() -> BitSet.valueOf(new long[] {1}));
        assertEquals(5, strokes.getAndSet(0), "a pixel and its neighbours");
        requireNonNull(maps.normal()).pixels();
        requireNonNull(maps.colour()).pixels();
        // No tile needs the corners of its border, nor now the first one what lies beyond that pixel.
        assertEquals(6 * (10 * 10 - 4) - 2, strokes.get());
    }

    @Test
    void mapsThatArePaintedInPartsAreThoseThatArePaintedWhole() {
        List<Body> bodies = new ArrayList<>();
        for (String preset : List.of("terran", "tectonic", "lava")) {
            bodies.add(Planets.recipe(3)
                    .preset(preset)
                    .with(Planets.RESOLUTION, 4)
                    .with(Planets.GEOLOGY_RESOLUTION, 8)
                    .with(Planets.TEXTURE_SIZE, 16)
                    .generate());
        }
        bodies.add(Asteroids.recipe(3)
                .preset("metal")
                .with(Asteroids.RESOLUTION, 4)
                .with(Asteroids.TEXTURE_SIZE, 16)
                .generate());
        for (Body body : bodies) {
            List<Texture> whole = mapsOf(body.texturedMesh()).all();
            List<Texture> parts = mapsOf(body.texturedMesh()).all();
            BitSet wanted = new BitSet();
            new Random(1).ints(300, 0, whole.get(0).pixels().limit()).forEach(wanted::set);
            for (int map = 0; map < whole.size(); map++) {
                IntBuffer expected = whole.get(map).pixels();
                IntBuffer some = parts.get(map).pixels(() -> wanted);
                wanted.stream().forEach(at -> assertEquals(expected.get(at), some.get(at)));
            }
            for (int map = 0; map < whole.size(); map++) {
                assertEquals(whole.get(map).pixels(), parts.get(map).pixels());
            }
        }
    }

    @Test
    void aSizeOfZeroKeepsVertexColoursAndNoMapIsCoarserThanItsMesh() {
        Recipe<Asteroid> recipe = Asteroids.recipe(1).with(Asteroids.RESOLUTION, 20);
        Asteroid plain = recipe.with(Asteroids.TEXTURE_SIZE, 0).generate();
        assertEquals(Recipes.fingerprint(plain.mesh()), Recipes.fingerprint(plain.texturedMesh()));
        assertEquals(recipe.generate().hash(), plain.hash());
        Mesh mesh = recipe.with(Asteroids.TEXTURE_SIZE, 9).generate().texturedMesh();
        assertEquals(60, requireNonNull(mapsOf(mesh).colour()).width());
    }

    @Test
    void cloudsAndHazeAreClosedShellsThatNeverMeet() {
        for (double relief : new double[] {0, 0.034, 0.1}) {
            Planet planet = Recipes.typed(Planets.recipe(1), "resolution=4 texture-size=8 clouds=0.3 atmosphere=1")
                    .with(Planets.RELIEF, relief)
                    .generate();
            Mesh mesh = planet.texturedMesh();
            assertEquals(5, Surface.solids(mesh).size());
            assertEquals(1, Surface.solids(planet.mesh()).size());
            for (Mesh.Part shell : mesh.parts().subList(1, 3)) {
                assertTrue(planet.intangiblePieces().contains(shell.name()));
                assertTrue(shell.material().translucency().opacity() < 1);
            }
            int first = mesh.parts().get(1).firstVertex();
            int each = mesh.parts().get(1).vertexCount();
            double[] radii = IntStream.range(0, 4)
                    .mapToDouble(shell -> Surface.vector(mesh.positions(), first + shell * each)
                            .length())
                    .toArray();
            assertTrue(radii[0] > planet.radius() + planet.heightLimit());
            IntStream.range(1, 4).forEach(haze -> assertTrue(Math.abs(radii[haze] - radii[0]) > 0.3));
        }
    }

    @Test
    void cloudsCoverTheirShareOfTheSky() {
        for (double cover : new double[] {0.2, 0.7}) {
            Mesh mesh = Recipes.typed(Planets.recipe(2), "resolution=1 texture-size=8")
                    .with(Planets.CLOUDS, cover)
                    .generate()
                    .texturedMesh();
            Material clouds = mesh.materials().get(1);
            assertNull(clouds.maps().normal());
            IntBuffer pixels = requireNonNull(clouds.maps().colour()).pixels();
            double opacity = IntStream.range(0, pixels.limit())
                    .map(i -> pixels.get(i) >>> 24)
                    .average()
                    .orElseThrow();
            assertEquals(cover, opacity / 255, 0.17);
        }
    }

    @Test
    void ringsGetOneMapAndLeaveTheSurfaceUntinted() {
        Planet giant =
                Recipes.typed(Planets.recipe(1).preset("gas-giant"), SMALL).generate();
        Mesh mesh = giant.texturedMesh();
        assertEquals(giant.mesh().positions(), mesh.positions());
        assertEquals(
                List.of("surface", "rings"),
                mesh.materials().stream().map(Material::name).toList());
        assertFalse(mesh.colours().isPresent());
    }

    /** Where faces meet, their two readings of a point must differ by less than those of points a pixel apart do. */
    private static void assertNoSeam(Mesh mesh, double range, BiFunction<Integer, Double, Vector3dc> reading) {
        Map<Vector3d, Integer> firsts = new HashMap<>();
        double across = 0;
        double aside = 0;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Integer twin = firsts.putIfAbsent(Surface.vector(mesh.positions(), vertex), vertex);
            if (twin != null) {
                Vector3dc own = reading.apply(vertex, 0.0);
                across += own.distance(reading.apply(twin, 0.0));
                // One level of a byte, for rounding.
                aside += own.distance(reading.apply(vertex, 1.0)) * 0.6 + range / 255;
            }
        }
        assertTrue(across < aside, across + " against " + aside);
    }

    private static TextureMaps mapsOf(Mesh mesh) {
        return mesh.materials().get(0).maps();
    }

    /** As glTF defines it. */
    private static Vector3d shadingNormal(Mesh mesh, FloatBuffer tangents, int vertex, double shift) {
        Vector3d bent = read(requireNonNull(mapsOf(mesh).normal()), mesh, vertex, shift)
                .mul(2)
                .sub(1, 1, 1);
        Vector3d normal = Surface.vector(mesh.normals(), vertex);
        Vector3d along =
                new Vector3d(tangents.get(4 * vertex), tangents.get(4 * vertex + 1), tangents.get(4 * vertex + 2));
        Vector3d up = new Vector3d(normal).cross(along).mul(tangents.get(4 * vertex + 3));
        return along.mul(bent.x).fma(bent.y, up).fma(bent.z, normal).normalize();
    }

    /** Red, green and blue from 0 to 1, filtered bilinearly, so many pixels right of a vertex and below it. */
    private static Vector3d read(Texture map, Mesh mesh, int vertex, double shift) {
        double x = mesh.uvs().get(2 * vertex) * map.width() - 0.5 + shift;
        double y = mesh.uvs().get(2 * vertex + 1) * map.height() - 0.5 + shift;
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) x + corner % 2;
            int row = (int) y + corner / 2;
            int pixel = map.pixels().get(row * map.width() + column);
            double weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) / 255;
            sum.fma(weight, new Vector3d((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255));
        }
        return sum;
    }
}
