package example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.io.tiled.TmxFormat;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.TileLayer;
import dev.pcg.level.tiles.WangChoice;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Has Tiled's own rasterizer draw our maps. It exits with 0 whatever is wrong, so every pixel is compared. */
class TiledTest {
    private static final int TILE = 16;
    private static final Autotiler STANDARD = Autotiler.standard();
    /** The tileset's layout, as docs/tilesets.md gives it. */
    private static final List<String> SPRITES =
            List.of("player", "exit", "enemy", "chest", "health", "trap", "crystal");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"dungeon,0", "tower,0", "tower,1"})
    void itDrawsTheMapThatWeMeant(String preset, int floor) throws IOException {
        GridLevel level = Grid.recipe("a<b").preset(preset).generate();
        Export.write(level, folder.resolve("a&b 100%.tmx"));
        BufferedImage tileset =
                ImageIO.read(folder.resolve("a%26b 100%25.tiles.png").toFile());
        TileMap map = level.tileMap(floor);
        TileLayer layer = STANDARD.tile(level, floor);
        BufferedImage meant = new BufferedImage(TILE * map.width(), TILE * map.height(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = meant.createGraphics();
        BiConsumer<Vector2ic, Integer> put = (at, tile) -> pen.drawImage(
                tileset.getSubimage(tile % 8 * TILE, tile / 8 * TILE, TILE, TILE), TILE * at.x(), TILE * at.y(), null);
        for (int x = 0; x < map.width(); x++) {
            for (int y = 0; y < map.height(); y++) {
                put.accept(new Vector2i(x, y), ground(map, layer, x, y));
            }
        }
        map.doors()
                .forEach(door -> put.accept(
                        map.tileOf(door.bounds().centre()),
                        door.key() == null ? 15 : 16 + door.key().ordinal()));
        map.spawns()
                .forEach(spawn -> put.accept(
                        map.tileOf(spawn),
                        spawn.key() == null
                                ? 8 + SPRITES.indexOf(Names.of(spawn.kind()))
                                : 24 + spawn.key().ordinal()));
        String name = "floor " + floor;
        assertArrayEquals(pixels(meant), pixels(rasterize("a&b 100%.tmx", name, name + " doors", name + " spawns")));
    }

    @Test
    void cornerTilesThatAreTurnedShowEverySquareWhereItIs() throws IOException {
        // By tile, its corners from the top right, clockwise: all the ways that are not turns of each other.
        List<String> corners = List.of("....", "#...", "##..", "#.#.", "###.", "####");
        BufferedImage sheet = new BufferedImage(2 * corners.size(), 2, BufferedImage.TYPE_INT_RGB);
        StringBuilder labels = new StringBuilder();
        for (int tile = 0; tile < corners.size(); tile++) {
            String own = corners.get(tile);
            for (int corner = 0; corner < 4; corner++) {
                sheet.setRGB(2 * tile + 1 - corner / 2, (corner + 1) / 2 % 2, own.charAt(corner) == '#' ? 0 : -1);
            }
            String wangId = own.replace(".", ",0,1").replace("#", ",0,2").substring(1);
            labels.append("<wangtile tileid='" + tile + "' wangid='" + wangId + "'/>");
        }
        Path art = Files.createDirectory(folder.resolve("my art"));
        ImageIO.write(sheet, "png", art.resolve("t.png").toFile());
        Files.writeString(
                art.resolve("t.tsx"),
                "<tileset name='t' tilewidth='2' tileheight='2' tilecount='6' columns='6'><transformations rotate='1'/>"
                        + "<image source='t.png' width='12' height='2'/><wangsets><wangset name='w' type='corner'>"
                        + "<wangcolor name='floor'/><wangcolor name='wall'/>" + labels
                        + "</wangset></wangsets></tileset>");
        GridLevel level = Grid.recipe(1).generate();
        TmxFormat.of(art.resolve("t.tsx"), WangChoice.AUTOMATIC).write(level, folder.resolve("a.tmx"));
        BufferedImage drawn = rasterize("a.tmx", "floor 0");
        TileMap map = level.tileMap(0);
        // The picture starts at the layer's corner, one pixel before the map's.
        for (int y = 0; y < 2 * map.height(); y++) {
            for (int x = 0; x < 2 * map.width(); x++) {
                assertEquals(map.isWall(x / 2, y / 2) ? 0xFF000000 : -1, drawn.getRGB(x + 1, y + 1), x + ", " + y);
            }
        }
    }

    @Test
    void aTemplatesArtTurnsWithIt() throws IOException {
        BufferedImage sheet = new BufferedImage(16, 8, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 128).forEach(pixel -> sheet.setRGB(pixel % 16, pixel / 16, 0x1F3D5B * (pixel + 1)));
        ImageIO.write(sheet, "png", folder.resolve("t.png").toFile());
        // No two of its pixels are alike, and some of its tiles and objects are themselves turned.
        Files.writeString(folder.resolve("room.tmx"), """
                <map orientation="orthogonal" width="5" height="4" tilewidth="8" tileheight="8">
                <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="2" columns="2" objectalignment="top">
                <image source="t.png" width="16" height="8"/></tileset>
                <layer name="floor" width="5" height="4"><data encoding="csv">
                0,0,0,0,0,0,1,2684354562,3221225473,0,0,536870914,2,2147483649,0,0,0,0,0,0</data></layer>
                <objectgroup name="props"><object gid="2" x="14" y="9" width="8" height="8"/>
                <object gid="2147483649" x="31" y="19" width="8" height="8" rotation="90"/></objectgroup></map>""");
        Files.writeString(folder.resolve("plan.json"), """
                {"rooms": [{"id": "in", "role": "entrance"}, {"id": "r", "repeat": 40, "templates": ["room"]}, {"id": "out", "role": "exit"}],
                 "links": [{"from": "in", "to": "r"}, {"from": "r", "to": "out"}],
                 "templates": [{"id": "room", "file": "room.tmx"}]}""");
        DungeonLevel level = Dungeon.recipe(1)
                .with(Dungeon.PLAN, PlanFiles.readPlan(folder.resolve("plan.json")))
                .generate();
        Export.write(level, Files.createDirectory(folder.resolve("maps")).resolve("a.tmx"));
        BufferedImage room = rasterize("room.tmx", "floor", "props");
        BufferedImage drawn = rasterize("maps/a.tmx", "floor", "props");
        Set<Orientation> seen = EnumSet.noneOf(Orientation.class);
        for (LayoutRoom each : level.layout().rooms()) {
            TemplateUse use = each.label().template();
            for (int pixel = 0; use != null && pixel < 40 * 32; pixel++) {
                Vector2ic at = use.orientation().apply(pixel % 40, pixel / 40, 40, 32);
                if (room.getRGB(pixel % 40, pixel / 40) != 0) {
                    assertEquals(
                            room.getRGB(pixel % 40, pixel / 40),
                            drawn.getRGB(8 * use.x() + at.x(), 8 * use.y() + at.y()),
                            use::toString);
                    seen.add(use.orientation());
                }
            }
        }
        assertEquals(8, seen.size());
    }

    /** Every square is drawn by a tile of its own class. */
    private static int ground(TileMap map, TileLayer layer, int x, int y) {
        int tile = layer.at(x, y) - 1;
        String classes = switch (map.at(x, y)) {
            case WALL -> map.isWall(x, y + 1) ? "rock|wall" : "wall-face|pillar";
            case DOOR -> "corridor";
            default -> Names.of(map.at(x, y));
        };
        assertTrue(STANDARD.tileset().tile(tile).type().matches(classes));
        return tile;
    }

    private BufferedImage rasterize(String map, String... layers) throws IOException {
        List<String> command = new ArrayList<>(List.of("tmxrasterizer", "--ignore-visibility", "--no-smoothing"));
        Stream.of(layers).forEach(layer -> command.addAll(List.of("--show-layer", layer)));
        command.addAll(List.of(map, "drawn.png"));
        ProcessBuilder tiled = new ProcessBuilder(command).directory(folder.toFile());
        tiled.environment().put("QT_QPA_PLATFORM", "offscreen");
        try {
            assertEquals(0, tiled.start().onExit().join().exitValue());
        } catch (IOException missing) {
            Assumptions.assumeTrue(
                    System.getenv("PCG_REQUIRE_GRAPHICS") != null, "this test needs Tiled's tmxrasterizer");
            throw missing;
        }
        return ImageIO.read(folder.resolve("drawn.png").toFile());
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
