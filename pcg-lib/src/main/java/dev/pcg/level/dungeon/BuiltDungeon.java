package dev.pcg.level.dungeon;

import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.NavGraph;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Spawn;
import dev.pcg.level.Walker;
import dev.pcg.level.carve.Block;
import dev.pcg.level.carve.CarvedLevel;
import dev.pcg.level.carve.Cavity;
import dev.pcg.level.carve.Cell;
import dev.pcg.level.carve.Polyline;
import dev.pcg.level.carve.RoomPlan;
import dev.pcg.level.dungeon.built.TileCavity;
import dev.pcg.level.dungeon.built.TileGraph;
import dev.pcg.level.dungeon.built.TileSpawns;
import dev.pcg.level.dungeon.built.Trails;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutLink;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.RoomLabel;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.Template;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A layout, seen as a level. */
final class BuiltDungeon extends CarvedLevel<DungeonLevel> implements DungeonLevel {
    private static final float DOOR_SHARE_OF_TILE = 0.25f;

    private final Recipe<DungeonLevel> recipe;
    private final Supplier<Plan> plan;
    private final Layout layout;
    private final TileCavity cavity;
    private final double tileSize;
    private final double corridorHeight;

    BuiltDungeon(Recipe<DungeonLevel> recipe, Supplier<Plan> plan, Layout layout) {
        this.recipe = recipe;
        this.plan = plan;
        this.layout = layout;
        tileSize = recipe.get(Dungeon.CELL_SIZE);
        corridorHeight = TileCavity.CORRIDOR_HEIGHT * recipe.get(Dungeon.CEILING);
        cavity = new TileCavity(layout, tileSize, recipe.get(Dungeon.CEILING));
    }

    @Override
    public Recipe<DungeonLevel> recipe() {
        return recipe;
    }

    @Override
    public Plan plan() {
        return plan.get();
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Optional<Template> templateOf(LayoutRoom room) {
        TemplateUse use = room.label().template();
        return Stream.concat(recipe.get(Dungeon.PLAN).templates().stream(), recipe.get(Dungeon.TEMPLATES).stream())
                .filter(template -> use != null && template.id().equals(use.id()))
                .findFirst();
    }

    @Override
    public Optional<Walker> walker() {
        return Optional.of(Walker.PERSON);
    }

    @Override
    public float cellSize() {
        return (float) tileSize;
    }

    @Override
    public float clearance() {
        return (float) (CLEARANCE_SHARE * Math.min(tileSize, corridorHeight));
    }

    @Override
    public Optional<Room> roomAt(Vector3fc point) {
        Vector2ic tile = cavity.tileOf(cavity.cellAt(point));
        int room = isWall(point) ? Room.NONE : layout.roomAt(tile.x(), tile.y());
        return room == Room.NONE ? Optional.empty() : Optional.of(rooms().get(room));
    }

    @Override
    public Metrics metrics() {
        return super.metrics()
                .and("width", layout::width)
                .and("height", layout::height)
                .and("corridorShare", this::corridorShare);
    }

    @Override
    protected Cavity cavity() {
        return cavity;
    }

    @Override
    protected NavGraph buildNavigation() {
        return new TileGraph(layout, cavity, cellSize());
    }

    @Override
    protected List<RoomPlan> planRooms() {
        int[] zones = layout.zones();
        int[] doorways = new int[zones.length];
        for (LayoutLink link : layout.links()) {
            doorways[link.from()]++;
            doorways[link.to()]++;
        }
        List<RoomPlan> rooms = new ArrayList<>();
        for (LayoutRoom room : layout.rooms()) {
            rooms.add(new RoomPlan(
                    cavity.room(room.x(), room.y(), room.width(), room.height()),
                    cavity.solids(room),
                    RoomKind.CHAMBER,
                    room.role(),
                    zones[room.id()],
                    doorways[room.id()],
                    false,
                    room.name(),
                    room.label().safe(),
                    room.label().properties()));
        }
        return rooms;
    }

    @Override
    protected int exitId() {
        return layout.exit().id();
    }

    @Override
    protected List<Passage> listPassages() {
        List<Passage> passages = new ArrayList<>();
        cavity.corridorBlocks()
                .forEach((section, extent) ->
                        passages.add(new Passage(section, "corridors_" + passages.size(), extent)));
        return passages;
    }

    @Override
    protected List<Connection> findConnections() {
        Trails trails = new Trails(layout);
        List<Connection> connections = new ArrayList<>();
        for (LayoutLink link : layout.links()) {
            List<Vector2ic> way = trails.through(link);
            Polyline line = new Polyline();
            line.add(threshold(link.from(), link.firstDoor(), trails));
            way.subList(1, way.size() - 1).forEach(tile -> line.add(centre(tile)));
            line.add(threshold(link.to(), link.lastDoor(), trails));
            connections.add(
                    new Connection(link.from(), link.to(), link.key(), line.points(), link.kind(), link.properties()));
        }
        return connections;
    }

    @Override
    protected List<Door> hangDoors() {
        List<Door> doors = new ArrayList<>();
        for (Doorway doorway : layout.doorways()) {
            int east = doorway.runsEast() ? doorway.width() : 1;
            Block tiles = cavity.corridor(doorway.x(), doorway.y(), east, doorway.width() + 1 - east);
            DoorType type = doorway.type();
            Bounds slab = cavity.slab(tiles, doorway.facing(), DOOR_SHARE_OF_TILE);
            doors.add(new Door(slab, doorway.facing().direction(), type.key(), type.kind(), type.properties()));
        }
        return doors;
    }

    @Override
    protected List<Spawn> placeSpawns(List<RoomPlan> rooms) {
        return TileSpawns.place(layout, tileSize, corridorHeight, recipe.seed().child("spawns"));
    }

    @Override
    protected List<Vector3fc> findRoute() {
        Polyline line = new Polyline();
        new Trails(layout).route().forEach(tile -> line.add(centre(tile)));
        return line.points();
    }

    @Override
    protected int keyCount() {
        return (int)
                layout.markers().stream().filter(marker -> marker.key() != null).count();
    }

    @Override
    protected Optional<List<Cell>> findWay(Cell from, Cell to, Predicate<Key> isHeld) {
        return new Trails(layout)
                .between(cavity.tileOf(from), cavity.tileOf(to), isHeld)
                .map(tiles -> tiles.stream()
                        .map(tile -> cavity.core(tile.x(), tile.y()))
                        .toList());
    }

    @Override
    protected int loopCount() {
        return layout.links().size() - layout.rooms().size() + 1;
    }

    @Override
    protected String connectionsField() {
        return "connections";
    }

    @Override
    protected void writeRoomFields(int room, DataWriter out) {
        RoomLabel label = layout.rooms().get(room).label();
        out.name("floor").value(0);
        out.name("anchor").beginList().value(label.x()).value(label.y()).endList();
        out.name("template")
                .value(label.template() == null ? null : label.template().id());
    }

    @Override
    protected void writeLayout(DataWriter out) {
        out.name("map").beginList().texts(layout.rows()).endList();
    }

    private Vector3fc centre(Vector2ic tile) {
        return cavity.centre(cavity.core(tile.x(), tile.y()));
    }

    /** The point at which a doorway meets a room. */
    private Vector3fc threshold(int room, int doorway, Trails trails) {
        Doorway door = layout.doorways().get(doorway);
        return new Vector3f(trails.sideOf(room, door).direction())
                .mul(cellSize() / 2)
                .add(centre(door.middle()));
    }

    private double corridorShare() {
        double inRooms = layout.rooms().stream().mapToLong(LayoutRoom::area).sum();
        return (float) (layout.corridorArea() / (inRooms + layout.corridorArea()));
    }
}
