package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import dev.pcg.Recipes;
import dev.pcg.level.Level;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.ship.Ships;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Which nodes and draw calls a GLB has. */
class GlbLayoutTest {
    @TestFactory
    Stream<DynamicTest> aShipTakesAtMostEightDrawCalls() {
        return Recipes.sweep(new Ships(), Math.max(1, Recipes.SWEEP_SEEDS / 40), ship -> {
            // Its maps are left out, as they change nothing here and take long to paint.
            Glb glb = Glb.of(
                    new Sculpture(ship.mesh(), ship.markers(), List.of(), List.of(), List.of()), GlbOptions.DEFAULT);
            assertTrue(glb.drawCalls() <= 8, glb.drawCalls() + " draw calls");
            assertEquals(2 + ship.markers().size(), glb.nodes(".*").size());
            assertEquals(
                    3 * ship.mesh().triangleCount(),
                    Glb.cornersOf(glb.nodes("body")).size());
        });
    }

    @Test
    void aMineTakesAFewForEachRoomUnlessItsPartsAreKept() {
        Level mine = Tunnels.recipe(1).generate();
        Glb merged = Glb.of(mine, GlbOptions.DEFAULT);
        assertTrue(merged.drawCalls() <= 6 * mine.rooms().size());
        assertEquals(mine.rooms().size(), merged.nodes("room_\\d+").size());
        assertEquals(mine.doors().size(), merged.nodes("door.*").size());
        assertEquals(mine.spawns().size(), merged.nodes("spawn_.*").size());
        assertEquals(
                3 * mine.mesh().triangleCount(),
                Glb.cornersOf(merged.nodes("(room|passages)_\\d+")).size());

        Glb kept = Glb.of(mine, GlbOptions.DEFAULT.withParts());
        assertEquals(mine.mesh().parts().size(), kept.drawCalls());
        mine.sections()
                .forEach(section -> assertEquals(1, kept.nodes(section.name()).size()));
    }

    @Test
    void soDoesAThemedOneWhoseRoomsShareNodesForTheirDetails() {
        Level crypt = Recipes.typed(Dungeon.recipe(1), "rooms=12 theme=crypt").generate();
        Glb glb = Glb.of(crypt, GlbOptions.DEFAULT);
        assertTrue(glb.drawCalls() <= 8 * crypt.rooms().size(), glb.drawCalls() + " draw calls");
        assertEquals(crypt.rooms().size(), glb.nodes("room_\\d+").size());
        glb.nodes("room_\\d+").forEach(room -> assertTrue(Glb.primitivesOf(room).size() <= 4));
        assertEquals(
                3 * crypt.mesh().triangleCount(), Glb.cornersOf(glb.nodes(".*")).size());
        assertEquals(crypt.lights().size(), glb.nodes("light.*").size());
        glb.nodes("light.*")
                .forEach(light -> assertFalse(light.getParent().getName().startsWith("details")));
    }

    @Test
    void tooManyColoursGoOntoTheVertices() {
        MeshBuilder mesh = new MeshBuilder();
        for (int i = 0; i < 9; i++) {
            Material material =
                    i < 4 ? Material.matte("cargo_" + i, 50 * i) : new Material("m" + i, 0x808080, 0, 0.1f * i, 1);
            mesh.part("crate", material).face(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
        }
        Glb glb = Glb.of(new Sculpture(mesh.build()), GlbOptions.DEFAULT);
        List<MeshPrimitiveModel> primitives = Glb.primitivesOf(glb.node("body"));
        assertEquals(6, primitives.size());
        assertEquals("cargo", primitives.get(0).getMaterialModel().getName());
        assertEquals(
                1,
                glb.at("materials", 0, "pbrMetallicRoughness", "baseColorFactor", 2)
                        .number());
        AccessorShortData colours = (AccessorShortData)
                primitives.get(0).getAttributes().get("COLOR_0").getAccessorData();
        assertEquals(Colours.linear(150), colours.getInt(11, 2) / 65_535.0, 1e-4);
        assertFalse(primitives.get(1).getAttributes().containsKey("COLOR_0"));
    }

    @Test
    void piecesThatMoveLieWhereTheyDidAndTurnAboutTheirPivots() {
        Sculpture tank = Sculpture.tank();
        for (GlbOptions options : List.of(GlbOptions.DEFAULT, GlbOptions.DEFAULT.withParts())) {
            Glb glb = Glb.of(tank, options);
            NodeModel gun = glb.node("gun");
            assertEquals(glb.node("turret"), gun.getParent());
            assertEquals(gun, glb.node("weapon").getParent());
            Matrix4f frame = Glb.transformOf(gun);
            assertNear(Sculpture.GUN.position(), frame.getTranslation(new Vector3f()));
            assertNear(Sculpture.GUN.facing(), frame.transformDirection(new Vector3f(0, 0, 1)));
            assertNear(tank.pivots().get(1).up(), frame.transformDirection(new Vector3f(0, 1, 0)));
            assertNear(
                    tank.markers().get(0).position(),
                    Glb.transformOf(glb.node("weapon")).getTranslation(new Vector3f()));
            Mesh barrel = tank.mesh().only(tank.mesh().pieces().get(2));
            List<Vector3f> corners = Glb.cornersOf(glb.nodes("gun|barrel"));
            assertEquals(3 * barrel.triangleCount(), corners.size());
            assertNear(
                    barrel.bounds().max(),
                    corners.stream().reduce(Vector3f::max).orElseThrow());
            assertEquals(1, Glb.primitivesOf(glb.node("smoke")).size());
        }
    }

    @Test
    void lightsLieWhereTheContentSays() {
        Glb glb = Glb.of(Sculpture.tank(), GlbOptions.DEFAULT);
        assertNear(new Vector3f(0, 9, 0), Glb.transformOf(glb.node("light")).getTranslation(new Vector3f()));
        assertEquals(
                30,
                glb.at("extensions", "KHR_lights_punctual", "lights", 0, "intensity")
                        .number());
        assertEquals(
                0,
                glb.fieldsOf("light")
                        .required("extensions")
                        .required("KHR_lights_punctual")
                        .required("light")
                        .integer());
    }

    private static void assertNear(Vector3fc expected, Vector3f found) {
        assertEquals(0, found.distance(expected), 1e-4);
    }
}
