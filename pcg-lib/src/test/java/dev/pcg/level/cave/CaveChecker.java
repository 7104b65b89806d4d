package dev.pcg.level.cave;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.internal.CellIndex;
import dev.pcg.internal.IntList;
import dev.pcg.level.LevelChecker;
import dev.pcg.level.NavGraph;
import dev.pcg.level.RayHit;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Asserts what a cave promises, on its final triangles. */
final class CaveChecker {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final float PACE = 0.3f;

    /** Vertices in the same cube of this side are within the thinnest wall of each other. */
    private static final float NEAR = 1;

    private CaveChecker() {}

    static void check(CaveLevel cave) {
        LevelCheck check = LevelCheck.of(cave);
        assertEquals(List.of(), check.faults());
        LevelChecker.checkWaypoints(cave, check);
        checkPlan(cave);
        checkWalls(cave);
        for (Spawn spawn : cave.spawns()) {
            float lift = cave.walker().isPresent() ? 0.02f : 0;
            assertFalse(
                    cave.isWall(new Vector3f(spawn.position())
                            .fma(0.05f, spawn.facing())
                            .add(0, lift, 0)),
                    () -> spawn + " faces rock");
            boolean lies =
                    List.of(SpawnKind.CHEST, SpawnKind.TRAP, SpawnKind.CRYSTAL).contains(spawn.kind());
            if ((lies || cave.walker().isPresent()) && spawn.radius() > 0.1) {
                Vector3fc up = spawn.kind() == SpawnKind.CRYSTAL ? spawn.facing() : UP;
                Vector3f before = new Vector3f(spawn.position()).fma(0.05f, up);
                RayHit hit = check.raycast(before, new Vector3f(up).negate(), 1).orElseThrow();
                assertEquals(0.05, hit.distance(), 2e-3, () -> spawn + " is off the surface");
            }
        }
        cave.walker().ifPresent(walker -> walk(cave, walker, check));
    }

    private static void checkPlan(CaveLevel cave) {
        Plan plan = cave.plan();
        assertEquals(
                plan.rooms().stream().map(PlanRoom::id).toList(),
                cave.rooms().stream().map(Room::name).toList());
        assertArrayEquals(
                plan.ends(),
                cave.connections().stream()
                        .flatMapToInt(way -> IntStream.of(way.from(), way.to()))
                        .toArray());
        for (Room room : cave.rooms()) {
            List<String> names = new ArrayList<>(cave.spawns().stream()
                    .filter(spawn -> spawn.room() == room.id())
                    .map(Spawn::name)
                    .toList());
            plan.rooms().get(room.id()).spawns().forEach(name -> assertTrue(names.remove(name), name));
        }
    }

    /** A tunnel's rock comes near its own two chambers, and no other two sections come near each other. */
    private static void checkWalls(CaveLevel cave) {
        CellIndex cubes = new CellIndex(1 << 12);
        IntList owners = new IntList();
        Set<List<Integer>> meetings = new HashSet<>();
        for (Section section : cave.sections()) {
            FloatBuffer points = cave.rock(section).positions();
            while (points.hasRemaining()) {
                int cube = cubes.add(cell(points.get()), cell(points.get()), cell(points.get()));
                if (cube == owners.size()) {
                    owners.add(section.id());
                } else if (owners.get(cube) != section.id()) {
                    meetings.add(List.of(owners.get(cube), section.id()));
                }
            }
        }
        Set<List<Integer>> planned = new HashSet<>();
        for (int link = 0; link < cave.connections().size(); link++) {
            planned.add(
                    List.of(cave.connections().get(link).from(), cave.rooms().size() + link));
            planned.add(List.of(cave.connections().get(link).to(), cave.rooms().size() + link));
        }
        assertEquals(planned, meetings);
    }

    private static int cell(float coordinate) {
        return (int) Math.floor(coordinate / NEAR);
    }

    /** Paces every edge of the waypoints: the ground is there, gentle, and has space above it for the walker. */
    private static void walk(CaveLevel cave, Walker walker, LevelCheck check) {
        NavGraph graph = cave.navigation();
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (NavGraph.Edge edge : graph.edges(node)) {
                float last = Float.NaN;
                for (float gone = 0; gone <= edge.length() && edge.to() > node; gone += PACE) {
                    Vector3f at =
                            new Vector3f(graph.position(node)).lerp(graph.position(edge.to()), gone / edge.length());
                    RayHit ground = cave.raycast(at, DOWN, walker.height())
                            .orElseThrow(() -> new AssertionError("no ground under " + at));
                    assertTrue(
                            ground.normal().y() > Math.cos(Math.toRadians(walker.slope())),
                            () -> "too steep under " + at);
                    assertFalse(Math.abs(ground.point().y() - last) > walker.step(), () -> "a ledge under " + at);
                    assertTrue(
                            check.raycast(at, UP, walker.height() - ground.distance())
                                    .isEmpty(),
                            () -> "no headroom at " + at);
                    last = ground.point().y();
                }
            }
        }
    }
}
