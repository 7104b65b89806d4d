package dev.pcg.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.io.Documents;
import dev.pcg.io.JsonWriter;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.TileLayer;
import dev.pcg.level.tiles.WangChoice;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The XML of a Tiled map. Each floor has a tile layer and three object layers; only the first floor is visible. */
final class TmxWriter {
    /** With one for stairs. */
    private static final int MOST_LAYERS_A_FLOOR = 5;

    private final TileLevel level;
    private final @Nullable Layout layout;
    private final MapStyle style;
    private final Path file;
    private final Writer out;
    private final MapTilesets tilesets = new MapTilesets();
    private final TemplateLayers templates;
    private int layers;
    private int objects;

    TmxWriter(TileLevel level, MapStyle style, List<LaidTemplate> laid, Path file, Writer out) {
        this.level = level;
        this.style = style;
        this.file = file;
        this.out = out;
        layout = level instanceof DungeonLevel dungeon ? dungeon.layout() : null;
        tilesets.adopt(style.entry());
        templates = new TemplateLayers(style, tilesets);
        laid.forEach(template -> templates.add(template, Objects.requireNonNull(layout)));
        objects = templates.objects;
    }

    void write() throws IOException {
        TileLayer first = style.tiler().tile(level, 0);
        Element map = header(first);
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + map.startTag());
        writeChildren(map);
        for (MapTilesets.Entry entry : tilesets.all()) {
            out.write(linked(entry.element()).toString());
        }
        for (int floor = 0; floor < level.floors(); floor++) {
            writeFloor(floor, floor == 0 ? first : style.tiler().tile(level, floor));
        }
        out.write(map.endTag());
    }

    private Element header(TileLayer ground) {
        TileMap first = level.tileMap(0);
        long doorTiles = level.doors().stream()
                .map(first::areaOf)
                .mapToLong(area -> (long) area.width() * area.height())
                .sum();
        long mostStairs = hasStairsLayer() ? (long) level.floors() * ground.width() * ground.height() : 0;
        Element map = new Element("map")
                .set("version", "1.8")
                .set("orientation", "orthogonal")
                .set("renderorder", "right-down")
                .set("width", ground.width())
                .set("height", ground.height())
                .set("tilewidth", style.tileWidth())
                .set("tileheight", style.tileHeight())
                .set("infinite", 0)
                .set("nextlayerid", MOST_LAYERS_A_FLOOR * level.floors() + templates.layers.size() + 1)
                .set("nextobjectid", (double) (objects
                        + level.rooms().size()
                        + doorTiles
                        + level.spawns().size()
                        + mostStairs
                        + 1));
        byte[] recipe = JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, json -> Documents.write(level.recipe(), json));
        TiledProperties.add(map, "seed", level.recipe().seed().toString());
        TiledProperties.add(map, "floors", level.floors());
        TiledProperties.add(map, "recipe", new String(recipe, UTF_8).strip());
        return map;
    }

    private void writeFloor(int floor, TileLayer ground) throws IOException {
        TileMap map = level.tileMap(floor);
        writeTiles(groundLayer(floor, ground), ground, ground::at);
        for (TemplateLayers.Merged merged : templates.layers) {
            if (merged.floor() != floor) {
                continue;
            }
            Element layer = linked(merged.element());
            if (!merged.gids().isEmpty()) {
                writeTiles(
                        layer,
                        ground,
                        (x, y) -> x < map.width() ? merged.gids().getOrDefault(y * map.width() + x, 0) : 0);
            } else if (layer.first("object").isPresent()) {
                out.write(layer.set("id", ++layers).toString());
            }
        }
        FloorObjects things = new FloorObjects(map, floor, layout, style, tilesets, templates);
        writeObjects(
                layer("objectgroup", floor, " rooms").set("color", "#fff3c4"),
                map.rooms().stream().map(things::room));
        writeObjects(layer("objectgroup", floor, " doors"), map.doors().stream().flatMap(things::door));
        writeObjects(
                layer("objectgroup", floor, " spawns"), map.spawns().stream().map(things::spawn));
        if (hasStairsLayer()) {
            writeObjects(layer("objectgroup", floor, " stairs"), things.stairs());
        }
    }

    private boolean hasStairsLayer() {
        boolean tilesShowAll = StandardTiles.includes(style.tiler().tileset())
                && (layout == null || style.tiler().drawsWells());
        return level.floors() > 1 && !tilesShowAll;
    }

    /** It names its Wang set and colours, so that it is read back as it was meant. */
    private Element groundLayer(int floor, TileLayer ground) {
        Element layer = layer("layer", floor, "");
        if (ground.isShifted()) {
            layer.set("offsetx", style.tileWidth() / -2.0).set("offsety", style.tileHeight() / -2.0);
        }
        WangChoice choice = style.tiler().choice();
        TiledProperties.add(layer, LayerReading.WANG_SET, choice.set());
        if (!choice.floor().isEmpty()) {
            TiledProperties.add(layer, LayerReading.WANG_FLOOR, String.join("\n", choice.floor()));
            TiledProperties.add(layer, LayerReading.WANG_WALL, String.join("\n", choice.wall()));
        }
        return layer;
    }

    private static Element layer(String kind, int floor, String suffix) {
        return new Element(kind)
                .set("id", "")
                .set("name", "floor " + floor + suffix)
                .set("visible", floor == 0 ? 1 : 0);
    }

    private void writeTiles(Element layer, TileLayer size, IntBinaryOperator gidAt) throws IOException {
        out.write(layer.set("id", ++layers)
                .set("width", size.width())
                .set("height", size.height())
                .startTag());
        writeChildren(layer);
        Element data = new Element("data").set("encoding", "csv");
        out.write(data.startTag());
        StringBuilder row = new StringBuilder();
        for (int y = 0; y < size.height(); y++) {
            int rowY = y;
            row.setLength(0);
            LayerData.writeRow(row, size.width(), x -> gidAt.applyAsInt(x, rowY), y == size.height() - 1);
            out.append(row);
        }
        out.write(data.endTag() + layer.endTag());
    }

    /** One at a time, as a large grid has millions. */
    private void writeObjects(Element layer, Stream<Element> all) throws IOException {
        out.write(layer.set("id", ++layers).startTag());
        for (Iterator<Element> each = all.iterator(); each.hasNext(); ) {
            out.write(each.next().set("id", ++objects).toString());
        }
        out.write(layer.endTag());
    }

    private void writeChildren(Element parent) throws IOException {
        for (Element child : parent.children) {
            out.write(child.toString());
        }
    }

    /** A copy whose paths start from the map. */
    private Element linked(Element element) {
        Element copy = element.copy();
        FileLinks.change(copy, (owner, link) -> FileLinks.relative(file, FileLinks.path(owner, link)));
        return copy;
    }
}
