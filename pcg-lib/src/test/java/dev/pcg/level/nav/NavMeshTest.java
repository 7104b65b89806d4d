package dev.pcg.level.nav;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.Dungeons;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutBuilder;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.level.relief.Flight;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class NavMeshTest {
    private static final int SEEDS = Math.max(2, Recipes.SWEEP_SEEDS / 20);
    private static final Recipe<DungeonLevel> PLAIN = Dungeon.recipe(1);
    private static final Vector3fc WEST = new Vector3f(5, 0, 5);
    private static final Vector3fc EAST = new Vector3f(13, 0, 5);

    @TestFactory
    Stream<DynamicTest> everyPresetHasASoundMesh() {
        return Recipes.sweep(new Dungeon(), SEEDS, MeshChecks::check);
    }

    @Test
    void soHasEveryWalkerOnAnyFloors() {
        Recipes.mix(PLAIN.with(Dungeon.ROOMS, 8), 8 * SEEDS, """
                floors=2|4 walker-radius=0.1|0.7143|3 walker-height=0.5|4 walker-step=0|0.2 walker-slope=15|55
                cell-size=0.6|1.2345|9 floor-height=2|7.3 terraces=1 ramps=1 galleries=1 door-width=2|4
                corridor-width=2|4 shared-walls=0|1 corridors=cave
                """, MeshChecks::check);
    }

    @Test
    void soHaveAwkwardTemplates() {
        Recipes.forSeeds(PLAIN.with(Dungeon.TEMPLATES, Dungeons.TEMPLATES), 2 * SEEDS, MeshChecks::check);
    }

    @Test
    void soHasAHallOfScatteredPillarsThatTouchAtTheirCorners() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng rng = new Rng(seed);
            LayoutBuilder hall = Layout.builder(31, 31).fill(1, 1, 29, 29, TileType.FLOOR);
            // Every third row and column stays open, so that no tile is cut off.
            for (int tile = 0; tile < 31 * 31; tile++) {
                if (tile % 31 % 3 != 1 && tile / 31 % 3 != 1 && rng.chance(0.45)) {
                    hall.set(tile % 31, tile / 31, TileType.WALL);
                }
            }
            hall.fill(29, 1, 1, 29, TileType.FLOOR).fill(1, 29, 29, 1, TileType.FLOOR);
            hall.marker(TileMarker.of("player", 1, 1)).marker(TileMarker.of("exit", 28, 28));
            DungeonLevel level =
                    PLAIN.with(Dungeon.MAP, Optional.of(hall.build())).generate();
            assertTrue(level.layout().hasPinch());
            MeshChecks.check(level);
        }
    }

    @Test
    void aPlainRoomIsOnePolygonAndAWayAcrossItOneLine() {
        LayoutBuilder room = Layout.builder(9, 5).fill(1, 1, 7, 3, TileType.FLOOR);
        NavMesh mesh = meshOf(room);
        assertArrayEquals(new int[] {-1, -1, -1, -1, -1, -1}, mesh.neighbourArray());
        assertEquals(
                List.of("15.65 2.35", "15.65 7.65", "2.35 2.35", "2.35 7.65"),
                mesh.polygon(0).corners().stream()
                        .map(corner -> corner.x() + " " + corner.z())
                        .sorted()
                        .toList());
        assertEquals(Optional.of(List.of(WEST, EAST)), mesh.path(WEST, EAST, Access.NONE));
        assertEquals(Optional.of(List.of(WEST)), mesh.path(WEST, WEST, Access.NONE));
    }

    @Test
    void eachKindOfDoorBarsWhatItShould() {
        Key skull = new Key("skull", KeyColour.RED);
        NavMesh locked = meshOf(twoRooms(DoorType.locked(skull))
                .marker(new TileMarker("key", 1, 3, null, skull, CustomProperties.NONE)));
        assertEquals(
                "skull",
                locked.polygon(locked.polygonCount() - 1).door().namedKey().name());
        assertEquals("none", ways(locked, Access.NONE.withKeys("red").withOpened(0)));
        assertEquals("east west", ways(locked, Access.NONE.withKeys("skull")));

        NavMesh secret = meshOf(twoRooms(DoorType.of(LinkKind.SECRET)));
        assertEquals("none", ways(secret, Access.NONE.withOpened(1)));
        assertEquals("east west", ways(secret, Access.NONE.withOpened(0)));
        assertEquals("east west", ways(secret, Access.NONE.withSecrets()));

        assertEquals("east", ways(meshOf(twoRooms(directed(LinkKind.ONE_WAY, Side.WEST))), Access.ALL));

        NavMesh shortcut = meshOf(twoRooms(directed(LinkKind.SHORTCUT, Side.EAST)));
        assertEquals("east", ways(shortcut, Access.NONE));
        assertEquals("east west", ways(shortcut, Access.NONE.withOpened(0)));
    }

    @Test
    void oneWhoStandsInADoorwayIsOnOneSideOfItsDoor() {
        NavMesh mesh = meshOf(twoRooms(DoorType.of(LinkKind.SECRET)));
        Vector3fc before = new Vector3f(8.2f, 0, 5);
        assertTrue(mesh.path(before, WEST, Access.NONE).isPresent());
        assertTrue(mesh.path(WEST, before, Access.NONE).isPresent());
        assertEquals(Optional.empty(), mesh.path(before, new Vector3f(9.8f, 0, 5), Access.NONE));
        assertEquals(Optional.empty(), mesh.path(before, EAST, Access.NONE));
        assertTrue(mesh.move(mesh.nearest(before), 2, 0, Access.NONE).position().x() < 9);
    }

    @Test
    void aStepSlidesAlongAWall() {
        NavMesh mesh = meshOf(twoRooms(DoorType.PLAIN));
        NavPoint place = mesh.nearest(new Vector3f(3, 0, 2.5f));
        assertEquals(0, mesh.move(place, 1, -1, Access.NONE).position().distance(4, 0, 2.35f), 1e-5);
    }

    @Test
    void aPathUpStairsBendsAtTheirFootAndHead() {
        DungeonLevel keep = PLAIN.preset("keep").generate();
        for (Flight flight : keep.relief().flights()) {
            Vector3f half = new Vector3f(flight.up().direction())
                    .mul(flight.bounds().size())
                    .mul(0.5f);
            Vector3f foot = new Vector3f(flight.bounds().centre()).sub(half).sub(0, 2, 0);
            Vector3f head = new Vector3f(flight.bounds().centre()).add(half).add(0, 2, 0);
            Vector3f beyond = new Vector3f(flight.up().direction());
            List<Vector3fc> line = List.of(foot.sub(beyond, new Vector3f()), foot, head, beyond.add(head));
            List<Vector3fc> path =
                    keep.navMesh().path(line.get(0), line.get(3), Access.NONE).orElseThrow();
            assertEquals(line.size(), path.size());
            for (int i = 0; i < line.size(); i++) {
                assertEquals(0, line.get(i).distance(path.get(i)), 1e-4);
            }
        }
    }

    @Test
    void theHeadOfAWalkerFindsItsOwnFloor() {
        DungeonLevel keep = PLAIN.preset("keep").with(Dungeon.FLOOR_HEIGHT, 3.0).generate();
        assertSame(keep.navMesh(), keep.navMesh());
        for (Spawn enemy : keep.spawns(SpawnKind.ENEMY)) {
            Vector3f head = new Vector3f(enemy.position()).add(0, 1.8f, 0);
            assertEquals(enemy.position().y(), keep.navMesh().heightAt(head).orElseThrow(), 1e-5);
        }
    }

    @Test
    void pointsOffTheMeshHaveANearestPlaceButNoPath() {
        NavMesh mesh = meshOf(twoRooms(DoorType.PLAIN));
        Vector3fc far = new Vector3f(-1e30f, 0, 0);
        assertEquals(Optional.empty(), mesh.path(WEST, far, Access.ALL));
        assertEquals(Optional.empty(), mesh.at(new Vector3f(5, 3, 5)));
        assertEquals(
                new Vector3f(2.35f, 0, 2.35f),
                mesh.nearest(new Vector3f(-500, 90, -70)).position());
        assertEquals(0, mesh.nearest(far).position().y());
        assertThrows(IllegalArgumentException.class, () -> mesh.nearest(new Vector3f(Float.NaN)));
        assertThrows(IndexOutOfBoundsException.class, () -> mesh.polygon(mesh.polygonCount()));
    }

    /** Which ways paths lead between two rooms. Steps must get just as far. */
    private static String ways(NavMesh mesh, Access access) {
        String ways = Stream.of("east", "west")
                .filter(way -> {
                    Vector3fc from = way.equals("east") ? WEST : EAST;
                    Vector3fc to = way.equals("east") ? EAST : WEST;
                    NavPoint place = mesh.nearest(from);
                    for (int step = 0; step < 80; step++) {
                        place = mesh.move(place, (to.x() - from.x()) / 80, 0, access);
                    }
                    boolean hasPath = mesh.path(from, to, access).isPresent();
                    assertEquals(hasPath ? 8 : 2.65, place.position().distance(from), 0.001);
                    return hasPath;
                })
                .collect(Collectors.joining(" "));
        return ways.isEmpty() ? "none" : ways;
    }

    private static DoorType directed(LinkKind kind, Side front) {
        return new DoorType(kind, null, front, CustomProperties.NONE);
    }

    private static LayoutBuilder twoRooms(DoorType door) {
        return Layout.builder(9, 5)
                .fill(1, 1, 3, 3, TileType.FLOOR)
                .fill(5, 1, 3, 3, TileType.FLOOR)
                .door(4, 2, door);
    }

    private static NavMesh meshOf(LayoutBuilder rooms) {
        Layout layout = rooms.marker(TileMarker.of("player", 1, 1))
                .marker(TileMarker.of("exit", 7, 3))
                .build();
        return PLAIN.with(Dungeon.MAP, Optional.of(layout)).generate().navMesh();
    }
}
