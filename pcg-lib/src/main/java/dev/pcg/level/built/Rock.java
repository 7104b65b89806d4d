package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Ruler;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The cells in and around one section. An answer never depends on which section asks, so sections agree where they meet. */
final class Rock {
    /** The most cells along one axis that a blur can cover. */
    private static final int WIDEST_BLUR = 24;

    private final Cavity cavity;
    private final Block window;
    private final int[] labels;
    private final double[][] weights = new double[3][WIDEST_BLUR];
    private final double[][] slopes = new double[3][WIDEST_BLUR];

    Rock(Cavity cavity, Block extent) {
        this.cavity = cavity;
        window = extent.grown(2);
        labels = cavity.labelsIn(window);
    }

    Cavity cavity() {
        return cavity;
    }

    int labelAt(int x, int y, int z) {
        return window.contains(x, y, z) ? labels[window.indexOf(x, y, z)] : cavity.labelAt(x, y, z);
    }

    int labelAt(Cell cell) {
        return labelAt(cell.x(), cell.y(), cell.z());
    }

    boolean isOpen(int x, int y, int z) {
        return labelAt(x, y, z) != Cavity.ROCK;
    }

    boolean isOpen(Cell cell) {
        return labelAt(cell) != Cavity.ROCK;
    }

    Cell cellAt(Vector3dc point) {
        return cavity.cellAt(new Vector3f().set(point));
    }

    /**
     * The open share of the space round a point, blurred over a radius: a half on a flat wall, and a quarter in a corner.
     *
     * @param slope is set to the way in which that grows, with a length of 1 on a thick, flat wall
     */
    double openness(Vector3dc point, double radius, Vector3d slope) {
        int[] first = new int[3];
        int[] count = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            Ruler ruler = cavity.ruler(axis);
            double middle = point.get(axis);
            first[axis] = ruler.cellAt((float) (middle - radius));
            double from = -1;
            while (from < 1 && count[axis] < WIDEST_BLUR) {
                double to = Math.max(-1, Math.min(1, (ruler.edge(first[axis] + count[axis] + 1) - middle) / radius));
                weights[axis][count[axis]] = tentUpTo(to) - tentUpTo(from);
                slopes[axis][count[axis]++] = Math.abs(to) - Math.abs(from);
                from = to;
            }
        }
        double open = 0;
        slope.set(0);
        for (int z = 0; z < count[2]; z++) {
            for (int y = 0; y < count[1]; y++) {
                double row = 0;
                double rowSlope = 0;
                for (int x = 0; x < count[0]; x++) {
                    if (isOpen(first[0] + x, first[1] + y, first[2] + z)) {
                        row += weights[0][x];
                        rowSlope += slopes[0][x];
                    }
                }
                open += row * weights[1][y] * weights[2][z];
                slope.add(
                        rowSlope * weights[1][y] * weights[2][z],
                        row * slopes[1][y] * weights[2][z],
                        row * weights[1][y] * slopes[2][z]);
            }
        }
        return open;
    }

    /**
     * How deep a recess in part of a panel may be, up to a wish. It takes only rock that is nearer to this panel than to
     * any other open cell, less a margin, so no two recesses meet.
     */
    double depthBehind(Panel panel, Area area, double wish, double margin) {
        int axis = panel.side().axis();
        Vector3d near = panel.point(area.u0(), area.v0(), 0);
        Vector3d far = panel.point(area.u1(), area.v1(), 0);
        Vector3d low = new Vector3d(near).min(far);
        Vector3d high = near.max(far);
        double aside = wish + margin;
        Block searched = Block.spanning(
                cellAt(new Vector3d(low).sub(aside, aside, aside)),
                cellAt(new Vector3d(high).add(aside, aside, aside)));
        int behind = panel.cell(0, 0, -1).get(axis);
        int deepest =
                cellAt(panel.point(area.u0(), area.v0(), -2 * wish - margin)).get(axis);
        searched = searched.with(axis, Math.min(behind, deepest), Math.max(behind, deepest) + 1);
        double depth = wish;
        for (int index = 0, cells = searched.volume(); index < cells; index++) {
            Cell cell = searched.cell(index);
            if (isOpen(cell)) {
                double allowed = 0;
                for (int other = 0; other < 3; other++) {
                    Ruler ruler = cavity.ruler(other);
                    double gap = Math.max(
                            ruler.edge(cell.get(other)) - high.get(other),
                            low.get(other) - ruler.edge(cell.get(other) + 1));
                    allowed = Math.max(allowed, (gap - margin) / (other == axis ? 2 : 1));
                }
                depth = Math.min(depth, allowed);
            }
        }
        return depth;
    }

    /**
     * How far along a side the nearest face lies that looks away from a point, out of the far side of the rock.
     *
     * @param aside how far beside the point to look, along each axis
     * @return at most {@code reach}
     */
    double farSide(Vector3dc point, Side way, Vector3dc aside, double reach) {
        int axis = way.axis();
        Ruler ruler = cavity.ruler(axis);
        Block beside = Block.spanning(cellAt(new Vector3d(point).sub(aside)), cellAt(new Vector3d(point).add(aside)));
        for (int layer = ruler.cellAt((float) point.get(axis)); ; layer += way.sign()) {
            double gap = way.sign() * (ruler.edge(way.sign() > 0 ? layer : layer + 1) - point.get(axis));
            if (gap >= reach) {
                return reach;
            }
            if (gap > 0 && hasFace(beside.with(axis, layer, layer + 1), way.opposite())) {
                return gap;
            }
        }
    }

    private boolean hasFace(Block cells, Side side) {
        for (int z = cells.z0(); z < cells.z1(); z++) {
            for (int y = cells.y0(); y < cells.y1(); y++) {
                for (int x = cells.x0(); x < cells.x1(); x++) {
                    if (isOpen(x, y, z) && !isOpen(x + side.along(0), y + side.along(1), z + side.along(2))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static double tentUpTo(double share) {
        return share - share * Math.abs(share) / 2;
    }
}
