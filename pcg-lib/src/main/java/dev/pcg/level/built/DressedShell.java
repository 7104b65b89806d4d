package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Batch;
import dev.pcg.level.theme.Arch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flat walls with alcoves, and ceilings with vaults or coffers. All of them go outward, into the rock. */
final class DressedShell extends Shell {
    // In the theme's metres.
    private static final double RIM = 0.12;
    private static final double ROCK_BETWEEN = 0.08;
    private static final double SHALLOWEST = 0.04;
    private static final double BLIND_DEPTH = 0.22;
    private static final double NARROWEST_RECESS = 0.8;
    private static final double WIDEST_ROUND_ALCOVE = 2.3;
    private static final double WIDEST_ROUND_WINDOW = 1.1;
    private static final double HIGHEST_VAULT = 3;
    private static final double NARROWEST_ROOM_VAULT = 1.7;
    private static final double COFFER_DEPTH = 0.45;
    private static final double RUNNER_WIDTH = 2.4;

    /** A bay that is less than this share of a whole one has no alcove. */
    private static final double NARROWEST_BAY = 0.45;
    /** The share of the bays in passages that have one. Shafts have twice as many, for their lamps. */
    private static final double PASSAGE_ALCOVES = 0.2;
    /** A vault that would be lower than this share of the wished rise is no vault. */
    private static final double FLATTEST_VAULT = 0.3;
    /** A round arch keeps a flat crown, so that its halves never meet. */
    private static final double ROUND_SHARE = 0.44;

    private final Rng rng;

    DressedShell(Site site) {
        super(site);
        rng = site.rng("alcoves");
    }

    @Override
    double spacing(int axis) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    Vault add(Panel panel) {
        if (panel.isDoorway() || (panel.isWall() && panel.area().height() < NARROWEST_RECESS * site.unit)) {
            boolean isRiser = panel.isWall() && !site.hasHead(panel);
            addFlat(panel, isRiser || panel.isDoorway() && panel.side() != Side.DOWN ? "trim" : slotOf(panel));
        } else if (panel.isWall()) {
            addWall(panel);
        } else if (panel.side() == Side.DOWN) {
            addFloor(panel);
        } else {
            return addCeiling(panel);
        }
        return Vault.NONE;
    }

    @Override
    Node node(Panel panel, double u, double v) {
        Vector3d point = panel.point(u, v, 0);
        return new Node(u, v, point, lightAt(point));
    }

    @Override
    void triangle(Panel panel, Node a, Node b, Node c) {
        site.batch.triangle(vertexOf(panel, a), vertexOf(panel, b), vertexOf(panel, c));
    }

    private int vertexOf(Panel panel, Node node) {
        if (node.vertex < 0) {
            Vector3dc at = node.position;
            node.vertex = site.batch.vertex(
                    at,
                    panel.normal(),
                    panel.isWall() ? node.u : at.x(),
                    panel.isWall() ? -node.v : panel.normal().y() * at.z(),
                    Batch.grey(node.light));
        }
        return node.vertex;
    }

    private void addFlat(Panel panel, String slot) {
        Area area = panel.area();
        double inset = OCCLUSION_REACH * site.unit;
        Node[][] grid = grid(panel, within(area.u0(), area.u1(), inset), within(area.v0(), area.v1(), inset));
        site.batch.slot(slot);
        stitch(panel, grid);
        if (grid.length > 1 && grid[0].length > 1) {
            quad(panel, grid, 0, 0);
        }
    }

    /** A strip of the slot {@code runner}, if the theme has one, goes down the middle. */
    private void addFloor(Panel panel) {
        Area area = panel.area();
        double inset = site.isRoom ? 1.2 * site.unit : site.gauge.width() / 4;
        double half = site.isRoom ? RUNNER_WIDTH * site.unit / 2 : area.height() / 2 - inset;
        double narrowest = site.isRoom ? 2 * (half + 1.2 * inset) : 0.9 * site.gauge.width();
        if (!site.hasSlot("runner") || area.height() < narrowest) {
            addFlat(panel, "floor");
            return;
        }
        double[] us = {area.u0() + inset, area.u1() - inset};
        double[] middle = {area.middleV() - half, area.middleV() + half};
        double[] vs = site.isRoom ? new double[] {area.v0() + inset, middle[0], middle[1], area.v1() - inset} : middle;
        Node[][] grid = grid(panel, us, vs);
        site.batch.slot("floor");
        stitch(panel, grid);
        if (site.isRoom) {
            quad(panel, grid, 0, 0);
            quad(panel, grid, 0, 2);
        }
        site.batch.slot("runner");
        quad(panel, grid(panel, us, middle), 0, 0);
    }

    private void addWall(Panel panel) {
        Area area = panel.area();
        double rim = RIM * site.unit;
        if (area.width() < NARROWEST_RECESS * site.unit) {
            addFlat(panel, "wall");
            return;
        }
        double[] us = drawnIn(site.bays(panel), rim);
        double[] vs = drawnIn(site.bays(Side.UP, area.v0(), area.v1(), site.unit), rim);
        Node[][] grid = grid(panel, us, vs);
        site.batch.slot("wall");
        stitch(panel, grid);
        for (int column = 0; column + 1 < us.length; column++) {
            for (int row = 0; row + 1 < vs.length; row++) {
                double foot = row == 0 && site.hasFoot(panel) ? Trims.skirtingHeight(site) : 0.3 * site.unit;
                double head = row + 2 == vs.length && site.hasHead(panel) ? Trims.corniceHeight(site) : 0.2 * site.unit;
                double side = site.length(BuiltStyle.RIB_WIDTH) / 2 + 0.12 * site.unit;
                Area opening = new Area(
                        us[column] + side,
                        vs[row] + Math.max(0.3 * rim, foot - rim / 2),
                        us[column + 1] - side,
                        vs[row + 1] - Math.max(0.3 * rim, head - rim / 2));
                boolean isLowest = row == 0 && site.hasFoot(panel);
                // Counted from the nearer end, so that a wall is symmetrical.
                boolean isOdd = Math.min(column, us.length - 2 - column) % 2 == (us.length / 2 + 1) % 2;
                addBay(panel, grid, column, row, opening, isLowest, isOdd);
            }
        }
    }

    private void addBay(Panel panel, Node[][] grid, int column, int row, Area room, boolean isLowest, boolean isOdd) {
        Arch shape = site.style(BuiltStyle.ALCOVES);
        boolean isWindow = !isLowest && site.isRoom && site.hasSlot("window") && row + 2 == grid[0].length;
        double widest = shape != Arch.ROUND
                ? room.width()
                : Math.min((isLowest ? WIDEST_ROUND_ALCOVE : WIDEST_ROUND_WINDOW) * site.unit, room.height());
        double margin = !isWindow ? 0 : (shape == Arch.ROUND ? 0.1 : 0.3) * room.height();
        Area opening = room.inset(Math.max(0, room.width() - widest) / 2, margin);
        boolean fits = Math.min(opening.width(), opening.height()) >= NARROWEST_RECESS * site.unit;
        boolean isSunk = site.isRoom
                ? (isWindow || isLowest ? isOdd : isOdd == (row % 2 == 0)) && room.width() > NARROWEST_BAY * site.bay()
                : rng.chance(PASSAGE_ALCOVES * (isLowest ? 1 : 2));
        boolean holdsProp =
                isLowest && !site.style(BuiltStyle.ALCOVE_PROPS).isEmpty() && rng.chance(site.style(BuiltStyle.CLUTTER));
        double deep = site.length(BuiltStyle.ALCOVE_DEPTH);
        double depth = fits && isSunk && shape != Arch.NONE
 ? depthFor(panel, opening, holdsProp ? deep : Math.min(deep, BLIND_DEPTH * site.unit))
                : 0;
        if (depth == 0) {
            site.batch.slot("wall");
            quad(panel, grid, column, row);
        } else {
            double least = Math.min(opening.width(), opening.height());
            double cut = shape == Arch.ROUND ? ROUND_SHARE * opening.width() : 0.18 * least;
            List<Vector2d> outline = Profile.arch(shape, opening, cut, cut, holdsProp && site.isRoom ? 3 : 2);
            addRecess(panel, grid, column, row, outline, depth, isWindow ? "window" : site.slot("alcove", "wall"));
        }
        if (!fits || (isWindow && depth > 0)) {
            return;
        }
        double reach = depth + site.gauge.proud();
        if (holdsProp && depth > 1.5 * BLIND_DEPTH * site.unit) {
            Vector3d sill = panel.point(opening.middleU(), opening.v0(), -depth);
            site.spots.add(
                    new Spot(Spot.Kind.ALCOVE, sill, panel.normal(), opening.width(), 0.93 * opening.height(), reach));
        } else {
            Vector3d middle = panel.point(opening.middleU(), opening.v0() + 0.6 * opening.height(), -depth);
            Spot.Kind kind = isLowest ? Spot.Kind.WALL : Spot.Kind.HIGH_WALL;
            site.spots.add(new Spot(kind, middle, panel.normal(), opening.width(), 0.75 * opening.height(), reach));
        }
    }

    private Vault addCeiling(Panel panel) {
        Arch shape = site.style(BuiltStyle.VAULTS);
        Area area = panel.area();
        double rim = Math.max(RIM * site.unit, 0.9 * Trims.corniceDepth(site));
        Area opening = area.inset(rim, rim);
        double narrowest = (site.isRoom ? NARROWEST_ROOM_VAULT : NARROWEST_RECESS / 2) * site.unit;
        if (shape == Arch.NONE || opening.height() < narrowest) {
            addFlat(panel, "ceiling");
            addCeilingSpots(panel, area, 0);
            return Vault.NONE;
        }
        double wished = Math.min(HIGHEST_VAULT * site.unit, site.style(BuiltStyle.VAULT_RISE) * opening.height());
        double rise = depthFor(panel, opening, wished);
        if (rise < FLATTEST_VAULT * wished) {
            addCoffers(panel, rim);
            return Vault.NONE;
        }
        site.batch.slot("ceiling");
        stitch(panel, grid(panel, new double[] {opening.u0(), opening.u1()}, new double[] {opening.v0(), opening.v1()}));
        Area section = new Area(opening.v0(), 0, opening.v1(), rise);
        double cut = shape == Arch.ROUND ? ROUND_SHARE * section.width() : Math.min(1.3 * rise, section.width() / 3);
        List<Vector2d> profile = shape == Arch.SQUARE
                ? Profile.arch(shape, section, 0, 0, 0)
                : Profile.head(shape, section, cut, rise, site.isRoom ? 4 : 3);
        profile.get(0).set(opening.v1(), 0);
        profile.get(profile.size() - 1).set(opening.v0(), 0);
        double hip = shape == Arch.ROUND || shape == Arch.SQUARE ? 0 : cut;
        addBarrel(panel, opening, profile, hip / rise);
        addCeilingSpots(panel, opening.inset(hip, 0), rise);
        return new Vault(profile, opening.u0() + hip, opening.u1() - hip);
    }

    /** @param lean how far its ends lean inward for each metre that they rise */
    private void addBarrel(Panel panel, Area opening, List<Vector2d> profile, double lean) {
        List<Vector3dc> first = new ArrayList<>();
        List<Vector3dc> last = new ArrayList<>();
        for (Vector2d point : profile) {
            first.add(panel.point(opening.u0() + lean * point.y, point.x, -point.y));
            last.add(0, panel.point(opening.u1() - lean * point.y, point.x, -point.y));
        }
        double rise = profile.get(profile.size() / 2).y;
        ToDoubleFunction<Vector3dc> light = point -> occluded(0.45 * (1 + panel.locate(point).z / rise));
        double run = 0;
        for (int i = 0, end = profile.size() - 1; i < end; i++) {
            Vector3dc start = first.get(i);
            List<Vector3dc> corners = List.of(start, first.get(i + 1), last.get(end - i - 1), last.get(end - i));
            addFacet(corners, panel.pose().x(), panel.locate(start).x, run, light);
            Vector2d step = new Vector2d(profile.get(i + 1)).sub(profile.get(i));
            run += Vectors.length(step.x, step.y, 0);
        }
        site.batch.slot(lean == 0 ? "wall" : "ceiling");
        for (List<Vector3dc> end : List.of(first, last)) {
            Collections.reverse(end);
            addFacet(end, Vectors.unit(new Vector3d(end.get(end.size() - 1)).sub(end.get(0))), 0, -end.get(0).y(), light);
        }
    }

    private void addCoffers(Panel panel, double rim) {
        Area area = panel.area();
        double[] us = drawnIn(site.bays(panel.along(), area.u0(), area.u1(), rim + site.unit / 2), rim);
        double[] vs = drawnIn(site.bays(panel.across(), area.v0(), area.v1(), rim + site.unit / 2), rim);
        Node[][] grid = grid(panel, us, vs);
        site.batch.slot("ceiling");
        stitch(panel, grid);
        double border = site.length(BuiltStyle.RIB_WIDTH) / 2 + (site.isRoom ? RIM * site.unit : 0);
        for (int column = 0; column + 1 < us.length; column++) {
            for (int row = 0; row + 1 < vs.length; row++) {
                Area opening = new Area(us[column], vs[row], us[column + 1], vs[row + 1]).inset(border, border);
                boolean fits = Math.min(opening.width(), opening.height()) > NARROWEST_RECESS * site.unit / 2;
                double depth = fits ? depthFor(panel, opening, COFFER_DEPTH * site.unit) : 0;
                if (depth == 0) {
                    site.batch.slot("ceiling");
                    quad(panel, grid, column, row);
                } else {
                    addRecess(panel, grid, column, row, Profile.arch(Arch.SQUARE, opening, 0, 0, 0), depth, "ceiling");
                }
                if (fits) {
                    addCeilingSpots(panel, opening, depth);
                }
            }
        }
    }

    /** One in the middle of each bay of the middle line. */
    private void addCeilingSpots(Panel panel, Area area, double rise) {
        double[] us = site.bays(panel.along(), area.u0(), area.u1(), site.unit / 2);
        for (int bay = 0; bay + 1 < us.length; bay++) {
            double u = (us[bay] + us[bay + 1]) / 2;
            site.spots.add(new Spot(
                    Spot.Kind.CEILING,
                    panel.point(u, area.middleV(), -rise),
                    panel.pose().y(),
                    us[bay + 1] - us[bay] - site.length(BuiltStyle.RIB_WIDTH),
                    rise + FloorSpots.hangUnder(site, panel, u, area.middleV()),
                    area.height()));
        }
    }

    /** 0 if there is too little rock, or a spawn or stairs need the wall where it is. */
    private double depthFor(Panel panel, Area opening, double wish) {
        Vector3d from = panel.point(opening.u0(), opening.v0(), 0);
        Vector3d to = panel.point(opening.u1(), opening.v1(), 0);
        if (!site.spawnsOn(panel, opening).isEmpty()
                || !site.works.fittingsNear(from, to, site.gauge.joint()).isEmpty()) {
            return 0;
        }
        double depth = site.rock.depthBehind(panel, opening, wish, ROCK_BETWEEN * site.unit);
        return depth < SHALLOWEST * site.unit ? 0 : depth;
    }

    /** Fills a cell of a grid with a frame, and sinks the convex outline within that. */
    private void addRecess(Panel panel, Node[][] grid, int column, int row, List<Vector2d> outline, double depth, String back) {
        Node[] corners = {grid[column + 1][row], grid[column + 1][row + 1], grid[column][row + 1], grid[column][row]};
        List<Node> front = new ArrayList<>();
        outline.forEach(point -> front.add(node(panel, point.x, point.y)));
        site.batch.slot(slotOf(panel));
        int count = front.size();
        int corner = 3;
        for (int i = 0; i < count; i++) {
            // The right side is fanned from the lower right corner, each half of the head from the corner above it.
            int wanted = i == 0 ? 0 : i < count / 2 ? 1 : i < count - 1 ? 2 : 3;
            for (; corner != wanted; corner = (corner + 1) % 4) {
                triangle(panel, corners[corner], corners[(corner + 1) % 4], front.get(i));
            }
            triangle(panel, corners[corner], front.get((i + 1) % count), front.get(i));
        }
        List<Vector3dc> sunk = new ArrayList<>();
        outline.forEach(point -> sunk.add(panel.point(point.x, point.y, -depth)));
        double dark = Math.min(1, 0.35 + depth / site.unit);
        site.batch.slot("trim");
        double run = 0;
        for (int i = 0; i < count; i++) {
            Vector3dc from = front.get(i).position;
            Vector3dc to = front.get((i + 1) % count).position;
            addFacet(
                    List.of(from, to, sunk.get((i + 1) % count), sunk.get(i)),
                    Vectors.unit(new Vector3d(to).sub(from)),
                    run,
                    0,
                    point -> occluded(dark * -panel.locate(point).z / depth));
            run += Vectors.distance(from, to);
        }
        site.batch.slot(back);
        Vector2d first = outline.get(0);
        double height = outline.get(count / 2).y - first.y;
        addFacet(sunk, panel.pose().x(), first.x, -first.y, point -> {
            double up = panel.isWall() ? (panel.locate(point).y - first.y) / height : 0.5;
            return back.equals("window") ? 1 : occluded(dark * (0.15 + 0.6 * up));
        });
    }

    /** A flat, convex face whose texture has its u along a way, and is at {@code u, v} in the first corner. */
    private void addFacet(List<Vector3dc> corners, Vector3dc way, double u, double v, ToDoubleFunction<Vector3dc> light) {
        Vector3d normal = Vectors.unit(Vectors.areaNormal(corners));
        Vector3d down = Vectors.cross(way, normal);
        for (int i = 0; i < corners.size(); i++) {
            Vector3dc corner = corners.get(i);
            Vector3d offset = new Vector3d(corner).sub(corners.get(0));
            int vertex = site.batch.vertex(
                    corner,
                    normal,
                    u + Vectors.dot(offset, way),
                    v + Vectors.dot(offset, down),
                    Batch.grey(light.applyAsDouble(corner)));
            if (i >= 2) {
                site.batch.triangle(vertex - i, vertex - 1, vertex);
            }
        }
    }

    private static double[] drawnIn(double[] lines, double inset) {
        lines[0] += inset;
        lines[lines.length - 1] -= inset;
        return lines;
    }
}
