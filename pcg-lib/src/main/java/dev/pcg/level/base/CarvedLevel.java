package dev.pcg.level.base;

import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.Spawn;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.surface.ThemedMesher;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.CarvedLattice;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.scene.PlacedLight;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/**
 * A level whose open space is the cells of a lattice.
 *
 * @param <L> the subclass's public type
 */
@SuppressWarnings("this-escape") // The lazy parts only keep a reference until they are asked for.
public abstract class CarvedLevel<L extends Level> extends AbstractLevel<L> {
    /** The clearance as a share of the narrowest passage: under a half, so that rounding far from the origin is safe. */
    protected static final double CLEARANCE_SHARE = 0.45;

    /** A section other than a room. Its id is the section in its cells' labels. */
    public record Passage(int id, String name, Block extent) {}

    private final Lazy<List<RoomPlan>> plans = new Lazy<>(this::planRooms);
    private final Lazy<CarvedLattice> lattice =
            new Lazy<>(() -> new CarvedLattice(cavity(), cellSize(), this::listPieces));

    /** Replaced only on a fresh copy. */
    private volatile Lazy<ThemedMesher> themed = new Lazy<>(this::fitTheme);

    protected abstract Theme theme();

    protected abstract Cavity cavity();

    protected abstract List<RoomPlan> planRooms();

    protected abstract List<Passage> listPassages();

    protected abstract List<Spawn> placeSpawns(Supplier<List<RoomPlan>> rooms);

    /** The dead ends that are not rooms. */
    protected int corridorDeadEnds() {
        return 0;
    }

    /** The route of a level that needs all its keys, from the cells of the player, each key in turn, and the exit. */
    protected final List<Vector3fc> routeThrough(List<Cell> stops) {
        List<Vector3fc> whole = new ArrayList<>(List.of(cavity().centre(stops.get(0))));
        for (int leg = 1; leg < stops.size(); leg++) {
            int keysHeld = leg - 1;
            List<Vector3fc> points = pathFor(
                            cavity().centre(stops.get(leg - 1)),
                            cavity().centre(stops.get(leg)),
                            key -> key.colour().ordinal() < keysHeld)
                    .orElseThrow();
            whole.addAll(points.subList(1, points.size()));
        }
        return whole;
    }

    @Override
    public final Lattice volume() {
        return lattice.get();
    }

    @Override
    public final List<Bounds> collisionBoxes(Section section) {
        return volume().collisionBoxes(section);
    }

    @Override
    protected final int roomCount() {
        return plans.get().size();
    }

    @Override
    protected final List<Spawn> placeSpawns() {
        return placeSpawns(plans::get);
    }

    @Override
    protected final Mesh buildWalls(Section section) {
        return mesher().mesh(volume(), section);
    }

    @Override
    protected final Mesh buildWalls(Progress progress) {
        if (theme().isPlain()) {
            return lattice.get().plainWalls(progress);
        }
        MeshBuilder mesh = new MeshBuilder();
        for (Section section : sections()) {
            themed.get().addWalls(volume(), section, mesh);
            progress.report(section.id() + 1, sections().size());
        }
        return mesh.build();
    }

    @Override
    protected final List<PlacedLight> buildLights() {
        return theme().isPlain() ? List.of() : themed.get().lights();
    }

    @Override
    protected final void makeRoomForSpawns() {
        themed = new Lazy<>(this::fitTheme);
    }

    @Override
    protected final long deadEndCount() {
        return corridorDeadEnds()
                + IntStream.range(1, plans.get().size())
                        .filter(room ->
                                room != exitId() && plans.get().get(room).doorways() == 1)
                        .count();
    }

    @Override
    protected final double heightSpan() {
        IntSummaryStatistics floors =
                plans.get().stream().mapToInt(plan -> plan.block().y0()).summaryStatistics();
        return cavity().ruler(1).edge(floors.getMax()) - cavity().ruler(1).edge(floors.getMin());
    }

    @Override
    protected final List<Room> buildRooms(IntUnaryOperator depths) {
        List<Room> built = new ArrayList<>();
        for (RoomPlan plan : plans.get()) {
            int id = built.size();
            Bounds[] obstacles = new Bounds[plan.solids().size()];
            for (int i = 0; i < obstacles.length; i++) {
                obstacles[i] = cavity().bounds(plan.solids().get(i));
            }
            Bounds bounds = cavity().bounds(plan.block());
            built.add(new Room(
                    id,
                    plan.finalRole(),
                    plan.kind(),
                    bounds,
                    depths.applyAsInt(id),
                    plan.zone(),
                    List.of(obstacles),
                    plan.name(),
                    plan.safe(),
                    plan.properties()));
        }
        return built;
    }

    private Mesher mesher() {
        return theme().isPlain() ? Mesher.PLAIN : themed.get();
    }

    /** The seed under which a section is furnished. */
    protected Seed seedOf(Section section) {
        return recipe().seed();
    }

    private ThemedMesher fitTheme() {
        return ThemedMesher.of(this, theme(), this::seedOf);
    }

    private List<CarvedLattice.Piece> listPieces() {
        List<CarvedLattice.Piece> all = new ArrayList<>();
        for (RoomPlan plan : plans.get()) {
            all.add(new CarvedLattice.Piece(all.size(), "room_" + all.size(), plan.block(), plan.finalRole()));
        }
        for (Passage passage : listPassages()) {
            all.add(new CarvedLattice.Piece(passage.id, passage.name, passage.extent, null));
        }
        return all;
    }
}
