package dev.pcg.viewer.overlay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.director.Director;
import dev.pcg.io.Export;
import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class LevelOverlaysTest {
    private static final Level LEVEL = Dungeon.recipe(1)
            .with(
                    Dungeon.PLAN,
                    Plan.parse("shop safe (~crypt +skull), [skull] boss").toBuilder()
                            .change("boss", room -> room.withSpawns("ghost", "throne", "torch"))
                            .build())
            .with(Dungeon.THEME, Theme.PLAIN)
            .generate();

    private static Overlay overlay(String name) {
        return overlay(LEVEL, name);
    }

    private static Overlay overlay(Level level, String name) {
        return Overlays.of(new Export(level, Listener.NONE)).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow()
                .make()
                .apply(Listener.NONE);
    }

    private static Map<String, Integer> legend(String name) {
        return overlay(name).entries().stream()
                .collect(Collectors.toMap(Overlay.Entry::meaning, Overlay.Entry::colour));
    }

    @Test
    void thePopulationIsTheDirectorsAndNotThePool() {
        Function<String, List<Vector3fc>> enemies = name -> overlay(name).entries().stream()
                .filter(entry -> entry.meaning().equals("enemy"))
                .flatMap(entry -> entry.things().stream())
                .map(thing -> thing.bounds().min())
                .toList();
        assertEquals(
                Director.ADAPTIVE.populate(LEVEL).of(SpawnKind.ENEMY).stream()
                        .map(enemy -> enemy.spawn().position())
                        .toList(),
                enemies.apply("population"));
        assertTrue(enemies.apply("spawn points").size()
                > enemies.apply("population").size());
    }

    @Test
    void theEnginesOverlaysHoldAllThatTheLevelGivesIt() {
        assertEquals(
                12 * (LEVEL.collisionBoxes().size() + LEVEL.doors().size()),
                overlay("colliders").entries().stream()
                        .mapToInt(entry -> entry.lines().count())
                        .sum());
        assertEquals(
                Arrays.stream(((DungeonLevel) LEVEL).navMesh().polygonArray())
                        .filter(corner -> corner >= 0)
                        .count(),
                overlay("navigation").entries().stream()
                        .mapToInt(entry -> entry.lines().count())
                        .sum());
    }

    @Test
    void aLevelThatBoxesDoNotFitCollidesAsItsTriangles() {
        for (Level level : List.of(
                Tunnels.recipe(1)
                        .with(Tunnels.ROOMS, 3)
                        .with(Tunnels.THEME, Theme.named("station"))
                        .generate(),
                Cave.recipe(1)
                        .with(Cave.PLAN, Plan.parse("boss"))
                        .with(Cave.THEME, Theme.PLAIN)
                        .generate())) {
            List<Overlay.Entry> solids = overlay(level, "colliders").entries().stream()
                    .filter(entry -> !entry.meaning().equals("doors"))
                    .toList();
            assertEquals(1, solids.size());
            assertEquals(
                    level.mesh().triangleCount(),
                    solids.get(0).standIn().report().triangles());
        }
    }

    @Test
    void keysAndDoorsGoByTheirNames() {
        assertEquals(
                Set.of("door", "secret", "skull key"), legend("doors and keys").keySet());
    }

    @Test
    void theDesignersKindsOfSpawnHaveColoursOfTheirOwn() {
        Map<String, Integer> legend = legend("spawn points");
        assertTrue(legend.keySet().containsAll(List.of("ghost", "throne", "torch")), legend.toString());
        assertEquals(legend.size(), Set.copyOf(legend.values()).size());
    }

    @Test
    void aSafeRoomDoesNotLookLikeTheBoss() {
        Map<String, Integer> legend = legend("rooms");
        assertTrue(legend.keySet().containsAll(List.of("shop, safe", "boss")), legend.toString());
        assertNotEquals(legend.get("boss"), legend.get("shop, safe"));
    }
}
