package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.internal.TextLines;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.LayoutBuilder;
import dev.pcg.level.layout.RoomLabel;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.level.tiles.StandardTiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** The tiles, doors, spawns and rooms of one floor of a Tiled map, as they go into a layout. */
final class MapFloor {
    /** What a room's object says. */
    record Label(MapObject object, RoomLabel room) {
        /** The id that an export gave it; those that were drawn since come last. */
        double order() {
            return object.properties().values().get("room") instanceof Number id ? id.doubleValue() : Double.MAX_VALUE;
        }
    }

    private static final Pattern PLACE = Pattern.compile("(-?\\d{1,5}) *, *(-?\\d{1,5})");

    private final TmxMap map;
    private final MapGround ground;
    private final List<MapObject> rooms = new ArrayList<>();
    private final List<MapObject> doors = new ArrayList<>();
    private final List<MapObject> spawns = new ArrayList<>();
    private final int floor;
    /** The rooms and kinds of the scattered spawns that were changed, and so are now fixed. */
    private final List<List<String>> pinned = new ArrayList<>();

    MapFloor(TmxMap map) {
        this.map = map;
        floor = map.floor.orElse(0);
        ground = new MapGround(map);
        ground.painted.forEach(thing -> (thing.isDoor() ? doors : spawns).add(thing));
        for (TmxMap.Layer layer : map.layers) {
            for (MapObject object : map.objectsOf(layer)) {
                // What a user adds to a template's layer is art too, unless its class is one of the library's.
                if (layer.properties().is(MapGround.ART) && !MapObject.isKnown(object.type())) {
                    continue;
                }
                boolean isRoom = object.isRoomIn(layer);
                // On one tile of another layer, a well is a spawn of the designer's.
                Optional<TileType> between = LayerReading.betweenFloors(object.type())
                        .filter(type -> layer.isNamed("stairs?") || (!isRoom && !object.coversOneTile()));
                if (between.isPresent() && map.floor.isPresent()) {
                    ground.cover(object, between.get());
                    continue;
                }
                (isRoom ? rooms : object.isDoorIn(layer) ? doors : spawns).add(object.withOwnProperties());
            }
        }
        doors.forEach(ground::addDoor);
        ground.fillEnclosed();
    }

    boolean hasSpawn(String kind) {
        return spawns.stream().anyMatch(spawn -> spawn.type().equals(kind));
    }

    /** A shifted layer has a row and a column more than its level. */
    boolean hasSpareEdges() {
        return ground.isShifted && !ground.isOpenAtFarEdges();
    }

    /** Its keys and locks. */
    Stream<MapObject> keyed() {
        return Stream.concat(doors.stream(), spawns.stream())
                .filter(object -> !keyNameOf(object).isEmpty());
    }

    /** Adds all but its labels. */
    void addTo(LayoutBuilder layout, Map<String, Key> keys) {
        drawTiles(layout.onFloor(floor));
        for (MapObject door : doors) {
            TileMap.Area box = door.box();
            DoorType type = door.element().blame(() -> typeOf(door, keys));
            IntStream.range(0, box.width() * box.height())
                    .forEach(i -> layout.door(box.x() + i % box.width(), box.y() + i / box.width(), type));
        }
        addMarkers(layout, keys);
    }

    private void drawTiles(LayoutBuilder layout) {
        // Other tilesets seldom tell a corridor from a room, so there the rooms' objects do.
        boolean roomsAreMarked = !rooms.isEmpty()
                && map.tilesets.all().stream().noneMatch(entry -> StandardTiles.includes(entry.tileset()));
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                if (ground.at(x, y).isOpen() || ground.at(x, y) == TileType.WELL) {
                    layout.set(x, y, roomsAreMarked && ground.isFloor(x, y) ? TileType.CORRIDOR : ground.at(x, y));
                }
            }
        }
    }

    /** From its property, or else from a class such as {@code lock-red}. */
    static String keyNameOf(MapObject object) {
        if (!object.isDoor()
                && !object.type().isEmpty()
                && !MapObject.kindOf(object.type()).equals("key")) {
            return "";
        }
        return Stream.concat(
                        Stream.of(object.text("key")),
                        Stream.of(object.type(), object.tileType())
                                .filter(type -> type.matches("(lock|key)-.+"))
                                .map(type -> type.substring(type.indexOf('-') + 1)))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static DoorType typeOf(MapObject door, Map<String, Key> keys) {
        String drawn = door.type().startsWith("door-") ? door.type() : door.tileType();
        LinkKind kind = !door.text("kind").isEmpty()
                ? door.choice("kind", List.of(LinkKind.values()))
                : Stream.of(LinkKind.values())
                        .filter(each -> drawn.startsWith("door-" + Names.of(each)))
                        .findFirst()
                        .orElse(LinkKind.DOOR);
        Side front = !door.text("front").isEmpty()
                ? door.side("front")
                : Side.COMPASS.stream()
                        .filter(side -> drawn.endsWith("-" + Names.of(side)))
                        .findFirst()
                        .orElse(null);
        return new DoorType(
                kind,
                keys.get(keyNameOf(door)),
                front,
                TiledProperties.custom(door.properties(), FloorObjects.DOOR_FIELDS));
    }

    private void addMarkers(LayoutBuilder layout, Map<String, Key> keys) {
        Set<List<Integer>> taken = new LinkedHashSet<>();
        for (MapObject object : spawns) {
            int x = object.box().x();
            int y = object.box().y();
            String kind = MapObject.kindOf(object.type());
            CustomProperties properties = TiledProperties.custom(object.properties(), MapObject.SPAWN_FIELDS);
            String scattered = object.text("scattered");
            Side facing = object.side("facing");
            boolean isUnchanged =
                    facing == null && scattered.equals(FloorObjects.fingerprint(kind, x, y, floor, properties));
            if (!isUnchanged
                    && object.isSpawn(
                            map, ground.isFloor(x, y), ground.isFloor(x, y) && !taken.contains(List.of(x, y)))) {
                taken.add(List.of(x, y));
                layout.marker(object.element()
                        .blame(() ->
                                new TileMarker(kind, x, y, facing, keys.get(keyNameOf(object)), properties, floor)));
                if (scattered.startsWith(kind + " ")) {
                    pinned.add(List.of(object.text("room"), kind));
                }
            }
        }
    }

    /** Those of rooms that were not filled in. The spawns must have been added. */
    Stream<Label> labels() {
        return rooms.stream()
                .flatMap(room -> anchorOf(room).stream()
                        .map(at -> new Label(room, room.element().blame(() -> labelOf(room, at)))));
    }

    private RoomLabel labelOf(MapObject room, Vector2ic at) {
        String name = Names.plain(room.element().get("name"));
        String role = room.element().type();
        TemplateUse use = placeOf(room, "template-at")
                .filter(corner -> !room.text("template").isEmpty())
                .map(corner -> new TemplateUse(
                        room.text("template"), corner.x(), corner.y(), room.choice("template-turn", Orientation.ALL)))
                .orElse(null);
        List<String> things = new ArrayList<>(TextLines.of(room.text("spawns"))
                .filter(line -> !line.isBlank())
                .collect(toReadOnlyList()));
        pinned.stream()
                .filter(spawn -> spawn.get(0).equals(room.text("room")))
                .forEach(spawn -> things.remove(spawn.get(1)));
        return new RoomLabel(
                name.isEmpty() ? "room-" + at.x() + "-" + at.y() : name,
                at.x(),
                at.y(),
                role.isEmpty()
                                || (role.equalsIgnoreCase("room")
                                        && room.text("anchor").isEmpty())
                        ? null
                        : role,
                room.text("safe").equals("true"),
                use,
                things,
                TiledProperties.custom(room.properties(), FloorObjects.ROOM_FIELDS),
                floor);
    }

    /** The tile of floor in a room's box that is nearest to its anchor, or else its middle. Empty if it was filled in. */
    private Optional<Vector2ic> anchorOf(MapObject room) {
        TileMap.Area box = room.box();
        Vector2ic wanted = placeOf(room, "anchor")
                .orElseGet(() -> new Vector2i(box.x() + box.width() / 2, box.y() + box.height() / 2));
        Vector2ic nearest = null;
        long least = Long.MAX_VALUE;
        for (int y = Math.max(0, box.y()); y < Math.min(map.height, (long) box.y() + box.height()); y++) {
            for (int x = Math.max(0, box.x()); x < Math.min(map.width, (long) box.x() + box.width()); x++) {
                long distance = Math.abs((long) x - wanted.x()) + Math.abs((long) y - wanted.y());
                if (distance < least && ground.isFloor(x, y)) {
                    least = distance;
                    nearest = new Vector2i(x, y);
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static Optional<Vector2ic> placeOf(MapObject room, String property) {
        if (room.text(property).isEmpty()) {
            return Optional.empty();
        }
        Matcher place = PLACE.matcher(room.text(property));
        if (!place.matches()) {
            throw room.element()
                    .error(property + " is two whole numbers, as in 3,2, not " + Names.quote(room.text(property)));
        }
        return Optional.of(new Vector2i(
                room.box().x() + Integer.parseInt(place.group(1)), room.box().y() + Integer.parseInt(place.group(2))));
    }
}
