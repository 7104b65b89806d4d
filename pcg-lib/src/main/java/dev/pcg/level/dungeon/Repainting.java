package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutBuilder;
import dev.pcg.level.layout.LayoutException;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.param.ParamException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3i;

/** Puts paint on a layout, which grows to hold it. */
final class Repainting {
    /** How many tiles from the corner of the map, or of its room, paint may lie. */
    static final int FARTHEST = 4096;

    private final Layout base;
    /** One for each tile, on the base's map. */
    private final List<Paint> tiles;

    private final Layout layout;
    private int west;
    private int north;

    /**
     * A fault is bad input, whose cause is a {@link LayoutException} if one tile of the base's map is to blame.
     *
     * @param east how far the base's tiles lie from those that the paint counts in
     */
    Repainting(Layout base, List<Paint> paint, int east, int south) {
        this.base = base;
        try {
            Map<Vector3i, Paint> last = new LinkedHashMap<>();
            for (Paint each : paint) {
                Paint placed = onMap(each, east, south);
                last.remove(tileOf(placed));
                last.put(tileOf(placed), placed);
            }
            tiles = new ArrayList<>(last.values());
            layout = tiles.isEmpty() ? base : paint();
        } catch (BadInputException fault) {
            throw new ParamException(Dungeon.PAINT, fault);
        }
    }

    Layout layout() {
        return layout;
    }

    Layout base() {
        return base;
    }

    /** How many tiles the map has grown on its west side. */
    int west() {
        return west;
    }

    int north() {
        return north;
    }

    /** The paint on the finished map's tiles. */
    List<Paint> onMap() {
        return tiles.stream()
                .map(paint -> paint.at(paint.x() + west, paint.y() + north, paint.floor()))
                .collect(toReadOnlyList());
    }

    /** The same, but what lies in a room, or makes it larger, belongs to that room. */
    List<Paint> inRooms() {
        List<Paint> paints = new ArrayList<>();
        for (Paint paint : tiles) {
            paints.add(roomOf(paint)
                    .map(room -> paint.in(room.name(), paint.x() - room.x(), paint.y() - room.y()))
                    .orElse(paint.at(paint.x() + west, paint.y() + north, paint.floor())));
        }
        return paints;
    }

    /** Paint that changes the order of play belongs to the whole level, as it may not work with other rooms. */
    private Optional<LayoutRoom> roomOf(Paint paint) {
        int under = base.roomAt(paint.x(), paint.y(), paint.floor());
        int painted = layout.roomAt(paint.x() + west, paint.y() + north, paint.floor());
        String name = under != Room.NONE
                ? base.rooms().get(under).name()
                : painted != Room.NONE ? layout.rooms().get(painted).name() : null;
        return base.rooms().stream()
                .filter(room -> room.name().equals(name))
                .filter(room -> !(paint.brush().isDoor() && paint.brush().needsName()))
                .filter(room -> !isEssential(paint)
                        || base.markers().stream()
                                .anyMatch(marker -> replaces(paint, marker)
                                        && base.roomAt(marker.x(), marker.y(), marker.floor()) == room.id()))
                .findFirst();
    }

    private Paint onMap(Paint paint, int east, int south) {
        if (Math.max(Math.abs(paint.x()), Math.abs(paint.y())) > FARTHEST) {
            throw new BadInputException("tile " + paint.x() + ", " + paint.y() + " is too far off; paint lies within "
                    + FARTHEST + " tiles of the corner of the map or of its room");
        }
        if (paint.room() == null) {
            return paint.at(paint.x() + east, paint.y() + south, paint.floor());
        }
        LayoutRoom room = base.room(paint.room());
        return paint.at(room.x() + paint.x(), room.y() + paint.y(), room.floor());
    }

    private Layout paint() {
        int east = 0;
        int south = 0;
        for (Paint paint : tiles) {
            if (paint.floor() >= base.floors()) {
                throw new LayoutException(paint.x(), paint.y(), paint.floor(), "the level has no such floor");
            }
            if (paint.brush() != Brush.WALL) {
                west = Math.max(west, 1 - paint.x());
                north = Math.max(north, 1 - paint.y());
                east = Math.max(east, paint.x() + 2 - base.width());
                south = Math.max(south, paint.y() + 2 - base.height());
            }
        }
        requireNoneBuried();
        LayoutBuilder builder = base.editWithMargins(west, north, east, south);
        List<Key> keys = keys();
        for (Paint paint : onMap()) {
            put(paint, builder.onFloor(paint.floor()), keys);
        }
        try {
            return builder.build();
        } catch (LayoutException fault) {
            throw new LayoutException(fault.x() - west, fault.y() - north, fault.floor(), fault.problem());
        }
    }

    private void requireNoneBuried() {
        for (TileMarker marker : base.markers()) {
            if (marker.kind().isEssential()
                    && tiles.stream().noneMatch(paint -> replaces(paint, marker))
                    && tiles.stream()
                            .anyMatch(paint -> tileOf(paint).equals(marker.x(), marker.y(), marker.floor())
                                    && paint.brush() != Brush.FLOOR
                                    && paint.brush() != Brush.CORRIDOR)) {
                throw new LayoutException(
                        marker.x(),
                        marker.y(),
                        marker.floor(),
                        "the " + marker.name() + " is here; paint it on another tile first");
            }
        }
    }

    /** The base's keys, and then the new ones in colours that are free. */
    private List<Key> keys() {
        List<Key> keys = new ArrayList<>();
        base.markers().stream().map(TileMarker::key).filter(Objects::nonNull).forEach(keys::add);
        List<String> names = new ArrayList<>();
        keys.forEach(key -> names.add(Names.of(key.colour())));
        int old = names.size();
        tiles.stream()
                .filter(paint -> paint.brush() == Brush.KEY || paint.brush() == Brush.LOCK)
                .map(paint -> Objects.requireNonNull(paint.name()))
                .distinct()
                .filter(name -> keys.stream().noneMatch(key -> key.name().equals(name)))
                .forEach(names::add);
        keys.addAll(Key.named(names).subList(old, names.size()));
        return keys;
    }

    private static void put(Paint paint, LayoutBuilder builder, List<Key> keys) {
        int x = paint.x();
        int y = paint.y();
        Key key = paint.brush() == Brush.KEY || paint.brush() == Brush.LOCK
                ? Names.find("key", Objects.requireNonNull(paint.name()), keys, Key::name)
                : null;
        switch (paint.brush()) {
            case FLOOR -> builder.set(x, y, TileType.FLOOR);
            case CORRIDOR -> builder.set(x, y, TileType.CORRIDOR);
            case WALL -> fillIn(x, y, builder);
            case DOOR, LOCK -> builder.door(x, y, new DoorType(LinkKind.DOOR, key, null, CustomProperties.NONE));
            case OPEN -> builder.door(x, y, DoorType.of(LinkKind.OPEN));
            case SECRET -> builder.door(x, y, DoorType.of(LinkKind.SECRET));
            case ONE_WAY, SHORTCUT -> {
                LinkKind kind = paint.brush() == Brush.ONE_WAY ? LinkKind.ONE_WAY : LinkKind.SHORTCUT;
                builder.door(x, y, new DoorType(kind, null, paint.front(), CustomProperties.NONE));
            }
            case KEY, SPAWN -> {
                if (builder.at(x, y) != TileType.CORRIDOR) {
                    builder.set(x, y, TileType.FLOOR);
                }
                if (isEssential(paint)) {
                    builder.removeMarkers(marker -> replaces(paint, marker));
                }
                String name = key != null ? SpawnKind.KEY.word() : Objects.requireNonNull(paint.name());
                builder.marker(new TileMarker(name, x, y, null, key, CustomProperties.NONE, paint.floor()));
            }
        }
    }

    /** The walls around it become rock as well, and come back wherever floor is still beside them. */
    private static void fillIn(int x, int y, LayoutBuilder builder) {
        if (builder.at(x, y).isOpen() || builder.at(x, y) == TileType.WELL) {
            builder.set(x, y, TileType.ROCK);
            for (int i = 0; i < 9; i++) {
                if (builder.at(x - 1 + i % 3, y - 1 + i / 3) == TileType.WALL) {
                    builder.set(x - 1 + i % 3, y - 1 + i / 3, TileType.ROCK);
                }
            }
        }
    }

    private static boolean isEssential(Paint paint) {
        return paint.brush() == Brush.KEY
                || (paint.brush() == Brush.SPAWN
                        && SpawnKind.named(Objects.requireNonNull(paint.name())).isEssential());
    }

    /** Whether the paint moves the player, the exit or a key from that marker's tile to its own. */
    private static boolean replaces(Paint paint, TileMarker marker) {
        Key key = marker.key();
        return key != null
                ? paint.brush() == Brush.KEY && key.name().equals(paint.name())
                : paint.brush() == Brush.SPAWN
                        && marker.kind().isEssential()
                        && marker.name().equals(paint.name());
    }

    private static Vector3i tileOf(Paint paint) {
        return new Vector3i(paint.x(), paint.y(), paint.floor());
    }
}
