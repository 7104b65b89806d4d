package dev.pcg.io.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.layout.Well;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.WangChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Dungeons of several floors as Tiled maps, there and back. */
class TiledFloorsTest {
    private static final DungeonLevel KEEP = IntStream.range(0, 50)
            .mapToObj(seed -> Dungeon.recipe(seed).preset("keep").generate())
            .filter(level -> !level.layout().wells().isEmpty())
            .findFirst()
            .orElseThrow();

    @TempDir
    Path folder;

    private String export(TmxFormat format, DungeonLevel level) throws IOException {
        format.write(level, folder.resolve("a.tmx"));
        return Files.readString(folder.resolve("a.tmx"));
    }

    private Layout read(String text) throws IOException {
        return TiledMaps.read(Files.writeString(folder.resolve("edited.tmx"), text));
    }

    private TmxFormat corners() throws IOException {
        return TmxFormat.of(TestTileset.corners(".#").write(folder.resolve("t.tsx")), WangChoice.AUTOMATIC);
    }

    @Test
    void theStandardTilesComeBack() throws IOException {
        for (StandardTiles tiles : StandardTiles.values()) {
            assertEquals(KEEP.layout(), read(export(TmxFormat.of(tiles), KEEP)), tiles.name());
        }
        DungeonLevel tower = Dungeon.recipe(3).with(Dungeon.FLOORS, 6).generate();
        Export.write(tower, folder.resolve("a.tmx"));
        assertEquals(tower.layout(), TiledMaps.read(folder.resolve("a.tmx")));
    }

    @ParameterizedTest
    @MethodSource("dev.pcg.io.tiled.AutotilingTest#tilesets")
    void soDoesAnyTileset(TestTileset tileset) throws IOException {
        TmxFormat format = TmxFormat.of(tileset.write(folder.resolve("t.tsx")), WangChoice.AUTOMATIC);
        assertEquals(KEEP.layout(), read(export(format, KEEP)));
    }

    @Test
    void stairsShowTheirWayAndWellsTheirRailings() {
        for (Stairs stairs : KEEP.layout().stairs()) {
            assertEquals("stairs-up-" + Names.of(stairs.up()), classAt(stairs.x(), stairs.y(), stairs.floor()));
            assertEquals("stairs-down-" + Names.of(stairs.up()), classAt(stairs.x(), stairs.y(), stairs.floor() + 1));
        }
        for (Well well : KEEP.layout().wells()) {
            assertEquals(
                    "well-north" + (well.width() == 1 ? "-east" : "") + (well.height() == 1 ? "-south" : "") + "-west",
                    classAt(well.x(), well.y(), well.floor()));
            assertEquals("room", classAt(well.x() - 1, well.y(), well.floor()));
        }
    }

    private static String classAt(int x, int y, int floor) {
        Autotiler tiler = Autotiler.standard();
        return tiler.tileset().tile(tiler.tile(KEEP, floor).at(x, y) - 1).type();
    }

    @Test
    void aFaultNamesItsFloor() throws IOException {
        String text = export(corners(), KEEP);
        Stairs first = KEEP.layout().stairs().get(0);
        assertRefused(
                text.replaceFirst("(?s)<object [^>]*type=\"stairs-up\".*?</object>", ""),
                "tile " + first.x() + ", " + first.y() + " of floor 1: these stairs down");
        assertRefused(text.replace("\"floor 2", "\"floor 3"), "none is of floor 2");
        assertRefused(text.replace("\"floor 2", "\"floor 16"), "from 0 to 15");
    }

    private void assertRefused(String text, String cause) {
        String message = assertThrows(BadInputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aLayerWithNoNumberGoesWithTheOneBelowIt() throws IOException {
        assertEquals(KEEP.layout(), read(export(corners(), KEEP).replace("floor 1 doors", "my doors")));
    }

    @Test
    void aTemplatesArtLiesOnItsOwnFloorAndItsFilesAreInputs() throws IOException {
        Path tsx = TestTileset.corners(".#")
                .with("<tile id='16' type='rug'><image source='rug.png'/></tile>")
                .write(folder.resolve("t.tsx"));
        Files.writeString(folder.resolve("room.tmx"), """
    <map width="3" height="3" tilewidth="6" tileheight="6"><tileset firstgid="1" source="t.tsx"/>
    <layer name="ground"><data encoding="csv">0,1,0,1,1,1,0,1,0</data></layer>
    <layer name="rugs"><data encoding="csv">0,0,0,0,17,0,0,0,0</data></layer></map>""");
        Path plan = Files.writeString(folder.resolve("plan.json"), """
    {"rooms": [{"id": "a", "role": "entrance", "floor": 0}, {"id": "b", "role": "exit", "floor": 1, "templates": ["t"]}],
     "links": [{"from": "a", "to": "b"}], "templates": [{"id": "t", "file": "room.tmx"}]}""");
        DungeonLevel level =
                Dungeon.recipe(1).with(Dungeon.PLAN, PlanFiles.readPlan(plan)).generate();
        String text = export(TmxFormat.of(tsx, WangChoice.AUTOMATIC), level);
        assertEquals(level.layout(), read(text));
        assertFalse(text.contains("floor 0 rugs"));

        List<Path> named = new ArrayList<>();
        TmxMap upper = TmxMap.read(folder.resolve("a.tmx"), named::add, new XmlAllowance())
                .floors()
                .get(1);
        TmxMap.Layer rugs = upper.layers.get(1);
        LayoutRoom room = level.layout().exit();
        assertEquals("floor 1 rugs", rugs.element().get("name"));
        assertEquals("0", rugs.element().get("visible"));
        assertEquals(17, rugs.gids()[(room.y() + 1) * upper.width + room.x() + 1] & 0xFF);
        assertTrue(named.containsAll(List.of(tsx, folder.resolve("rug.png"))), named.toString());
    }
}
