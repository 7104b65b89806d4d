package dev.pcg.io.tiled;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.io.file.CompanionPng;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.TileLayer;
import dev.pcg.level.tiles.WangChoice;
import dev.pcg.param.IntRange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Judges the tiles in written maps by their pictures alone. */
class AutotilingTest {
    /** It has thin walls, pillars and wide rooms. */
    private static final GridLevel LEVEL = Grid.recipe(3)
            .with(Grid.WIDTH, 24)
            .with(Grid.HEIGHT, 20)
            .with(Grid.LOOPS, IntRange.of(60))
            .generate();

    private static final TileMap MAP = LEVEL.tileMap(0);

    @TempDir
    Path folder;

    static Stream<Named<TestTileset>> tilesets() {
        return Stream.of(
                Named.of("a blob of floor", TestTileset.blob('.', '#')),
                Named.of(
                        "a blob of wall",
                        TestTileset.blob('#', '.').with("<tile id='47' type='pillar'/>", "????#????")),
                Named.of("a blob that is turned", TestTileset.blob('.', '#').turnable()),
                Named.of("a blob of one colour", TestTileset.blob('.', '#').withColours("name='Sand'")),
                Named.of("corners", TestTileset.corners(".#")),
                Named.of("corners that are turned", TestTileset.corners(".#").turnable()),
                Named.of("corners with moss", mossy()),
                Named.of("edges", TestTileset.edges()),
                Named.of("all 256", TestTileset.mixed()));
    }

    /** Its moss never touches a wall. */
    private static TestTileset mossy() {
        return TestTileset.corners(".#m")
                .keeping(tile -> !(tile.contains("#") && tile.contains("m")))
                .withColours("name='floor'", "name='wall'", "name='mossy floor' probability='0.25'");
    }

    private TmxFormat format(TestTileset tileset, WangChoice choice) throws IOException {
        return TmxFormat.of(tileset.write(folder.resolve("t.tsx")), choice);
    }

    private int[][] written(TmxFormat format) throws IOException {
        format.write(LEVEL, folder.resolve("a.tmx"));
        String text = Files.readString(folder.resolve("a.tmx"));
        return text.substring(text.indexOf("\"csv\">\n") + 7, text.indexOf("</data>"))
                .lines()
                .map(row -> Stream.of(row.split(","))
                        .mapToInt(Integer::parseUnsignedInt)
                        .toArray())
                .toArray(int[][]::new);
    }

    private static String picture(TestTileset tileset, int gid) {
        return (gid == 0 ? "####?####" : tileset.picture(gid)).replace("????#????", "....#....");
    }

    @ParameterizedTest
    @MethodSource("tilesets")
    void everyEdgeMeetsAndEverySquareShows(TestTileset tileset) throws IOException {
        TmxFormat format = format(tileset, WangChoice.AUTOMATIC);
        assertEquals(List.of(), format.autotiler().notices());
        int[][] gids = written(format);
        boolean isShifted = tileset.type().equals("corner");
        assertEquals(isShifted, Files.readString(folder.resolve("a.tmx")).contains("offsetx=\"-3\" offsety=\"-3\""));
        boolean floorIsBlob = !tileset.extra().contains("pillar");
        for (int y = 0; y < gids.length - 1; y++) {
            for (int x = 0; x < gids[y].length - 1; x++) {
                String tile = picture(tileset, gids[y][x]);
                String east = picture(tileset, gids[y][x + 1]);
                assertEquals(tile.substring(6), picture(tileset, gids[y + 1][x]).substring(0, 3), x + ", " + y);
                for (int row = 0; row < 9; row += 3) {
                    assertEquals(tile.charAt(row + 2), east.charAt(row), x + ", " + y);
                }
                boolean showsWall =
                        isShifted ? tile.charAt(8) == '#' : floorIsBlob ? !tile.contains(".") : tile.contains("#");
                assertEquals(MAP.isWall(x, y), showsWall, x + ", " + y);
            }
        }
    }

    @Test
    void aGameGetsTheSameTilesWithoutAFile() throws IOException {
        TmxFormat format = format(mossy(), WangChoice.AUTOMATIC);
        TileLayer layer = format.autotiler().tile(LEVEL, 0);
        int[][] gids = written(format);
        for (int y = 0; y < layer.height(); y++) {
            int row = y;
            assertArrayEquals(
                    gids[y],
                    IntStream.range(0, layer.width()).map(x -> layer.at(x, row)).toArray());
        }
    }

    @Test
    void tilesAndColoursComeByTheirProbabilities() throws IOException {
        TestTileset walls = TestTileset.blob('.', '#')
                .with("<tile id='47' probability='3'/><tile id='48' probability='0'/>", "####?####", "####?####");
        int[] gids = Stream.of(written(format(walls, WangChoice.AUTOMATIC)))
                .flatMapToInt(IntStream::of)
                .filter(gid -> gid >= 47)
                .toArray();
        assertEquals(0.75, IntStream.of(gids).filter(gid -> gid == 48).count() / (double) gids.length, 0.05);
        assertFalse(IntStream.of(gids).anyMatch(gid -> gid == 49));

        TestTileset everywhere =
                TestTileset.corners(".#m").withColours(mossy().colours().toArray(String[]::new));
        int[] floors = Stream.of(written(format(everywhere, WangChoice.AUTOMATIC)))
                .flatMapToInt(IntStream::of)
                .map(gid -> everywhere.picture(gid).charAt(0))
                .filter(sign -> sign != '#')
                .toArray();
        assertEquals(0.2, IntStream.of(floors).filter(sign -> sign == 'm').count() / (double) floors.length, 0.04);
    }

    @Test
    void tilesAreTurnedOnlyAsTheTilesetAllows() throws IOException {
        for (String allowed : List.of("hflip='1'", "rotate='1'", "rotate='1' preferuntransformed='1'")) {
            TestTileset tileset = TestTileset.corners(".#").with("<transformations " + allowed + "/>");
            assertArrayEquals(
                    allowed.contains("prefer")
                            ? new int[] {0}
                            : allowed.contains("hflip") ? new int[] {0, 4} : new int[] {0, 3, 5, 6},
                    Stream.of(written(format(tileset, WangChoice.AUTOMATIC)))
                            .flatMapToInt(IntStream::of)
                            .map(gid -> gid >>> 29)
                            .distinct()
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void coloursAreToldByChoiceThenByNameThenByShape() throws IOException {
        TestTileset unnamed = TestTileset.blob('#', '.').withColours("name='Teal'", "name='Gold'");
        Autotiler guessed = format(unnamed, WangChoice.AUTOMATIC).autotiler();
        assertTrue(guessed.isGuess());
        assertEquals(new WangChoice("ground", List.of("Gold"), List.of("Teal")), guessed.choice());
        Autotiler named = format(unnamed.withColours("name='Teal'", "name='CaveWalls'"), WangChoice.AUTOMATIC)
                .autotiler();
        assertEquals(List.of("Teal"), named.choice().floor());
        assertTrue(named.notices().get(0).contains("pillar"));
        WangChoice swapped = WangChoice.AUTOMATIC.withFloor("wall");
        assertEquals(
                List.of("floor"),
                format(TestTileset.corners(".#"), swapped).autotiler().choice().wall());
    }

    @Test
    void aMissingTileIsNamedAndTheNearestStandsIn() throws IOException {
        TestTileset lacking = TestTileset.blob('.', '#').keeping(tile -> !tile.equals("#...?...."));
        TmxFormat format = format(lacking, WangChoice.AUTOMATIC);
        assertEquals(1, format.autotiler().notices().size());
        assertTrue(format.autotiler()
                .notices()
                .get(0)
                .contains("lacks 1 of the 47 tiles that a level can need (wangid 1,1,1,1,1,1,1,2)"));
        int[][] nearest = written(format);
        TestTileset whole = TestTileset.blob('.', '#');
        int[][] right = written(format(whole, WangChoice.AUTOMATIC));
        for (int y = 0; y < right.length; y++) {
            for (int x = 0; x < right[y].length; x++) {
                String one = whole.picture(right[y][x]);
                String other = lacking.picture(nearest[y][x]);
                assertEquals(
                        one.equals("#...?....") ? 1 : 0,
                        IntStream.range(0, 9)
                                .filter(i -> one.charAt(i) != other.charAt(i))
                                .count());
            }
        }
    }

    @Test
    void terrainsFromBeforeWangSetsAreRead() throws IOException {
        TestTileset corners = TestTileset.corners(".#");
        int[][] wanted = written(format(corners, WangChoice.AUTOMATIC));
        StringBuilder old =
                new StringBuilder("<tileset tilewidth='6' tileheight='6'><image source='t.png' width='96' height='6'/>"
                        + "<terraintypes><terrain name='Floor'/><terrain name='Wall'/></terraintypes>");
        for (int id = 0; id < 16; id++) {
            String signs =
                    corners.tiles().get(id).replace("?", "").replace(".", "0,").replace("#", "1,");
            old.append("<tile id='" + id + "' terrain='" + signs.substring(0, 7) + "'/>");
        }
        Path file = Files.writeString(folder.resolve("old.tsx"), old + "</tileset>");
        assertArrayEquals(wanted, written(TmxFormat.of(file, WangChoice.AUTOMATIC)));
    }

    @Test
    void aTilesetThatCannotDrawALevelSaysWhy() {
        TestTileset corners = TestTileset.corners(".#");
        assertRefused(corners.keeping(tile -> tile.startsWith(".?.")), WangChoice.AUTOMATIC, "lacks 12 of the 16");
        assertRefused(
                corners.keeping(tile -> !tile.contains("#")),
                WangChoice.AUTOMATIC,
                "no Wang set in which two terrains meet");
        assertRefused(corners, WangChoice.AUTOMATIC.withSet("grund"), "did you mean 'ground'");
        assertRefused(corners, WangChoice.AUTOMATIC.withWall("lava"), "unknown Wang colour 'lava'");
        assertRefused(corners, WangChoice.AUTOMATIC.withWall("wall").withFloor("wall"), "both floor and wall");
        assertRefused(
                mossy(),
                WangChoice.AUTOMATIC.withWall("wall").withFloor("mossy floor"),
                "no tile of that Wang set has both");
    }

    private void assertRefused(TestTileset tileset, WangChoice choice, String cause) {
        String message = assertThrows(BadInputException.class, () -> format(tileset, choice))
                .getMessage();
        assertTrue(message.contains("t.tsx") && message.contains(cause), message);
    }

    @Test
    void theMapRefersToTheTilesetAndIsTheOnlyFile() throws IOException {
        Path maps = Files.createDirectory(folder.resolve("maps"));
        format(TestTileset.edges(), WangChoice.AUTOMATIC).write(LEVEL, maps.resolve("a.tmx"));
        assertTrue(Files.readString(maps.resolve("a.tmx")).contains("<tileset firstgid=\"1\" source=\"../t.tsx\"/>"));
        assertArrayEquals(new String[] {"a.tmx"}, maps.toFile().list());
    }

    @Test
    void aPictureOfTheFirstRowsIsKeptAndIsAllThatTheMapNeeds() throws IOException {
        byte[] own = CompanionPng.encode(128, 64, (x, y) -> 0xFF123456);
        Files.write(folder.resolve("a.tiles.png"), own);
        int[][] gids = written(TmxFormat.of(StandardTiles.WHOLE));
        assertArrayEquals(own, Files.readAllBytes(folder.resolve("a.tiles.png")));
        for (int y = 0; y < gids.length; y++) {
            for (int x = 0; x < gids[y].length; x++) {
                List<Integer> wanted = switch (MAP.at(x, y)) {
                    case WALL -> MAP.isWall(x, y + 1) ? List.of(1, 2) : List.of(3);
                    case ROOM -> List.of(5);
                    default -> List.of(4);
                };
                assertTrue(wanted.contains(gids[y][x]), x + ", " + y);
            }
        }
    }
}
