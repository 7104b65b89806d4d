package dev.pcg.level.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.io.model.ModelFolder;
import dev.pcg.level.Door;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutText;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.relief.Flight;
import dev.pcg.random.Rng;
import dev.pcg.scene.Instance;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Scene;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KitSceneTest {
    private static final int SEEDS = Math.max(1, Integer.getInteger("sweep.seeds", 0) / 100);
    private static final int RAYS_FROM_A_TILE = 12;
    private static final Kit KEEP = Kit.read(
            DataFiles.readJson(KeepPiecesTest.FOLDER.resolve("kit.json")), new ModelFolder(KeepPiecesTest.FOLDER));
    private static final String BARE = "\"floors\": \"floor.glb\", \"walls\": \"wall.glb\"";

    static Kit kit(String fields) {
        return Kit.read(document(fields), new ModelFolder(KeepPiecesTest.FOLDER));
    }

    static DataNode document(String fields) {
        return DataFiles.readJson(
                new ByteArrayInputStream(("{" + fields + "}").getBytes(StandardCharsets.UTF_8)), "kit.json");
    }

    private static Recipe<DungeonLevel> recipe(Kit kit, long seed) {
        return Dungeon.recipe(seed)
                .with(Dungeon.KIT, Optional.of(kit))
                .with(Dungeon.ROOMS, 10)
                .with(Dungeon.FLOORS, 2)
                .with(Dungeon.GALLERIES, 1)
                .with(Dungeon.TERRACES, 1)
                .with(Dungeon.RAMPS, 0.5)
                .with(Dungeon.SECRETS, 0.5);
    }

    private static List<Instance> ofKind(Scene scene, String kind) {
        return scene.instances().stream()
                .filter(each -> each.kind().equals(kind))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"keep", "caverns", "palace", "small tiles", "bare kit", "pinches", "open doors"})
    void noRayFindsAGapOrTwoFacesInOnePlane(String variant) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Recipe<DungeonLevel> recipe = switch (variant) {
                case "small tiles" ->
                    recipe(KEEP, seed).with(Dungeon.CELL_SIZE, 1.2).with(Dungeon.FLOOR_HEIGHT, 6);
                case "pinches" ->
                    Dungeon.recipe(seed).with(Dungeon.KIT, Optional.of(KEEP)).with(Dungeon.MAP, Optional.of(pinched()));
                case "open doors" -> recipe(KEEP, seed).with(Dungeon.SECRETS, 1);
                case "bare kit" -> recipe(kit(BARE), seed);
                default -> recipe(KEEP, seed).preset(variant);
            };
            DungeonLevel level = recipe.generate();
            SceneGeometry geometry = new SceneGeometry(
                    level.scene().orElseThrow(),
                    each -> !each.kind().matches(variant.equals("open doors") ? "prop|model|leaf|lock" : "prop|model"));
            Rng rng = Seed.of(seed).rng();
            for (Vector3d foot : floorTiles(level)) {
                for (int ray = 0; ray < RAYS_FROM_A_TILE; ray++) {
                    Vector3d eye = new Vector3d(foot).add(0, rng.uniform(1, 1.7), 0);
                    Vector3d way = rng.unitVector();
                    List<SceneGeometry.Hit> hits = geometry.cast(eye, way, 200);
                    // On the very joint of two pieces, a ray meets both. An overlap has some width.
                    boolean isJoint = hits.size() > 1
                            && geometry.cast(
                                                    new Vector3d(way)
                                                            .cross(0, 1, 0)
                                                            .normalize(0.003)
                                                            .add(0, 0.003, 0)
                                                            .add(eye),
                                                    way,
                                                    200)
                                            .size()
                                    == 1;
                    assertTrue(
                            hits.size() == 1 || isJoint, () -> recipe + " from " + eye + " along " + way + ": " + hits);
                }
            }
        }
    }

    @Test
    void piecesKeepTheLevelsOwnGroundCeilingsAndWalls() {
        DungeonLevel level = recipe(KEEP, 2).generate();
        SceneGeometry geometry = new SceneGeometry(
                level.scene().orElseThrow(), each -> each.kind().matches("floor|ceiling|wall"));
        for (Vector3d foot : floorTiles(level)) {
            Vector3d eye = new Vector3d(foot).add(0.31, 1.5, 0.43);
            for (Side side : Side.ALL) {
                double expected = level.raycast(new Vector3f().set(eye), side.direction(), 500)
                        .orElseThrow()
                        .distance();
                if (side.axis() == 1 || expected < level.cellSize() * 0.75) {
                    double found = geometry.cast(eye, new Vector3d(side.direction()), expected + 0.05).stream()
                            .mapToDouble(SceneGeometry.Hit::distance)
                            .min()
                            .orElse(Double.NaN);
                    Vector3d behind =
                            new Vector3d(side.direction()).mul(expected + 0.1).add(eye);
                    assertTrue(
                            Math.abs(found - expected) < 0.1 || isPillar(level, behind),
                            eye + " " + side + ": " + found + " for " + expected);
                }
            }
        }
    }

    @Test
    void stairsAreRepeatedUntilTheWalkerCanClimbTheirSteps() {
        DungeonLevel level = recipe(KEEP, 1)
                .with(Dungeon.RAMPS, 0)
                .with(Dungeon.WALKER_STEP, 0.15)
                .generate();
        SceneGeometry geometry = new SceneGeometry(
                level.scene().orElseThrow(), each -> each.kind().equals("stairs"));
        assertFalse(level.relief().flights().isEmpty());
        for (Flight flight : level.relief().flights()) {
            double length = flight.bounds().size().get(flight.up().axis());
            double ground = flight.bounds().min().y();
            for (double along = 0.013 - length / 2; along < length / 2; along += 0.05) {
                Vector3d above = new Vector3d(flight.up().direction())
                        .mul(along)
                        .add(flight.bounds().centre());
                above.y = ground + 1;
                double tread = above.y
                        - geometry.cast(above, new Vector3d(0, -1, 0), 2).get(0).distance();
                assertEquals(ground + 0.075, tread, 0.076);
                ground = tread;
            }
            assertEquals(flight.bounds().max().y(), ground, 0.01);
        }
    }

    @Test
    void aKitChangesNothingButTheScene() {
        Recipe<DungeonLevel> recipe = recipe(KEEP, 3);
        DungeonLevel plain = recipe.with(Dungeon.KIT, Optional.empty()).generate();
        assertEquals(plain.hash(), recipe.generate().hash());
        assertEquals(Optional.empty(), plain.scene());
        assertEquals(
                recipe.generate().scene().orElseThrow().instances().stream()
                        .map(Instance::position)
                        .toList(),
                recipe.generate().scene().orElseThrow().instances().stream()
                        .map(Instance::position)
                        .toList());
    }

    @Test
    void propsOnEveryTileThatMayHaveOneLeaveTheLevelInOnePiece() {
        Kit crowded = kit(BARE + ", \"scatter\": {\"place\": \"floor\", \"every\": 1, \"pieces\": \"crate.glb\"}");
        for (int seed = 1; seed <= 3 * SEEDS; seed++) {
            DungeonLevel level = recipe(crowded, seed).preset("caverns").generate();
            Set<List<Integer>> blocked = new HashSet<>();
            ofKind(level.scene().orElseThrow(), "prop").forEach(prop -> {
                assertTrue(blocked.add(tileOf(level, prop.position())));
                SceneGeometry.corners(prop)
                        .forEach(corner -> assertEquals(
                                tileOf(level, prop.position()), tileOf(level, new Vector3f().set(corner))));
            });
            assertTrue(blocked.size() > 50, "only " + blocked.size() + " props");
            level.spawns()
                    .forEach(spawn -> assertFalse(blocked.contains(
                            tileOf(level, new Vector3f(spawn.facing()).mul(0.1f).add(spawn.position())))));
            level.route().forEach(point -> assertFalse(blocked.contains(tileOf(level, point))));
            assertEquals(reachable(level, Set.of()) - blocked.size(), reachable(level, blocked));
        }
    }

    @Test
    void torchesHangAboveTheWalkerAndCarryTheirLights() {
        Scene scene = recipe(KEEP, 1).generate().scene().orElseThrow();
        List<Instance> torches = scene.instances().stream()
                .filter(each -> each.model().name().equals("torch.glb"))
                .toList();
        List<PlacedLight> flames = scene.lights().stream()
                .filter(each -> each.light().colour() == 0xFFB066)
                .toList();
        assertTrue(torches.size() > 20);
        assertEquals(torches.size(), flames.size());
        for (int i = 0; i < torches.size(); i++) {
            assertEquals(1.9, torches.get(i).position().y() % 4, 1e-4);
            assertEquals(
                    0,
                    torches.get(i)
                            .point(new Vector3d(0, 0.6, 0.5))
                            .distance(new Vector3d(flames.get(i).position())),
                    1e-4);
        }
    }

    @Test
    void candidatesGetModelsOnlyOnceTheyAreChosenOrAskedFor() {
        String spawns = BARE + ", \"spawns\": {\"Enemy\": \"crate.glb\", \"key\": \"key.glb\"}";
        DungeonLevel level = recipe(kit(spawns), 1).generate();
        int keys = level.spawns(SpawnKind.KEY).size();
        assertEquals(keys, ofKind(level.scene().orElseThrow(), "model").size());
        assertEquals(
                keys + level.spawns(SpawnKind.ENEMY).size(),
                ofKind(
                                recipe(kit(spawns + ", \"candidates\": \"enemy\""), 1)
                                        .generate()
                                        .scene()
                                        .orElseThrow(),
                                "model")
                        .size());

        Spawn enemy = level.spawns(SpawnKind.ENEMY).get(0);
        Scene chosen = level.withSpawns(level.spawns().stream()
                        .filter(spawn -> spawn.kind().isEssential() || spawn.equals(enemy))
                        .toList())
                .scene()
                .orElseThrow();
        assertEquals(keys + 1, ofKind(chosen, "model").size());
        ofKind(chosen, "model")
                .forEach(model -> assertEquals(
                        chosen.markers().get(model.owner().marker()).position(), model.position()));
    }

    @Test
    void aLeafBelongsToItsDoorAndShutsIt() {
        DungeonLevel level = recipe(KEEP, 4).generate();
        Scene scene = level.scene().orElseThrow();
        SceneGeometry leaves = new SceneGeometry(scene, each -> each.kind().equals("leaf"));
        for (Door door : level.doors()) {
            Vector3d before = new Vector3d(door.facing())
                    .mul(1.5)
                    .add(door.bounds().centre())
                    .add(0.1, 0.1, 0.1);
            List<SceneGeometry.Hit> hits = leaves.cast(before, new Vector3d(door.facing()).negate(), 1.7);
            assertEquals(door.kind() == LinkKind.OPEN && door.key() == null, hits.isEmpty(), door.toString());
            hits.forEach(hit -> assertEquals(
                    door.bounds().centre(),
                    scene.markers().get(hit.face().instance().owner().marker()).position()));
        }
    }

    @Test
    void aRoomTakesThePiecesForItsRole() {
        DungeonLevel level = recipe(KEEP, 1).generate();
        for (Instance floor : ofKind(level.scene().orElseThrow(), "floor")) {
            String group = floor.owner().group();
            boolean isGrand = group.startsWith("room_")
                    && level.rooms()
                            .get(Integer.parseInt(group.substring(5)))
                            .role()
                            .matches("treasure|exit");
            assertEquals(isGrand, floor.model().name().equals("floor_chequered.glb"), group);
        }
    }

    /** Walls that touch only at their corners. */
    private static Layout pinched() {
        DataNode map = document("""
                "rows": ["########", "#.@.#..#", "#..#...#", "#...#..#", "#......#", "###+####", "#..>...#", "########"]
                """);
        Layout layout = LayoutText.read(map);
        assertTrue(layout.hasPinch());
        return layout;
    }

    private static boolean isPillar(DungeonLevel level, Vector3d point) {
        List<Integer> tile = tileOf(level, new Vector3f().set(point));
        return Side.COMPASS.stream()
                .allMatch(side -> level.layout()
                        .at(tile.get(0) + side.along(0), tile.get(1) + side.along(2), tile.get(2))
                        .isOpen());
    }

    private static List<Integer> tileOf(DungeonLevel level, Vector3fc point) {
        return List.of(
                (int) (point.x() / level.cellSize()),
                (int) (point.z() / level.cellSize()),
                level.relief().floorOf(point));
    }

    private static int reachable(DungeonLevel level, Set<List<Integer>> blocked) {
        Set<List<Integer>> seen = new HashSet<>();
        Deque<List<Integer>> waiting =
                new ArrayDeque<>(List.of(tileOf(level, level.route().get(0))));
        while (!waiting.isEmpty()) {
            List<Integer> tile = waiting.pop();
            TileType type = level.layout().at(tile.get(0), tile.get(1), tile.get(2));
            if (type.isOpen() && !blocked.contains(tile) && seen.add(tile)) {
                for (Side side : type.isStairs() ? Side.ALL : Side.COMPASS) {
                    if (side != (type == TileType.STAIRS_UP ? Side.DOWN : Side.UP)) {
                        waiting.push(List.of(
                                tile.get(0) + side.along(0), tile.get(1) + side.along(2), tile.get(2) + side.along(1)));
                    }
                }
            }
        }
        return seen.size();
    }

    /** The middle of the ground of each tile of a room or corridor. */
    private static List<Vector3d> floorTiles(DungeonLevel level) {
        Layout layout = level.layout();
        List<Vector3d> tiles = new ArrayList<>();
        for (int floor = 0; floor < layout.floors(); floor++) {
            for (int y = 0; y < layout.height(); y++) {
                for (int x = 0; x < layout.width(); x++) {
                    if (layout.at(x, y, floor) == TileType.FLOOR || layout.at(x, y, floor) == TileType.CORRIDOR) {
                        tiles.add(new Vector3d(
                                (x + 0.5) * level.cellSize(),
                                level.relief().groundAt(x, y, floor),
                                (y + 0.5) * level.cellSize()));
                    }
                }
            }
        }
        return tiles;
    }
}
