package dev.pcg.level.base;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Listener;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Level;
import dev.pcg.level.NavGraph;
import dev.pcg.level.RayHit;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.surface.Mesher;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Vectors;
import dev.pcg.scene.PlacedLight;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a level that does not depend on how it was laid out. Room 0 is the entrance.
 *
 * @param <L> the subclass's public type
 */
@SuppressWarnings("this-escape") // The lazy parts only keep a reference until they are asked for.
public abstract class AbstractLevel<L extends Level> implements Level, Cloneable {
    private final Lazy<List<Connection>> connections = new Lazy<>(() -> List.copyOf(findConnections()));
    private final Lazy<RoomGraph> graph = new Lazy<>(() -> new RoomGraph(roomCount(), connections()));
    private final Lazy<List<Room>> rooms = new Lazy<>(() -> List.copyOf(buildRooms(graph.get()::depth)));
    private final Lazy<List<Door>> doors = new Lazy<>(() -> List.copyOf(hangDoors()));
    private final Lazy<SpawnPool> spawns = new Lazy<>(() -> SpawnPool.of(placeSpawns()));
    private final Lazy<List<Vector3fc>> route = new Lazy<>(() -> List.copyOf(findRoute()));
    private final Lazy<NavGraph> navigation = new Lazy<>(this::buildNavigation);

    // Set only on a fresh copy, which shares all else with its original. So a subclass keeps nothing made from
    // spawns().
    private volatile @Nullable OwnSpawns ownSpawns;
    private volatile @Nullable OwnSurface ownSurface;

    protected abstract NavGraph buildNavigation();

    protected abstract int roomCount();

    /** Builds the rooms, given the {@link Room#depth()} of each by its id. */
    protected abstract List<Room> buildRooms(IntUnaryOperator depths);

    protected abstract List<Spawn> placeSpawns();

    /** The walls of one section, unless the user has replaced them. */
    protected abstract Mesh buildWalls(Section section);

    /** The same for all sections in turn. */
    protected abstract Mesh buildWalls(Progress progress);

    /** The lights that go with those walls. */
    protected abstract List<PlacedLight> buildLights();

    /** Tells a fresh copy that it has new spawns, which props may have to make room for. */
    protected void makeRoomForSpawns() {}

    /** The rooms with one doorway, other than the entrance and the exit, and the passages that lead nowhere. */
    protected abstract long deadEndCount();

    /** How far the highest room's floor lies above the lowest's. */
    protected abstract double heightSpan();

    protected abstract int exitId();

    protected abstract List<Connection> findConnections();

    protected abstract List<Door> hangDoors();

    /** A line from the player's spawn, through the keys that it needs, to the exit's. */
    protected abstract List<Vector3fc> findRoute();

    protected abstract int keyCount();

    /** Points between which a ship can fly straight, from near one open point to near another. */
    protected abstract Optional<List<Vector3fc>> findWay(Vector3fc from, Vector3fc to, Predicate<Key> isHeld);

    protected abstract int loopCount();

    /** Writes the fields that only this kind of level has. */
    protected void writeLayout(DataWriter out) {}

    /** The name of the list of connections in JSON. */
    protected abstract String connectionsField();

    /** Writes what this kind of level knows about a room besides what {@link Room} holds. */
    protected void writeRoomFields(int room, DataWriter out) {}

    /** Writes what this kind of level knows about a door besides its place and key. */
    protected void writeDoorFields(int door, DataWriter out) {}

    @Override
    public final Bounds bounds() {
        return volume().bounds();
    }

    @Override
    public final List<Room> rooms() {
        return rooms.get();
    }

    @Override
    public final Room entrance() {
        return rooms().get(0);
    }

    @Override
    public final Room exit() {
        return rooms().get(exitId());
    }

    @Override
    public final List<Connection> connections() {
        return connections.get();
    }

    @Override
    public final List<Door> doors() {
        return doors.get();
    }

    @Override
    public final List<Spawn> spawns() {
        OwnSpawns own = ownSpawns;
        return own == null ? spawns.get() : own.spawns();
    }

    @Override
    public final List<Vector3fc> route() {
        OwnSpawns own = ownSpawns;
        return own == null ? route.get() : own.route();
    }

    @Override
    public final List<Room> neighbours(Room room) {
        return graph.get().neighbours(idOf(room), rooms());
    }

    @Override
    public final Optional<List<Vector3fc>> path(Vector3fc from, Vector3fc to, Set<KeyColour> keysHeld) {
        return pathFor(from, to, key -> keysHeld.contains(key.colour()));
    }

    @Override
    public final Optional<List<Vector3fc>> pathWithKeys(Vector3fc from, Vector3fc to, Set<String> keyNames) {
        return pathFor(from, to, key -> keyNames.contains(key.name()));
    }

    protected final Optional<List<Vector3fc>> pathFor(Vector3fc from, Vector3fc to, Predicate<Key> isHeld) {
        if (isWall(from) || isWall(to)) {
            return Optional.empty();
        }
        return findWay(from, to, isHeld).map(corners -> {
            Polyline line = new Polyline();
            line.add(new Vector3f(from));
            corners.forEach(line::add);
            line.add(new Vector3f(to));
            return line.points();
        });
    }

    @Override
    public final boolean isWall(Vector3fc point) {
        return volume().isWall(point);
    }

    @Override
    public final Optional<RayHit> raycast(Vector3fc origin, Vector3fc direction, float reach) {
        return volume().raycast(origin, direction, reach);
    }

    @Override
    public final List<Section> sections() {
        return volume().sections();
    }

    @Override
    public final Mesh mesh(Section section) {
        OwnSurface own = ownSurface;
        return own == null ? buildWalls(section) : own.mesh(section);
    }

    @Override
    public final Mesh mesh(Room room) {
        return mesh(sections().get(idOf(room)));
    }

    @Override
    public final Mesh mesh(Listener listener) {
        recipe().checkMeshBudget();
        Progress progress = new Progress(listener);
        progress.phase("building walls");
        return ownSurface == null
                ? buildWalls(progress)
                : Mesh.join(sections().stream().map(this::mesh).collect(toReadOnlyList()));
    }

    @Override
    public final List<PlacedLight> lights() {
        OwnSurface own = ownSurface;
        if (own != null) {
            return own.lights();
        }
        recipe().checkMeshBudget();
        return buildLights();
    }

    @Override
    public final L withSpawns(List<Spawn> given) {
        AbstractLevel<L> edited = copy();
        OwnSpawns own = OwnSpawns.of(this, given);
        edited.ownSpawns = own;
        if (!own.isChosenFrom(this)) {
            edited.makeRoomForSpawns();
            LevelCheck.of(edited).requireSound();
        }
        return edited.typed();
    }

    @Override
    public final L withSurface(Mesher mesher) {
        recipe().checkMeshBudget();
        AbstractLevel<L> edited = copy();
        edited.ownSurface = new OwnSurface(mesher, volume());
        LevelCheck check = LevelCheck.of(edited);
        OwnSpawns.reseated(this, check).ifPresent(moved -> edited.ownSpawns = moved);
        check.requireSound();
        return edited.typed();
    }

    @Override
    public final List<String> replaced() {
        return Stream.of(ownSurface == null ? "" : "surface", ownSpawns == null ? "" : "spawns")
                .filter(part -> !part.isEmpty())
                .collect(toReadOnlyList());
    }

    @Override
    public final NavGraph navigation() {
        return navigation.get();
    }

    @Override
    public final List<Marker> markers() {
        return LevelMarkers.of(this);
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE
                .and("rooms", () -> roomCount())
                .and("loops", this::loopCount)
                .and(
                        "keys",
                        () -> ownSpawns == null
                                ? keyCount()
                                : spawns(SpawnKind.KEY).size())
                .and("deadEnds", this::deadEndCount)
                .and("routeLength", () -> (float) Vectors.length(route()))
                .and("corners", () -> route().size() - 2)
                .and("heightSpan", this::heightSpan);
    }

    @Override
    public final void write(DataWriter out) {
        out.beginObject().name("clearance").value(clearance()).name("cellSize").value(cellSize());
        walker().ifPresent(walker -> walker.write(out.name("walker")));
        out.name("rooms").list(rooms(), (room, list) -> {
            LevelFields.writeRoomFields(room, list.beginObject());
            writeRoomFields(room.id(), list);
            list.endObject();
        });
        out.name(connectionsField()).list(connections(), LevelFields::writeConnection);
        out.name("doors").beginList();
        for (int door = 0; door < doors().size(); door++) {
            LevelFields.writeDoorFields(doors().get(door), out.beginObject());
            writeDoorFields(door, out);
            out.endObject();
        }
        out.endList();
        SpawnPool.of(spawns()).write(out.name("spawns"));
        out.name("route").points(route());
        writeLayout(out);
        if (!replaced().isEmpty()) {
            out.name("replaced").texts(replaced());
        }
        OwnSurface own = ownSurface;
        if (own != null) {
            out.name("surface").value(own.hash());
        }
        out.endObject();
    }

    private int idOf(Room room) {
        return Indexes.check("room", room.id(), roomCount());
    }

    @SuppressWarnings("unchecked") // A subclass names the interface that it implements.
    private L typed() {
        return (L) this;
    }

    @SuppressWarnings("unchecked") // A clone is of the same class.
    private AbstractLevel<L> copy() {
        try {
            return (AbstractLevel<L>) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
