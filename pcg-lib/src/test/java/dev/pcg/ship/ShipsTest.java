package dev.pcg.ship;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Surface;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShipsTest {
    private static final Recipe<Ship> DREADNOUGHT =
            Ships.recipe(1).preset("dreadnought").with(Ships.FINISH, Finish.FLAT);

    @TestFactory
    Stream<DynamicTest> everyPresetIsSound() {
        return Recipes.presets(new Ships()).entrySet().stream()
                .filter(preset -> preset.getValue().get(Ships.DETAIL) == Detail.PLAIN)
                .map(preset -> dynamicTest(
                        preset.getKey(),
                        () -> Recipes.forSeeds(preset.getValue(), Recipes.SWEEP_SEEDS, ShipsTest::check)));
    }

    /** One has ten times the parts of any other ship, so fewer seeds are tried. */
    @ParameterizedTest
    @ValueSource(strings = {"", "symmetry=lopsided length=0.5 triangles=14000"})
    @Tag("slow")
    void aDreadnoughtIsSound(String settings) {
        Recipes.forSeeds(Recipes.typed(DREADNOUGHT, settings), Recipes.SWEEP_SEEDS / 20, ShipsTest::check);
    }

    @Test
    @Tag("slow")
    void aThinPipeTouchesTheWallOfANarrowTrench() {
        check(DREADNOUGHT.withSeed(18).generate());
    }

    /** The golden files have one on a budget that leaves its machinery out. */
    @Test
    void aWholeDreadnoughtIsKnown() {
        assertEquals("a63e23bfd12c1b75", DREADNOUGHT.generate().hash().substring(0, 16));
    }

    @Test
    void aDreadnoughtFallsBackToThePlainDesignOnALowBudget() {
        assertEquals(
                Ships.recipe(1)
                        .preset("capital")
                        .with(Ships.TRIANGLES, 2000)
                        .generate()
                        .hash(),
                DREADNOUGHT.with(Ships.TRIANGLES, 2000).generate().hash());
    }

    @Test
    void anyRecipeIsSound() {
        Recipes.mix(Ships.recipe(1), Math.min(Recipes.SWEEP_SEEDS, 150), """
                class=drone|fighter|bomber|freighter|capital|classic symmetry=mirrored|lopsided|lopsided faction=a|b|c|d|e|f
                length=0.1|0.5|33|20000 triangles=250|251|400|900|2000|1000000
                """, ShipsTest::check);
    }

    @TestFactory
    Stream<DynamicTest> theSmallestBudgetIsKept() {
        return Recipes.presets(new Ships()).values().stream()
                .map(recipe -> dynamicTest(
                        recipe.toString(),
                        () -> Recipes.forSeeds(
                                Recipes.typed(recipe, "triangles=250 symmetry=lopsided detail=plain finish=flat"),
                                Recipes.SWEEP_SEEDS,
                                ShipsTest::check)));
    }

    /** The manual gives these figures, to show that a budget is no level of detail. */
    @Test
    void aLowBudgetGivesAnotherShip() {
        Recipe<Ship> capital = Ships.recipe(3).preset("capital");
        assertEquals(9, capital.generate().hardpoints(Hardpoint.Kind.WEAPON).size());
        assertEquals(
                1,
                capital.with(Ships.TRIANGLES, 250)
                        .generate()
                        .hardpoints(Hardpoint.Kind.WEAPON)
                        .size());
    }

    @Test
    void classicIsThreeCuboidsAndTwoPrisms() {
        Recipes.forSeeds(
                Ships.recipe(0).preset("classic"),
                20,
                ship -> assertEquals(
                        List.of(12, 12, 12, 8, 8),
                        Surface.solids(ship.mesh()).stream()
                                .map(shell -> shell.triangles().size())
                                .toList()));
    }

    @Test
    void aFactionSharesOnePalette() {
        Set<Material> fleet = ConcurrentHashMap.newKeySet();
        Recipes.forSeeds(
                Ships.recipe(0).with(Ships.FACTION, "corsairs"),
                30,
                ship -> fleet.addAll(ship.mesh().materials()));
        assertEquals(fleet.size(), fleet.stream().map(Material::name).distinct().count());
        assertFalse(fleet.containsAll(
                Ships.recipe(1).with(Ships.FACTION, "navy").generate().mesh().materials()));
    }

    @Test
    void classesDifferInShape() {
        Recipes.forSeeds(
                Ships.recipe(0).preset("bomber"),
                20,
                ship -> assertTrue(ship.metrics().get("span") > ship.metrics().get("length")));
        Recipes.forSeeds(
                Ships.recipe(0).preset("capital"),
                20,
                ship -> assertTrue(
                        ship.metrics().get("span") < 0.7 * ship.metrics().get("length")));
    }

    private record Box(Vector3d min, Vector3d max) {
        static Box of(Surface shell) {
            Box box = new Box(new Vector3d(Double.MAX_VALUE), new Vector3d(-Double.MAX_VALUE));
            for (Surface.Triangle face : shell.triangles()) {
                box.min.min(face.a()).min(face.b()).min(face.c());
                box.max.max(face.a()).max(face.b()).max(face.c());
            }
            return box;
        }

        boolean meets(Box other) {
            return Intersectiond.testAabAab(min, max, other.min, other.max);
        }
    }

    private static void check(Ship ship) {
        Mesh mesh = ship.mesh();
        List<Surface> loose = new ArrayList<>(Surface.solids(mesh));
        Surface whole = Surface.of(mesh);
        IdentityHashMap<Surface, Box> boxes = new IdentityHashMap<>();
        loose.forEach(part -> boxes.put(part, Box.of(part)));
        for (Deque<Surface> held = new ArrayDeque<>(List.of(loose.remove(0))); !held.isEmpty(); ) {
            Surface carrier = held.remove();
            loose.removeIf(
                    part -> boxes.get(carrier).meets(boxes.get(part)) && carrier.overlaps(part) && held.add(part));
        }
        assertEquals(
                List.of(),
                loose.stream()
                        .map(part -> nameOf(
                                mesh, whole.triangles().indexOf(part.triangles().get(0))))
                        .toList(),
                "parts float free");
        assertTrue(mesh.triangleCount() <= ship.recipe().get(Ships.TRIANGLES));
        double length = ship.bounds().size().z();
        assertTrue(ship.recipe().get(Ships.LENGTH) == 0
                || Math.abs(ship.recipe().get(Ships.LENGTH) / length - 1) < 1e-5);
        List<Vector3d> points = IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> Surface.vector(mesh.positions(), vertex))
                .distinct()
                .toList();
        double lean = points.stream().mapToDouble(Vector3d::x).sum() / length;
        assertEquals(ship.recipe().get(Ships.SYMMETRY) == Symmetry.MIRRORED, Math.abs(lean) < 1e-4, "symmetry");
        for (Hardpoint.Kind kind : Hardpoint.Kind.values()) {
            assertFalse(ship.hardpoints(kind).isEmpty(), "no " + kind);
            for (Hardpoint point : ship.hardpoints(kind)) {
                assertTrue(
                        whole.windingAt(new Vector3d(point.direction())
                                        .mul(-1e-3 * length)
                                        .add(point.position()))
                                > 0,
                        "a hardpoint is off the ship");
            }
        }
        checkHull(ship.collisionShape(), points, length);
    }

    private static void checkHull(ConvexHull hull, List<Vector3d> points, double length) {
        List<Surface.Triangle> faces = new ArrayList<>();
        for (Iterator<Vector3d> corners = hull.triangles().stream()
                        .map(index -> new Vector3d(hull.points().get(index)))
                        .iterator();
                corners.hasNext(); ) {
            faces.add(new Surface.Triangle(corners.next(), corners.next(), corners.next()));
        }
        assertEquals(1, new Surface(faces).shells().size());
        for (Surface.Triangle face : faces) {
            Vector3d normal = face.areaNormal().normalize();
            double reach = points.stream().mapToDouble(normal::dot).max().orElseThrow();
            assertEquals(normal.dot(face.a()), reach, 1e-4 * length, "the collision shape is not the convex hull");
        }
    }

    private static String nameOf(Mesh mesh, int triangle) {
        return mesh.parts().stream()
                .filter(part -> part.firstTriangle() + part.triangleCount() > triangle)
                .findFirst()
                .orElseThrow()
                .name();
    }

    @Test
    void aSeatedShipFillsItsSpawnPointAndFacesItsWay() {
        Ship ship = Ships.recipe(1).generate();
        for (Spawn spawn : Tunnels.recipe(1).generate().spawns(SpawnKind.ENEMY).subList(0, 12)) {
            Placement seat = ship.seatOn(spawn);
            Mesh seated = new MeshBuilder().add(ship.mesh(), seat).build();
            double reach = IntStream.range(0, seated.vertexCount())
                    .mapToDouble(vertex -> Surface.vector(seated.positions(), vertex)
                            .sub(spawn.position())
                            .length())
                    .max()
                    .orElseThrow();
            assertEquals(spawn.radius(), reach, 1e-3);
            assertEquals(
                    0, seat.direction(new Vector3d(0, 0, 1)).sub(spawn.facing()).length(), 1e-6);
        }
    }
}
