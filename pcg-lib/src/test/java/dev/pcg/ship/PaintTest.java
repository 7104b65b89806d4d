package dev.pcg.ship;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaintTest {
    private static final Recipe<Ship> PAINTED =
            Ships.recipe(1).with(Ships.FINISH, Finish.PAINTED).with(Ships.TEXTURE_SIZE, 512);
    private static final int SEEDS = Math.max(1, Recipes.SWEEP_SEEDS / 20);

    @TestFactory
    Stream<DynamicTest> theLayoutIsUniqueEvenAndFull() {
        return Stream.of("drone", "fighter", "bomber", "freighter", "capital", "classic")
                .map(preset -> dynamicTest(
                        preset,
                        () -> Recipes.forSeeds(PAINTED.preset(preset), SEEDS, ship -> checkLayout(ship, 0.62))));
    }

    @ParameterizedTest
    @CsvSource({"classic, 122", "drone, 310", "capital, 256"})
    void soItIsWithAFewLargeChartsOrManyBevels(String preset, int seed) {
        checkLayout(PAINTED.preset(preset).withSeed(seed).generate(), 0.62);
    }

    @Test
    @Tag("slow")
    void soIsADreadnoughts() {
        Recipes.forSeeds(PAINTED.preset("dreadnought"), SEEDS, ship -> checkLayout(ship, 0.55));
    }

    @Test
    @Tag("slow")
    void aFaceThatShowsOnlyThroughANarrowGapIsNotShrunk() {
        checkLayout(PAINTED.preset("dreadnought").withSeed(15).generate(), 0.55);
        checkLayout(PAINTED.preset("dreadnought").withSeed(29).generate(), 0.55);
    }

    @Test
    @Tag("slow")
    void anyRecipeCanBePainted() {
        Recipes.mix(PAINTED, 2 * SEEDS, """
                class=drone|fighter|bomber|freighter|capital|classic symmetry=lopsided faction=a|b|c|d|e|f
                length=0.5|33|20000 triangles=250|900|1000000 detail=fine
                """, ship -> {
            UvLayout.of(ship.mesh()).checkUnique();
            assertEquals(0xFF, mapsOf(ship).colour().pixels().get(0) >>> 24);
        });
    }

    @Test
    void paintChangesNeitherHashNorTriangles() {
        Recipes.forSeeds(PAINTED, 3, ship -> {
            Ship flat = ship.recipe().with(Ships.FINISH, Finish.FLAT).generate();
            assertEquals(flat.hash(), ship.hash());
            assertArrayEquals(flat.mesh().indexArray(), ship.mesh().indexArray());
            assertArrayEquals(
                    flat.mesh().vertexArray(Attribute.POSITION, Attribute.NORMAL),
                    ship.mesh().vertexArray(Attribute.POSITION, Attribute.NORMAL));
            assertEquals(1, ship.mesh().split().size());
            assertEquals(
                    ship.mesh().uvs(),
                    ship.recipe()
                            .with(Ships.TEXTURE_SIZE, 4096)
                            .generate()
                            .mesh()
                            .uvs());
        });
    }

    /** Within a release, the pixels are the same everywhere. */
    @ParameterizedTest
    @CsvSource({"fighter, 507210921", "freighter, 601796177"})
    void thePixelsAreKnown(String preset, int digest) {
        TextureMaps maps = mapsOf(PAINTED.preset(preset).generate());
        assertEquals(
                digest,
                Stream.of(maps.colour(), maps.normal(), maps.roughness(), maps.emission())
                        .map(Texture::pixels)
                        .toList()
                        .hashCode());
    }

    @Test
    void theMapsLieWhereTheFlatColoursDo() {
        Ship ship = PAINTED.preset("drone").generate();
        TextureMaps maps = mapsOf(ship);
        List<UvLayout.Tile> tiles = UvLayout.of(ship.mesh()).tiles();
        int lit = 0;
        for (Mesh.Part part :
                ship.recipe().with(Ships.FINISH, Finish.FLAT).generate().mesh().parts()) {
            String material = part.material().name();
            for (UvLayout.Tile tile :
                    tiles.subList(part.firstTriangle(), part.firstTriangle() + part.triangleCount())) {
                if (isLarge(tile) && List.of("glow", "hull", "metal").contains(material)) {
                    boolean glows = (texel(maps.emission(), tile.centre()) & 0xFFFFFF) != 0;
                    assertEquals(material.equals("glow"), glows, part.name() + " " + material);
                    assertTrue(!material.equals("metal") || (texel(maps.roughness(), tile.centre()) & 0xFF) > 200);
                    lit += glows ? 1 : 0;
                }
            }
        }
        assertTrue(lit > 0);
    }

    @Test
    void theOcclusionAgreesWithCastRays() {
        Ship ship = PAINTED.preset("fighter").with(Ships.TEXTURE_SIZE, 1024).generate();
        Surface whole = Surface.of(ship.mesh());
        Rng rng = new Rng(1);
        List<UvLayout.Tile> large = UvLayout.of(ship.mesh()).tiles().stream()
                .filter(PaintTest::isLarge)
                .toList();
        int points = 30;
        double error = 0;
        double shade = 0;
        for (int i = 0; i < points; i++) {
            UvLayout.Tile tile = rng.pick(large);
            Vector3d normal = tile.solid().areaNormal().normalize();
            Vector3d from = centreOf(tile.solid()).fma(0.01, normal);
            double open = IntStream.range(0, 100)
                            .filter(ray -> Double.isInfinite(whole.cast(
                                    from, rng.unitVector().add(normal).normalize())))
                            .count()
                    / 100.0;
            error += Math.abs(open - (texel(mapsOf(ship).roughness(), tile.centre()) >> 16 & 0xFF) / 255.0) / points;
            shade += (1 - open) / points;
        }
        assertTrue(shade > 0.2, "too little shade to tell: " + shade);
        assertTrue(error < 0.08, "mean error " + error);
    }

    private static void checkLayout(Ship ship, double leastCoverage) {
        UvLayout layout = UvLayout.of(ship.mesh());
        layout.checkUnique();
        assertTrue(layout.coverage() > leastCoverage, "coverage " + layout.coverage());
        double usual = layout.usualDensity();
        double uneven = layout.tiles().stream()
                .filter(tile -> Math.abs(tile.density() / usual - 1) > 0.1)
                .mapToDouble(UvLayout.Tile::area)
                .sum();
        assertTrue(uneven < 0.05 * layout.coverage() * UvLayout.SIDE * UvLayout.SIDE, "uneven texels: " + uneven);
        // Only what no one can see is shrunk, and that stays so when a mount is turned or shot off.
        List<UvLayout.Tile> shrunk = layout.tiles().stream()
                .filter(tile -> tile.density() < usual / 2)
                .toList();
        assertTrue(ship.shipClass() == ShipClass.CLASSIC || !shrunk.isEmpty(), "hidden faces take space");
        Surface fixed = Surface.of(ship.meshWithoutMounts());
        for (int i = 0; i < shrunk.size(); i += 1 + shrunk.size() / 40) {
            UvLayout.Tile tile = shrunk.get(i);
            Surface body = ship.mounts().stream()
                            .anyMatch(mount -> mount.name().equals(tile.piece().name()))
                    ? Surface.of(ship.mesh().only(List.of(tile.piece())))
                    : fixed;
            Vector3d outside = centreOf(tile.solid())
                    .fma(1e-5 * ship.reach(), tile.solid().areaNormal().normalize());
            assertTrue(
                    body.windingAt(outside) > 0,
                    () -> "shrunk, though it is seen: " + tile.piece().name() + tile.solid());
        }
    }

    private static boolean isLarge(UvLayout.Tile tile) {
        return tile.area() > 12 * (tile.right() - tile.left() + tile.bottom() - tile.top());
    }

    private static Vector3d centreOf(Surface.Triangle triangle) {
        return new Vector3d(triangle.a()).add(triangle.b()).add(triangle.c()).div(3);
    }

    private static TextureMaps mapsOf(Ship ship) {
        return ship.mesh().materials().get(0).maps();
    }

    private static int texel(Texture texture, Vector2d at) {
        double scale = (double) texture.width() / UvLayout.SIDE;
        return texture.pixels().get(texture.width() * (int) (at.y * scale) + (int) (at.x * scale));
    }
}
