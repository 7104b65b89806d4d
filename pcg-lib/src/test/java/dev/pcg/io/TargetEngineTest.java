package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.jgltf.model.NodeModel;
import dev.pcg.Content;
import dev.pcg.Recipes;
import dev.pcg.data.DataNode;
import dev.pcg.level.Level;
import dev.pcg.level.Walker;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.TriangleTree;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each engine's importer looks for, by the rules of that importer. */
class TargetEngineTest {
    private static final String BODY = "OMI_physics_body";
    private static final GlbOptions UNITY = GlbOptions.DEFAULT.withTarget(TargetEngine.UNITY);

    private final Sculpture tank = Sculpture.tank();
    private final Level mine = Tunnels.recipe(1).with(Tunnels.ROOMS, 3).generate();

    @Test
    void withNoTargetThereIsOnlyWhatIsSeen() {
        Glb glb = glbOf(tank, TargetEngine.NONE);
        assertEquals(4, glb.model().getMeshModels().size());
        assertEquals(
                3 * tank.mesh().triangleCount(), Glb.cornersOf(glb.nodes(".*")).size());
    }

    @Test
    void godotGetsABodyForEachThingThatMovesWithItsShapesAsChildren() {
        Glb glb = glbOf(tank, TargetEngine.GODOT);
        assertEquals(
                3 * tank.mesh().triangleCount(), Glb.cornersOf(glb.nodes(".*")).size());
        List<NodeModel> shapes = glb.nodes(".*_shape.*");
        assertEquals(
                List.of("crystal", "turret", "gun"),
                shapes.stream()
                        .map(shape -> shape.getParent().getName())
                        .distinct()
                        .toList());
        for (NodeModel shape : shapes) {
            DataNode body = glb.fieldsOf(shape.getParent().getName());
            assertEquals(
                    "static",
                    extensionOf(body, BODY).required("motion").required("type").text());
            assertTrue(body.optional("mesh").isEmpty());
            assertFalse(shape.getName().startsWith("smoke"));
            assertTrue(glb.at("meshes", meshOfShape(glb, shape, "convex"), "name")
                    .text()
                    .endsWith("_hull"));
        }
        assertTrue(glb.at("extensionsUsed").items().stream()
                .map(DataNode::text)
                .toList()
                .containsAll(List.of(BODY, "OMI_physics_shape")));
    }

    @Test
    void godotCollidesWithALevelsOwnTriangles() {
        Glb glb = glbOf(mine, TargetEngine.GODOT);
        assertEquals(
                IntStream.range(0, glb.model().getMeshModels().size()).boxed().toList(),
                glb.nodes(".*_shape").stream()
                        .map(shape -> meshOfShape(glb, shape, "trimesh"))
                        .toList());
    }

    @Test
    void unityGetsLighterNodesOutsideTheSceneAndMarkedColliders() {
        Glb glb = glbOf(tank, TargetEngine.UNITY);
        DataNode body = glb.fieldsOf("body");
        List<DataNode> levels = extensionOf(body, "MSFT_lod").required("ids").items();
        List<DataNode> shares =
                body.required("extras").required("MSFT_screencoverage").items();
        assertEquals(levels.size() + 1, shares.size());
        assertEquals(List.of(), Glb.cornersOf(glb.node("body").getChildren()));
        int corners = Glb.cornersOf(glb.nodes("body")).size();
        for (int i = 0; i < levels.size(); i++) {
            NodeModel level =
                    glb.model().getNodeModels().get((int) levels.get(i).integer());
            assertTrue(level.getParent() == null
                    && shares.get(i + 1).number() < shares.get(i).number());
            assertTrue(Glb.cornersOf(List.of(level)).size() < corners);
            corners = Glb.cornersOf(List.of(level)).size();
        }
        assertEquals(
                "convex",
                glb.fieldsOf("gun_body_collider")
                        .required("extras")
                        .required("collider")
                        .text());
        assertSameReach(glb.nodes("gun_body"), glb.nodes("gun_body_collider.*"));
        assertEquals(List.of(), glb.nodes("smoke_.*"));
        assertEquals(
                "self",
                glbOf(mine, TargetEngine.UNITY)
                        .fieldsOf("room_0")
                        .required("extras")
                        .required("collider")
                        .text());
    }

    @Test
    void unrealGetsCollidersThatNameTheirMeshes() {
        Glb glb = glbOf(tank, TargetEngine.UNREAL);
        List<String> owners = glb.nodes("UCX_.*").stream()
                .map(node ->
                        node.getName().substring("UCX_".length(), node.getName().lastIndexOf('_')))
                .distinct()
                .toList();
        assertEquals(List.of("body", "turret_body", "gun_body"), owners);
        owners.forEach(owner -> assertSameReach(glb.nodes(owner), glb.nodes("UCX_" + owner + "_\\d+")));
        glb.nodes("UCX_.*|.*body.*")
                .forEach(node ->
                        assertEquals(node.getName(), node.getMeshModels().get(0).getName()));
        assertFalse(glb.nodes("body_LOD1").isEmpty());

        Glb boxed = glbOf(mine, TargetEngine.UNREAL);
        assertEquals(mine.collisionBoxes().size(), boxed.nodes("UBX_.*").size());
        assertEquals(List.of(), boxed.nodes(".*LOD.*"));
    }

    @Test
    void aKitsCollidersAreClosedRoundItsRouteAndItsDoorsHaveTheirOwn() {
        DungeonLevel level = Recipes.typed(Dungeon.recipe(1), "rooms=4 kit=../samples/kits/keep/kit.json")
                .generate();
        Glb glb = Glb.of(level, UNITY.withSolidProps());
        TriangleTree tree = collidersOf(glb);
        level.route().forEach(place -> {
            Vector3d eye = new Vector3d(place);
            assertTrue(tree.nearest(eye, level.clearance() / 2).isEmpty());
            for (int turn = 0; turn < 40; turn++) {
                Vector3d way = new Vector3d(Math.cos(2.4 * turn), turn / 20.0 - 1, Math.sin(2.4 * turn)).normalize();
                assertTrue(tree.raycast(eye, way, 1000).isPresent());
            }
        });
        List<NodeModel> leaves = glb.nodes("leaf_collider.*");
        assertEquals(glb.nodes("leaf(_\\d+)?").size(), leaves.size());
        assertTrue(!leaves.isEmpty()
                && leaves.stream().allMatch(leaf -> leaf.getParent().getName().startsWith("door")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"theme=crypt", "kit=../samples/kits/keep/kit.json"})
    void nothingSolidStandsOnADungeonsNavigationMesh(String look) {
        DungeonLevel level = Recipes.typed(Dungeon.recipe(1), "rooms=3 " + look).generate();
        TriangleTree colliders = collidersOf(Glb.of(level, UNITY));
        assertEquals(0, bumps(level, colliders));
        assertEquals(Mesher.PLAIN.mesh(level.volume()).triangleCount(), colliders.triangleCount());
        assertTrue(bumps(level, collidersOf(Glb.of(level, UNITY.withSolidProps()))) > 0);
    }

    @Test
    void aThemedDungeonHasEachPlainWallOnceInGodotAndUnreal() {
        DungeonLevel level =
                Recipes.typed(Dungeon.recipe(1), "rooms=3 theme=crypt").generate();
        Glb godot = glbOf(level, TargetEngine.GODOT);
        assertEquals(
                level.sections().stream()
                        .map(section -> section.name() + "_triangles")
                        .toList(),
                godot.nodes(".*_shape.*").stream()
                        .map(shape -> godot.at("meshes", meshOfShape(godot, shape, "trimesh"), "name")
                                .text())
                        .toList());
        assertEquals(
                level.collisionBoxes().size(),
                glbOf(level, TargetEngine.UNREAL).nodes("UBX_.*").size());
    }

    /** Along how many edges of the navigation mesh the walker's hips touch something. */
    private static long bumps(DungeonLevel level, TriangleTree colliders) {
        Walker walker = level.walker().orElseThrow();
        int count = 0;
        for (int id = 0; id < level.navMesh().polygonCount(); id++) {
            List<Vector3fc> corners = level.navMesh().polygon(id).corners();
            for (int i = 0; i < corners.size(); i++) {
                Vector3d from = new Vector3d(corners.get(i)).add(0, walker.height() / 2, 0);
                Vector3d way = new Vector3d(corners.get((i + 1) % corners.size())).sub(corners.get(i));
                double length = way.length();
                count += colliders
                                .sweep(from, way.div(length), 0.98 * walker.radius(), length)
                                .isPresent()
                        ? 1
                        : 0;
            }
        }
        return count;
    }

    /** All that a file for Unity marks as solid, but for the leaves of doors. */
    private static TriangleTree collidersOf(Glb glb) {
        List<Vector3f> corners = Glb.cornersOf(glb.nodes("(?!leaf).*").stream()
                .filter(node -> glb.at("nodes", glb.model().getNodeModels().indexOf(node))
                        .child("extras")
                        .flatMap(extras -> extras.child("collider"))
                        .isPresent())
                .toList());
        FloatBuffer points = FloatBuffer.allocate(3 * corners.size());
        corners.forEach(corner -> points.put(corner.x).put(corner.y).put(corner.z));
        return new TriangleTree(
                points.flip(), IntBuffer.wrap(IntStream.range(0, corners.size()).toArray()));
    }

    private static void assertSameReach(List<NodeModel> seen, List<NodeModel> colliders) {
        Vector3f furthest = Glb.cornersOf(seen).stream().reduce(Vector3f::max).orElseThrow();
        assertEquals(
                0,
                Glb.cornersOf(colliders).stream()
                        .reduce(Vector3f::max)
                        .orElseThrow()
                        .distance(furthest),
                0.15);
    }

    private static int meshOfShape(Glb glb, NodeModel node, String type) {
        long index = extensionOf(glb.fieldsOf(node.getName()), BODY)
                .required("collider")
                .required("shape")
                .integer();
        DataNode shape = glb.at("extensions", "OMI_physics_shape", "shapes", (int) index);
        assertEquals(type, shape.required("type").text());
        return (int) shape.required(type).required("mesh").integer();
    }

    private static DataNode extensionOf(DataNode node, String name) {
        return node.required("extensions").required(name);
    }

    private static Glb glbOf(Content content, TargetEngine target) {
        return Glb.of(content, GlbOptions.DEFAULT.withTarget(target));
    }
}
