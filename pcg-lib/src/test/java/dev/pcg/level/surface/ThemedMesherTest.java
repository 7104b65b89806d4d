package dev.pcg.level.surface;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.LevelChecker;
import dev.pcg.level.NavGraph;
import dev.pcg.level.RayHit;
import dev.pcg.level.Section;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Surface;
import dev.pcg.mesh.Vectors;
import dev.pcg.param.ParamException;
import dev.pcg.scene.PlacedLight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Themes on lattices change the look, and keep every promise of the plain level. */
class ThemedMesherTest {
    private static final int SEEDS = Math.max(1, Recipes.SWEEP_SEEDS / 200);
    private static final String THEMES = " theme=station|crypt|mine|limestone|grotto";
    private static final List<Recipe<? extends Level>> SMALL = List.of(
            Recipes.typed(Tunnels.recipe(1), "rooms=3 keys=1 room-size=3..4 room-kinds=chamber,split-level"),
            Recipes.typed(Grid.recipe(1), "width=8 height=6 layers=2 keys=1"),
            Recipes.typed(Dungeon.recipe(1), "rooms=4 floors=2 keys=1 room-width=4..6 room-depth=4..6"));

    @TempDir
    Path folder;

    @Test
    void propsLeaveAShipsWaypointsFree() {
        for (Level level : List.of(
                Recipes.typed(Tunnels.recipe(1), "theme=station").generate(),
                Recipes.typed(Grid.recipe(1), "theme=station width=14 height=10")
                        .generate())) {
            LevelChecker.checkWaypoints(level, LevelCheck.of(level));
        }
    }

    @TestFactory
    Stream<DynamicTest> everyThemeIsSoundAndLitOnEveryGenerator() {
        return SMALL.stream()
                .flatMap(small -> Theme.bundled().stream()
                        .filter(theme -> !theme.isPlain())
                        .map(theme -> dynamicTest(
                                small.generator().id() + " " + theme,
                                () -> Recipes.forSeeds(
                                        Recipes.typed(small, "theme=" + theme), SEEDS, ThemedMesherTest::check))));
    }

    @Test
    void oddSizesAreSound() {
        int recipes = 3 * SEEDS + 1;
        Recipes.mix(
                Recipes.typed(SMALL.get(0), "theme=mine"),
                recipes,
                "tunnel-width=1|2.7|64 room-height=2|5 turn-cost=0 verticality=1 room-kinds=hall|shaft|arena" + THEMES,
                ThemedMesherTest::check);
        Recipes.mix(
                Recipes.typed(SMALL.get(1), "theme=station"),
                recipes,
                "cell-size=1|7|64 wall-share=0.1|0.4 layer-height=1.5|4|96 room-size=1|3 pruning=0" + THEMES,
                ThemedMesherTest::check);
        Recipes.mix(SMALL.get(2), recipes, """
                cell-size=1|3.3|16 floor-height=3|7|32 shapes=cave|round|hall corridors=cave door-width=2|4
                corridor-width=4 galleries=1 shared-walls=0|1 secrets=1 ramps=1 walker-radius=0.1|0.7""" + THEMES, ThemedMesherTest::check);
    }

    private static void check(Level level) {
        LevelCheck check = LevelCheck.of(level);
        assertEquals(List.of(), check.faults());
        assertTrue(check.propCount() > 0, "there is nothing but walls");
        assertFalse(level.lights().isEmpty(), "it is dark");
    }

    @Test
    void aThemeChangesTheMeshAndNotTheContent() {
        for (Recipe<? extends Level> small : SMALL) {
            Level plain = Recipes.typed(small, "theme=plain").generate();
            Level themed = Recipes.typed(small, "theme=station").generate();
            assertEquals(plain.hash(), themed.hash());
            assertEquals(plain.collisionBoxes(), themed.collisionBoxes());
            assertEquals(List.of(), plain.lights());
            assertArrayEquals(positions(Mesher.PLAIN.mesh(plain.volume())), positions(plain.mesh()));
            Level dressed = plain.withSurface(ThemedMesher.of(plain, Theme.named("station")));
            assertArrayEquals(positions(themed.mesh()), positions(dressed.mesh()));
            assertEquals(themed.lights(), dressed.lights());
            assertEquals(List.of(), themed.withSurface(Mesher.PLAIN).lights());
        }
    }

    @Test
    void sectionsAreTheSameAloneAndInAnyOrderAndHaveAPartForEachMaterial() {
        Recipe<? extends Level> recipe = Recipes.typed(SMALL.get(2), "theme=mine");
        Level level = recipe.generate();
        List<Mesh> backward = new ArrayList<>();
        for (int id = level.sections().size() - 1; id >= 0; id--) {
            Section section = level.sections().get(id);
            Mesh mesh = level.mesh(section);
            assertEquals(mesh.materials().size(), mesh.parts().size());
            assertTrue(mesh.parts().stream().allMatch(part -> part.name().equals(section.name())));
            backward.add(0, mesh);
        }
        MeshBuilder joined = new MeshBuilder();
        backward.forEach(mesh -> joined.add(mesh, Placement.NONE));
        assertArrayEquals(positions(recipe.generate().mesh()), positions(joined.build()));
        assertEquals(recipe.generate().lights(), level.lights());
    }

    @ParameterizedTest
    @ValueSource(strings = {"station", "crypt", "mine"})
    void locksShowTheirColourAndLightsAreInTheOpen(String theme) {
        Level level = Recipes.typed(SMALL.get(2), "theme=" + theme).generate();
        Mesh mesh = level.mesh();
        List<String> materials = mesh.materials().stream().map(Material::name).toList();
        Door lock = level.doors().stream()
                .filter(door -> door.key() != null)
                .findFirst()
                .orElseThrow();
        assertTrue(materials.contains("lock_" + Names.of(lock.key())), materials.toString());
        Surface surface = Surface.of(mesh);
        for (PlacedLight light : level.lights()) {
            assertEquals(-1, surface.windingAt(new Vector3d(light.position())), light.toString());
        }
    }

    /** Paths may go anywhere in the volume, so all but what stands on a room's floor keeps out of their way. */
    @ParameterizedTest
    @ValueSource(strings = {"station", "crypt", "mine"})
    void withNoFurnitureEveryEdgeOfTheNavigationGraphKeepsItsClearance(String theme) throws IOException {
        Path file = Files.writeString(
                folder.resolve("bare.json"),
                "{\"extends\": \"" + theme + "\", \"built\": {\"props\": [], \"lamps\": [\"chandelier\", \"torch\"]}}");
        for (Recipe<? extends Level> small : SMALL) {
            Level level = Recipes.typed(small, "theme=" + file).generate();
            LevelCheck check = LevelCheck.of(level);
            NavGraph graph = level.navigation();
            for (int node = 0; node < graph.nodeCount(); node++) {
                for (NavGraph.Edge edge : graph.edges(node)) {
                    assertEquals(
                            List.of(), check.faultsAlong(List.of(graph.position(node), graph.position(edge.to()))));
                }
            }
        }
    }

    /** Walls that passed through each other would still be sealed, so a ray is sent at every face. */
    @ParameterizedTest
    @ValueSource(strings = {"\"roughness\": 1", "\"alcoves\": \"round\", \"vaults\": \"round\", \"vault-rise\": 0.5"})
    void theShellTakesNoOpenSpaceAndBreachesNoWallOrFloor(String shape) throws IOException {
        Path file = Files.writeString(
                folder.resolve("shell.json"), "{\"built\": {\"frames\": \"none\", \"lamps\": [], " + shape + "}}");
        for (Recipe<? extends Level> crowded : List.of(
                Recipes.typed(Dungeon.recipe(1), "preset=keep rooms=9 loops=1 galleries=0"),
                Recipes.typed(Grid.recipe(1), "width=9 height=7 layers=2 wall-share=0.1 layer-height=3 pruning=0"))) {
            Recipes.forSeeds(Recipes.typed(crowded, "keys=0 theme=" + file), SEEDS, level -> {
                LevelCheck check = LevelCheck.of(level);
                Lattice lattice = (Lattice) level.volume();
                level.sections().stream()
                        .flatMap(section -> lattice.faces(section).stream())
                        .forEach(face -> checkBehind(face, level, check));
            });
        }
    }

    private static void checkBehind(WallFace face, Level level, LevelCheck check) {
        float before = 0.15f;
        Vector3f start = new Vector3f(face.bounds().size())
                .mul(0.37f)
                .add(face.bounds().min())
                .add(new Vector3f(face.normal()).mul(before));
        // Stairs stand in front of some faces.
        if (level.volume().distanceToRock(start, 1) > 0.99f * before) {
            RayHit hit = check.raycast(start, face.side().direction(), 99).orElseThrow();
            assertTrue(hit.distance() > 0.99f * before, () -> "the shell stands out at " + start);
            assertTrue(hit.normal().dot(face.normal()) > 0, () -> "the rock is breached at " + start);
        }
    }

    @Test
    void propsMakeRoomForAUsersSpawns() {
        Level level = SMALL.get(2).generate();
        List<Spawn> spawns = new ArrayList<>(level.spawns());
        LevelCheck before = LevelCheck.of(level);
        // In a prop, but clear of the lattice's walls.
        Vector3fc corner = level.entrance().bounds().min();
        Vector3fc taken = Stream.iterate(0, step -> step < 900, step -> step + 1)
                .map(step -> new Vector3f(corner).add(0.5f + 0.4f * (step % 30), 0.5f, 0.5f + 0.4f * (step / 30)))
                .filter(point -> level.volume().distanceToRock(point, 1) > 0.4f)
                .filter(point ->
                        before.raycast(point, Side.EAST.direction(), 0.3f).isPresent())
                .findFirst()
                .orElseThrow();
        spawns.add(Spawn.at("merchant", taken, 0.35f));
        assertNotEquals(
                level.mesh().triangleCount(), level.withSpawns(spawns).mesh().triangleCount());
        Level fewer = level.withSpawns(level.spawns().stream()
                .filter(spawn -> spawn.kind().isEssential())
                .toList());
        assertArrayEquals(positions(level.mesh()), positions(fewer.mesh()));
    }

    /** Two rooms lie either side of a wall and of a floor that are one cell thick, and a passage winds between them. */
    @ParameterizedTest
    @ValueSource(strings = {"station", "crypt", "limestone"})
    void aUsersLatticeIsOneShellThatTakesNoOpenSpaceAndBreachesNoWall(String theme) {
        Lattice lattice = Lattice.of(
                18, 5, 5, 2, (x, y, z) -> (x != 8 || (y == 0 && z == 2)) && (y != 2 || (z == 0 && x % 17 == 0)));
        ThemedMesher mesher = ThemedMesher.of(lattice, Theme.named(theme), Seed.of(1));
        List<Surface> cavities = Surface.of(mesher.mesh(lattice)).shells().stream()
                .filter(shell -> shell.volume() < 0)
                .toList();
        assertEquals(1, cavities.size());
        for (double along = 2.13; along < 34; along += 2.9) {
            assertEquals(-1, cavities.get(0).windingAt(new Vector3d(along, 1.99, 5.1)));
            assertEquals(0, cavities.get(0).windingAt(new Vector3d(along, 5, 7.3)), "the floor is breached");
            assertEquals(0, cavities.get(0).windingAt(new Vector3d(17, 7.7, along / 3.6)), "the wall is breached");
        }
        assertTrue(mesher.lights().stream().anyMatch(light -> Vectors.distance(light.position(), new Vector3f()) < 12));
        Lattice other = Lattice.of(1, 1, 1, 1, (x, y, z) -> true);
        assertThrows(IllegalArgumentException.class, () -> mesher.mesh(other));
    }

    @Test
    void aThemedMeshThatWouldNotFitInMemoryIsRefusedAtOnce() {
        for (Recipe<?> large : List.of(
                Recipes.typed(Tunnels.recipe(1), "rooms=5000 theme=mine"),
                Recipes.typed(Grid.recipe(1), "width=600 height=600 theme=mine"))) {
            assertTrue(assertThrows(ParamException.class, large::checkMeshBudget)
                    .getMessage()
                    .contains("plain"));
        }
    }

    private static float[] positions(Mesh mesh) {
        return mesh.vertexArray(Attribute.POSITION);
    }
}
