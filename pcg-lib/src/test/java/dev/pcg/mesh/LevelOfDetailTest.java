package dev.pcg.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.level.Level;
import dev.pcg.level.Section;
import dev.pcg.level.cave.Cave;
import dev.pcg.planet.Asteroids;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LevelOfDetailTest {
    private static final int GRID = 24;
    private static final Material PAINTED = Material.matte("painted", 0)
            .withMaps(new TextureMaps(new Texture("a", 1, 1, Texture.Wrap.CLAMP, () -> new int[1]), null, null, null));

    @TestFactory
    Stream<DynamicTest> shipsKeepTheirSilhouetteLiveryAndHardpoints() {
        return Recipes.sweep(new Ships(), Math.max(1, Recipes.SWEEP_SEEDS / 100), LevelOfDetailTest::checkShip);
    }

    private static void checkShip(Ship ship) {
        Mesh mesh = ship.mesh();
        Portrait original = Portrait.of(mesh, mesh.bounds());
        TriangleTree whole = TriangleTree.of(mesh);
        List<LevelOfDetail> chain = LevelOfDetail.chainOf(mesh, ship.markers());
        for (LevelOfDetail level : chain) {
            Portrait portrait = Portrait.of(level.mesh(), mesh.bounds());
            double share = level.error() / mesh.bounds().longestSide();
            assertTrue(original.silhouetteError(portrait) < 0.02 + 8 * share, "silhouette at " + share);
            assertTrue(original.liveryError(portrait) < 0.03 + 12 * share, "livery at " + share);
            assertTrue(level.screenShare() > 0.05 && level.screenShare() < 0.5);
            Surface.of(level.mesh()).shells();
            TriangleTree tree = TriangleTree.of(level.mesh());
            for (Marker hardpoint : ship.markers()) {
                Vector3d place = new Vector3d(hardpoint.position());
                double before = whole.nearest(place, 1e9).orElseThrow().distance();
                assertTrue(tree.nearest(place, before + 2 * level.error()).isPresent(), hardpoint.name());
            }
        }
        if (mesh.triangleCount() > 2000) {
            assertTrue(chain.get(chain.size() - 1).mesh().triangleCount() < 0.5 * mesh.triangleCount());
        }
    }

    @Test
    void noVertexIsLeftBeyondTheError() {
        Mesh rock =
                Asteroids.recipe(1).with(Asteroids.RESOLUTION, 24).generate().mesh();
        List<LevelOfDetail> chain = LevelOfDetail.chainOf(rock, List.of());
        assertEquals(3, chain.size());
        assertTrue(chain.get(2).mesh().triangleCount() < rock.triangleCount() / 5);
        for (LevelOfDetail level : chain) {
            assertEquals(1, Surface.solids(level.mesh()).size());
            TriangleTree tree = TriangleTree.of(level.mesh());
            for (int vertex = 0; vertex < rock.vertexCount(); vertex++) {
                assertTrue(tree.nearest(Surface.vector(rock.positions(), vertex), level.error())
                        .isPresent());
            }
        }
        assertEquals(
                Recipes.fingerprint(chain.get(2).mesh()),
                Recipes.fingerprint(
                        LevelOfDetail.chainOf(rock, List.of()).get(2).mesh()));
    }

    @Test
    void sectionsMeetAtAnyMixOfDetail() {
        Level cave = Cave.recipe(1).with(Cave.ROOMS, 2).with(Cave.VOXEL, 1.0).generate();
        List<Mesh> mixed = new ArrayList<>();
        for (Section section : cave.sections()) {
            Mesh mesh = cave.mesh(section);
            mixed.add(
                    section.id() == 1
                            ? mesh
                            : LevelOfDetail.of(mesh, List.of(), 0.5).mesh());
        }
        Surface.of(mixed.toArray(Mesh[]::new)).shells();
        assertTrue(
                mixed.get(0).triangleCount() < cave.mesh(cave.sections().get(0)).triangleCount() / 2);
    }

    @Test
    void islandsOfATextureKeepTheirOutlinesAndTheirUvs() {
        MeshBuilder sheet = new MeshBuilder().part("sheet", PAINTED);
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int first = 4 * cell;
            for (int corner = 0; corner < 4; corner++) {
                int x = cell % GRID + (corner == 1 || corner == 2 ? 1 : 0);
                int y = cell / GRID + corner / 2;
                sheet.vertex(
                        new Vector3f(x, y, 0),
                        new Vector3f(0, 0, 1),
                        x + offsetAt(cell % GRID, Math.floorDiv(cell, GRID)),
                        y);
            }
            sheet.quad(first, first + 1, first + 2, first + 3);
        }
        Mesh lighter = LevelOfDetail.of(sheet.build(), List.of(), 0.2).mesh();
        assertTrue(lighter.triangleCount() < GRID * GRID / 4);
        TriangleTree tree = TriangleTree.of(lighter);
        for (int corner = 0; corner < 3 * lighter.triangleCount(); corner++) {
            int vertex = lighter.indices().get(corner);
            Vector3d middle = tree.centre(corner / 3);
            assertEquals(
                    lighter.positions().get(3 * vertex) + offsetAt(middle.x, middle.y),
                    lighter.uvs().get(2 * vertex));
        }
    }

    @Test
    void aTinyPartGoesUnlessItHoldsAMarker() {
        Mesh rock = Asteroids.recipe(1).with(Asteroids.RESOLUTION, 4).generate().mesh();
        float size = rock.bounds().longestSide();
        Vector3f place = new Vector3f(size, 0, 0);
        Mesh both = new MeshBuilder()
                .add(rock, Placement.NONE)
                .add(rock, new Placement(place, 0, 0, 0, 1, 0.01))
                .build();
        Marker marker = new Marker("weapon", place, new Vector3f(1, 0, 0), out -> {});
        assertFalse(LevelOfDetail.of(both, List.of(), size / 50)
                        .mesh()
                        .bounds()
                        .max()
                        .x()
                > 0.9 * size);
        assertTrue(LevelOfDetail.of(both, List.of(marker), size / 50)
                        .mesh()
                        .bounds()
                        .max()
                        .x()
                > 0.9 * size);
    }

    /** A square in the middle of the sheet lies elsewhere in the texture. */
    private static int offsetAt(double x, double y) {
        return x >= 6 && x < 17 && y >= 5 && y < 14 ? 100 : 0;
    }
}
