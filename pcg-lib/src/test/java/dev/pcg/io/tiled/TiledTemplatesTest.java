package dev.pcg.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.plan.TemplateArt;
import dev.pcg.level.tiles.Flips;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One room, saved in each of the ways in which Tiled can. */
class TiledTemplatesTest {
    private static final List<String> ROOM = List.of("#####", "#...+", "#.#.#", "#...#", "#####");
    private static final int FLIPPED = Flips.HORIZONTAL | Flips.DIAGONAL;
    private static final String PLAIN_TILES = tileset("");
    private static final String CLASSED_TILES =
            tileset("<tile id='0' type='Wall'/><tile id='1' class='stone floor'/><tile id='2' type='door'/>");

    @TempDir
    Path folder;

    private static String tileset(String inside) {
        return "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='4' columns='4'>"
                + "<image source='art/t.png' width='32' height='8'/>" + inside + "</tileset>";
    }

    /** Tiles 1, 2 and 3 for those of the wall, floor and door that are wanted. */
    private static int[] gids(String wanted) {
        return String.join("", ROOM)
                .chars()
                .map(sign -> wanted.indexOf(sign) < 0 ? 0 : ("#.+".indexOf(sign) + 1) | FLIPPED)
                .toArray();
    }

    private static String csv(int[] gids) {
        return IntStream.of(gids).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(",\n"));
    }

    private static String layer(String name, String wanted) {
        return "<layer name='" + name + "'><data encoding='csv'>" + csv(gids(wanted)) + "</data></layer>";
    }

    private static String map(String inside) {
        return "<map orientation='orthogonal' width='5' height='5' tilewidth='8' tileheight='8'>" + inside + "</map>";
    }

    private DataNode read(String text) throws IOException {
        return TiledTemplates.read(Files.writeString(folder.resolve("room.tmx"), text), named -> {});
    }

    private static List<String> rows(DataNode template) {
        return template.required("rows").items().stream().map(DataNode::text).toList();
    }

    private void assertRefused(String text, String cause) {
        String message = assertThrows(BadInputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains("room.tmx") && message.contains(cause), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip"})
    void base64Layers(String compression) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(100).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(gids("#.+"));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = compression.equals("zlib")
                ? new DeflaterOutputStream(packed)
                : compression.equals("gzip") ? new GZIPOutputStream(packed) : packed) {
            out.write(plain.array());
        }
        DataNode room = read(map(CLASSED_TILES + "<layer name='a'><data encoding='base64' compression='" + compression
                + "'>\n   " + Base64.getEncoder().encodeToString(packed.toByteArray()) + "\n  </data></layer>"));
        assertEquals(ROOM, rows(room));
        assertEquals(
                TemplateArt.read(read(map(CLASSED_TILES + layer("a", "#.+"))).required("art")),
                TemplateArt.read(room.required("art")));
    }

    @Test
    void layersOfElementsInUtf16WithTheOldDoctype() throws IOException {
        String tiles = IntStream.of(gids("#.+"))
                .mapToObj(gid -> "<tile gid='" + Integer.toUnsignedString(gid) + "'/>")
                .collect(Collectors.joining());
        String text = "<?xml version='1.0' encoding='UTF-16'?><!DOCTYPE map SYSTEM 'missing.dtd'>"
                + map(CLASSED_TILES + "<layer><data>" + tiles + "</data></layer>");
        assertEquals(
                ROOM, rows(TiledTemplates.read(Files.writeString(folder.resolve("a.tmx"), text, UTF_16), named -> {})));
    }

    @Test
    void anInfiniteMapMayStartAnywhere() throws IOException {
        DataNode room =
                read(map(CLASSED_TILES + "<layer><data encoding='csv'><chunk x='-16' y='32' width='5' height='5'>"
                                + csv(gids("#.+"))
                                + "</chunk><chunk x='-20' y='30' width='1' height='1'>0</chunk></data></layer>"
                                + "<objectgroup><object name='Player' x='-116' y='268'><point/></object></objectgroup>")
                        .replace("<map", "<map infinite='1'"));
        assertEquals(List.of("#####", "#A..+", "#.#.#", "#...#", "#####"), rows(room));
        assertEquals(
                "player", room.required("legend").required("A").required("kind").text());
    }

    @Test
    void namesOfLayersAndGroupsTell() throws IOException {
        assertEquals(
                ROOM,
                rows(read(map(PLAIN_TILES + layer("Ground", "#.+") + "<group name='Walls'>" + layer("Layer 2", "#")
                        + "</group>" + layer("Doors", "+") + layer("wall decorations", ".")))));
        assertEquals(ROOM, rows(read(map(PLAIN_TILES + layer("collision", "#") + layer("doors", "+")))));
    }

    @Test
    void propertiesOfAnExternalTilesetTell() throws IOException {
        Files.createDirectory(folder.resolve("sets"));
        Files.writeString(
                folder.resolve("sets/t.tsx"),
                tileset(
                        "<tile id='0'><properties><property name='solid' type='bool' value='true'/></properties></tile>"));
        DataNode room = read(map("<tileset firstgid='1' source='sets/t.tsx'/>" + layer("a", "#.")
                + "<objectgroup><object class='door' x='32' y='8' width='8' height='8'/></objectgroup>"));
        assertEquals(ROOM, rows(room));
        assertTrue(String.join("", TemplateArt.read(room.required("art")).lines())
                .contains(FileLinks.text(folder.resolve("sets/t.tsx"))));
    }

    @Test
    void wangColoursTell() throws IOException {
        String wang = "<wangsets><wangset name='w' type='corner'><wangcolor name='Cave wall'/><wangcolor name='Dirt'/>"
                + "<wangtile tileid='0' wangid='0,1,0,1,0,2,0,1'/><wangtile tileid='1' wangid='0,2,0,2,0,2,0,2'/>"
                + "</wangset></wangsets>";
        assertEquals(ROOM, rows(read(map(tileset(wang) + layer("Tile Layer 1", "#.") + layer("doors", "+")))));
    }

    @Test
    void objectsWithAClassAreSpawnsAndTheRestIsArt() throws IOException {
        Files.writeString(
                folder.resolve("npc.tx"),
                "<template><object type='merchant'><properties><property name='gold' type='int' value='5'/>"
                        + "<property name='facing' value='north'/></properties><point/></object></template>");
        DataNode room = read(map(tileset("<tile id='3' type='chest'/>") + layer("walls", "#+") + "<objectgroup>"
                + "<object gid='4' x='8' y='32' width='8' height='16'/>"
                + "<object template='npc.tx' x='28' y='12'><properties><property name='facing' value='West'/></properties></object>"
                + "<object type='torch' x='4' y='4'/><object type='trigger' x='8' y='8' width='24' height='24'/>"
                + "</objectgroup>"));
        assertEquals(List.of("#####", "#..B#", "#.#.#", "#A..#", "#####"), rows(room));
        DataNode merchant = room.required("legend").required("B");
        assertEquals("merchant", merchant.required("kind").text());
        assertEquals("west", merchant.required("facing").text());
        assertEquals(CustomProperties.NONE.with("gold", 5), CustomProperties.readField(merchant));
        String art = String.join("", TemplateArt.read(room.required("art")).lines());
        assertTrue(art.contains("torch") && art.contains("trigger") && !art.contains("merchant"), art);
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        String room = map(CLASSED_TILES + layer("a", "#.+"));
        assertRefused(map(PLAIN_TILES + layer("Tile Layer 1", "#.")), "cannot tell the walls from the floor");
        assertRefused(room.replace("'csv'", "'base64' compression='zstd'"), "set Tile Layer Format to CSV");
        assertRefused(room.replace("'csv'", "'base64' compression='zlib'"), "damaged");
        assertRefused(room.replace("orthogonal", "isometric"), "must be orthogonal");
        assertRefused(room.replace("width='5'", "width='6'"), "should have 30 tiles, but has 25");
        assertRefused(room.replace("'5'", "'30000'"), "too large");
        assertRefused(room.replace("firstgid='1'", "firstgid='2'"), "no tileset of the map has tile 1");
        assertRefused(room.substring(0, 200), "not valid XML");
        assertRefused("<!DOCTYPE map [<!ENTITY a 'b'>]>" + room, "entities are not read");
        assertRefused("<!DOCTYPE map [<!ENTITY a SYSTEM 'room.tmx'>]>" + room, "entities are not read");
        assertRefused(room.replace("art/t.png", "//host.invalid/share/t.png"), "is on another machine");
        assertRefused(map("<tileset firstgid='1' source='.'/>"), "a folder or a device");
        assertRefused(map("<group>".repeat(100)), "nested 64 deep");
        assertRefused("{\"width\": 5}", "save it as XML");
        assertRefused(map("<tileset firstgid='1' source='gone.tsx'/>"), "gone.tsx: there is no such file");
        assertRefused(
                room.replace("</map>", "<objectgroup><object type='key' x='1' y='1'/></objectgroup></map>"),
                "the key on tile 0, 0 is not on the floor");
    }
}
