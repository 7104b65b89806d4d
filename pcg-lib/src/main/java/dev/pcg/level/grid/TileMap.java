package dev.pcg.level.grid;

import dev.pcg.internal.Indexes;
import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.carve.Cavity;
import dev.pcg.level.carve.Cell;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One layer of a grid as square tiles, for 2D games. Walls get tiles of their own, so cell {@code x, z} is tile
 * {@code 2x + 1, 2z + 1}. The y axis runs down from the north edge, as on a screen.
 */
public final class TileMap {
    /** What fills a tile. */
    public enum Square {
        WALL,
        ROOM,
        CORRIDOR,
        /** It may have a {@link TileMap#lockAt lock}. */
        DOOR,
        STAIRS_UP,
        STAIRS_DOWN,
        STAIRS_BOTH
    }

    /** A rectangle of tiles. */
    public record Area(int x, int y, int width, int height) {}

    private static final List<Square> STAIRS = List.of(Square.STAIRS_UP, Square.STAIRS_DOWN, Square.STAIRS_BOTH);

    private final GridLevel level;
    private final StationCavity cavity;
    private final int layer;

    TileMap(GridLevel level, StationCavity cavity, int layer) {
        this.level = level;
        this.cavity = cavity;
        this.layer = Indexes.check("layer", layer, level.layers());
    }

    public int width() {
        return 2 * level.width() + 1;
    }

    public int height() {
        return 2 * level.height() + 1;
    }

    /** Everything outside the map is wall. */
    public Square at(int x, int y) {
        int label = labelAt(x, y);
        if (label == Cavity.ROCK) {
            return Square.WALL;
        }
        if (Cavity.finishOf(label) != Cavity.PLAIN) {
            return Square.DOOR;
        }
        int shafts = (x & y & 1) == 0 ? 0 : level.openings(level.cell(x / 2, y / 2, layer)) / Side.UP.bit();
        return shafts > 0 ? STAIRS.get(shafts - 1) : cavity.isRoom(label) ? Square.ROOM : Square.CORRIDOR;
    }

    /** A new array, indexed {@code [x][y]}, that is true for walls. Doors are not walls. */
    public boolean[][] walls() {
        boolean[][] walls = new boolean[width()][height()];
        for (int x = 0; x < width(); x++) {
            for (int y = 0; y < height(); y++) {
                walls[x][y] = labelAt(x, y) == Cavity.ROCK;
            }
        }
        return walls;
    }

    /** The key that the door on a tile needs. Locks on stairs are not on tiles; see {@link #stairLockAt}. */
    public Optional<KeyColour> lockAt(int x, int y) {
        return Cavity.lockOf(labelAt(x, y));
    }

    /** The key that it takes to go up or down the stairs on a tile. */
    public Optional<KeyColour> stairLockAt(int x, int y, Side way) {
        Cell slab = StationCavity.doorway(new Cell(x >> 1, way == Side.UP ? layer : layer - 1, y >> 1), Side.UP);
        return way.axis() == 1 && (x & y & 1) == 1 ? Cavity.lockOf(cavity.labelAt(slab)) : Optional.empty();
    }

    public Optional<Room> roomAt(int x, int y) {
        int label = labelAt(x, y);
        return cavity.isRoom(label) ? Optional.of(level.rooms().get(Cavity.sectionOf(label))) : Optional.empty();
    }

    /** The rooms on this layer. */
    public List<Room> rooms() {
        return level.rooms().stream()
                .filter(room -> holds(room.bounds().centre()))
                .toList();
    }

    /** The doors on this layer, with those in its ceiling. */
    public List<Door> doors() {
        return level.doors().stream()
                .filter(door -> holds(door.bounds().centre()))
                .toList();
    }

    /** The spawn points on this layer, at most one to a tile. The player, keys and exit are always among them. */
    public List<Spawn> spawns() {
        Set<Vector2ic> taken = new HashSet<>();
        return level.spawns().stream()
                .filter(spawn -> holds(centreOf(spawn)) && taken.add(tileOf(spawn)))
                .toList();
    }

    /** The tile under a point, whatever its height. */
    public Vector2ic tileOf(Vector3fc point) {
        Cell cell = cavity.cellAt(point);
        return new Vector2i(cell.x() + 1, cell.z() + 1);
    }

    /** For a spawn point on a wall, the tile in front of it. */
    public Vector2ic tileOf(Spawn spawn) {
        return tileOf(centreOf(spawn));
    }

    /** The point in the middle of a tile, for the level's queries, such as {@code path}. */
    public Vector3fc centre(int x, int y) {
        return cavity.centre(new Cell(x - 1, StationCavity.LATTICE_PER_LAYER * layer, y - 1));
    }

    public Area areaOf(Room room) {
        Vector2ic first = tileOf(room.bounds().min());
        Vector2ic after = tileOf(room.bounds().max());
        return new Area(first.x(), first.y(), after.x() - first.x(), after.y() - first.y());
    }

    private Vector3fc centreOf(Spawn spawn) {
        Vector3f inside = new Vector3f(spawn.facing()).mul(spawn.radius() / 2).add(spawn.position());
        return level.centre(level.cellAt(inside)
                .orElseThrow(() -> new IllegalArgumentException("the spawn point lies outside this level: " + spawn)));
    }

    private boolean holds(Vector3fc point) {
        return StationCavity.owner(cavity.cellAt(point)).y() == layer;
    }

    private int labelAt(int x, int y) {
        return cavity.labelAt(x - 1, StationCavity.LATTICE_PER_LAYER * layer, y - 1);
    }
}
