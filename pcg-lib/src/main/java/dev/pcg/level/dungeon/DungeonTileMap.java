package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.Lazy;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.dungeon.built.Flyway;
import dev.pcg.level.grid.station.FloorTileMap;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.layout.TileType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;

/** One floor of a dungeon's layout, as the tile map that grids also give. */
final class DungeonTileMap extends FloorTileMap {
    private final DungeonLevel level;
    private final Layout layout;
    private final int floor;
    /** By the first tile of each. */
    private final Lazy<Map<Vector2ic, Door>> doors = new Lazy<>(this::findDoors);

    DungeonTileMap(DungeonLevel level, int floor) {
        super(level);
        this.floor = floor;
        this.level = level;
        layout = level.layout();
    }

    @Override
    public int width() {
        return layout.width();
    }

    @Override
    public int height() {
        return layout.height();
    }

    @Override
    public Square at(int x, int y) {
        return switch (layout.at(x, y, floor)) {
            case ROCK, WALL, WELL -> Square.WALL;
            case FLOOR -> Square.ROOM;
            case CORRIDOR -> Square.CORRIDOR;
            case STAIRS_UP -> Square.STAIRS_UP;
            case STAIRS_DOWN -> Square.STAIRS_DOWN;
            case DOOR -> Square.DOOR;
        };
    }

    @Override
    public boolean isWell(int x, int y) {
        return layout.at(x, y, floor) == TileType.WELL;
    }

    @Override
    public Optional<Side> climbAt(int x, int y) {
        return layout.stairsAt(x, y, floor).map(Stairs::up);
    }

    @Override
    public boolean[][] walls() {
        return layout.walls(floor);
    }

    @Override
    public Optional<Door> doorAt(int x, int y) {
        return layout.doorwayAt(x, y, floor).map(doorway -> doors.get().get(new Vector2i(doorway.x(), doorway.y())));
    }

    @Override
    public Optional<KeyColour> lockAt(int x, int y) {
        return layout.doorwayAt(x, y, floor)
                .map(doorway -> doorway.type().key())
                .map(Key::colour);
    }

    @Override
    public Optional<KeyColour> stairLockAt(int x, int y, Side way) {
        return Optional.empty();
    }

    @Override
    public Optional<Room> roomAt(int x, int y) {
        int id = layout.roomAt(x, y, floor);
        return id == Room.NONE ? Optional.empty() : Optional.of(level.rooms().get(id));
    }

    @Override
    public List<Room> rooms() {
        return level.rooms().stream()
                .filter(room -> layout.rooms().get(room.id()).floor() == floor)
                .collect(toReadOnlyList());
    }

    @Override
    public Vector2ic tileOf(Vector3fc point) {
        return new Vector2i(
                (int) Math.floor(point.x() / level.cellSize()), (int) Math.floor(point.z() / level.cellSize()));
    }

    @Override
    public Vector2ic tileOf(Spawn spawn) {
        return tileOf(new Vector3f(spawn.facing()).mul(level.cellSize() / 4).add(spawn.position()));
    }

    @Override
    public Vector3fc centre(int x, int y) {
        return new Flyway(layout, level.relief().style()).above(new Vector3i(x, floor, y));
    }

    @Override
    public Area areaOf(Room room) {
        LayoutRoom box = layout.rooms().get(room.id());
        return new Area(box.x(), box.y(), box.width(), box.height());
    }

    @Override
    public Area areaOf(Door door) {
        Vector2ic middle = tileOf(door.bounds().centre());
        Doorway doorway = layout.doorwayAt(
                        middle.x(),
                        middle.y(),
                        level.relief().floorOf(door.bounds().centre()))
                .orElseThrow(() -> new IllegalArgumentException("the door is not one of this level's: " + door));
        return new Area(
                doorway.x(),
                doorway.y(),
                doorway.runsEast() ? doorway.width() : 1,
                doorway.runsEast() ? 1 : doorway.width());
    }

    @Override
    protected Vector3fc anchorOf(Spawn spawn) {
        return spawn.position();
    }

    @Override
    protected boolean holds(Vector3fc point) {
        return level.relief().floorOf(point) == floor;
    }

    private Map<Vector2ic, Door> findDoors() {
        Map<Vector2ic, Door> found = new LinkedHashMap<>();
        for (Door door : doors()) {
            Area area = areaOf(door);
            found.put(new Vector2i(area.x(), area.y()), door);
        }
        return found;
    }
}
