package dev.pcg.level.grid.station;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.Indexes;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.maze.Plot;
import dev.pcg.level.grid.maze.StationCavity;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One layer of a grid as tiles. Walls get tiles of their own, so cell {@code x, z} is tile {@code 2x + 1, 2z + 1}. */
final class GridTileMap extends FloorTileMap {
    private static final List<Square> STAIRS = List.of(Square.STAIRS_UP, Square.STAIRS_DOWN, Square.STAIRS_BOTH);
    /** By the bit of an opening. A comparison would be a branch for each tile. */
    private static final boolean[] IS_WALL = {true, false};

    private final GridLevel level;
    private final StationCavity cavity;
    private final List<Plot> plots;
    private final int layer;
    private final Lazy<Map<Long, Door>> doorsByTile = new Lazy<>(this::findDoors);

    GridTileMap(GridLevel level, StationCavity cavity, List<Plot> plots, int layer) {
        super(level);
        this.plots = plots;
        this.level = level;
        this.cavity = cavity;
        this.layer = Indexes.check("layer", layer, level.layers());
    }

    @Override
    public int width() {
        return 2 * level.width() + 1;
    }

    @Override
    public int height() {
        return 2 * level.height() + 1;
    }

    @Override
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

    @Override
    public boolean isWall(int x, int y) {
        return labelAt(x, y) == Cavity.ROCK;
    }

    @Override
    public boolean[][] walls() {
        ByteBuffer cells = level.cells();
        int columns = level.width();
        int rows = level.height();
        int east = Side.EAST.ordinal();
        int south = Side.SOUTH.ordinal();
        boolean[][] walls = new boolean[width()][];
        walls[0] = new boolean[height()];
        Arrays.fill(walls[0], true);
        for (int x = 0; x < columns; x++) {
            boolean[] cores = new boolean[height()];
            boolean[] between = new boolean[height()];
            cores[0] = true;
            between[0] = true;
            for (int z = 0, cell = level.cell(x, 0, layer); z < rows; z++, cell += columns) {
                int openings = cells.get(cell);
                cores[2 * z + 1] = IS_WALL[-openings >>> 31];
                cores[2 * z + 2] = IS_WALL[openings >> south & 1];
                between[2 * z + 1] = IS_WALL[openings >> east & 1];
                between[2 * z + 2] = true;
            }
            walls[2 * x + 1] = cores;
            walls[2 * x + 2] = between;
        }
        for (Plot plot : plots) {
            Block room = StationCavity.room(plot.block());
            for (int x = room.x0() + 2; x < room.x1() && plot.block().y0() == layer; x += 2) {
                Arrays.fill(walls[x], room.z0() + 1, room.z1() + 1, false);
            }
        }
        return walls;
    }

    @Override
    public Optional<Door> doorAt(int x, int y) {
        return Optional.ofNullable(doorsByTile.get().get((long) y << Integer.SIZE | x));
    }

    @Override
    public Optional<KeyColour> lockAt(int x, int y) {
        return Cavity.lockOf(labelAt(x, y));
    }

    @Override
    public Optional<KeyColour> stairLockAt(int x, int y, Side way) {
        Cell slab = StationCavity.doorway(new Cell(x >> 1, way == Side.UP ? layer : layer - 1, y >> 1), Side.UP);
        return way.axis() == 1 && (x & y & 1) == 1 ? Cavity.lockOf(cavity.labelAt(slab)) : Optional.empty();
    }

    @Override
    public Optional<Room> roomAt(int x, int y) {
        int label = labelAt(x, y);
        return cavity.isRoom(label) ? Optional.of(level.rooms().get(Cavity.sectionOf(label))) : Optional.empty();
    }

    @Override
    public List<Room> rooms() {
        return level.rooms().stream()
                .filter(room -> holds(room.bounds().centre()))
                .collect(toReadOnlyList());
    }

    @Override
    public Vector2ic tileOf(Vector3fc point) {
        Cell cell = cavity.cellAt(point);
        return new Vector2i(cell.x() + 1, cell.z() + 1);
    }

    @Override
    public Vector2ic tileOf(Spawn spawn) {
        return tileOf(anchorOf(spawn));
    }

    @Override
    public Vector3fc centre(int x, int y) {
        return cavity.centre(new Cell(x - 1, StationCavity.LATTICE_PER_LAYER * layer, y - 1));
    }

    @Override
    public Area areaOf(Room room) {
        Vector2ic first = tileOf(room.bounds().min());
        Vector2ic after = tileOf(room.bounds().max());
        return new Area(first.x(), first.y(), after.x() - first.x(), after.y() - first.y());
    }

    @Override
    public Area areaOf(Door door) {
        Vector2ic tile = tileOf(door.bounds().centre());
        return new Area(tile.x(), tile.y(), 1, 1);
    }

    private Map<Long, Door> findDoors() {
        Map<Long, Door> found = new TreeMap<>();
        for (Door door : doors()) {
            Area area = areaOf(door);
            if (door.facing().y() == 0) {
                found.put((long) area.y() << Integer.SIZE | area.x(), door);
            }
        }
        return found;
    }

    @Override
    protected Vector3fc anchorOf(Spawn spawn) {
        Vector3f inside = new Vector3f(spawn.facing()).mul(spawn.radius() / 2).add(spawn.position());
        return level.centre(level.cellAt(inside)
                .orElseThrow(() -> new IllegalArgumentException("the spawn point lies outside this level: " + spawn)));
    }

    @Override
    protected boolean holds(Vector3fc point) {
        return StationCavity.owner(cavity.cellAt(point)).y() == layer;
    }

    private int labelAt(int x, int y) {
        return cavity.labelAt(x - 1, StationCavity.LATTICE_PER_LAYER * layer, y - 1);
    }
}
