package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.internal.TextLines;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Side;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TemplateArt;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a room that was drawn in Tiled. */
public final class TiledTemplates {
    /** In a template's art: the tile of the map at which its rows start. */
    static final String ROWS_X = "rows-x";

    static final String ROWS_Y = "rows-y";
    /** In a template's art: marks an object that only gives the picture of a spawn. */
    static final String SPRITE = "sprite";

    private static final int MOST_TILES = 1 << 18;
    private static final String SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    /** When those run out, signs are taken from the long run of letters that starts here. */
    private static final char MORE_SIGNS = '\u4E00';

    private static final int MOST_SIGNS = 10_000;

    private final TmxMap map;
    private final MapGround ground;
    private final DataNode.Place place;
    private final TileMap.Area box;
    private final char[][] rows;
    private final Map<List<Object>, Character> signs = new LinkedHashMap<>();
    private final Map<String, DataNode> legend = new LinkedHashMap<>();

    private TiledTemplates(TmxMap map) {
        this.map = map;
        place = map.element.place;
        if (map.width * map.height > MOST_TILES) {
            throw map.error("too large: the map of a template may have " + MOST_TILES + " tiles");
        }
        ground = new MapGround(map);
        map.layers.forEach(layer -> map.objectsOf(layer).stream()
                .filter(object -> object.isDoorIn(layer))
                .forEach(ground::addDoor));
        ground.fillEnclosed();
        ground.clearOutside();
        box = boxAroundFloor();
        rows = new char[box.height()][box.width()];
    }

    /**
     * A map as a template's fields in a plan: {@code rows}, {@code legend}, {@code art} and any {@code properties}.
     *
     * @param named is told of the tilesets, pictures and other files that the map names
     * @throws dev.pcg.data.BadInputException if it cannot be read, or its walls cannot be told from its floor
     */
    public static DataNode read(Path file, Consumer<Path> named) {
        return read(file, named, new XmlAllowance());
    }

    /** The same for one of a plan's maps, which all share an allowance. */
    public static DataNode read(Path file, Consumer<Path> named, XmlAllowance allowance) {
        return new TiledTemplates(TmxMap.read(file, named, allowance)).describe();
    }

    /** Tells of the tilesets and pictures that a saved template's art names. They need not be there. */
    public static void listFiles(TemplateArt art, Consumer<Path> named, XmlAllowance allowance) {
        try {
            Element map = LaidTemplate.parse(art, art.origin(), allowance);
            FileLinks.list(map, named);
            for (Element tileset : map.all("tileset")) {
                Path file = FileLinks.path(tileset, tileset.get("source"));
                if (Files.isRegularFile(file)) {
                    FileLinks.list(FileLinks.read(file, "tileset", allowance), named);
                }
            }
        } catch (BadInputException ignored) {
            // Only a Tiled map needs the art, and writing one reports this.
        }
    }

    private DataNode describe() {
        drawRows();
        ground.painted.stream().filter(thing -> !thing.isDoor()).forEach(this::mark);
        Element art = art();
        Map<String, DataNode> fields = new LinkedHashMap<>();
        fields.put("rows", texts(Stream.of(rows).map(String::new)));
        fields.put("legend", DataNode.of(legend, place));
        putProperties(fields, TiledProperties.read(map.element), place);
        fields.put("art", texts(TextLines.of(art.toString())));
        return DataNode.of(fields, place);
    }

    private TileMap.Area boxAroundFloor() {
        int[] floors = IntStream.range(0, map.width * map.height)
                .filter(tile -> ground.isFloor(tile % map.width, tile / map.width))
                .toArray();
        if (floors.length == 0) {
            throw map.error("this room has no floor; paint some, or close its walls");
        }
        IntSummaryStatistics across =
                IntStream.of(floors).map(tile -> tile % map.width).summaryStatistics();
        int north = floors[0] / map.width;
        int south = floors[floors.length - 1] / map.width;
        return new TileMap.Area(
                across.getMin() - 1, north - 1, across.getMax() - across.getMin() + 3, south - north + 3);
    }

    private void drawRows() {
        for (int y = -1; y <= map.height; y++) {
            for (int x = -1; x <= map.width; x++) {
                char sign = signAt(x, y);
                if (x >= box.x() && y >= box.y() && x < box.x() + box.width() && y < box.y() + box.height()) {
                    rows[y - box.y()][x - box.x()] = sign;
                }
            }
        }
    }

    private char signAt(int x, int y) {
        if (ground.at(x, y) == TileType.DOOR) {
            long floors = Side.COMPASS.stream()
                    .filter(side -> ground.isFloor(x + side.along(0), y + side.along(2)))
                    .count();
            if (floors != 1) {
                throw map.error(map.describe(x, y) + ": a place for a door needs floor on one side only");
            }
            return '+';
        }
        boolean isNearFloor = IntStream.range(0, 9).anyMatch(i -> ground.isFloor(x - 1 + i % 3, y - 1 + i / 3));
        return ground.isFloor(x, y) ? '.' : isNearFloor ? '#' : ' ';
    }

    /** Makes a spawn of an object, unless it is only art. */
    private boolean mark(MapObject object) {
        int x = object.box().x();
        int y = object.box().y();
        String kind = MapObject.kindOf(object.type());
        boolean isFree = ground.isFloor(x, y) && rows[y - box.y()][x - box.x()] == '.';
        if (!object.isSpawn(map, ground.isFloor(x, y), isFree)) {
            return false;
        }
        DataNode.Place at = object.element().place;
        Side facing = object.side("facing");
        CustomProperties properties = TiledProperties.custom(object.properties(), MapObject.SPAWN_FIELDS);
        if (signs.size() >= MOST_SIGNS) {
            throw object.element().error("a template may have " + MOST_SIGNS + " different spawns");
        }
        char sign = signs.computeIfAbsent(
                List.of(kind, String.valueOf(facing), properties),
                unused -> signs.size() < SIGNS.length()
                        ? SIGNS.charAt(signs.size())
                        : (char) (MORE_SIGNS + signs.size()));
        Map<String, DataNode> fields = new LinkedHashMap<>();
        fields.put("kind", DataNode.of(kind, at));
        if (facing != null) {
            fields.put("facing", DataNode.of(Names.of(facing), at));
        }
        putProperties(fields, properties, at);
        legend.put(String.valueOf(sign), DataNode.of(fields, at));
        rows[y - box.y()][x - box.x()] = sign;
        return true;
    }

    /** The map less its doors and spawns, which are marked in the rows on the way. */
    private Element art() {
        Element art = new Element("map")
                .set("width", map.width)
                .set("height", map.height)
                .set("tilewidth", map.tileWidth)
                .set("tileheight", map.tileHeight)
                .set(ROWS_X, box.x())
                .set(ROWS_Y, box.y());
        map.tilesets.all().forEach(entry -> art.add(entry.element()));
        for (TmxMap.Layer layer : map.layers) {
            Element copy = layer.element().copy();
            copy.attributes.keySet().removeAll(List.of("id", "x", "y", "width", "height", "locked"));
            copy.children.removeIf(child -> child.name.equals("object"));
            for (MapObject object : map.objectsOf(layer)) {
                if (!object.isDoorIn(layer) && !object.isRoomIn(layer) && !mark(object)) {
                    copy.add(object.element());
                } else if (object.element().has("gid") && !object.isDoorIn(layer)) {
                    copy.add(object.element().set(SPRITE, 1));
                }
            }
            if (layer.hasTiles()
                    ? LayerReading.typeOf(layer) != TileType.DOOR
                    : copy.first("object").isPresent()) {
                art.add(layer.hasTiles() ? copy.add(dataOf(layer)) : copy);
            }
        }
        return art;
    }

    private Element dataOf(TmxMap.Layer layer) {
        StringBuilder csv = new StringBuilder("\n");
        for (int y = 0; y < map.height; y++) {
            int first = y * map.width;
            IntUnaryOperator gidAt = x -> {
                int gid = layer.gids()[first + x];
                return MapObject.isKnown(map.tileOf(gid, layer.element()).type()) ? 0 : gid;
            };
            LayerData.writeRow(csv, map.width, gidAt, y == map.height - 1);
        }
        Element data = new Element("data").set("encoding", "csv");
        data.text = csv.toString();
        return data;
    }

    private DataNode texts(Stream<String> lines) {
        return DataNode.of(lines.map(line -> DataNode.of(line, place)).collect(toReadOnlyList()), place);
    }

    private static void putProperties(Map<String, DataNode> fields, CustomProperties properties, DataNode.Place at) {
        Map<String, DataNode> values = new LinkedHashMap<>();
        properties
                .values()
                .forEach((name, value) -> values.put(
                        name,
                        value instanceof Number number
                                ? DataNode.of(new BigDecimal(Element.digits(number.doubleValue())), at)
                                : value instanceof Boolean truth
                                        ? DataNode.of(truth, at)
                                        : DataNode.of((String) value, at)));
        if (!values.isEmpty()) {
            fields.put("properties", DataNode.of(values, at));
        }
    }
}
