package dev.pcg.crystal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.param.IntRange;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CrystalsTest {
    @TestFactory
    Stream<DynamicTest> everyPresetIsSound() {
        return Recipes.sweep(new Crystals(), Recipes.SWEEP_SEEDS, CrystalsTest::check);
    }

    @Test
    void anyRecipeIsSound() {
        Recipes.mix(Crystals.recipe(1), 300, """
                habit=cluster|druse|spire|blocks pieces=1|2|500 sides=3|8 size=0.05|1000 thickness=0.3|2 taper=0.4|1.4 tilt=0|65
                colours=#000|white,#123456 glow=0|1 clarity=0|1 shards=1|100 form=whole|shattered
                """, CrystalsTest::check);
    }

    @Test
    void classicIsRedOrBlueCuboidsThatBreakIntoPyramids() {
        Set<String> seen = ConcurrentHashMap.newKeySet();
        Recipes.forSeeds(Crystals.recipe(0).preset("classic"), 200, crystal -> {
            List<Surface> pieces = Surface.solids(crystal.mesh());
            pieces.forEach(piece -> assertEquals(2 + 8 + 4, piece.triangles().size()));
            crystal.shatter()
                    .forEach(shard -> assertEquals(
                            6, Surface.solids(shard.mesh()).get(0).triangles().size()));
            seen.addAll(List.of(
                    Colours.hex(crystal.colour()),
                    pieces.size() + " pieces",
                    crystal.shatter().size() + " shards"));
        });
        Set<String> expected = new HashSet<>(Set.of("#e5343c", "#3571f0"));
        IntStream.rangeClosed(1, 5).forEach(count -> expected.add(count + " pieces"));
        IntStream.rangeClosed(2, 10).forEach(count -> expected.add(count + " shards"));
        assertEquals(expected, seen);
    }

    @Test
    void aSeatedClusterEntersOnlyItsOwnWall() {
        for (Level level : List.of(Tunnels.recipe(1).generate(), Grid.recipe(1).generate())) {
            List<Spawn> spawns = level.spawns(SpawnKind.CRYSTAL);
            assertTrue(spawns.stream().map(Spawn::facing).distinct().count() >= 5);
            for (Spawn spawn : spawns) {
                Mesh mesh = Crystals.recipe(spawns.indexOf(spawn))
                        .preset("druse")
                        .with(Crystals.SIZE, 5)
                        .generate()
                        .meshOn(spawn);
                double highest = 0;
                for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                    Vector3d point = Surface.vector(mesh.positions(), vertex);
                    double height = new Vector3d(point).sub(spawn.position()).dot(new Vector3d(spawn.facing()));
                    assertTrue(height > -0.02 * spawn.radius());
                    assertFalse(level.isWall(
                            new Vector3f().set(point).fma((float) Math.max(0, 0.001 - height), spawn.facing())));
                    highest = Math.max(highest, height);
                }
                assertTrue(highest > 0.3 * spawn.radius());
            }
        }
    }

    @Test
    void clarityLetsLightThroughAllButTheRockAndKeepsTheHash() {
        Crystal clear = Crystals.recipe(1).with(Crystals.CLARITY, 0.5).generate();
        Crystal opaque = clear.recipe().with(Crystals.CLARITY, 0.0).generate();
        assertEquals(opaque.hash(), clear.hash());
        for (Material material : clear.mesh().materials()) {
            assertEquals(
                    material.name().equals("rock") ? 0 : 0.5f,
                    material.translucency().transmission());
            // With no blending, an importer that lacks transmission draws a solid stone.
            assertEquals(1, material.translucency().opacity());
        }
        assertEquals(
                0.5f,
                clear.shatter().get(0).mesh().materials().get(0).translucency().transmission());
        for (Material material : opaque.mesh().materials()) {
            assertEquals(Translucency.OPAQUE, material.translucency());
            assertEquals(TextureMaps.NONE, material.maps());
        }
    }

    @Test
    void theInnerLightIsBrightestAtTheFoot() {
        Recipes.forSeeds(Crystals.recipe(0).with(Crystals.PIECES, IntRange.of(1)), 5, crystal -> {
            Mesh mesh = crystal.mesh();
            Mesh.Part facet = mesh.parts().get(0);
            Texture light = facet.material().maps().emission();
            Comparator<Integer> byHeight =
                    Comparator.comparing(vertex -> mesh.positions().get(3 * vertex + 1));
            List<Integer> vertices = IntStream.range(0, facet.vertexCount())
                    .boxed()
                    .sorted(byHeight)
                    .toList();
            int[] brightness = new int[2];
            for (int end = 0; end < 2; end++) {
                int row = (int) (light.height() * mesh.uvs().get(2 * vertices.get(end * (vertices.size() - 1)) + 1));
                for (int x = 0; x < light.width(); x++) {
                    int pixel = light.pixels().get(row * light.width() + x);
                    brightness[end] += (pixel >> 16 & 0xFF) + (pixel >> 8 & 0xFF) + (pixel & 0xFF);
                }
            }
            assertTrue(brightness[0] > 2 * brightness[1]);
        });
    }

    private static void check(Crystal crystal) {
        Mesh mesh = crystal.mesh();
        Surface.solids(mesh);
        if (crystal.recipe().get(Crystals.FORM) == Form.WHOLE) {
            double reach = IntStream.range(0, mesh.vertexCount())
                    .mapToDouble(
                            vertex -> Surface.vector(mesh.positions(), vertex).length())
                    .max()
                    .orElseThrow();
            assertEquals(1, reach / crystal.size(), 1e-5);
            assertTrue(mesh.bounds().min().y() >= -crystal.size() / 50);
        }
    }
}
