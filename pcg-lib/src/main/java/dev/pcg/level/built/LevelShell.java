package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Ruler;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The one surface that seals a level. Each panel is a grid of its own choosing, stitched to a rim that has a vertex at
 * every point of the lattice where another could end. So panels, and sections, meet vertex to vertex without knowing of each other.
 */
abstract class LevelShell {
    /** Of the theme's metres, from a corner to where its occlusion ends. */
    static final double OCCLUSION_REACH = 0.9;

    private static final double DARKEST = 0.8;

    /** A point of a panel, which becomes a vertex when it is first used. */
    static final class Node {
        final double u;
        final double v;
        final Vector3dc position;
        final double light;
        /** Where the surface faces on the whole, if that differs from face to face. */
        final Vector3d bearing = new Vector3d();

        int vertex = -1;

        Node(double u, double v, Vector3dc position, double light) {
            this.u = u;
            this.v = v;
            this.position = position;
            this.light = light;
        }
    }

    final SectionSite site;

    LevelShell(SectionSite site) {
        this.site = site;
    }

    /** Adds a panel, and the spots on it. */
    abstract Vault add(Panel panel);

    abstract Node node(Panel panel, double u, double v);

    abstract void triangle(Panel panel, Node a, Node b, Node c);

    /** The longest edge that the rim should have along an axis. */
    abstract double spacing(int axis);

    /** Adds stairs or a railing. */
    final void add(Solid solid) {
        for (Solid.Face face : solid.faces()) {
            Vector3d normal = Vectors.unit(Vectors.areaNormal(face.corners()));
            site.batch.slot(normal.y > 0.5 ? "floor" : "trim");
            Vector3d across = Math.abs(normal.y) > 0.99 ? new Vector3d(1, 0, 0) : Vectors.unit(normal.z, 0, -normal.x);
            Vector3d down = Vectors.cross(across, normal);
            for (int i = 0; i < face.corners().size(); i++) {
                Vector3dc corner = face.corners().get(i);
                int vertex = site.batch.vertex(
                        corner, normal, Vectors.dot(corner, across), Vectors.dot(corner, down), TriangleBatch.WHITE);
                if (i >= 2) {
                    site.batch.triangle(vertex - i, vertex - 1, vertex);
                }
            }
        }
    }

    final String slotOf(Panel panel) {
        return panel.isWall() ? "wall" : panel.side() == Side.UP ? "ceiling" : "floor";
    }

    /** The share of its colour that a point of the lattice's walls keeps. */
    final double lightAt(Vector3dc point) {
        double open = site.rock.openness(point, OCCLUSION_REACH * site.unit, new Vector3d());
        return occluded(Math.max(0, Math.min(1, (0.5 - open) / 0.35)));
    }

    /** @param depth from 0 in the open to 1 in the deepest corner */
    final double occluded(double depth) {
        return 1 - DARKEST * site.style(BuiltStyle.OCCLUSION) * depth;
    }

    /** The nodes where lines cross, by column and then row. */
    final Node[][] grid(Panel panel, double[] us, double[] vs) {
        Node[][] nodes = new Node[us.length][vs.length];
        for (int column = 0; column < us.length; column++) {
            for (int row = 0; row < vs.length; row++) {
                nodes[column][row] = node(panel, us[column], vs[row]);
            }
        }
        return nodes;
    }

    /** Fills the gap between a panel's rim and a grid within it, which may be a single row or point. */
    final void stitch(Panel panel, Node[][] grid) {
        List<List<Node>> outer = rim(panel);
        List<List<Node>> inner = sides(grid);
        for (int side = 0; side < 4; side++) {
            List<Node> rim = outer.get(side);
            List<Node> own = inner.get(side);
            for (int i = 0, j = 0; i + 1 < rim.size() || j + 1 < own.size(); ) {
                boolean rimFirst =
                        j + 1 == own.size() || (i + 1 < rim.size() && progress(rim, i, side) <= progress(own, j, side));
                triangle(panel, own.get(j), rim.get(i), rimFirst ? rim.get(++i) : own.get(++j));
            }
        }
    }

    final void quad(Panel panel, Node[][] grid, int column, int row) {
        triangle(panel, grid[column][row], grid[column + 1][row], grid[column + 1][row + 1]);
        triangle(panel, grid[column][row], grid[column + 1][row + 1], grid[column][row + 1]);
    }

    /** Two lines so far inside a range, or its middle if it is too short for them. */
    static double[] within(double from, double to, double inset) {
        return to - from > 2.5 * inset ? new double[] {from + inset, to - inset} : new double[] {(from + to) / 2};
    }

    /** Twice the middle of a side's next edge, measured counter-clockwise. */
    private static double progress(List<Node> nodes, int index, int side) {
        Node from = nodes.get(index);
        Node to = nodes.get(index + 1);
        return (side < 2 ? 1 : -1) * (side % 2 == 0 ? from.u + to.u : from.v + to.v);
    }

    /** The four sides of a grid, counter-clockwise from the lower one. Each starts with the last node of the one before. */
    private static List<List<Node>> sides(Node[][] grid) {
        List<List<Node>> sides = new ArrayList<>();
        for (int side = 0, column = 0, row = 0; side < 4; side++) {
            List<Node> run = new ArrayList<>(List.of(grid[column][row]));
            for (int step = 1; step < (side % 2 == 0 ? grid.length : grid[0].length); step++) {
                column += side == 0 ? 1 : side == 2 ? -1 : 0;
                row += side == 1 ? 1 : side == 3 ? -1 : 0;
                run.add(grid[column][row]);
            }
            sides.add(run);
        }
        return sides;
    }

    /** The same for a panel's rim. */
    private List<List<Node>> rim(Panel panel) {
        Area area = panel.area();
        double[] us = lines(panel, panel.along(), cell -> true);
        double[][] lines = {us, rows(panel, panel.columns() - 1), us, rows(panel, -1)};
        double[] fixed = {area.v0(), area.u1(), area.v1(), area.u0()};
        List<List<Node>> sides = new ArrayList<>();
        Node first = node(panel, area.u0(), area.v0());
        Node last = first;
        for (int side = 0; side < 4; side++) {
            List<Node> run = new ArrayList<>(List.of(last));
            for (int step = 1, end = lines[side].length - 1; step <= end; step++) {
                double line = lines[side][side < 2 ? step : end - step];
                last = side % 2 == 0
                        ? node(panel, line, fixed[side])
                        : side == 3 && step == end ? first : node(panel, fixed[side], line);
                run.add(last);
            }
            sides.add(run);
        }
        return sides;
    }

    /**
     * The lines that cross the rim after a column. As walls are as tall as they can be, an upright edge has a corner of
     * another panel only where one of the four cells round it changes.
     */
    private double[] rows(Panel panel, int column) {
        return lines(panel, panel.across(), y -> {
            boolean changes = !panel.isWall();
            for (int round = 0; round < 4 && !changes; round++) {
                Cell cell = panel.cell(column + round % 2, 0, -(round / 2));
                changes = site.rock.labelAt(cell.with(1, y)) != site.rock.labelAt(cell.with(1, y - 1));
            }
            return changes;
        });
    }

    /** The lattice's lines that are needed, with each gap cut evenly. They come out the same from either side. */
    private double[] lines(Panel panel, Side way, IntPredicate isNeeded) {
        int axis = way.axis();
        Ruler ruler = site.rock.cavity().ruler(axis);
        double from = ruler.edge(panel.cells().start(axis));
        DoubleStream.Builder lines = DoubleStream.builder().add(from);
        for (int line = panel.cells().start(axis) + 1, end = panel.cells().end(axis); line <= end; line++) {
            if (line == end || isNeeded.test(line)) {
                double to = ruler.edge(line);
                long pieces = Math.max(1, Math.round((to - from) / spacing(axis)));
                for (int piece = 1; piece < pieces; piece++) {
                    lines.add(from + (to - from) * piece / pieces);
                }
                lines.add(to);
                from = to;
            }
        }
        return lines.build().map(line -> way.sign() * line).sorted().toArray();
    }
}
