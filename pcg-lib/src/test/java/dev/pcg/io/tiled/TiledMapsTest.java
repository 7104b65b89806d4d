package dev.pcg.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.director.Director;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.level.tiles.WangChoice;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exports that come back, edited as Tiled would save them, and maps that were drawn from nothing. */
class TiledMapsTest {
    private static final String PLAN = """
            {"rooms": [{"id": "in <&> \\"1\\"", "role": "entrance", "properties": {"depth": "deep", "custom.depth": 1.5}},
                       {"id": "b", "holds": "skull", "spawns": ["ghost", "ghost"], "properties": {"big": 5000000000, "poem": "a\\n\\tb"}},
                       {"id": "c", "role": "room", "safe": true, "templates": ["stall"]}, {"id": "d"},
                       {"id": "out", "role": "exit"}],
             "links": [{"from": "in <&> \\"1\\"", "to": "b", "kind": "open"}, {"from": "b", "to": "c", "kind": "secret"},
                       {"from": "b", "to": "d", "kind": "one-way"}, {"from": "in <&> \\"1\\"", "to": "d", "kind": "shortcut"},
                       {"from": "d", "to": "out", "key": "skull", "properties": {"key": true}}],
             "keys": {"skull": "white"},
             "templates": [{"id": "stall", "rows": ["######", "#.$..+", "#..#.#", "#....#", "######"],
                            "legend": {"$": {"kind": "merchant", "facing": "east", "properties": {"room": 7}}}}]}""";

    private static final List<String> DRAWN =
            List.of("          ", " ...  ... ", " ........ ", " ...  ... ", "          ");

    @TempDir
    Path folder;

    private static DungeonLevel level(int seed) {
        DataNode plan = DataFiles.readJson(new ByteArrayInputStream(PLAN.getBytes(UTF_8)), "plan");
        return Dungeon.recipe(seed)
                .with(Dungeon.PLAN, Dungeon.PLAN.type().load(plan))
                .generate();
    }

    private String export(DungeonLevel level) throws IOException {
        Export.write(level, folder.resolve("a.tmx"));
        return Files.readString(folder.resolve("a.tmx"));
    }

    private Layout read(String text) throws IOException {
        return TiledMaps.read(Files.writeString(folder.resolve("edited.tmx"), text));
    }

    @Test
    void anUneditedExportIsTheSameLayout() throws IOException {
        for (int seed = 0; seed < 4; seed++) {
            assertEquals(level(seed).layout(), read(export(level(seed))));
        }
        for (String preset : Dungeon.recipe(1).generator().presetNames()) {
            DungeonLevel level = Dungeon.recipe(1).preset(preset).generate();
            assertEquals(level.layout(), read(export(level)), preset);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.pcg.io.tiled.AutotilingTest#tilesets")
    void whicheverTilesetDrewIt(TestTileset tileset) throws IOException {
        TmxFormat format = TmxFormat.of(tileset.write(folder.resolve("t.tsx")), WangChoice.AUTOMATIC);
        for (DungeonLevel level :
                List.of(level(1), Dungeon.recipe(2).preset("caverns").generate())) {
            format.write(level, folder.resolve("a.tmx"));
            assertEquals(level.layout(), TiledMaps.read(folder.resolve("a.tmx")));
        }
    }

    @Test
    void anExportIsAMapForTheGenerator() throws IOException {
        export(level(1));
        Recipe<DungeonLevel> again = RecipeFile.withText(
                Dungeon.recipe(1), Dungeon.MAP, folder.resolve("a.tmx").toString());
        assertEquals(level(1).layout(), again.generate().layout());
        assertEquals(level(1).spawns(), again.generate().spawns());
    }

    @Test
    void aSavedRecipeDrawsItsTemplatesWithoutTheirMaps() throws IOException {
        Path tsx = TestTileset.corners(".#").with("<tile id='16' type='rug'/>").write(folder.resolve("t.tsx"));
        Path room = Files.writeString(folder.resolve("room.tmx"), """
    <map width="3" height="3" tilewidth="6" tileheight="6"><tileset firstgid="5" source="t.tsx"/>
    <layer name="ground"><data encoding="csv">0,5,0,5,5,5,0,5,0</data></layer>
    <layer name="rugs"><data encoding="csv">0,0,0,0,21,0,0,0,0</data></layer>
    <objectgroup name="wires"><object id="7" name="wire" x="6" y="6"><polyline points="0,0 6,0"/></object>
    <object id="8" x="9" y="9"><properties><property name="pulls" type="object" value="7"/></properties></object>
    </objectgroup></map>""");
        Path plan = Files.writeString(folder.resolve("plan.json"), """
    {"rooms": [{"id": "a", "role": "entrance", "templates": ["t"]}, {"id": "b", "role": "exit", "templates": ["t"]}],
     "links": [{"from": "a", "to": "b"}], "templates": [{"id": "t", "file": "room.tmx", "turn": false}]}""");
        DungeonLevel level =
                Dungeon.recipe(1).with(Dungeon.PLAN, PlanFiles.readPlan(plan)).generate();
        TmxFormat format = TmxFormat.of(tsx, WangChoice.AUTOMATIC);
        format.write(level, folder.resolve("a.tmx"));
        Export.write(level, folder.resolve("a.json"));
        Files.delete(room);
        format.write(
                RecipeFile.read(folder.resolve("a.json"), level.recipe().generator())
                        .recipe()
                        .generate(),
                folder.resolve("b.tmx"));
        String text = Files.readString(folder.resolve("a.tmx"));
        assertEquals(text, Files.readString(folder.resolve("b.tmx")));
        assertEquals(level.layout(), TiledMaps.read(folder.resolve("a.tmx")));
        assertEquals(List.of("floor 0", "rugs"), found("<layer [^>]*name=\"([^\"]*)", text));
        assertEquals(List.of("17", "17"), found(",(17),", text.substring(text.indexOf("name=\"rugs\""))));
        assertEquals(found("<object id=\"(\\d+)\" name=\"wire\"", text), found("type=\"object\" value=\"(\\d+)", text));
        assertEquals(List.of("0,0 6,0", "0,0 6,0"), found("<polyline points=\"([^\"]*)", text));
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void coloursThatWereChosenAreRemembered() throws IOException {
        Path tsx = TestTileset.corners(".#").write(folder.resolve("t.tsx"));
        TmxFormat.of(tsx, WangChoice.AUTOMATIC.withFloor("wall")).write(level(1), folder.resolve("a.tmx"));
        assertEquals(level(1).layout(), TiledMaps.read(folder.resolve("a.tmx")));
    }

    @Test
    void aScatteredSpawnIsFixedOnceItIsChanged() throws IOException {
        DungeonLevel level = level(1);
        String text = export(level);
        Layout changed = read(text.replaceFirst(
                "(type=\"ghost\"[^>]*>\n<properties>)", "$1<property name=\"angry\" type=\"bool\" value=\"true\"/>"));
        List<TileMarker> added = new ArrayList<>(changed.markers());
        added.removeAll(level.layout().markers());
        Vector2ic tile = level.tileMap(0).tileOf(level.spawns("ghost").get(0));
        assertEquals(
                List.of(new TileMarker(
                        "ghost", tile.x(), tile.y(), null, null, CustomProperties.NONE.with("angry", true))),
                added);
        assertEquals(List.of("ghost"), changed.room("b").label().spawns());
    }

    @Test
    void anEditThatBreaksTheLevelNamesItsCause() throws IOException {
        String text = export(level(1));
        assertRefused(text.replaceFirst("(?s)<object [^>]*type=\"key\" gid.*?</object>", ""), "skull");
        assertRefused(text.replaceFirst("(?s)<object [^>]*type=\"player\".*?</object>", ""), "player");
        assertRefused(text.replace("name=\"d\"", "name=\"b\""), "two rooms are named 'b'");
        assertRefused(text.replace("value=\"secret\"", "value=\"secrte\""), "did you mean 'secret'");
        assertRefused(text.replaceFirst("csv\">\n\\d+", "csv\">\n128"), "tile 0, 0 of the layer 'floor 0' is neither");
    }

    private void assertRefused(String text, String cause) {
        String message = assertThrows(BadInputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains("edited.tmx") && message.contains(cause), message);
    }

    @Test
    void aMapDrawnFromNothingNeedsOnlyAFloorAndItsObjects() throws IOException {
        String csv = String.join("", DRAWN).replace(" ", "0,").replace(".", "1,");
        Layout layout = read("<map width='10' height='5' tilewidth='8' tileheight='8'>"
                + "<tileset firstgid='1' tilewidth='8' tileheight='8' tilecount='3'><tile id='1' type='lock-blue'/>"
                + "<tile id='2' type='key-blue'/></tileset>"
                + "<layer name='Floor'><data encoding='csv'>" + csv + "</data></layer><objectgroup name='Rooms'>"
                + "<object name='player' x='12' y='12'><point/></object><object class='Exit' x='64' y='24' width='8' height='8'/>"
                + "<object gid='2' x='41' y='23' width='8' height='8'/><object gid='3' x='8' y='32'/>"
                + "<object name='vault' class='room' x='46' y='6' width='28' height='28'/></objectgroup></map>");
        assertEquals(List.of("##########", "#...##...#", "#....+...#", "#...##...#", "##########"), layout.rows());
        assertEquals("vault", layout.exit().name());
        assertEquals(
                DoorType.locked(Key.of(KeyColour.BLUE)),
                layout.doorways().get(0).type());
        assertEquals(
                List.of("player 1 1", "key 1 3", "exit 8 3"),
                layout.markers().stream()
                        .map(marker -> marker.name() + " " + marker.x() + " " + marker.y())
                        .toList());
    }

    @Test
    void aDungeonsTileMapAgreesWithItsLevel() {
        DungeonLevel level = level(1);
        TileMap map = level.tileMap(0);
        for (Door door : level.doors()) {
            TileMap.Area area = map.areaOf(door);
            assertEquals(Optional.of(door), map.doorAt(area.x(), area.y()));
            assertEquals(Optional.ofNullable(door.key()), map.lockAt(area.x(), area.y()));
        }
        for (int y = -1; y <= map.height(); y++) {
            for (int x = -1; x <= map.width(); x++) {
                assertEquals(level.isWall(map.centre(x, y)), map.isWall(x, y));
                assertEquals(level.roomAt(map.centre(x, y)), map.roomAt(x, y));
                assertEquals(new Vector2i(x, y), map.tileOf(map.centre(x, y)));
            }
        }
        assertEquals(level.spawns(), map.spawns());
        level.layout()
                .markers()
                .forEach(marker -> assertTrue(level.spawns(marker.name()).stream()
                        .map(map::tileOf)
                        .anyMatch(new Vector2i(marker.x(), marker.y())::equals)));
    }

    @Test
    void aMapHoldsThePopulationThatItsLevelHas() throws IOException {
        for (TileLevel pool : List.of(level(1), Grid.recipe(1).generate())) {
            TileLevel filled = Director.FIXED.populate(pool).applyTo(pool);
            Export.write(filled, folder.resolve("a.tmx"));
            assertEquals(
                    filled.tileMap(0).spawns().stream()
                            .filter(spawn -> spawn.kind() == SpawnKind.ENEMY)
                            .count(),
                    Files.readAllLines(folder.resolve("a.tmx")).stream()
                            .filter(line -> line.contains("\"difficulty\""))
                            .count());
            assertTrue(
                    filled.tileMap(0).spawns().size() < pool.tileMap(0).spawns().size());
        }
    }
}
