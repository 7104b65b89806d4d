package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags that choose a map's tiles. */
class TileOptionsTest {
    private static final String GRID = "grid --width 6 --height 6 ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeTileset() throws IOException {
        StringBuilder xml = new StringBuilder("<tileset tilewidth='8' tileheight='8' tilecount='16'><wangsets>"
                + "<wangset name='ground' type='corner'><wangcolor name='Sand'/><wangcolor name='Moss'/>");
        for (int tile = 0; tile < 16; tile++) {
            String corners = Integer.toBinaryString(16 + tile)
                    .substring(1)
                    .replace("1", "2")
                    .replace("0", "1");
            xml.append("<wangtile tileid='" + tile + "' wangid='"
                    + corners.replaceAll("[12]", ",0,$0").substring(1) + "'/>");
        }
        Files.writeString(folder.resolve("t.tsx"), xml + "</wangset></wangsets></tileset>");
    }

    private Run run(String command) {
        return Run.of(folder, command);
    }

    @Test
    void aBatchSharesOneTilesetAndKeepsItsContent() throws IOException {
        Run batch = run(GRID + "--seeds 1..2 --tsx ~/t.tsx -o ~/maps/{seed}.tmx -o ~/{seed}.json");
        assertTrue(batch.err().contains("'Sand' is taken for floor and 'Moss' for wall"), batch.err());
        assertEquals(List.of("1.tmx", "2.tmx"), Run.filesIn(folder.resolve("maps")));
        run(GRID + "--seed 2 -o ~/plain.json").result();
        assertEquals(-1, Files.mismatch(folder.resolve("2.json"), folder.resolve("plain.json")));
    }

    @Test
    void aColourThatIsNamedNeedsNoGuess() throws IOException {
        assertEquals(
                "",
                run(GRID + "--seed 1 --tsx ~/t.tsx --wang-floor Moss -o ~/a.tmx")
                        .err());
        assertTrue(Files.readString(folder.resolve("a.tmx")).contains("\"wang-wall\" type=\"string\" value=\"Sand\""));
    }

    @Test
    void noOutputReplacesAPictureThatATilesetShows() throws IOException {
        Path tsx = folder.resolve("t.tsx");
        Files.writeString(tsx, Files.readString(tsx).replace("<wangsets>", "<image source='t.png'/><wangsets>"));
        Path picture = Files.writeString(folder.resolve("t.png"), "art");
        run("dungeon --seed 1 --rooms 4 --tsx ~/t.tsx -o ~/a.tmx").result();
        Files.writeString(folder.resolve("room.tmx"), """
                <map width="2" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="t.tsx"/>
                <layer name="floor"><data encoding="csv">1,1,1,1</data></layer></map>""");
        Files.writeString(folder.resolve("rooms.json"), "{\"templates\": [{\"id\": \"r\", \"file\": \"room.tmx\"}]}");
        run("dungeon --seed 1 --templates ~/rooms.json -o ~/saved.json").result();
        for (String flags : List.of(
                "--recipe ~/saved.json", "--tsx ~/t.tsx -o ~/b.tmx", "--map ~/a.tmx", "--templates ~/rooms.json")) {
            Run refused = run("dungeon --seed 1 " + flags + " -o ~/t.png");
            assertTrue(refused.err().contains("it is an input"), flags + ": " + refused.err());
            assertEquals("art", Files.readString(picture));
        }
    }

    @Test
    void aPopulatedLevelTakesATilesetToo() throws IOException {
        run(GRID + "--seed 1 -o ~/a.json").result();
        assertEquals(0, run("populate ~/a.json --tsx ~/t.tsx -o ~/a.tmx").status());
        assertTrue(Files.readString(folder.resolve("a.tmx")).contains("source=\"t.tsx\""));
    }

    @Test
    void noSetMeansTheFirstRowsOfTheStandardTiles() throws IOException {
        run(GRID + "--seed 1 --wang-set none -o ~/a.tmx").result();
        assertEquals(64, ImageIO.read(folder.resolve("a.tiles.png").toFile()).getHeight());
    }

    @ParameterizedTest
    @CsvSource({
        "--tsx ~/t.tsx -o ~/a.json,--tsx is for Tiled maps",
        "--wang-floor Sand -o ~/a.tmx,--wang-floor needs a tileset",
        "--tsx ~/gone.tsx -o ~/a.tmx,--tsx: cannot read",
        "--tsx ~/t.tsx --wang-set caves -o ~/a.tmx,choose from ground"
    })
    void flagsThatCannotApplyAreRefused(String flags, String cause) throws IOException {
        Run refused = run(GRID + flags);
        assertEquals(2, refused.status());
        assertTrue(refused.err().contains(cause), refused.err());
        assertEquals(List.of("t.tsx"), Run.filesIn(folder));
    }
}
