package dev.pcg.level.cave;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.field.Isosurface;
import dev.pcg.field.ScalarField;
import dev.pcg.internal.Indexes;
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
import dev.pcg.level.base.AbstractLevel;
import dev.pcg.level.base.Polyline;
import dev.pcg.level.base.SpawnOrder;
import dev.pcg.level.cave.chamber.Chamber;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dress.CaveDresser;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.cave.play.CaveDoors;
import dev.pcg.level.cave.play.CaveGraph;
import dev.pcg.level.cave.play.CaveRoute;
import dev.pcg.level.cave.play.CaveSpawns;
import dev.pcg.level.cave.rock.CaveField;
import dev.pcg.level.cave.rock.CaveVolume;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.cave.rock.Grain;
import dev.pcg.level.cave.rock.RockBoxes;
import dev.pcg.level.cave.rock.RockSections;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.PlacedLight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A cave's layout, seen as a level. */
final class DugCave extends AbstractLevel<CaveLevel> implements CaveLevel {
    /** So many sections are meshed side by side between two reports of progress. */
    private static final int SECTIONS_AT_ONCE = 32;

    private static final int CORNERS_OF_AN_END = 16;

    private final Recipe<CaveLevel> recipe;
    private final CaveLayout layout;
    private final CaveKeeping keeping;
    private final Lazy<RockSections> rock;
    private final Lazy<CaveVolume> volume;
    private final Lazy<CaveDresser> dresser;
    private final Lazy<int[]> zones;
    private final List<Lazy<List<Spawn>>> roomSpawns = new ArrayList<>();

    DugCave(Recipe<CaveLevel> recipe, CaveLayout layout, CaveKeeping keeping) {
        this.recipe = recipe;
        this.layout = layout;
        this.keeping = keeping;
        Seed seed = keeping.planSeed();
        rock = new Lazy<>(() -> {
            Grain grain = new Grain(
                    recipe.get(Cave.ROUGHNESS),
                    recipe.get(Cave.STRATA),
                    seed.child("grain").rng());
            return new RockSections(
                    layout,
                    new CaveField(layout, grain, seed.child("rock")),
                    recipe.get(Cave.VOXEL).floatValue());
        });
        volume = new Lazy<>(() -> new CaveVolume(rock.get()));
        zones = new Lazy<>(layout.plan()::zones);
        for (int room = 0; room < layout.sites().size(); room++) {
            int id = room;
            roomSpawns.add(new Lazy<>(() ->
                    CaveSpawns.of(rock.get(), id, seed.child("spawns").child(id).rng())));
        }
        dresser = new Lazy<>(() -> new CaveDresser(
                rock.get(),
                recipe.get(Cave.THEME),
                section -> section < roomSpawns.size() ? roomSpawns.get(section).get() : List.of(),
                seed));
    }

    @Override
    public Recipe<CaveLevel> recipe() {
        return recipe;
    }

    @Override
    public Plan plan() {
        return layout.plan();
    }

    @Override
    public List<Vector3fc> outline(Room room) {
        ChamberSite site = layout.sites().get(room.id());
        List<Vector3fc> corners = new ArrayList<>();
        for (int end = 1; end >= -1; end -= 2) {
            for (int corner = 0; corner <= CORNERS_OF_AN_END; corner++) {
                double angle = Math.PI * corner / CORNERS_OF_AN_END;
                double ahead = site.body().halfSpine() + site.radius() * StrictMath.sin(angle);
                corners.add(
                        new Vector3f().set(site.point(end * ahead, 0, end * site.radius() * StrictMath.cos(angle))));
            }
        }
        return corners;
    }

    @Override
    public CaveArrangement arrangement() {
        return keeping.arrangementOf(layout);
    }

    @Override
    public List<Chamber> chambers() {
        return IntStream.range(0, roomCount()).mapToObj(this::chamber).collect(toReadOnlyList());
    }

    @Override
    public ScalarField field() {
        return rock.get().field();
    }

    @Override
    public CaveVolume volume() {
        return volume.get();
    }

    @Override
    public float clearance() {
        return (float) layout.style().clearance();
    }

    @Override
    public float cellSize() {
        return CaveDresser.PLAIN_REPEAT;
    }

    @Override
    public Optional<Walker> walker() {
        return layout.style().walking() ? Optional.of(Cave.WALKER) : Optional.empty();
    }

    @Override
    public Optional<Room> roomAt(Vector3fc point) {
        Vector3d place = new Vector3d(point);
        for (int section : volume().sectionsAt(place)) {
            if (section < roomCount() && layout.sites().get(section).outside(place) <= 0 && !isWall(point)) {
                return Optional.of(rooms().get(section));
            }
        }
        return Optional.empty();
    }

    @Override
    public List<Bounds> collisionBoxes(Section section) {
        return RockBoxes.of(rock.get(), section.id());
    }

    @Override
    public Mesh mesh(Section section, float voxel) {
        // The nearest float to a limit may lie just past it.
        Cave.VOXEL.check(Math.rint(voxel * 1e6) / 1e6);
        return dresser.get()
                .mesh(Indexes.check("section", section.id(), sections().size()), voxel);
    }

    @Override
    public Isosurface rock(Section section) {
        return rock.get().piece(section.id()).surface();
    }

    @Override
    public List<PlacedLight> lights(Section section) {
        return dresser.get()
                .lights(Indexes.check("section", section.id(), sections().size()));
    }

    @Override
    protected List<PlacedLight> buildLights() {
        return sections().parallelStream()
                .flatMap(section -> lights(section).stream())
                .collect(toReadOnlyList());
    }

    @Override
    protected Mesh buildWalls(Section section) {
        return mesh(section, rock.get().voxel());
    }

    @Override
    protected Mesh buildWalls(Progress progress) {
        List<Section> sections = sections();
        List<Mesh> meshes = new ArrayList<>();
        for (int first = 0; first < sections.size(); first += SECTIONS_AT_ONCE) {
            List<Section> some = sections.subList(first, Math.min(sections.size(), first + SECTIONS_AT_ONCE));
            meshes.addAll(buildInTurn(some));
            progress.report(meshes.size(), sections.size());
        }
        return Mesh.join(meshes);
    }

    /** Each thread takes the next one. A stream would deal them out beforehand, and give one thread all the chambers. */
    private List<Mesh> buildInTurn(List<Section> sections) {
        Mesh[] meshes = new Mesh[sections.size()];
        AtomicInteger next = new AtomicInteger();
        sections.parallelStream().forEach(turn -> {
            for (int taken = next.getAndIncrement(); taken < meshes.length; taken = next.getAndIncrement()) {
                meshes[taken] = buildWalls(sections.get(taken));
            }
        });
        return List.of(meshes);
    }

    @Override
    protected int roomCount() {
        return layout.sites().size();
    }

    @Override
    protected int exitId() {
        return plan().exit();
    }

    @Override
    protected List<Room> buildRooms(IntUnaryOperator depths) {
        List<Room> rooms = new ArrayList<>();
        for (ChamberSite site : layout.sites()) {
            int id = rooms.size();
            PlanRoom planned = plan().rooms().get(id);
            rooms.add(new Room(
                    id,
                    plan().roleOf(id),
                    RoomKind.CHAMBER,
                    RockSections.around(List.of(site.min(), site.max()), 0),
                    depths.applyAsInt(id),
                    zones.get()[id],
                    List.of(),
                    planned.id(),
                    id == 0 || planned.safe(),
                    planned.properties()));
        }
        return rooms;
    }

    @Override
    protected List<Connection> findConnections() {
        List<Connection> connections = new ArrayList<>();
        for (CaveTunnel tunnel : layout.tunnels()) {
            Link link = plan().links().get(connections.size());
            Polyline line = new Polyline();
            tunnel.points().forEach(point -> line.add(new Vector3f().set(point)));
            Key key = CaveDoors.keyOf(plan(), connections.size());
            connections.add(
                    new Connection(tunnel.from(), tunnel.to(), key, line.points(), link.kind(), link.properties()));
        }
        return connections;
    }

    @Override
    protected List<Door> hangDoors() {
        return CaveDoors.of(layout, zones.get());
    }

    @Override
    protected List<Spawn> placeSpawns() {
        return roomSpawns.parallelStream()
                .flatMap(room -> room.get().stream())
                .sorted(Comparator.comparingInt(
                        spawn -> SpawnOrder.rank(spawn.kind(), () -> zones.get()[spawn.room()])))
                .collect(toReadOnlyList());
    }

    @Override
    protected NavGraph buildNavigation() {
        return new CaveGraph(layout, volume(), doors());
    }

    @Override
    protected List<Vector3fc> findRoute() {
        return CaveRoute.of(layout, (CaveGraph) navigation());
    }

    @Override
    protected Optional<List<Vector3fc>> findWay(Vector3fc from, Vector3fc to, Predicate<Key> isHeld) {
        return ((CaveGraph) navigation()).way(from, to, isHeld);
    }

    @Override
    protected int keyCount() {
        return plan().keys().size();
    }

    @Override
    protected int loopCount() {
        return plan().loops();
    }

    @Override
    protected long deadEndCount() {
        return IntStream.range(1, roomCount())
                .filter(room -> room != exitId() && plan().degree(room) == 1)
                .count();
    }

    @Override
    protected double heightSpan() {
        DoubleSummaryStatistics floors =
                layout.sites().stream().mapToDouble(ChamberSite::floor).summaryStatistics();
        return (float) (floors.getMax() - floors.getMin());
    }

    @Override
    protected String connectionsField() {
        return "connections";
    }

    @Override
    protected void writeRoomFields(int room, DataWriter out) {
        Chamber chamber = chamber(room);
        out.name("chamber").constant(chamber.kind()).name("floorLevel").value(chamber.floor());
        chamber.pool().ifPresent(pool -> out.name("poolLevel").value((float) pool));
        out.name("landmark").beginObject().name("kind").constant(chamber.landmark());
        out.name("position").point(chamber.landmarkPosition()).endObject();
    }

    private Chamber chamber(int room) {
        ChamberForm form = rock.get().field().chambers().get(room);
        ChamberSite site = form.site();
        OptionalDouble pool =
                Double.isFinite(form.pool()) ? OptionalDouble.of((float) form.pool()) : OptionalDouble.empty();
        return new Chamber(
                room, site.kind(), site.landmark(), new Vector3f().set(form.landmark()), (float) site.floor(), pool);
    }
}
