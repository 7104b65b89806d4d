package dev.pcg.io.tiled;

import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.RoomLabel;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.level.tiles.Autotiler;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** The objects that stand for the rooms, doors and spawns of one floor. {@link TiledMaps} reads them back. */
final class FloorObjects {
    /** What a map says of a room or a door, and so no property of the designer's. */
    static final List<String> ROOM_FIELDS =
            List.of("room", "depth", "zone", "safe", "anchor", "template", "template-at", "template-turn", "spawns");

    static final List<String> DOOR_FIELDS = List.of("key", "key-colour", "kind", "front");

    private final TileMap map;
    private final int floor;
    private final @Nullable Layout layout;
    private final MapStyle style;
    private final MapTilesets tilesets;
    private final TemplateLayers templates;
    private final int tileWidth;
    private final int tileHeight;
    private final Map<Vector2ic, TileMarker> markers = new LinkedHashMap<>();

    FloorObjects(
            TileMap map,
            int floor,
            @Nullable Layout layout,
            MapStyle style,
            MapTilesets tilesets,
            TemplateLayers templates) {
        this.map = map;
        this.floor = floor;
        this.layout = layout;
        this.style = style;
        this.tilesets = tilesets;
        this.templates = templates;
        tileWidth = style.tileWidth();
        tileHeight = style.tileHeight();
        if (layout != null) {
            layout.markers().stream()
                    .filter(marker -> marker.floor() == floor)
                    .forEach(marker -> markers.put(new Vector2i(marker.x(), marker.y()), marker));
        }
    }

    /** What a spawn that the level scattered is marked with. It no longer matches once the spawn is moved or changed. */
    static String fingerprint(String kind, int x, int y, int floor, CustomProperties properties) {
        return kind + " " + x + "," + y + (floor == 0 ? "" : "," + floor)
                + (properties.isEmpty()
                        ? ""
                        : " " + Integer.toHexString(properties.values().hashCode()));
    }

    Element room(Room room) {
        TileMap.Area area = map.areaOf(room);
        Element object = box(area, room.role()).set("name", room.name() == null ? "room " + room.id() : room.name());
        TiledProperties.add(object, "room", room.id());
        TiledProperties.add(object, "depth", room.depth());
        TiledProperties.add(object, "zone", room.zone());
        RoomLabel label = layout == null ? null : layout.rooms().get(room.id()).label();
        if (label == null ? room.safe() : label.safe()) {
            TiledProperties.add(object, "safe", true);
        }
        if (label != null) {
            describe(label, area, object);
        }
        TiledProperties.addCustom(object, room.properties(), ROOM_FIELDS);
        return object;
    }

    /** One object for each of its tiles. */
    Stream<Element> door(Door door) {
        TileMap.Area area = map.areaOf(door);
        return IntStream.range(0, area.width() * area.height()).mapToObj(i -> {
            Element object = sprite(
                    door.facing().y() != 0 ? "hatch" : "door",
                    style.tiler().spriteOf(door),
                    new Vector2i(area.x() + i % area.width(), area.y() + i / area.width()));
            addKey(object, door.namedKey());
            if (door.kind() != LinkKind.DOOR) {
                TiledProperties.add(object, "kind", Names.of(door.kind()));
            }
            if (door.kind().isDirected()) {
                TiledProperties.add(object, "front", Names.of(Autotiler.frontOf(door)));
            }
            TiledProperties.addCustom(object, door.properties(), DOOR_FIELDS);
            return object;
        });
    }

    Element spawn(Spawn spawn) {
        Vector2ic at = map.tileOf(spawn);
        TileMarker marker = markers.get(at);
        boolean isFixed = marker != null && marker.name().equals(spawn.name());
        Element object = templates
                .spriteAt(at, floor)
                .filter(own -> isFixed)
                .map(own ->
                        sprite(spawn.name(), LayerData.gidOf(own), at, own.number("width", 0), own.number("height", 0)))
                .orElseGet(() -> sprite(spawn.name(), style.tiler().spriteOf(spawn), at));
        addKey(object, spawn.namedKey());
        TiledProperties.add(object, "room", spawn.room());
        if (isFixed && marker != null && marker.facing() != null) {
            TiledProperties.add(object, "facing", Names.of(marker.facing()));
        }
        if (!isFixed && !spawn.kind().isEssential()) {
            TiledProperties.add(
                    object, "scattered", fingerprint(spawn.name(), at.x(), at.y(), floor, spawn.properties()));
        }
        TiledProperties.addCustom(object, spawn.properties(), MapObject.SPAWN_FIELDS);
        return object;
    }

    /** A user's tileset may have no tile for stairs and wells, or none that fits where they are. */
    Stream<Element> stairs() {
        if (layout != null) {
            return Stream.concat(
                    layout.stairs().stream()
                            .filter(stairs -> stairs.floor() == floor || stairs.floor() + 1 == floor)
                            .map(this::flight),
                    layout.wells().stream()
                            .filter(well -> well.floor() == floor)
                            .map(well -> box(
                                    new TileMap.Area(well.x(), well.y(), well.width(), well.height()),
                                    Names.of(TileType.WELL))));
        }
        return IntStream.range(0, map.width() * map.height())
                .mapToObj(i -> new Vector2i(i % map.width(), i / map.width()))
                .filter(at -> map.at(at.x, at.y).compareTo(TileMap.Square.STAIRS_UP) >= 0)
                .map(at -> sprite(Names.of(map.at(at.x, at.y)), 0, at));
    }

    private Element flight(Stairs stairs) {
        Element object = box(
                new TileMap.Area(stairs.x(), stairs.y(), stairs.width(), stairs.height()),
                Names.of(stairs.floor() == floor ? TileType.STAIRS_UP : TileType.STAIRS_DOWN));
        TiledProperties.add(object, "climbs", Names.of(stairs.up()));
        return object;
    }

    /** Places are counted from the room's box, so that they move with it. */
    private static void describe(RoomLabel label, TileMap.Area area, Element object) {
        TiledProperties.add(object, "anchor", (label.x() - area.x()) + "," + (label.y() - area.y()));
        TemplateUse use = label.template();
        if (use != null) {
            TiledProperties.add(object, "template", use.id());
            TiledProperties.add(object, "template-at", (use.x() - area.x()) + "," + (use.y() - area.y()));
            TiledProperties.add(object, "template-turn", Names.of(use.orientation()));
        }
        if (!label.spawns().isEmpty()) {
            TiledProperties.add(object, "spawns", String.join("\n", label.spawns()));
        }
    }

    private static void addKey(Element object, @Nullable Key key) {
        if (key != null) {
            TiledProperties.add(object, "key", key.name());
        }
        if (key != null && !key.isPlain()) {
            TiledProperties.add(object, "key-colour", Names.of(key.colour()));
        }
    }

    private Element sprite(String type, int gid, Vector2ic at) {
        return gid == 0
                ? box(new TileMap.Area(at.x(), at.y(), 1, 1), type)
                : sprite(type, gid, at, tileWidth, tileHeight);
    }

    /** It stands in the middle of the tile's bottom edge. */
    private Element sprite(String type, int gid, Vector2ic at, double width, double height) {
        Element object =
                new Element("object").set("id", "").set("type", type).set("gid", Integer.toUnsignedString(gid));
        Vector2d pivot = MapObject.pivotOf(tilesets.holding(gid, object));
        return object.set("x", tileWidth * (at.x() + 0.5) + (pivot.x - 0.5) * width)
                .set("y", tileHeight * (at.y() + 1.0) + (pivot.y - 1) * height)
                .set("width", width)
                .set("height", height);
    }

    private Element box(TileMap.Area area, String type) {
        return new Element("object")
                .set("id", "")
                .set("type", type)
                .set("x", (double) tileWidth * area.x())
                .set("y", (double) tileHeight * area.y())
                .set("width", (double) tileWidth * area.width())
                .set("height", (double) tileHeight * area.height());
    }
}
