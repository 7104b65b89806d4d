package dev.pcg.io.tiled;

import dev.pcg.data.Names;
import dev.pcg.internal.Numbers;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.tiles.Tileset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * An object of a map, with what it takes from its tile.
 *
 * @param type its class, or else its tile's, or else the name of a point
 * @param tileType the class of its tile, or empty
 * @param box the squares that it covers; for a point or a sprite, the one that it stands on
 */
record MapObject(Element element, String type, String tileType, CustomProperties properties, TileMap.Area box) {
    /** What a map says of a spawn, and so no property of the designer's. */
    static final List<String> SPAWN_FIELDS = List.of("key", "key-colour", "room", "facing", "scattered");

    static MapObject of(Element object, TmxMap.Layer layer, TmxMap map) {
        int gid = LayerData.gidOf(object);
        Tileset.Tile tile = Tileset.Tile.PLAIN;
        Vector2d pivot = new Vector2d();
        if (gid != 0) {
            MapTilesets.Entry entry = map.tilesets.holding(gid, object);
            tile = entry.tileset().tile(entry.idOf(gid));
            pivot = pivotOf(entry);
            object.set("width", object.number("width", entry.tileset().tileWidth()));
            object.set("height", object.number("height", entry.tileset().tileHeight()));
        }
        String name = Names.plain(object.get("name"));
        String type = !object.type().isEmpty() ? object.type() : tile.type();
        if (type.isEmpty() && (object.first("point").isPresent() || isKnown(name))) {
            type = name;
        }
        return new MapObject(
                object,
                isKnown(type) ? type.toLowerCase(Locale.ROOT) : type,
                tile.type().toLowerCase(Locale.ROOT),
                withoutTerrain(tile).with(TiledProperties.read(object)),
                boxOf(object, pivot, layer.element(), map));
    }

    /** A door or a spawn that was painted into a tile layer. */
    static MapObject painted(Tileset.Tile tile, Element layer, int x, int y) {
        String type = tile.type().toLowerCase(Locale.ROOT);
        return new MapObject(
                new Element("tile", layer.place), type, type, withoutTerrain(tile), new TileMap.Area(x, y, 1, 1));
    }

    /** Whether a class is one that the library gives a meaning, whatever its capitals. */
    static boolean isKnown(String type) {
        String plain = type.toLowerCase(Locale.ROOT);
        return SpawnKind.named(plain) != SpawnKind.CUSTOM || kindOf(plain).equals("key") || isDoor(plain);
    }

    static boolean isDoor(String type) {
        return type.matches("(?i)door(-(open|secret|shortcut|one-way(-.*)?))?|lock-.+");
    }

    /** The kind of spawn that a class stands for: a tile of the class {@code key-red} is a key. */
    static String kindOf(String type) {
        return type.startsWith("key-") && colourNamed(type.substring("key-".length())) ? "key" : type;
    }

    /** The point of a tile object that its position gives, as shares of its width and height. */
    static Vector2d pivotOf(MapTilesets.Entry entry) {
        String alignment = entry.definition().get("objectalignment");
        if (alignment.isEmpty() || alignment.equals("unspecified")) {
            return new Vector2d(0, 1);
        }
        return new Vector2d(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
    }

    /** A step in an object's own axes, in those of the map. */
    static Vector2d rotated(double x, double y, double degrees) {
        boolean isSquare = degrees % 90 == 0;
        double cos = StrictMath.cos(Numbers.radians(degrees));
        double sin = StrictMath.sin(Numbers.radians(degrees));
        cos = isSquare ? Math.rint(cos) : cos;
        sin = isSquare ? Math.rint(sin) : sin;
        return new Vector2d(x * cos - y * sin, x * sin + y * cos);
    }

    boolean isDoor() {
        return isDoor(type);
    }

    boolean coversOneTile() {
        return box.width() == 1 && box.height() == 1;
    }

    boolean isDoorIn(TmxMap.Layer layer) {
        return isDoor() || (type.isEmpty() && layer.isNamed("doors?"));
    }

    /** A door or a spawn that was dropped into the layer of rooms is still that. */
    boolean isRoomIn(TmxMap.Layer layer) {
        boolean isThing = isDoor() || (isKnown(type) && coversOneTile());
        return !element.has("gid")
                && element.first("point").isEmpty()
                && (type.equalsIgnoreCase("room")
                        || (layer.isNamed("rooms")
                                && (!isThing || !text("depth").isEmpty())));
    }

    /**
     * Whether it is a spawn, which has a class and marks one tile. One of the designer's own kinds that is not on free
     * floor, such as a torch on a wall, is art; one of the library's is a mistake there.
     */
    boolean isSpawn(TmxMap map, boolean isOnFloor, boolean isFree) {
        boolean marksTile = !type.isEmpty()
                && coversOneTile()
                && element.children.stream().noneMatch(part -> part.name.matches("polygon|polyline|text"));
        if (marksTile && !isFree && isKnown(type)) {
            throw element.error("the " + type + " on " + map.describe(box.x(), box.y())
                    + (isOnFloor ? " shares it with another spawn" : " is not on the floor"));
        }
        return marksTile && isFree;
    }

    String text(String property) {
        return TiledProperties.text(properties, property);
    }

    /** The point of the compass that a property names, or null if there is none. */
    @Nullable
    Side side(String property) {
        return text(property).isEmpty() ? null : choice(property, Side.COMPASS);
    }

    /** The constant that a property names, whatever its capitals. */
    <E extends Enum<E>> E choice(String property, List<E> constants) {
        return element.blame(() -> Names.find(property, text(property).toLowerCase(Locale.ROOT), constants, Names::of));
    }

    /** One with a class of its own takes only a picture from its tile, as every object that we write does. */
    MapObject withOwnProperties() {
        return element.type().isEmpty()
                ? this
                : new MapObject(element, type, tileType, TiledProperties.read(element), box);
    }

    private static boolean colourNamed(String name) {
        return Stream.of(KeyColour.values()).anyMatch(colour -> Names.of(colour).equals(name));
    }

    /** Whether a tile is solid says nothing of the thing that it shows. */
    private static CustomProperties withoutTerrain(Tileset.Tile tile) {
        Map<String, Object> values = new LinkedHashMap<>(tile.properties().values());
        values.remove("solid");
        return new CustomProperties(values);
    }

    private static TileMap.Area boxOf(Element object, Vector2d pivot, Element layer, TmxMap map) {
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        double rotation = object.number("rotation", 0);
        Vector2d middle = rotated((0.5 - pivot.x) * width, (0.5 - pivot.y) * height, rotation)
                .add(object.number("x", 0), object.number("y", 0))
                .add(layer.number("offsetx", 0), layer.number("offsety", 0));
        boolean isSideways = Math.round(rotation / 90) % 2 != 0;
        double across = Math.max(1, Math.rint((isSideways ? height : width) / map.tileWidth));
        double down = Math.max(1, Math.rint((isSideways ? width : height) / map.tileHeight));
        int x = (int) Math.floor(middle.x / map.tileWidth - (across - 1) / 2);
        int y = (int) Math.floor(middle.y / map.tileHeight - (down - 1) / 2);
        // A tall sprite stands on its foot.
        return object.has("gid") && !isDoor(object.type())
                ? new TileMap.Area(x + (int) (across - 1) / 2, y + (int) down - 1, 1, 1)
                : new TileMap.Area(x, y, (int) across, (int) down);
    }
}
