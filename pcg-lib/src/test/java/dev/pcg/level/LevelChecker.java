package dev.pcg.level;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.mesh.Bounds;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Intersectionf;
import org.joml.Vector3fc;

/** Asserts that a mine or grid is sound, and is what its recipe asked for. */
public final class LevelChecker {
    private LevelChecker() {}

    public static void check(Level level) {
        LevelCheck check = LevelCheck.of(level);
        assertEquals(List.of(), check.faults());
        assertEquals(0, check.propCount(), "the walls are in several pieces");
        List<Vector3fc> route = level.route();
        assertEquals(level.spawns(SpawnKind.PLAYER).get(0).position(), route.get(0));
        assertEquals(level.spawns(SpawnKind.EXIT).get(0).position(), route.get(route.size() - 1));
        LevelFacts facts = LevelFacts.of(level);
        assertEquals(facts.places(), facts.reach(link -> true), "the level is disconnected");
        assertTrue(
                facts.places().containsAll(level.rooms().stream().map(Room::id).toList()), "a room is cut off");
        assertEquals(List.of(KeyColour.values()).subList(0, facts.keys().size()), facts.keys());
        assertEquals(facts.keys().size(), level.exit().zone(), "a lock can be skipped");
        checkCount(level, "rooms", level.rooms().size());
        checkCount(level, "loops", facts.links().size() - facts.places().size() + 1);
        checkCount(level, "keys", facts.keys().size());
        checkPins(level, facts);
        Map<Integer, Long> enemyCounts =
                level.spawns(SpawnKind.ENEMY).stream().collect(groupingBy(Spawn::room, counting()));
        assertTrue(level.entrance().safe());
        for (Room room : level.rooms()) {
            long enemies = enemyCounts.getOrDefault(room.id(), 0L);
            assertTrue(
                    room.safe() ? enemies == 0 : enemies >= 10 || level instanceof GridLevel,
                    () -> enemies + " enemies in " + room);
            level.rooms()
                    .subList(0, room.id())
                    .forEach(other -> assertFalse(touch(room.bounds(), other.bounds()), "rooms touch"));
        }
    }

    /** Checks that a ship can fly every edge of the waypoints. */
    public static void checkWaypoints(Level level, LevelCheck check) {
        NavGraph graph = level.navigation();
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (NavGraph.Edge edge : graph.edges(node)) {
                assertEquals(List.of(), check.faultsAlong(List.of(graph.position(node), graph.position(edge.to()))));
            }
        }
    }

    /** Checks that a ship can fly a line. */
    public static Consumer<List<Vector3fc>> pathChecker(Level level) {
        LevelCheck check = LevelCheck.of(level);
        return path -> assertEquals(List.of(), check.faultsAlong(path));
    }

    private static void checkPins(Level level, LevelFacts facts) {
        for (Object pinned : (List<?>) value(level.recipe(), "pins")) {
            PinnedRoom pin = (PinnedRoom) pinned;
            Room room = level.rooms().stream()
                    .filter(each -> each.role().equals(pin.role()))
                    .findFirst()
                    .orElseThrow();
            assertEquals(pin.width(), Math.round(room.bounds().size().x() / level.cellSize()));
            assertEquals(pin.depth(), Math.round(room.bounds().size().z() / level.cellSize()));
            boolean isFinal = pin.place() == PinnedRoom.Place.FINAL;
            assertEquals(
                    !isFinal,
                    facts.reach(link -> link.a() != room.id() && link.b() != room.id())
                            .contains(facts.exit()),
                    "the way past " + pin);
            for (KeyColour key : isFinal ? facts.keys() : List.<KeyColour>of()) {
                assertFalse(
                        facts.reach(link -> link.key() != key).contains(room.id()), pin + " is not behind every lock");
            }
        }
    }

    private static void checkCount(Level level, String name, int count) {
        IntRange asked = (IntRange) value(level.recipe(), name);
        assertTrue(count >= asked.min() && count <= asked.max(), count + " " + name + ", not " + asked);
        assertEquals(count, level.metrics().get(name), name);
    }

    private static <T extends Content> Object value(Recipe<T> recipe, String name) {
        return recipe.get(Names.find("parameter", name, recipe.generator().params(), Param::name));
    }

    static boolean touch(Bounds a, Bounds b) {
        return Intersectionf.testAabAab(a.min(), a.max(), b.min(), b.max());
    }
}
