package dev.pcg.level.grid.station;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.IntList;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Connection;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.NavGraph;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Side;
import dev.pcg.level.base.CarvedLevel;
import dev.pcg.level.base.SpawnPool;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.Tile;
import dev.pcg.level.grid.TileKind;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.grid.TileSet;
import dev.pcg.level.grid.maze.CellShape;
import dev.pcg.level.grid.maze.Flood;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.GridSize;
import dev.pcg.level.grid.maze.Plot;
import dev.pcg.level.grid.maze.RoomDoorways;
import dev.pcg.level.grid.maze.StationCavity;
import dev.pcg.level.grid.maze.Zones;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PinType;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.mesh.Vectors;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** A finished maze, seen as a level. */
public final class Station extends CarvedLevel<GridLevel> implements GridLevel {
    private static final float DOOR_SHARE_OF_WALL = 0.5f;

    /** A door between two cells; a lock's key is on the near side. */
    private record Doorway(int near, int far) {}

    private final Recipe<GridLevel> recipe;
    private final byte[] cells;
    private final Floorplan plan;
    private final GridSize size;
    private final RoomDoorways roomDoorways;
    private final int loops;
    private final Zones zones;
    private final CellShape shape;
    private final StationCavity cavity;
    private final Lazy<List<Doorway>> doorways = new Lazy<>(this::findDoorways);
    private final Lazy<Tiler> tiler;

    public Station(
            Recipe<GridLevel> recipe, byte[] cells, Floorplan plan, RoomDoorways roomDoorways, int loops, Zones zones) {
        this.roomDoorways = roomDoorways;
        this.recipe = recipe;
        this.cells = cells;
        this.plan = plan;
        this.loops = loops;
        this.zones = zones;
        size = plan.size();
        shape = CellShape.of(recipe.values());
        cavity = new StationCavity(shape, plan, cells, zones);
        tiler = new Lazy<>(
                () -> new Tiler(recipe.get(Grid.TILE_SET), recipe.seed().child("tiles")));
    }

    @Override
    public Recipe<GridLevel> recipe() {
        return recipe;
    }

    @Override
    public int width() {
        return size.width();
    }

    @Override
    public int height() {
        return size.height();
    }

    @Override
    public int layers() {
        return size.layers();
    }

    @Override
    public float cellSize() {
        return (float) shape.size();
    }

    @Override
    public float layerHeight() {
        return (float) shape.layerHeight();
    }

    @Override
    public float clearance() {
        return (float) (CLEARANCE_SHARE * shape.narrowest());
    }

    @Override
    public OptionalInt cellAt(Vector3fc point) {
        Cell cell = new Cell(
                (int) Math.floor(point.x() / shape.size()),
                StationCavity.owner(cavity.cellAt(point)).y(),
                (int) Math.floor(point.z() / shape.size()));
        return Vectors.isFinite(point) && size.contains(cell) ? OptionalInt.of(size.index(cell)) : OptionalInt.empty();
    }

    @Override
    public Vector3fc centre(int cell) {
        return cavity.centre(StationCavity.core(size.cell(checked(cell))));
    }

    @Override
    public int openings(int cell) {
        return cells[checked(cell)];
    }

    @Override
    public ByteBuffer cells() {
        return ByteBuffer.wrap(cells).asReadOnlyBuffer();
    }

    @Override
    public int roomOf(int cell) {
        return plan.roomOf(checked(cell));
    }

    @Override
    public int zoneOf(int cell) {
        return zones.of(checked(cell));
    }

    @Override
    public Optional<Tile> tile(int cell) {
        if (openings(cell) == 0) {
            return Optional.empty();
        }
        TileSet.Prefab prefab = tiler.get().prefab(cell, cells[cell], roomOf(cell) != Room.NONE);
        int rotation = TileKind.rotationOf(cells[cell]);
        Vector3fc floor = cavity.centre(StationCavity.core(size.cell(cell)), Side.DOWN);
        return Optional.of(new Tile(
                cell, prefab.kind(), rotation, floor, prefab.name(), prefab.rotation() == null ? rotation : 0));
    }

    @Override
    public TileMap tileMap(int layer) {
        return new GridTileMap(this, cavity, plan.plots(), layer);
    }

    @Override
    public Optional<Room> roomAt(Vector3fc point) {
        int label = cavity.labelAt(cavity.cellAt(point));
        return cavity.isRoom(label) ? Optional.of(rooms().get(Cavity.sectionOf(label))) : Optional.empty();
    }

    @Override
    public Metrics metrics() {
        return super.metrics()
                .and(
                        "openCells",
                        () -> IntStream.range(0, cells.length)
                                .filter(cell -> cells[cell] != 0)
                                .count());
    }

    @Override
    protected Theme theme() {
        return recipe.get(Grid.THEME);
    }

    @Override
    protected Cavity cavity() {
        return cavity;
    }

    @Override
    protected NavGraph buildNavigation() {
        return new CellGraph(this, size, zones);
    }

    @Override
    protected List<RoomPlan> planRooms() {
        int[] doorCounts = new int[plan.plots().size()];
        for (Doorway doorway : doorways.get()) {
            for (int room : new int[] {roomOf(doorway.near), roomOf(doorway.far)}) {
                if (room != Room.NONE) {
                    doorCounts[room]++;
                }
            }
        }
        List<Integer> keyRooms = zones.keyCells().stream().map(this::roomOf).collect(toReadOnlyList());
        List<RoomPlan> rooms = new ArrayList<>();
        for (Plot plot : plan.plots()) {
            int id = rooms.size();
            rooms.add(new RoomPlan(
                    StationCavity.room(plot.block()),
                    List.of(),
                    RoomKind.CHAMBER,
                    plot.role(),
                    zones.of(size.index(plot.door())),
                    doorCounts[id],
                    keyRooms.contains(id),
                    null,
                    false,
                    CustomProperties.NONE));
        }
        List<PinnedRoom> pins = new ArrayList<>(PinType.at(PinnedRoom.Place.FINAL, recipe.get(Grid.PINS)));
        // Final pins are placed from the exit backward.
        Collections.reverse(pins);
        pins.addAll(PinType.at(PinnedRoom.Place.SIDE, recipe.get(Grid.PINS)));
        return RoomPlan.withPins(rooms, pins);
    }

    @Override
    protected int exitId() {
        return Floorplan.EXIT;
    }

    @Override
    protected List<Passage> listPassages() {
        List<Passage> passages = new ArrayList<>();
        for (int block = 0; block < cavity.blocks().cells(); block++) {
            int id = plan.plots().size() + block;
            cavity.extentOf(block)
                    .ifPresent(extent -> passages.add(new Passage(id, "corridors_" + passages.size(), extent)));
        }
        return passages;
    }

    @Override
    protected List<Connection> findConnections() {
        return new RoomLinks(plan, cells, roomDoorways, zones, cavity).find();
    }

    @Override
    protected List<Door> hangDoors() {
        List<Door> doors = new ArrayList<>();
        for (Doorway doorway : doorways.get()) {
            Cell near = size.cell(doorway.near);
            Side onward = near.sideToward(size.cell(doorway.far));
            KeyColour key = zones.lockBetween(doorway.near, doorway.far);
            doors.add(cavity.door(StationCavity.doorway(near, onward), onward.opposite(), DOOR_SHARE_OF_WALL, key));
        }
        return doors;
    }

    @Override
    protected SpawnPool placeSpawns(Supplier<List<RoomPlan>> rooms) {
        StationSpawns spawns = new StationSpawns(
                this, plan, cavity, stops().stream().map(StationCavity::owner).collect(toReadOnlyList()));
        boolean tilesHaveSpawns = recipe.get(Grid.TILE_SET).prefabs().stream()
                .anyMatch(prefab -> !prefab.spawns().isEmpty());
        return tilesHaveSpawns
                ? spawns.fromTiles(rooms.get(), tiler.get())
                : spawns.scatter(rooms.get(), recipe.seed().child("spawns"));
    }

    @Override
    protected List<Vector3fc> findRoute() {
        return routeThrough(stops());
    }

    @Override
    protected int keyCount() {
        return zones.keyCells().size();
    }

    /** Where the player starts, where each key lies in turn, and where the exit is. */
    private List<Cell> stops() {
        List<Cell> stops = new ArrayList<>(List.of(plan.plots().get(0).block().middle()));
        zones.keyCells().forEach(cell -> stops.add(size.cell(cell)));
        stops.add(plan.plots().get(Floorplan.EXIT).block().middle());
        return stops.stream().map(StationCavity::core).collect(toReadOnlyList());
    }

    @Override
    protected Optional<List<Vector3fc>> findWay(Vector3fc from, Vector3fc to, Predicate<Key> isHeld) {
        int start = size.index(StationCavity.owner(cavity.cellAt(from)));
        Flood flood = new Flood(size, cells, zones);
        // From the far end, so that the way back is the way there.
        flood.addSource(size.index(StationCavity.owner(cavity.cellAt(to))));
        flood.run(start, (cell, next) -> {
            KeyColour lock = zones.lockBetween(cell, next);
            return lock == null || isHeld.test(Key.of(lock));
        });
        if (!flood.hasReached(start)) {
            return Optional.empty();
        }
        IntList way = new IntList();
        flood.addWayBack(start, way);
        List<Vector3fc> corners = new ArrayList<>();
        for (int i = 0; i < way.size(); i++) {
            if (i == 0 || i == way.size() - 1 || isCorner(way.get(i - 1), way.get(i), way.get(i + 1))) {
                corners.add(centre(way.get(i)));
            }
        }
        return Optional.of(corners);
    }

    /** A room is an empty box, so it is crossed in one straight line. */
    private boolean isCorner(int before, int cell, int after) {
        int room = plan.roomOf(cell);
        return room == Room.NONE
                ? cell - before != after - cell
                : plan.roomOf(before) != room || plan.roomOf(after) != room;
    }

    @Override
    protected int loopCount() {
        return loops;
    }

    @Override
    protected int corridorDeadEnds() {
        return (int) IntStream.range(0, cells.length)
                .filter(cell -> Integer.bitCount(cells[cell]) == 1 && roomOf(cell) == Room.NONE)
                .count();
    }

    @Override
    protected String connectionsField() {
        return "connections";
    }

    @Override
    protected void writeDoorFields(int door, DataWriter out) {
        Doorway doorway = doorways.get().get(door);
        out.name("cells").beginList().value(doorway.near).value(doorway.far).endList();
    }

    @Override
    protected void writeLayout(DataWriter out) {
        GridFields.write(this, out);
    }

    private int checked(int cell) {
        return Indexes.check("cell", cell, cells.length);
    }

    private List<Doorway> findDoorways() {
        List<Doorway> found = new ArrayList<>();
        int[] offsets = size.offsets();
        BitSet beside = roomDoorways.cellsBeside();
        for (int cell : zones.lockCells()) {
            beside.set(cell);
        }
        for (int cell = beside.nextSetBit(0); cell >= 0; cell = beside.nextSetBit(cell + 1)) {
            for (int doors = cavity.doorsOnwardFrom(cell); doors != 0; doors &= doors - 1) {
                int next = cell + offsets[Integer.numberOfTrailingZeros(doors)];
                found.add(zones.of(next) < zones.of(cell) ? new Doorway(next, cell) : new Doorway(cell, next));
            }
        }
        return found;
    }
}
