package dev.pcg.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.planet.Asteroids;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvexPartsTest {
    private static final Material STONE = Material.matte("stone", 0);

    @ParameterizedTest
    @ValueSource(strings = {"fighter", "bomber", "capital"})
    void aShipIsCoveredTightly(String preset) {
        Recipes.forSeeds(
                Ships.recipe(1).preset(preset), Math.max(1, Recipes.SWEEP_SEEDS / 100), ConvexPartsTest::assertTight);
    }

    @Test
    void soIsOneWithAGunOnEachOfFourWings() {
        assertTight(Ships.recipe(40).preset("fighter").generate());
    }

    @Test
    void aFrameOfBeamsKeepsItsHole() {
        MeshBuilder frame = new MeshBuilder();
        box(0, 0, 16, 2).addTo(frame, "bottom", null);
        box(0, 14, 16, 16).addTo(frame, "top", null);
        box(0, 1, 2, 15).addTo(frame, "left", null);
        box(14, 1, 16, 15).addTo(frame, "right", null);
        List<ConvexHull> parts = ConvexHull.partsOf(frame.build(), ConvexHull.USUAL_PARTS);
        assertEquals(2 * (16 * 16 - 12 * 12), volumeOf(parts), 20);
        assertCovers(parts, frame.build(), 0.005);
    }

    @Test
    void whatIsNearlyConvexGetsOneHull() {
        Mesh rock = Asteroids.recipe(1)
                .preset("metal")
                .with(Asteroids.RESOLUTION, 12)
                .generate()
                .mesh();
        List<ConvexHull> parts = ConvexHull.partsOf(rock, ConvexHull.USUAL_PARTS);
        assertEquals(1, parts.size());
        assertCovers(parts, rock, 0.02);
    }

    @Test
    void aSheetIsGivenThickness() {
        Mesh sheet = new MeshBuilder()
                .part("sheet", STONE)
                .face(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0))
                .build();
        List<ConvexHull> parts = ConvexHull.partsOf(sheet, ConvexHull.USUAL_PARTS);
        assertEquals(1, parts.size());
        assertCovers(parts, sheet, 0.005);
    }

    private static void assertTight(Ship ship) {
        Mesh mesh = ship.mesh();
        List<ConvexHull> parts = ConvexHull.partsOf(mesh, ConvexHull.USUAL_PARTS);
        assertTrue(parts.size() <= ConvexHull.USUAL_PARTS);
        assertCovers(parts, mesh, 0.005);
        assertTrue(volumeOf(parts) < 0.75 * ship.collisionShape().volume());
        Portrait original = Portrait.of(mesh, mesh.bounds());
        assertTrue(original.silhouetteError(Portrait.of(meshOf(parts), mesh.bounds())) < 0.25);
    }

    /** Each part is a closed convex solid that engines take, and the middle and corners of each triangle are in one. */
    private static void assertCovers(List<ConvexHull> parts, Mesh mesh, double shareOfSize) {
        double margin = shareOfSize * mesh.bounds().longestSide();
        List<Surface> solids = parts.stream()
                .map(part -> Surface.solids(meshOf(List.of(part))).get(0))
                .toList();
        for (int i = 0; i < parts.size(); i++) {
            Surface solid = solids.get(i);
            assertTrue(solid.triangles().size() <= 255);
            parts.get(i).points().forEach(point -> assertTrue(holds(solid, new Vector3d(point), margin / 100)));
        }
        for (Surface.Triangle face : Surface.of(mesh).triangles()) {
            for (Vector3d point : List.of(
                    face.a(), new Vector3d(face.a()).add(face.b()).add(face.c()).div(3))) {
                assertTrue(solids.stream().anyMatch(solid -> holds(solid, point, margin)), "outside: " + point.x);
            }
        }
    }

    private static boolean holds(Surface solid, Vector3d point, double margin) {
        return solid.triangles().stream()
                .allMatch(face -> face.areaNormal().normalize().dot(new Vector3d(point).sub(face.a())) <= margin);
    }

    private static double volumeOf(List<ConvexHull> parts) {
        return parts.stream().mapToDouble(ConvexHull::volume).sum();
    }

    private static Mesh meshOf(List<ConvexHull> parts) {
        MeshBuilder mesh = new MeshBuilder().part("hulls", STONE);
        for (ConvexHull part : parts) {
            for (int at = 0; at < part.triangles().size(); at += 3) {
                mesh.face(
                        part.triangles().subList(at, at + 3).stream()
                                .map(corner -> new Vector3d(part.points().get(corner)))
                                .toList(),
                        null);
            }
        }
        return mesh.build();
    }

    private static Solid box(double left, double bottom, double right, double top) {
        List<List<Vector3dc>> rings = Stream.of(0, 2)
                .map(z -> List.<Vector3dc>of(
                        new Vector3d(left, bottom, z),
                        new Vector3d(right, bottom, z),
                        new Vector3d(right, top, z),
                        new Vector3d(left, top, z)))
                .toList();
        return Solid.loft(rings, (segment, side) -> Skin.of(STONE));
    }
}
