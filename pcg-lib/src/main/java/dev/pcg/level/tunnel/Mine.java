package dev.pcg.level.tunnel;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.level.Connection;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.NavGraph;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.Room;
import dev.pcg.level.base.CarvedLevel;
import dev.pcg.level.base.Polyline;
import dev.pcg.level.base.SpawnPool;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PinType;
import dev.pcg.level.volume.carve.RoomPlan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector3fc;

/** A finished excavation, seen as a level. */
final class Mine extends CarvedLevel<TunnelLevel> implements TunnelLevel {
    private static final float DOOR_SHARE_OF_CELL = 0.25f;

    private final Recipe<TunnelLevel> recipe;
    private final Excavation excavation;
    private final List<MineRoom> keyRooms;
    private final Junctions junctions;
    private final MineRoom exit;

    Mine(Recipe<TunnelLevel> recipe, Excavation excavation, int keys) {
        this.recipe = recipe;
        this.excavation = excavation;
        keyRooms = KeyRooms.choose(excavation.chambers(), keys);
        junctions = new Junctions(excavation);
        exit = excavation.chambers().stream()
                .filter(room -> Room.EXIT.equals(room.role()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Recipe<TunnelLevel> recipe() {
        return recipe;
    }

    @Override
    public float clearance() {
        return (float) (CLEARANCE_SHARE * recipe.get(Tunnels.TUNNEL_WIDTH));
    }

    @Override
    public Optional<Room> roomAt(Vector3fc point) {
        return excavation.chamberAt(excavation.cellAt(point)).map(chamber -> rooms().get(chamber.id()));
    }

    @Override
    public Metrics metrics() {
        return super.metrics().and("tunnelLength", () -> (float) (recipe.get(Tunnels.TUNNEL_WIDTH)
                * excavation.tunnels().stream()
                        .mapToInt(tunnel -> tunnel.bore().size())
                        .sum()));
    }

    @Override
    protected Optional<List<Vector3fc>> findWay(Vector3fc from, Vector3fc to, Predicate<Key> isHeld) {
        return new MinePath(excavation, junctions, excavation.cellAt(from), excavation.cellAt(to), isHeld)
                .find()
                .map(excavation::centres);
    }

    @Override
    protected Theme theme() {
        return recipe.get(Tunnels.THEME);
    }

    @Override
    protected Cavity cavity() {
        return excavation;
    }

    @Override
    protected NavGraph buildNavigation() {
        return new Waypoints(excavation, junctions);
    }

    @Override
    protected List<RoomPlan> planRooms() {
        BitSet withKeys = new BitSet();
        keyRooms.forEach(room -> withKeys.set(room.id()));
        List<RoomPlan> rooms = excavation.chambers().stream()
                .map(room -> new RoomPlan(
                        room.block(),
                        room.shape().solids(),
                        room.shape().kind(),
                        room.role(),
                        room.zone(),
                        junctions.count(room.id()),
                        withKeys.get(room.id()),
                        null,
                        false,
                        CustomProperties.NONE))
                .collect(toReadOnlyList());
        List<PinnedRoom> pins = new ArrayList<>(PinType.at(PinnedRoom.Place.FINAL, recipe.get(Tunnels.PINS)));
        pins.addAll(PinType.at(PinnedRoom.Place.SIDE, recipe.get(Tunnels.PINS)));
        return RoomPlan.withPins(rooms, pins);
    }

    @Override
    protected int exitId() {
        return exit.id();
    }

    @Override
    protected List<Passage> listPassages() {
        List<Passage> passages = new ArrayList<>();
        for (Tunnel tunnel : excavation.tunnels()) {
            int index = passages.size();
            passages.add(new Passage(excavation.chambers().size() + index, "tunnel_" + index, tunnel.extent()));
        }
        return passages;
    }

    @Override
    protected List<Connection> findConnections() {
        List<Connection> connections = new ArrayList<>();
        for (Tunnel tunnel : excavation.tunnels()) {
            Polyline line = new Polyline();
            line.add(excavation.centre(tunnel.doorway(0), tunnel.roomSide(0)));
            List<Cell> cells = tunnel.cells();
            for (int i = 1; i < cells.size() - 1; i++) {
                if (cells.get(i - 1).reachTo(cells.get(i + 1)) == 1) {
                    line.add(excavation.centre(cells.get(i)));
                }
            }
            line.add(excavation.centre(tunnel.doorway(1), tunnel.roomSide(1)));
            connections.add(new Connection(tunnel.from().id(), tunnel.to().id(), tunnel.key(), line.points()));
        }
        return connections;
    }

    @Override
    protected List<Door> hangDoors() {
        List<Door> doors = new ArrayList<>();
        for (Tunnel tunnel : excavation.tunnels()) {
            doors.add(excavation.door(tunnel.doorway(0), tunnel.roomSide(0), DOOR_SHARE_OF_CELL, tunnel.key()));
            doors.add(excavation.door(tunnel.doorway(1), tunnel.roomSide(1), DOOR_SHARE_OF_CELL, null));
        }
        return doors;
    }

    @Override
    protected SpawnPool placeSpawns(Supplier<List<RoomPlan>> rooms) {
        return new MineSpawns(excavation, junctions, cellSize())
                .place(stops(), rooms.get(), recipe.seed().child("spawns"));
    }

    @Override
    protected List<Vector3fc> findRoute() {
        return routeThrough(stops());
    }

    @Override
    protected int keyCount() {
        return keyRooms.size();
    }

    /** Where the player starts, where each key lies in turn, and where the exit is. */
    private List<Cell> stops() {
        List<Cell> stops =
                new ArrayList<>(List.of(excavation.chambers().get(0).shape().centre()));
        for (MineRoom room : keyRooms) {
            // In the smallest mines the first key shares the entrance with the player.
            Block block = room.block();
            stops.add(room.id() == 0 ? block.cell(0) : room.shape().centre());
        }
        stops.add(exit.shape().centre());
        return stops;
    }

    @Override
    public float cellSize() {
        return recipe.get(Tunnels.TUNNEL_WIDTH).floatValue();
    }

    @Override
    protected int loopCount() {
        return excavation.tunnels().size() - excavation.chambers().size() + 1;
    }

    @Override
    protected String connectionsField() {
        return "tunnels";
    }
}
