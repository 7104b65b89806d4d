package dev.pcg.level.grid;

import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2ic;
import org.joml.Vector3fc;

/**
 * One floor of a level as square tiles, for 2D games. The y axis runs down from the north edge, as on a screen. In a
 * grid, walls get tiles of their own, so cell {@code x, z} is tile {@code 2x + 1, 2z + 1}. In a dungeon, the tiles are
 * those of its layout.
 */
public interface TileMap {
    /** What fills a tile. */
    enum Square {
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
    record Area(int x, int y, int width, int height) {}

    int width();

    int height();

    /** Everything outside the map is wall. */
    Square at(int x, int y);

    /** Doors are not walls. */
    default boolean isWall(int x, int y) {
        return at(x, y) == Square.WALL;
    }

    /** A new array, indexed {@code [x][y]}, that is true for walls. Doors are not walls. */
    default boolean[][] walls() {
        boolean[][] walls = new boolean[width()][height()];
        for (int x = 0; x < width(); x++) {
            for (int y = 0; y < height(); y++) {
                walls[x][y] = isWall(x, y);
            }
        }
        return walls;
    }

    /** Whether a tile is a railed hole that looks into the floor below. Its square is wall, as one cannot walk there. */
    default boolean isWell(int x, int y) {
        return false;
    }

    /** The way in which the stairs on a tile climb. A grid's lead straight up, and so have none. */
    default Optional<Side> climbAt(int x, int y) {
        return Optional.empty();
    }

    /** The door on a tile, with its kind and the name of its key. A hatch on stairs is on no tile. */
    Optional<Door> doorAt(int x, int y);

    /** The key that the door on a tile needs. Locks on stairs are not on tiles; see {@link #stairLockAt}. */
    Optional<KeyColour> lockAt(int x, int y);

    /** The key that it takes to go up or down the stairs on a tile. */
    Optional<KeyColour> stairLockAt(int x, int y, Side way);

    Optional<Room> roomAt(int x, int y);

    /** The rooms on this floor. */
    List<Room> rooms();

    /** The doors on this floor, with those in its ceiling. */
    List<Door> doors();

    /** The spawn points on this floor, at most one to a tile. The player, keys and exit are always among them. */
    List<Spawn> spawns();

    /** The tile under a point, whatever its height. */
    Vector2ic tileOf(Vector3fc point);

    /** For a spawn point on a wall, the tile in front of it. */
    Vector2ic tileOf(Spawn spawn);

    /** The point in the middle of a tile, for the level's queries, such as {@code path}. */
    Vector3fc centre(int x, int y);

    /** The box around a room's floor. */
    Area areaOf(Room room);

    /** The tiles that a door fills. */
    Area areaOf(Door door);
}
