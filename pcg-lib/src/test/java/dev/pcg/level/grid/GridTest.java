package dev.pcg.level.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.LevelChecker;
import dev.pcg.level.Room;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static final String TILES = "tile-set=../samples/tile-sets/station.json";

    @Test
    void classicFillsTheGridAndEntersEachRoomOnce() {
        Recipes.forSeeds(Grid.recipe(0).preset("classic"), 200, level -> {
            assertEquals(256, level.metrics().get("openCells"));
            assertTrue(level.entrance().bounds().min().x() < level.cellSize()
                    && level.exit().bounds().min().z() < level.cellSize());
            for (Room room : level.rooms().subList(1, 5)) {
                assertEquals(
                        1,
                        Integer.bitCount(level.openings(
                                level.cellAt(room.bounds().centre()).orElseThrow())));
            }
        });
    }

    @Test
    void theEntranceAndExitGoWhereTheyAreTold() {
        Recipes.forSeeds(Recipes.typed(Grid.recipe(0), "entrance=9,7 exit=31,23"), 30, level -> {
            assertEquals(
                    List.of(0, level.exit().id()),
                    List.of(level.roomOf(level.cell(9, 7, 0)), level.roomOf(level.cell(31, 23, 0))));
        });
    }

    @Test
    void aMaskKeepsItsSolidCells() {
        Recipes.forSeeds(Recipes.typed(Grid.recipe(0), "preset=classic mask=../samples/masks/skull.txt"), 10, level -> {
            Mask mask = level.recipe().get(Grid.MASK);
            for (int cell = 0; cell < level.cells().limit(); cell++) {
                assertEquals(mask.isOpen(cell % level.width(), cell / level.width()), level.openings(cell) != 0);
            }
            LevelChecker.check(level);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "keys=2", "layers=2", "exit=any entrance=any", "exit=8,3 preset=classic", "room-size=1..4"})
    void aRingOneCellWideCanBeFinished(String settings) {
        List<String> rows = new ArrayList<>(Collections.nCopies(7, ".#######."));
        rows.set(0, ".........");
        rows.set(6, ".........");
        Recipes.forSeeds(
                Recipes.typed(Grid.recipe(0).with(Grid.MASK, new Mask(rows)), settings), 20, LevelChecker::check);
    }

    /** Thin, ragged masks are where a room most easily walls something off. */
    @Test
    void anyMaskIsRefusedOrCanBeFinished() {
        Rng rng = new Rng(1);
        int finished = 0;
        for (int drawn = 0; drawn < 10 * Recipes.SWEEP_SEEDS; drawn++) {
            char[][] cells = new char[rng.between(3, 9)][rng.between(3, 9)];
            Stream.of(cells).forEach(row -> Arrays.fill(row, '#'));
            for (int x = 0, z = 0, strokes = rng.between(2, 9); strokes > 0; strokes--) {
                for (int toX = rng.below(cells[0].length); x != toX; x += Integer.signum(toX - x)) {
                    cells[z][x] = '.';
                }
                for (int toZ = rng.below(cells.length); z != toZ; z += Integer.signum(toZ - z)) {
                    cells[z][x] = '.';
                }
            }
            Recipe<GridLevel> recipe = Grid.recipe(0)
                    .with(Grid.MASK, new Mask(Stream.of(cells).map(String::new).toList()))
                    .with(Grid.LAYERS, rng.between(1, 2));
            try {
                recipe.check();
            } catch (ParamException refused) {
                assertTrue(refused.problem().contains(";"), refused.getMessage());
                continue;
            }
            Recipes.forSeeds(recipe, 2, LevelChecker::check);
            finished++;
        }
        assertTrue(finished > 4 * Recipes.SWEEP_SEEDS, finished + " masks gave a level");
    }

    @Test
    void whatIsOutOfRangeIsNamed() {
        GridLevel level = Recipes.typed(Grid.recipe(1), "preset=classic").generate();
        assertOutOfRange("there is no layer 1; the only layer is 0", () -> level.tileMap(1));
        assertOutOfRange("there is no layer -1; the only layer is 0", () -> level.cell(0, 0, -1));
        assertOutOfRange("there is no column 16; columns are numbered from 0 to 15", () -> level.cell(16, 0, 0));
        assertOutOfRange("there is no row -2; rows are numbered from 0 to 15", () -> level.cell(0, -2, 0));
        for (IntConsumer query :
                List.<IntConsumer>of(level::centre, level::openings, level::roomOf, level::zoneOf, level::tile)) {
            assertOutOfRange("there is no cell 256; cells are numbered from 0 to 255", () -> query.accept(256));
        }
        for (IntConsumer query : List.<IntConsumer>of(level.navigation()::position, level.navigation()::edges)) {
            assertOutOfRange("there is no node 256; nodes are numbered from 0 to 255", () -> query.accept(256));
        }
    }

    private static void assertOutOfRange(String message, Executable query) {
        assertEquals(
                message, assertThrows(IndexOutOfBoundsException.class, query).getMessage());
    }

    @Test
    void aKindAndRotationGiveBackTheOpenings() {
        Map<TileKind, String> unturned = Map.of(
                TileKind.DEAD_END,
                "N",
                TileKind.STRAIGHT,
                "NS",
                TileKind.CORNER,
                "NE",
                TileKind.TEE,
                "NES",
                TileKind.CROSS,
                "NESW",
                TileKind.SHAFT,
                "");
        for (int openings = 0; openings < 16; openings++) {
            int turns = TileKind.rotationOf(openings) / 90;
            assertEquals(
                    openings,
                    unturned.get(TileKind.of(openings))
                            .chars()
                            .map(side -> 1 << ("NESW".indexOf(side) + turns) % 4)
                            .sum());
        }
    }

    @Test
    void aTileSetChangesNoTopologyAndItsSpawnsAreClear() {
        Recipes.forSeeds(Recipes.typed(Grid.recipe(0), "preset=tower " + TILES), 10, level -> {
            GridLevel plain = level.recipe().with(Grid.TILE_SET, TileSet.NONE).generate();
            assertEquals(plain.cells(), level.cells());
            assertEquals(plain.doors(), level.doors());
            assertEquals(plain.route(), level.route());
            LevelChecker.check(level);
        });
    }

    @Test
    void prefabsAreDrawnByWeightAndVariantsAreNotTurned() {
        GridLevel level = Recipes.typed(Grid.recipe(1), "preset=classic width=200 height=200 " + TILES)
                .generate();
        List<Tile> tiles = IntStream.range(0, 200 * 200)
                .mapToObj(level::tile)
                .flatMap(Optional::stream)
                .toList();
        Map<String, Long> counts = tiles.stream().collect(Collectors.groupingBy(Tile::prefab, Collectors.counting()));
        assertEquals(3, (double) counts.get("corridor") / counts.get("corridor_pipes"), 0.25);
        for (Tile tile : tiles) {
            boolean isVariant = tile.prefab().startsWith("corner_");
            assertEquals(isVariant ? 0 : tile.rotation(), tile.prefabRotation());
            assertTrue(!isVariant
                    || tile.prefab().endsWith(List.of("ne", "se", "sw", "nw").get(tile.rotation() / 90)));
        }
    }

    @Test
    @Tag("slow")
    void theLargestGridIsATreeAndIsNotMeshed() {
        GridLevel level = Recipes.typed(Grid.recipe(1), "preset=classic width=4096 height=4096")
                .generate();
        assertEquals(
                2 * (4096 * 4096 - 1),
                IntStream.range(0, 4096 * 4096)
                        .map(cell -> Integer.bitCount(level.openings(cell)))
                        .sum());
        assertEquals("width", assertThrows(ParamException.class, level::mesh).param());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "width=1 height=1|width", "width=4096 height=4096 layers=2|layers", "width=2 height=2 keys=4|keys",
                        "width=1 height=20 loops=1|loops",
                "width=5 height=5 rooms=40|rooms", "entrance=99,0|entrance", "pins=boss:64x64|pins",
                        "room-size=30|room-size"
            })
    void whatCannotFitIsRefusedByName(String settings, String culprit) {
        Recipe<GridLevel> recipe = Recipes.typed(Grid.recipe(1), settings);
        assertEquals(culprit, assertThrows(ParamException.class, recipe::check).param());
    }
}
