package dev.pcg.level.dungeon;

import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.NavGraph;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Section;
import dev.pcg.level.Spawn;
import dev.pcg.level.Walker;
import dev.pcg.level.base.CarvedLevel;
import dev.pcg.level.base.Polyline;
import dev.pcg.level.dungeon.built.Flyway;
import dev.pcg.level.dungeon.built.TileCavity;
import dev.pcg.level.dungeon.built.TileGraph;
import dev.pcg.level.dungeon.built.TileNavMesh;
import dev.pcg.level.dungeon.built.TileSpawns;
import dev.pcg.level.dungeon.built.Trails;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutLink;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.RoomLabel;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.Template;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** A layout, seen as a level. */
final class BuiltDungeon extends CarvedLevel<DungeonLevel> implements DungeonLevel {
    private static final float DOOR_SHARE_OF_TILE = 0.25f;

    private final Recipe<DungeonLevel> recipe;
    private final Making making;
    private final Layout layout;
    private final TileCavity cavity;
    private final Relief relief;
    private final Flyway flyway;
    private final Lazy<NavMesh> navMesh = new Lazy<>(() -> TileNavMesh.of(layout(), relief(), doors()));

    BuiltDungeon(Recipe<DungeonLevel> recipe, Making making) {
        this.recipe = recipe;
        this.making = making;
        layout = making.painted().layout();
        relief = new Relief(
                layout,
                Dungeon.styleOf(recipe.values()),
                recipe.seed().child("relief"),
                room -> seedOf(room, "relief"));
        cavity = new TileCavity(layout, relief);
        flyway = new Flyway(layout, relief.style());
    }

    @Override
    public Relief relief() {
        return relief;
    }

    @Override
    public NavMesh navMesh() {
        return navMesh.get();
    }

    @Override
    public Recipe<DungeonLevel> recipe() {
        return recipe;
    }

    @Override
    public Plan plan() {
        return making.plan();
    }

    @Override
    public Arrangement arrangement() {
        return making.arrangement();
    }

    @Override
    public List<Paint> paint() {
        return making.painted().onMap();
    }

    @Override
    public Recipe<DungeonLevel> settled() {
        return making.settled();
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
        return Optional.of(relief.style().walker());
    }

    @Override
    public float cellSize() {
        return (float) relief.style().cellSize();
    }

    @Override
    public float clearance() {
        return flyway.clearance();
    }

    @Override
    public Optional<Room> roomAt(Vector3fc point) {
        int section = Cavity.sectionOf(cavity.labelAt(cavity.cellAt(point)));
        return section >= 0 && section < layout.rooms().size() ? Optional.of(rooms().get(section)) : Optional.empty();
    }

    @Override
    public Metrics metrics() {
        return super.metrics()
                .and("floors", layout::floors)
                .and("width", layout::width)
                .and("height", layout::height)
                .and("corridorShare", this::corridorShare);
    }

    @Override
    protected Theme theme() {
        return recipe.get(Dungeon.THEME);
    }

    @Override
    protected Seed seedOf(Section section) {
        return section.id() < layout.rooms().size()
                ? making.seedOf(layout.rooms().get(section.id()).name())
                : recipe.seed();
    }

    @Override
    protected Cavity cavity() {
        return cavity;
    }

    @Override
    protected NavGraph buildNavigation() {
        return new TileGraph(layout, cavity, flyway);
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
                    cavity.room(room),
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
            List<Vector3ic> way = trails.through(link);
            Polyline line = new Polyline();
            line.add(threshold(link.from(), link.firstDoor(), trails));
            flyway.follow(way.subList(1, way.size() - 1), line);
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
            Block tiles = cavity.corridor(doorway.x(), doorway.y(), east, doorway.width() + 1 - east, doorway.floor());
            DoorType type = doorway.type();
            Bounds slab = cavity.slab(tiles, doorway.facing(), DOOR_SHARE_OF_TILE);
            doors.add(new Door(slab, doorway.facing().direction(), type.key(), type.kind(), type.properties()));
        }
        return doors;
    }

    @Override
    protected List<Spawn> placeSpawns(Supplier<List<RoomPlan>> rooms) {
        return TileSpawns.place(layout, relief, room -> seedOf(room, "spawns"));
    }

    @Override
    protected List<Vector3fc> findRoute() {
        Polyline line = new Polyline();
        flyway.follow(new Trails(layout).route(), line);
        return line.points();
    }

    @Override
    protected int keyCount() {
        return (int)
                layout.markers().stream().filter(marker -> marker.key() != null).count();
    }

    @Override
    protected Optional<List<Vector3fc>> findWay(Vector3fc from, Vector3fc to, Predicate<Key> isHeld) {
        return new Trails(layout)
                .between(cavity.tileUnder(from), cavity.tileUnder(to), isHeld)
                .map(tiles -> {
                    Polyline line = new Polyline();
                    flyway.follow(tiles, line);
                    return line.points();
                });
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
        out.name("floor").value(label.floor());
        out.name("anchor").beginList().value(label.x()).value(label.y()).endList();
        out.name("template")
                .value(label.template() == null ? null : label.template().id());
    }

    @Override
    protected void writeLayout(DataWriter out) {
        out.name("floorHeight").value(relief.floorHeight()).name("map").beginList();
        for (int floor = 0; floor < layout.floors(); floor++) {
            out.texts(layout.rows(floor));
        }
        out.endList();
        relief.writeFields(out);
        navMesh().write(out.name("navMesh"));
    }

    private Seed seedOf(String room, String purpose) {
        return making.seedOf(room).child(purpose).child(making.seededAs(room));
    }

    /** The point at which a doorway meets a room. */
    private Vector3fc threshold(int room, int doorway, Trails trails) {
        Doorway door = layout.doorways().get(doorway);
        return new Vector3f(trails.sideOf(room, door).direction())
                .mul(cellSize() / 2)
                .add(flyway.above(new Vector3i(
                        door.middle().x(), door.floor(), door.middle().y())));
    }

    private double corridorShare() {
        double inRooms = layout.rooms().stream().mapToLong(LayoutRoom::area).sum();
        return (float) (layout.corridorArea() / (inRooms + layout.corridorArea()));
    }
}
