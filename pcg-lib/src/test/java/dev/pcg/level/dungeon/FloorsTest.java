package dev.pcg.level.dungeon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.NavGraph;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.layout.Well;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.relief.Flight;
import dev.pcg.level.theme.Theme;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dungeons of several floors, and the walker that must finish them. */
class FloorsTest {
    private static final int SEEDS = Math.max(6, Recipes.SWEEP_SEEDS / 20);
    private static final Recipe<DungeonLevel> KEEP =
            Dungeon.recipe(1).preset("keep").with(Dungeon.THEME, Theme.PLAIN);
    private static final String TOWER = """
            ######
            #@...######
            #....+,^^^#
            #....######
            #....#
            ######
            ---
            ######
            #....#########
            #.__.#    ,,,#
            #.__.#######,#
            #...>+,,,,,,,#
            ##############
            """;

    @TempDir
    Path folder;

    @Test
    void everyFloorAskedForHasRooms() {
        for (int floors : List.of(2, 6, 16)) {
            Recipes.forSeeds(Dungeon.recipe(1).with(Dungeon.FLOORS, floors).with(Dungeon.ROOMS, 18), 2, level -> {
                Dungeons.check(level);
                assertEquals(
                        floors,
                        level.layout().rooms().stream()
                                .mapToInt(LayoutRoom::floor)
                                .distinct()
                                .count());
            });
        }
    }

    @Test
    void aKeepHasLoopsThroughItsFloorsGalleriesTerracesAndVaults() {
        int loops = 0;
        int wells = 0;
        int terraces = 0;
        int vaults = 0;
        for (int seed = 0; seed < 20; seed++) {
            DungeonLevel level = KEEP.withSeed(seed).generate();
            Layout layout = level.layout();
            loops += hasLoopThroughFloors(level.plan()) ? 1 : 0;
            wells += layout.wells().isEmpty() ? 0 : 1;
            terraces += level.spawns(SpawnKind.ENEMY).stream()
                            .anyMatch(spawn -> spawn.position().y() % 4 != 0)
                    ? 1
                    : 0;
            vaults += layout.rooms().stream().anyMatch(room -> level.relief().isTall(room.id())) ? 1 : 0;
        }
        assertTrue(
                loops >= 12 && wells >= 12 && terraces >= 18 && vaults >= 18,
                List.of(loops, wells, terraces, vaults)::toString);
    }

    @Test
    void aGallerysCeilingRunsOnOverItsWell() {
        int tall = 0;
        for (int seed = 0; seed < 10; seed++) {
            DungeonLevel level = KEEP.withSeed(seed).with(Dungeon.VAULTS, 1.0).generate();
            for (Well well : level.layout().wells()) {
                tall += level.relief().isTall(well.gallery()) ? 1 : 0;
                float ceiling = level.relief().ceilingAt(well.x() - 1, well.y(), well.floor());
                Vector3fc middle = level.relief().railingOf(well).centre();
                assertEquals(ceiling, level.relief().ceilingAt(well.x(), well.y(), well.floor() - 1), 1e-3);
                assertEquals(
                        ceiling,
                        level.raycast(middle, Side.UP.direction(), 20)
                                .orElseThrow()
                                .point()
                                .y(),
                        1e-3);
            }
        }
        assertTrue(tall > 0);
    }

    @Test
    void linksThatCannotLieFlatCrossOnAnotherFloor() {
        IntStream.range(0, SEEDS).parallel().forEach(seed -> {
            Rng rng = Seed.of(seed).rng();
            int rooms = rng.between(5, 8);
            PlanBuilder plan = Plan.builder();
            int floors = rng.between(2, 4);
            for (int room = 0; room < rooms; room++) {
                plan.room(PlanRoom.of("r" + room)
                        .withRole(room == 0 ? Room.ENTRANCE : room == 1 ? Room.EXIT : null)
                        .withFloor(rng.below(floors)));
                for (int other = 0; other < room; other++) {
                    plan.link("r" + other, "r" + room);
                }
            }
            Plan complete = plan.build();
            DungeonLevel level = Dungeon.recipe(seed)
                    .with(Dungeon.PLAN, complete)
                    .with(Dungeon.FLOORS, floors)
                    .with(Dungeon.DOOR_WIDTH, rng.between(1, 3))
                    .generate();
            Dungeons.check(level);
            if (complete.floors() > 1) {
                complete.rooms()
                        .forEach(room -> assertEquals(
                                room.floor(), level.layout().room(room.id()).floor()));
            }
        });
    }

    @Test
    void anyWalkerFitsOrIsRefused() {
        Recipes.mix(KEEP.with(Dungeon.ROOMS, 8), 20 + Recipes.SWEEP_SEEDS / 10, """
                walker-radius=0.1|0.7|4 walker-height=0.5|2.5|16 walker-step=0|0.1|0.25|1 walker-slope=10|30|55
                cell-size=0.6|1|4|16 floor-height=2|3.1|9 terraces=0|1 vaults=0|1 ramps=0|1 door-width=1|3
                """, level -> {
            Dungeons.check(level);
            Walker walker = level.walker().orElseThrow();
            assertTrue(level.cellSize() > 2 * walker.radius() && level.clearance() >= 0.25);
            for (Flight flight : level.relief().flights()) {
                Vector3fc size = flight.bounds().size();
                assertTrue(size.y() / size.get(flight.up().axis()) <= StrictMath.tan(Math.toRadians(walker.slope())));
                assertTrue(flight.steps() == 0 || size.y() / flight.steps() <= walker.step() + 1e-4);
            }
            for (Spawn spawn : level.spawns(SpawnKind.ENEMY)) {
                Vector3f knee = new Vector3f(spawn.position()).add(0, 0.1f, 0);
                assertEquals(
                        0.1,
                        level.raycast(knee, Side.DOWN.direction(), 1)
                                .orElseThrow()
                                .distance(),
                        1e-3);
                assertEquals(Optional.empty(), level.raycast(knee, Side.UP.direction(), walker.height() - 0.1f));
            }
        });
    }

    @Test
    void queriesKnowTheStairsAndPathsClimbThem() {
        DungeonLevel level = KEEP.with(Dungeon.RAMPS, 0.5).generate();
        LevelCheck check = LevelCheck.of(level);
        assertEquals(level.relief().flights().size() + level.layout().wells().size(), check.propCount());
        for (Flight flight : level.relief().flights()) {
            Vector3fc middle = flight.bounds().centre();
            Vector3f above = new Vector3f(middle).add(0, 1.5f, 0);
            assertTrue(level.isWall(new Vector3f(middle).sub(0, 0.5f, 0)));
            assertEquals(
                    1.625,
                    level.raycast(above, Side.DOWN.direction(), 9).orElseThrow().distance(),
                    0.126);
            assertTrue(level.volume()
                            .sweep(above, Side.DOWN.direction(), 0.3f, 9)
                            .orElseThrow()
                            .distance()
                    < 1.5);
            List<Vector3fc> path = level.path(level.route().get(0), above).orElseThrow();
            assertEquals(List.of(), check.faultsAlong(path.subList(0, path.size() - 1)));
        }
        NavGraph graph = level.navigation();
        for (int node = 0; node < graph.nodeCount(); node++) {
            assertTrue(graph.position(graph.nodeNear(graph.position(node)).orElseThrow())
                            .distance(graph.position(node))
                    < 2 * level.cellSize());
            for (NavGraph.Edge edge : graph.edges(node)) {
                if (graph.position(node).y() != graph.position(edge.to()).y()) {
                    assertEquals(
                            List.of(), check.faultsAlong(List.of(graph.position(node), graph.position(edge.to()))));
                }
            }
        }
    }

    @Test
    void aMapMayHaveFloorsStairsAndAWell() throws IOException {
        DungeonLevel level = read(TOWER);
        assertEquals(List.of(), LevelCheck.of(level).faults());
        assertEquals(
                List.of(new Stairs(7, 2, 0, 3, 1, Side.EAST)), level.layout().stairs());
        assertEquals(List.of(new Well(2, 2, 1, 2, 2, 1, 0)), level.layout().wells());
        assertEquals("#.##.##>>>...#", level.layout().rows(1).get(2));
        assertEquals(TileMap.Square.STAIRS_UP, level.tileMap(0).at(8, 2));
    }

    @Test
    void aMapWhoseFloorsDoNotFitIsRefused() {
        assertFault("too steep", TOWER.replace(",^^^", ",,,^"));
        assertFault("line 3: column 8: stairs need floor", TOWER.replace("    ,,,#", "     ,,#"));
        assertFault("no floor above", TOWER.substring(0, TOWER.indexOf("---")));
        assertFault(
                "line 10: column 3: this well leads round a lock",
                TOWER.replace("@.", "@r").replace("....+,^", "....R,^"));
        assertFault("stairs must lie in a corridor", TOWER.replace("....+,^", "......^"));
    }

    /** Whether a link between floors can go, and leave the plan in one piece. */
    private static boolean hasLoopThroughFloors(Plan plan) {
        return IntStream.range(0, plan.links().size())
                .filter(link -> plan.rooms().get(plan.from(link)).floor()
                        != plan.rooms().get(plan.to(link)).floor())
                .anyMatch(link -> {
                    int[] ends = plan.ends();
                    ends[2 * link + 1] = ends[2 * link];
                    return new Graph(plan.rooms().size(), ends).distancesFrom(plan.from(link))[plan.to(link)] > 0;
                });
    }

    private void assertFault(String expected, String text) {
        String message = assertThrows(BadInputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    private DungeonLevel read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("map.txt"), text, UTF_8);
        return RecipeFile.withText(Dungeon.recipe(1), Dungeon.MAP, file.toString())
                .generate();
    }
}
