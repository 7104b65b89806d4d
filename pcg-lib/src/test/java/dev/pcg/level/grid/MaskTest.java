package dev.pcg.level.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.LevelChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these drawings a semicolon ends a line. */
class MaskTest {
    @TempDir
    Path folder;

    @Test
    void doorsAndMarkersAreOpenCells() throws IOException {
        Recipe<GridLevel> recipe = drawn("#########;#<..#.$k#;#.@.+..3#;#...#.>.#;#########", "");
        assertEquals(
                new Mask(List.of("#########", "#...#...#", "#.......#", "#...#...#", "#########")),
                recipe.get(Grid.MASK));
        Recipes.forSeeds(recipe, 3, LevelChecker::check);
    }

    @ParameterizedTest
    @ValueSource(strings = {"width=12 height=9", "preset=classic width=6 height=5", "preset=tower width=10 height=10"})
    void aTextExportIsAMaskOfItsFloor(String settings) throws IOException {
        GridLevel level = Recipes.typed(Grid.recipe(3), settings).generate();
        Export.write(level, folder.resolve("map.txt"));
        Recipe<GridLevel> recipe = RecipeFile.withText(
                Grid.recipe(1), Grid.MASK, folder.resolve("map.txt").toString());
        Mask mask = recipe.get(Grid.MASK);
        List<TileMap> layers =
                IntStream.range(0, level.layers()).mapToObj(level::tileMap).toList();
        assertEquals(List.of(layers.get(0).width(), layers.get(0).height()), List.of(mask.width(), mask.height()));
        for (int tile = 0; tile < mask.width() * mask.height(); tile++) {
            int x = tile % mask.width();
            int y = tile / mask.width();
            assertEquals(layers.stream().anyMatch(map -> map.at(x, y) != TileMap.Square.WALL), mask.isOpen(x, y));
        }
        LevelChecker.check(recipe.generate());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`;;..#...;..#...`|m.txt, line 3, column 1: this cell is cut off from the one at line 3, column 4",
                "`...#;...#;###.`|m.txt, line 3, column 4: this cell is cut off from the one at line 1, column 1",
                "`... ..;...\u00A0..`|(a space is solid)",
                "`;....;..\t.`|m.txt, line 3, column 3: a tab is neither",
                "`....;.-..`|m.txt, line 2, column 2: '-' is neither",
                "`XXXX;X..X;XXXX`|m.txt, line 1, column 1: 'X' is too common",
                "`0110;0110;0000`|m.txt, line 1, column 1: '0' is too common",
                "`The pit v1.2;....;....`|m.txt, line 1, column 1: this looks like text",
                "`....;....;# drawn by Kim`|m.txt, line 3, column 3: this looks like text",
                "`###;#.#`|two open cells",
            })
    void aFaultInADrawingNamesItsPlaceAndNoSize(String lines, String message) {
        String found = refusal(lines, "");
        assertTrue(found.contains(message), found);
        assertFalse(found.contains("width"), found);
    }

    @Test
    void rowsThatAreInNoFileAreCountedFromTheFirst() {
        Recipe<GridLevel> recipe = Grid.recipe(1).with(Grid.MASK, new Mask(List.of("", "...#.")));
        assertEquals(
                "mask: row 2, column 5: this cell is cut off from the one at row 2, column 1;"
                        + " join them side to side with '.', or set regions to largest",
                assertThrows(BadInputException.class, recipe::check).getMessage());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "...#...;...#...|''|or set regions to largest|regions=largest",
                "........;...##...;...##...;...##...|width=8 height=2|raise width and height to its own 8x4|width=8 height=4",
                "........;...##...;...##...;...##...|width=8 height=2|or set regions to largest|width=8 height=2 regions=largest",
                ".........;.#######.;.#######.;.#######.;.#######.|shape=circle|set shape to rectangle|shape=rectangle",
                "....;.#..;....;....|entrance=1,1|1,1 is a solid cell; choose an open one|entrance=0,1"
            })
    void followingTheAdviceGivesALevel(String lines, String settings, String advice, String followed)
            throws IOException {
        String found = refusal(lines, settings);
        assertTrue(found.contains(advice), found);
        LevelChecker.check(drawn(lines, followed).generate());
    }

    @ParameterizedTest
    @CsvSource({
        "..#...#.;..#...##;#.#...#., ###...##;###...##;###...##",
        "..#..;..#.., ..###;..###",
        ".####;#....;#.##.;#...., #####;#....;#.##.;#...."
    })
    void theLargestRegionIsKeptOnRequest(String lines, String kept) throws IOException {
        GridLevel level = drawn(lines, "preset=classic regions=largest").generate();
        StringBuilder open = new StringBuilder();
        IntStream.range(0, level.cells().limit()).forEach(cell -> open.append(level.openings(cell) == 0 ? '#' : '.'));
        assertEquals(kept.replace(";", ""), open.toString());
    }

    /** Any cell of the north edge would wall off what lies beyond it. */
    @Test
    void anExitThatWasNotChosenLeavesAnEdgeWithNoPlace() throws IOException {
        String arch = "...##;.#.##;.#.##;##.##";
        Recipes.forSeeds(drawn(arch, ""), 5, LevelChecker::check);
        assertTrue(refusal(arch, "exit=north").startsWith("exit: at north"));
    }

    private String refusal(String lines, String settings) {
        return assertThrows(
                        BadInputException.class, () -> drawn(lines, settings).check())
                .getMessage();
    }

    private Recipe<GridLevel> drawn(String lines, String settings) throws IOException {
        Path file = Files.writeString(folder.resolve("m.txt"), lines.replace(";", "\r\n"));
        return RecipeFile.withText(Recipes.typed(Grid.recipe(1), settings), Grid.MASK, file.toString());
    }
}
