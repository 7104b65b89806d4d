package dev.pcg.level.built;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.level.Section;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.volume.carve.CarvedLattice;
import dev.pcg.level.volume.carve.Ruler;
import dev.pcg.param.Param;
import dev.pcg.random.Rng;
import dev.pcg.scene.Light;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** One section while it is being built. */
final class SectionSite {
    /** A wall has a new tier for about so many times a passage's height. */
    private static final double TIER = 1.25;
    /** A ship's rooms are fewer passages wide than a walker's, so their bays are narrower. */
    private static final double FLOWN_BAY = 0.65;
    /** A light's range ends where it gives so many lux. */
    private static final double FAINTEST = 0.1;

    final ThemedLattice works;
    final Clearance gauge;
    /** What a metre of the theme stands for. */
    final double unit;

    final CarvedLattice.Piece piece;
    final boolean isRoom;
    final Vector3dc low;
    final Vector3dc high;
    final Rock rock;
    final TriangleBatch batch;
    final List<Spot> spots = new ArrayList<>();
    final List<PlacedLight> lights = new ArrayList<>();

    private final Solids solids;
    private final Seed seed;

    SectionSite(ThemedLattice works, Section section) {
        this.works = works;
        gauge = works.gauge;
        unit = gauge.unit();
        piece = works.lattice.pieceOf(section);
        seed = works.seedOfSection.apply(section).child("theme").child(piece.name());
        isRoom = piece.role() != null;
        low = new Vector3d(section.bounds().min());
        high = new Vector3d(section.bounds().max());
        rock = new Rock(works.lattice.cavity(), piece.extent());
        batch = new TriangleBatch(works.palette);
        solids = new Solids(batch);
    }

    <V> V style(Param<BuiltStyle, V> field) {
        return works.theme.built().get(field);
    }

    /** One of the theme's lengths, in this level's metres. */
    double length(Param<BuiltStyle, Double> field) {
        return unit * style(field);
    }

    boolean hasSlot(String slot) {
        return works.theme.recipe(slot).isPresent();
    }

    /** A slot that a theme may add, or else one that every theme has. */
    String slot(String wished, String otherwise) {
        return hasSlot(wished) ? wished : otherwise;
    }

    Rng rng(String purpose) {
        return seed.child(purpose).rng();
    }

    /** For solids that are sure to be in nobody's way. */
    Solids solids(Pose pose) {
        return solids.at(pose).shade(point -> TriangleBatch.WHITE);
    }

    /** Adds some solids, unless one of them is in the way of the route or a spawn. Returns whether it did. */
    boolean tryToAdd(Pose pose, Consumer<Solids> adding) {
        TriangleBatch.Mark mark = batch.mark();
        adding.accept(solids(pose));
        return batch.keepIf(mark, works.free::admits);
    }

    /** @param candela as it would be in passages 2 m wide */
    void addLight(Vector3dc position, int colour, double candela) {
        int floor = rock.cavity().floorOf(piece.extent().y0());
        Light light =
                new Light(colour, (float) (candela * unit * unit), (float) (unit * Math.sqrt(candela / FAINTEST)));
        lights.add(new PlacedLight(light, new Vector3f().set(position), new Owner(floor, piece.name())));
    }

    /** The spawns that are fixed to a part of a panel. */
    List<Spawn> spawnsOn(Panel panel, Area area) {
        List<Spawn> near =
                works.free.spawnsNear(panel.point(area.u0(), area.v0(), 0), panel.point(area.u1(), area.v1(), 0));
        return near.isEmpty()
                ? near
                : near.stream()
                        .filter(spawn -> Math.abs(panel.locate(new Vector3d(spawn.position())).z) < gauge.sink())
                        .collect(toReadOnlyList());
    }

    /**
     * Where the bays between two places along a side begin and end: those places, and the lines between them. A room is
     * divided evenly, and all passages share one grid, so that posts face each other and beams meet them.
     *
     * @param margin how near to an end a line may be
     */
    double[] bays(Side way, double from, double to, double margin) {
        int axis = way.axis();
        double size = high.get(axis) - low.get(axis);
        double wished = axis == 1 ? TIER * gauge.height() : bay();
        double step = isRoom || axis == 1 ? size / Math.max(1, Math.round(size / wished)) : gauge.module();
        double origin = way.sign() * (isRoom || axis == 1 ? low.get(axis) : gridOrigin(axis));
        IntStream lines = IntStream.rangeClosed(
                (int) Math.ceil((from + margin - origin) / step), (int) Math.floor((to - margin - origin) / step));
        return DoubleStream.concat(
                        DoubleStream.of(from),
                        DoubleStream.concat(lines.mapToDouble(line -> origin + line * step), DoubleStream.of(to)))
                .toArray();
    }

    /** Where the posts of a wall, or the beams of a ceiling, divide it. */
    double[] bays(Panel panel) {
        return bays(panel.along(), panel.area().u0(), panel.area().u1(), (isRoom ? 1.1 : 0.6) * unit);
    }

    /** The width that a room's bays come near to. */
    double bay() {
        return Math.max(length(BuiltStyle.BAY) * (gauge.isWalked() ? 1 : FLOWN_BAY), gauge.module());
    }

    boolean hasFoot(Panel wall) {
        return !rock.isOpen(wall.cell(0, -1, 0));
    }

    boolean hasHead(Panel wall) {
        return !rock.isOpen(wall.cell(0, wall.rows(), 0));
    }

    /** Whether a wall is more than a step or the edge of a slab. */
    boolean isTall(Panel wall) {
        return wall.area().height() > 0.9 * gauge.height();
    }

    /** Whether a wall is more than a pillar, or one step of a slanting outline: it is long, or goes on at both ends. */
    boolean isLong(Panel wall) {
        int row = wall.rows() / 2;
        return wall.area().width() > 1.2 * gauge.module()
                || !(rock.isOpen(wall.cell(-1, row, -1)) || rock.isOpen(wall.cell(wall.columns(), row, -1)));
    }

    /** Half a module from the middle of a passage. */
    private double gridOrigin(int axis) {
        Ruler ruler = rock.cavity().ruler(axis);
        boolean secondIsWider = ruler.edge(2) - ruler.edge(1) > 1.01 * (ruler.edge(1) - ruler.edge(0));
        return ruler.centre(secondIsWider ? 1 : 0) - gauge.module() / 2;
    }
}
