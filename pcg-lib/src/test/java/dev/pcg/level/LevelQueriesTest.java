package dev.pcg.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import dev.pcg.random.Rng;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LevelQueriesTest {
    static List<Level> levels() {
        return List.of(
                Tunnels.recipe(5).generate(),
                Tunnels.recipe(6)
                        .preset("stronghold")
                        .with(Tunnels.TUNNEL_WIDTH, 2.7)
                        .generate(),
                Grid.recipe(5).generate(),
                Grid.recipe(6).preset("tower").generate());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void wallsAndRaysAgreeWithTheMesh(Level level) {
        Surface walls = Surface.of(level.mesh());
        Rng rng = new Rng(1);
        for (int i = 0; i < 400; i++) {
            Vector3f point = new Vector3f()
                    .set(rng.unitVector().mul(rng.uniform(0.1, 9)))
                    .add(rng.pick(level.spawns()).position());
            assertEquals(walls.windingAt(new Vector3d(point)) == 0, level.isWall(point));
            if (!level.isWall(point)) {
                Vector3d way = rng.unitVector();
                RayHit hit = level.raycast(point, new Vector3f().set(way).mul(3), Float.POSITIVE_INFINITY)
                        .orElseThrow();
                assertEquals(walls.cast(new Vector3d(point), way), hit.distance(), 1e-3);
                assertTrue(level.isWall(new Vector3f(hit.point()).fma(-1e-3f, hit.normal())));
                assertEquals(Optional.empty(), level.raycast(point, new Vector3f().set(way), 0.9f * hit.distance()));
                assertEquals(
                        level.rooms().stream()
                                .filter(room -> room.bounds().contains(point))
                                .findFirst(),
                        level.roomAt(point));
            }
        }
        assertTrue(level.isWall(new Vector3f(Float.NaN)) && level.isWall(new Vector3f(1e30f)));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void pathsJoinAnyTwoPointsAndStopAtLocks(Level level) {
        Consumer<List<Vector3fc>> fly = LevelChecker.pathChecker(level);
        Rng rng = new Rng(1);
        List<Spawn> enemies = level.spawns(SpawnKind.ENEMY);
        for (int i = 0; i < 60; i++) {
            Vector3fc from = rng.pick(enemies).position();
            Vector3fc to = rng.pick(enemies).position();
            List<Vector3fc> path = level.path(from, to).orElseThrow();
            assertEquals(List.of(from, to), List.of(path.get(0), path.get(path.size() - 1)));
            fly.accept(path);
        }
        Vector3fc start = level.route().get(0);
        for (Spawn enemy : enemies) {
            level.roomAt(enemy.position())
                    .ifPresent(room -> assertEquals(
                            room.zone() == 0,
                            level.path(start, enemy.position(), Set.of()).isPresent()));
        }
        assertEquals(Optional.empty(), level.path(start, new Vector3f(0, 9999, 0)));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void sectionsMakeUpTheWholeMesh(Level level) {
        Mesh[] pieces = level.sections().stream().map(level::mesh).toArray(Mesh[]::new);
        assertEquals(Surface.of(level.mesh()), Surface.of(pieces));
        level.rooms()
                .forEach(room -> assertEquals(room.bounds(), level.mesh(room).bounds()));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void depthCountsNeighboursFromTheEntrance(Level level) {
        for (Room room : level.rooms()) {
            int nearest =
                    level.neighbours(room).stream().mapToInt(Room::depth).min().orElseThrow();
            assertEquals(room.id() == 0 ? 0 : nearest + 1, room.depth());
            level.neighbours(room)
                    .forEach(other -> assertTrue(level.neighbours(other).contains(room)));
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void collisionBoxesLieInRockAndStopEveryRayAtTheWall(Level level) {
        List<Bounds> boxes = level.collisionBoxes();
        Rng rng = new Rng(1);
        for (Bounds box : boxes) {
            for (int i = 0; i < 20; i++) {
                Vector3f share = new Vector3f((float) rng.uniform(0.01, 0.99), (float) rng.uniform(0.01, 0.99), (float)
                        rng.uniform(0.01, 0.99));
                assertTrue(level.isWall(share.mul(box.size()).add(box.min())), box + " reaches into open space");
            }
        }
        for (int i = 0; i < 2000; i++) {
            Vector3fc from = rng.pick(level.spawns(SpawnKind.ENEMY)).position();
            RayHit hit = level.raycast(from, new Vector3f().set(rng.unitVector()), 1e9f)
                    .orElseThrow();
            Vector3f behind = new Vector3f(hit.point()).fma(-0.01f, hit.normal());
            assertTrue(boxes.stream().anyMatch(box -> box.contains(behind)), "no box at " + behind);
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void everyEdgeCanBeFlownBothWays(Level level) {
        NavGraph graph = level.navigation();
        Consumer<List<Vector3fc>> fly = LevelChecker.pathChecker(level);
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (NavGraph.Edge edge : graph.edges(node)) {
                fly.accept(List.of(graph.position(node), graph.position(edge.to())));
                assertEquals(graph.position(node).distance(graph.position(edge.to())), edge.length(), 1e-3);
                assertTrue(graph.edges(edge.to()).contains(new NavGraph.Edge(node, edge.length(), edge.key())));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aNodeIsInSightOfEveryPointAndBehindTheSameLocks(Level level) {
        NavGraph graph = level.navigation();
        Vector3fc start = level.route().get(0);
        Rng rng = new Rng(1);
        for (int keys = 0; keys <= level.spawns(SpawnKind.KEY).size(); keys++) {
            Set<KeyColour> held = Set.copyOf(List.of(KeyColour.values()).subList(0, keys));
            Set<Integer> reached = reach(graph, graph.nodeNear(start).orElseThrow(), held);
            assertEquals(keys == level.spawns(SpawnKind.KEY).size(), reached.size() == graph.nodeCount());
            for (int i = 0; i < 1000; i++) {
                Vector3f point = new Vector3f()
                        .set(rng.unitVector().mul(rng.uniform(0.1, 6)))
                        .add(graph.position(rng.between(0, graph.nodeCount() - 1)));
                OptionalInt node = graph.nodeNear(point);
                assertEquals(level.isWall(point), node.isEmpty());
                if (node.isPresent()) {
                    Vector3f way = new Vector3f(graph.position(node.getAsInt())).sub(point);
                    assertEquals(Optional.empty(), level.raycast(point, way, way.length()));
                    level.roomAt(point)
                            .ifPresent(room ->
                                    assertEquals(room.zone() <= held.size(), reached.contains(node.getAsInt())));
                }
            }
        }
    }

    @Test
    void sequencesAreEndlessAndShareNoLevel() {
        List<Seed> seeds = LongStream.range(0, 30)
                .boxed()
                .flatMap(seed -> Tunnels.recipe(seed).sequence().limit(100))
                .map(Recipe::seed)
                .toList();
        assertEquals(3000, Set.copyOf(seeds).size());
        assertEquals(Seed.of(4), seeds.get(4 * 100));
        assertEquals(seeds.get(4 * 100 + 17), Tunnels.recipe(4).nth(17).seed());
        assertEquals("8294384204549869186", Tunnels.recipe(42).nth(3).seed().toString());
        assertEquals(
                5,
                Tunnels.recipe(1)
                        .with(Tunnels.ROOMS, 5)
                        .nth(Long.MAX_VALUE)
                        .generate()
                        .rooms()
                        .size());
    }

    private static Set<Integer> reach(NavGraph graph, int start, Set<KeyColour> held) {
        Set<Integer> reached = new HashSet<>(Set.of(start));
        for (Deque<Integer> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            for (NavGraph.Edge edge : graph.edges(open.remove())) {
                if ((edge.key() == null || held.contains(edge.key())) && reached.add(edge.to())) {
                    open.add(edge.to());
                }
            }
        }
        return reached;
    }
}
