package dev.pcg.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.level.check.UnsoundLevelException;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A user replaces the spawns or the surface of a level. */
class OwnStepsTest {
    static List<Level> levels() {
        return List.of(
                Tunnels.recipe(3).with(Tunnels.ROOMS, 6).with(Tunnels.KEYS, 2).generate(),
                Grid.recipe(3).with(Grid.KEYS, 2).generate(),
                Dungeon.recipe(3)
                        .with(Dungeon.KEYS, 2)
                        .with(Dungeon.THEME, Theme.PLAIN)
                        .generate());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void ownSpawnsReachQueriesAndExportsAndLeaveTheOriginalAlone(Level level) {
        String before = Recipes.fingerprint(level);
        Spawn taken = level.spawns(SpawnKind.HEALTH).get(0);
        Vector3f position = new Vector3f(taken.position());
        List<Spawn> spawns = new ArrayList<>(level.spawns());
        spawns.set(
                spawns.indexOf(taken),
                Spawn.at("old \"sage\"", position, 0.5f).withProperties(CustomProperties.NONE.with("age", 90)));
        Level edited = level.withSpawns(spawns);
        position.zero();
        spawns.clear();

        Spawn sage = edited.spawns("old \"sage\"").get(0);
        assertEquals(List.of(taken.position(), taken.room()), List.of(sage.position(), sage.room()));
        assertEquals(level.getClass(), edited.getClass());
        assertEquals(level.route(), edited.route());
        assertEquals(List.of("spawns"), edited.replaced());
        assertNotEquals(level.hash(), edited.hash());
        assertTrue(Recipes.json(edited).contains("\"age\": 90"));
        assertTrue(edited.markers().stream().anyMatch(marker -> marker.name().equals("spawn_old__sage_")));
        assertEquals(before, Recipes.fingerprint(level));
        assertEquals(List.of(), level.replaced());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theRouteFollowsAKeyThatIsMoved(Level level) {
        Vector3fc start = level.route().get(0);
        float lift =
                start.y() - level.spawns(SpawnKind.PLAYER).get(0).position().y();
        for (Spawn place : level.spawns(SpawnKind.HEALTH)) {
            List<Spawn> spawns = level.spawns().stream()
                    .filter(spawn -> !spawn.equals(place))
                    .map(spawn -> spawn.key() == KeyColour.BLUE ? spawn.withPosition(place.position()) : spawn)
                    .toList();
            if (level.path(start, place.position(), Set.of(KeyColour.RED)).isPresent()) {
                assertTrue(level.withSpawns(spawns).route().contains(new Vector3f(place.position()).add(0, lift, 0)));
            } else {
                assertRefused("the key 'blue' cannot be reached before its lock", () -> level.withSpawns(spawns));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aChoiceOfSpawnsMustStillBeSound(Level level) {
        assertRefused("there is no spawn 'player'", () -> level.withSpawns(List.of()));
        assertRefused(
                "no key for the lock 'red'",
                () -> level.withSpawns(level.spawns().stream()
                        .filter(spawn -> spawn.key() != KeyColour.RED)
                        .toList()));
        List<Spawn> twice = new ArrayList<>(level.spawns());
        twice.add(level.spawns(SpawnKind.ENEMY).get(0));
        assertRefused("overlaps", () -> level.withSpawns(twice));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void anOwnSurfaceIsMeshedOnceAndChangesTheHash(Level level) {
        List<Section> meshed = new ArrayList<>();
        Mesher red = tiles(0xFF0000, face -> true);
        Level edited = level.withSurface((volume, section, mesh) -> {
            meshed.add(section);
            red.addWalls(volume, section, mesh);
        });
        assertEquals(Surface.of(red.mesh(level.volume())), Surface.of(edited.mesh()));
        assertEquals(
                Surface.of(red.mesh(level.volume(), level.sections().get(0))),
                Surface.of(edited.mesh(level.entrance())));
        assertEquals(level.sections(), meshed);
        assertEquals(edited.hash(), level.withSurface(red).hash());
        assertNotEquals(
                edited.hash(), level.withSurface(tiles(0xFE0000, face -> true)).hash());
        Level both = edited.withSpawns(level.spawns().stream()
                .filter(spawn -> !spawn.kind().isHostile())
                .toList());
        assertEquals(List.of("surface", "spawns"), both.replaced());
        assertEquals(edited.mesh().materials(), both.mesh().materials());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aSurfaceThatLeaksIsRefused(Level level) {
        assertRefused("the walls have a hole", () -> level.withSurface(tiles(0, face -> face.lock() != KeyColour.RED)));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void spawnsOnWallsMoveWithThemAndKeepTheirRooms(Level level) {
        Level dented = level.withSurface((volume, section, mesh) -> {
            mesh.part(section.name(), Material.matte("rock", 0));
            for (WallFace face : ((Lattice) volume).faces(section)) {
                Vector3dc[] rim = face.corners();
                Vector3d middle = new Vector3d(face.normal())
                        .mul(face.isDoorFrame() ? 0 : -0.1)
                        .add(face.bounds().centre());
                IntStream.range(0, 4).forEach(i -> mesh.face(rim[i], rim[(i + 1) % 4], middle));
            }
        });
        List<Spawn> flatAgain = dented.withSurface(Mesher.PLAIN).spawns();
        for (int i = 0; i < level.spawns().size(); i++) {
            Spawn before = level.spawns().get(i);
            Spawn after = dented.spawns().get(i);
            float sunk = new Vector3f(before.position()).sub(after.position()).dot(before.facing());
            boolean isOnWall = before.kind() == SpawnKind.CRYSTAL || before.kind() == SpawnKind.TRAP;
            assertTrue(isOnWall ? sunk > 0.03 && sunk < 0.101 : sunk == 0, before + " sank " + sunk);
            assertEquals(before.room(), after.room());
            assertEquals(0, before.position().distance(flatAgain.get(i).position()), 1e-5);
        }
        assertEquals(dented.spawns(), dented.withSpawns(dented.spawns()).spawns());
    }

    private static Mesher tiles(int colour, Predicate<WallFace> isKept) {
        return (volume, section, mesh) -> {
            mesh.part(section.name(), Material.matte("tiles", colour));
            ((Lattice) volume).faces(section).stream().filter(isKept).forEach(face -> mesh.face(face.corners()));
        };
    }

    private static void assertRefused(String words, Supplier<Level> step) {
        String message = assertThrows(UnsoundLevelException.class, step::get).getMessage();
        assertTrue(message.contains(words), message);
    }
}
