package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flat, worked surfaces, and the recesses that {@link WallBays} and {@link Ceilings} sink from them into the rock. */
final class DressedShell extends LevelShell {
    // In the theme's metres.
    static final double RIM = 0.12;
    private static final double ROCK_BETWEEN = 0.08;
    private static final double SHALLOWEST = 0.04;
    static final double NARROWEST_RECESS = 0.8;
    private static final double RUNNER_WIDTH = 2.4;

    /** A round arch keeps a flat crown, so that its halves never meet. */
    static final double ROUND_SHARE = 0.44;

    private final WallBays walls;
    private final Ceilings ceilings;

    DressedShell(SectionSite site) {
        super(site);
        walls = new WallBays(site, this);
        ceilings = new Ceilings(site, this);
    }

    @Override
    double spacing(int axis) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    Vault add(Panel panel) {
        if (panel.isDoorway() || (panel.isWall() && panel.area().height() < NARROWEST_RECESS * site.unit)) {
            boolean isRiser = panel.isWall() && !site.hasHead(panel);
            addFlat(panel, isRiser || (panel.isDoorway() && panel.side() != Side.DOWN) ? "trim" : slotOf(panel));
        } else if (panel.isWall()) {
            walls.add(panel);
        } else if (panel.side() == Side.DOWN) {
            addFloor(panel);
        } else {
            return ceilings.add(panel);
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
                    TriangleBatch.grey(node.light));
        }
        return node.vertex;
    }

    void addFlat(Panel panel, String slot) {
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

    /** 0 if there is too little rock, or a spawn or stairs need the wall where it is. */
    double depthFor(Panel panel, Area opening, double wish) {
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
    void addRecess(Panel panel, Node[][] grid, int column, int row, List<Vector2d> outline, double depth, String back) {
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
    void addFacet(List<Vector3dc> corners, Vector3dc way, double u, double v, ToDoubleFunction<Vector3dc> light) {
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
                    TriangleBatch.grey(light.applyAsDouble(corner)));
            if (i >= 2) {
                site.batch.triangle(vertex - i, vertex - 1, vertex);
            }
        }
    }

    static double[] drawnIn(double[] lines, double inset) {
        lines[0] += inset;
        lines[lines.length - 1] -= inset;
        return lines;
    }
}
