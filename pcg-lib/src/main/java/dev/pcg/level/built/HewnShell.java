package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.theme.RockStyle;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.Noise;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Rough rock. Inner corners stay where the lattice has them, and all between is dug out, which rounds every passage and
 * takes nothing from the open space. Floors stay level.
 *
 * <p>Points move against the slope of the blurred lattice, and the middles of large panels go deeper. None goes as far
 * as half way through the rock.
 */
final class HewnShell extends LevelShell {
    private static final double DEEPEST_OF_BLUR = 0.45;
    private static final double SHALLOWEST = 0.1;
    private static final double ROUNDING = 1.1;
    private static final double CONTRAST = 1.8;
    // In the theme's metres.
    private static final double BLUR = 2;
    private static final double LUMP = 4;
    private static final double SWELL = 9;
    private static final double BED = 1.8;
    private static final double FADE = 1.2;
    private static final double WALL_DOME = 3;
    private static final double CEILING_DOME = 6;
    private static final double DOME_SLOPE = 3;
    private static final double ROCK_BETWEEN = 0.2;
    // Shares of a passage's sides.
    private static final double FACET_WIDTH = 0.8;
    private static final double FACET_HEIGHT = 0.55;
    /** The share of a wall's thickness that may be dug from one side. */
    private static final double OWN_SHARE = 0.45;
    // Shares of a facet.
    private static final double WIDEST_FACET = 1.7;
    private static final double JITTER = 0.22;

    private final Noise noise;
    private final Rng rng;

    HewnShell(SectionSite site) {
        super(site);
        noise = Noise.fbm(site.works.seed.child("hewn"), 2).withGain(0.7);
        rng = site.rng("hewn");
    }

    @Override
    double spacing(int axis) {
        return axis == 1 ? FACET_HEIGHT * site.gauge.height() : FACET_WIDTH * site.gauge.width();
    }

    @Override
    Vault add(Panel panel) {
        Area area = panel.area();
        boolean isFloor = panel.side() == Side.DOWN;
        double inset = OCCLUSION_REACH * site.unit;
        double dome = isFloor || panel.isDoorway() ? 0 : domeOf(panel);
        Node[][] grid = isFloor || panel.isDoorway()
                ? grid(panel, within(area.u0(), area.u1(), inset), within(area.v0(), area.v1(), inset))
                : facets(panel, dome);
        site.batch.slot(slotOf(panel));
        stitch(panel, grid);
        for (int column = 0; column + 1 < grid.length; column++) {
            for (int row = 0; row + 1 < grid[0].length; row++) {
                quad(panel, grid, column, row);
            }
        }
        if (!isFloor && !panel.isDoorway()) {
            findSpots(panel, grid);
            site.spawnsOn(panel, area).forEach(spawn -> addBoss(panel, spawn, dome));
        }
        return Vault.NONE;
    }

    @Override
    Node node(Panel panel, double u, double v) {
        Area area = panel.area();
        if (panel.side() == Side.DOWN && u > area.u0() && u < area.u1() && v > area.v0() && v < area.v1()) {
            Vector3d point = panel.point(u, v, 0);
            return new Node(u, v, point, lightAt(point));
        }
        return node(panel, u, v, 0);
    }

    /** @param least how deep it lies at least */
    private Node node(Panel panel, double u, double v, double least) {
        Vector3d point = panel.point(u, v, 0);
        double hollow = hollowAt(point, LUMP);
        Vector3d slope = new Vector3d();
        Vector3d dug = dig(point, hollow, slope);
        dug.sub(new Vector3d(panel.normal()).mul(Math.max(0, least + Vectors.dot(dug, panel.normal()))));
        keepFromFarSide(point, dug);
        // Dark upright lines would show the lattice.
        double light = panel.side() == Side.DOWN ? lightAt(point) : (lightAt(point) + occluded(0.6 * hollow)) / 2;
        Node node = new Node(u, v, dug.add(point), light);
        node.bearing.set(slope);
        return node;
    }

    @Override
    void triangle(Panel panel, Node a, Node b, Node c) {
        Vector3d facet = Vectors.unit(Vectors.areaNormal(List.of(a.position, b.position, c.position)));
        boolean isShared = panel.side() == Side.DOWN && facet.y == 1;
        site.batch.triangle(
                vertexOf(panel, a, facet, isShared),
                vertexOf(panel, b, facet, isShared),
                vertexOf(panel, c, facet, isShared));
    }

    private int vertexOf(Panel panel, Node node, Vector3dc facet, boolean isShared) {
        if (isShared && node.vertex >= 0) {
            return node.vertex;
        }
        // Leaning toward the blurred lattice rounds off its corners, and leaves the facets.
        boolean leans = !isShared && Vectors.dot(node.bearing, facet) > 0;
        Vector3dc normal =
                leans ? Vectors.unit(new Vector3d(node.bearing).mul(ROUNDING).add(facet)) : facet;
        // On walls u runs on round every corner.
        Vector3dc at = panel.isWall() ? panel.point(node.u, node.v, 0) : node.position;
        int vertex = site.batch.vertex(
                node.position,
                normal,
                panel.isWall() ? at.x() + at.z() : at.x(),
                panel.isWall() ? -node.position.y() : at.z(),
                TriangleBatch.multiply(
                        TriangleBatch.grey(node.light),
                        panel.side() == Side.DOWN ? TriangleBatch.WHITE : stratumAt(node.position)));
        node.vertex = isShared ? vertex : node.vertex;
        return vertex;
    }

    /** @param dome the depth that the middle of the panel may have */
    private Node[][] facets(Panel panel, double dome) {
        Area area = panel.area();
        int columns = (int)
                Math.max(2, Math.round(area.width() / spacing(panel.along().axis())));
        int rows = (int)
                Math.max(2, Math.round(area.height() / spacing(panel.across().axis())));
        double slope = DOME_SLOPE * site.unit;
        Node[][] grid = new Node[columns - 1][rows - 1];
        for (int column = 1; column < columns; column++) {
            for (int row = 1; row < rows; row++) {
                double u = area.u0() + area.width() * (column + rng.uniform(-JITTER, JITTER)) / columns;
                double v = area.v0() + area.height() * (row + rng.uniform(-JITTER, JITTER)) / rows;
                double inside =
                        Math.min(Math.min(u - area.u0(), area.u1() - u), Math.min(v - area.v0(), area.v1() - v));
                Vector3d point = panel.point(u, v, 0);
                double share =
                        (0.35 + 0.45 * hollowAt(point, SWELL) + 0.2 * rng.nextDouble()) * inside / (inside + slope);
                grid[column - 1][row - 1] = node(panel, u, v, dome * share * freedomAt(point));
            }
        }
        return grid;
    }

    /** The middle of a large panel meets no other, so it can go as deep as the rock behind it allows. */
    private double domeOf(Panel panel) {
        Area area = panel.area();
        double inset = spacing(0);
        if (Math.min(area.width(), area.height()) < 2.2 * inset) {
            return 0;
        }
        double roughness = site.style(BuiltStyle.ROUGHNESS);
        double wish = roughness * roughness * (panel.isWall() ? WALL_DOME : CEILING_DOME) * site.unit;
        return site.rock.depthBehind(panel, area.inset(inset, inset), wish, ROCK_BETWEEN * site.unit);
    }

    /** The theme's strata, as beds that dip and swell. */
    private int stratumAt(Vector3dc point) {
        List<Integer> strata = site.works.theme.rock().get(RockStyle.STRATA);
        double bed = point.y() / (BED * site.unit) + 2 * hollowAt(point, 2 * SWELL);
        int below = (int) Math.floor(bed);
        return strata.isEmpty()
                ? TriangleBatch.WHITE
                : Colours.mix(
                        strata.get(Math.floorMod(below, strata.size())),
                        strata.get(Math.floorMod(below + 1, strata.size())),
                        bed - below);
    }

    /** From 0 on a lump to 1 in a hollow. */
    private double hollowAt(Vector3dc point, double lump) {
        double size = lump * site.unit;
        return Math.max(
                0, Math.min(1, 0.5 + CONTRAST * noise.at(point.x() / size, 1.4 * point.y() / size, point.z() / size)));
    }

    /**
     * How a point of the lattice's walls moves.
     *
     * @param slope is set to that of the blurred lattice
     */
    private Vector3d dig(Vector3dc point, double hollow, Vector3d slope) {
        double blur = BLUR * site.unit;
        double open = site.rock.openness(point, blur, slope);
        double fromCorner = Math.max(0, Math.min(1, (open - 0.22) / 0.22));
        // Corners that jut out are always worn down.
        double worn = Math.max(hollow, Math.min(1, (open - 0.5) / 0.12));
        double depth = DEEPEST_OF_BLUR * blur * site.style(BuiltStyle.ROUGHNESS);
        Vector3d move = new Vector3d(slope)
                .mul(-depth * fromCorner * (SHALLOWEST + (1 - SHALLOWEST) * worn) * freedomAt(point));
        move.y = Math.max(0, move.y);
        keepBehindFaces(point, move);
        return move;
    }

    /** From 0 against a doorway or stairs, to 1 away from them. */
    private double freedomAt(Vector3dc point) {
        double fade = FADE * site.unit;
        double facet = spacing(0);
        double freedom = 1;
        for (ThemedLattice.Fitting fitting : site.works.fittingsNear(point, point, fade + facet)) {
            Vector3d nearest = new Vector3d(point)
                    .max(new Vector3d(fitting.bounds().min()))
                    .min(new Vector3d(fitting.bounds().max()));
            // Stairs have no panels of their own, so the facets that reach them must lie flat too.
            double gap = Vectors.distance(point, nearest) - (fitting.isDoorway() ? 0 : facet);
            freedom = Math.min(freedom, Math.max(0, gap / fade));
        }
        return freedom;
    }

    /** Every corner of a facet that has open space behind it must stay on its own side of the middle of the rock. */
    private void keepFromFarSide(Vector3dc point, Vector3d move) {
        Vector3d aside = new Vector3d(spacing(0), spacing(1), spacing(2)).mul(WIDEST_FACET);
        for (int axis = 0; axis < 3; axis++) {
            double wished = move.get(axis);
            if (wished != 0) {
                double rock = site.rock.farSide(point, Side.of(axis, wished > 0), aside, Math.abs(wished) / OWN_SHARE);
                move.setComponent(axis, Math.copySign(OWN_SHARE * rock, wished));
            }
        }
    }

    /** No point may come out of any face that it lies on, nor leave a floor. */
    private void keepBehindFaces(Vector3dc point, Vector3d move) {
        Cell last = site.rock.cellAt(point);
        int onEdges = 0;
        for (int axis = 0; axis < 3; axis++) {
            onEdges |= site.rock.cavity().ruler(axis).edge(last.get(axis)) == (float) point.get(axis) ? 1 << axis : 0;
        }
        for (int back = 0; back < 8; back++) {
            Cell cell = new Cell(last.x() - (back & 1), last.y() - (back >> 1 & 1), last.z() - (back >> 2));
            for (int axis = 0; axis < 3 && (back & ~onEdges) == 0; axis++) {
                if ((onEdges & ~back & 1 << axis) != 0) {
                    boolean isOpen = site.rock.isOpen(cell);
                    if (isOpen != site.rock.isOpen(cell.with(axis, cell.get(axis) - 1))) {
                        move.setComponent(axis, isOpen ? Math.min(0, move.get(axis)) : Math.max(0, move.get(axis)));
                    }
                }
            }
        }
    }

    private void findSpots(Panel panel, Node[][] grid) {
        Clearance gauge = site.gauge;
        double size = 3.5 * site.unit;
        for (Node[] column : grid) {
            for (Node node : column) {
                double depth = -panel.locate(node.position).z;
                if (!panel.isWall()) {
                    double hang = depth + FloorSpots.hangUnder(site, panel, node.u, node.v);
                    site.spots.add(new Spot(
                            Spot.Kind.CEILING, node.position, panel.pose().y(), size, hang, size));
                } else if (site.isTall(panel) && node.v - panel.area().v0() > 0.45 * gauge.height()) {
                    Spot.Kind kind = node.v - panel.area().v0() < gauge.height() ? Spot.Kind.WALL : Spot.Kind.HIGH_WALL;
                    site.spots.add(new Spot(kind, node.position, panel.normal(), size, size, depth + gauge.proud()));
                }
            }
        }
    }

    /** A spawn stays where the lattice has its wall, on the tip of a knob of rock. */
    private void addBoss(Panel panel, Spawn spawn, double dome) {
        Vector3d at = new Vector3d(spawn.position());
        Vector3d own = panel.locate(at);
        Area area = panel.area();
        if (own.x >= area.u0() && own.x < area.u1() && own.y >= area.v0() && own.y < area.v1()) {
            double dug = Math.max(dome, -Vectors.dot(dig(at, 1, new Vector3d()), panel.normal()));
            Vector3d aside = new Vector3d(spawn.radius());
            double depth = site.gauge.sink() + site.rock.farSide(at, panel.side(), aside, 2 * dug) / 2;
            // Past the panel's edge it might stand out of another wall.
            double inside = Math.min(
                    Math.min(own.x - area.u0(), area.u1() - own.x), Math.min(own.y - area.v0(), area.v1() - own.y));
            double foot = Math.min(0.6 * site.unit + 0.3 * depth, 0.9 * inside + site.gauge.sink());
            site.solids(Pose.of(at, panel.normal(), panel.pose().x(), 1))
                    .slot(slotOf(panel))
                    .tint(TriangleBatch.multiply(stratumAt(at), TriangleBatch.grey(occluded(0.25))))
                    .smooth()
                    .lump(6, 0.1, rng, foot, -depth, 0.55 * foot, -Math.min(0.16 * foot, depth / 3), 0, 0);
        }
    }
}
