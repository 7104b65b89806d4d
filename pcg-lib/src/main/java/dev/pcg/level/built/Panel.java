package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A rectangle of cell faces with rock behind it. Seen from the open space, u runs to the right and v up, and w comes
 * out of it. On a wall v is the height; on a floor or a ceiling u runs the longer way.
 *
 * @param side which face of its cells it is
 * @param cells the open cells that it bounds
 * @param along the way in which u grows
 * @param across the way in which v grows
 * @param pose has u, v and w as its axes
 * @param isDoorway whether it lines the cell of a door
 */
record Panel(Side side, Block cells, Side along, Side across, Pose pose, Area area, boolean isDoorway) {
    static Panel of(Cavity cavity, Side side, Block cells, boolean isDoorway) {
        Bounds box = cavity.bounds(cells);
        Vector3d normal = new Vector3d(side.opposite().direction());
        Side along = side.axis() != 1
                ? sideOf(Vectors.cross(Pose.WORLD.y(), normal))
                : box.size().x() >= box.size().z() ? Side.EAST : Side.SOUTH;
        Vector3d u = new Vector3d(along.direction());
        Vector3d v = Vectors.cross(normal, u);
        Vector3d min = new Vector3d(box.min());
        Vector3d max = new Vector3d(box.max());
        Vector3d origin = new Vector3d().setComponent(side.axis(), (side.sign() > 0 ? max : min).get(side.axis()));
        Area area = new Area(
                Math.min(Vectors.dot(min, u), Vectors.dot(max, u)),
                Math.min(Vectors.dot(min, v), Vectors.dot(max, v)),
                Math.max(Vectors.dot(min, u), Vectors.dot(max, u)),
                Math.max(Vectors.dot(min, v), Vectors.dot(max, v)));
        return new Panel(side, cells, along, sideOf(v), new Pose(origin, u, v, normal), area, isDoorway);
    }

    boolean isWall() {
        return side.axis() != 1;
    }

    Vector3dc normal() {
        return pose.z();
    }

    Vector3d point(double u, double v, double w) {
        return pose.point(u, v, w);
    }

    /** The u, v and w of a point. */
    Vector3d locate(Vector3dc point) {
        Vector3d offset = new Vector3d(point).sub(pose.origin());
        return new Vector3d(
                Vectors.dot(offset, pose.x()), Vectors.dot(offset, pose.y()), Vectors.dot(offset, pose.z()));
    }

    int columns() {
        return cells.size(along.axis());
    }

    int rows() {
        return cells.size(across.axis());
    }

    /** A cell by its steps along u, v and w from the panel's first. It may lie beyond the panel. */
    Cell cell(int column, int row, int out) {
        return new Cell(0, 0, 0)
                .with(along.axis(), step(along, column))
                .with(across.axis(), step(across, row))
                .with(side.axis(), step(side.opposite(), out));
    }

    private int step(Side way, int steps) {
        return way.sign() > 0 ? cells.start(way.axis()) + steps : cells.end(way.axis()) - 1 - steps;
    }

    /** The side that a direction along an axis points to. */
    static Side sideOf(Vector3dc way) {
        int axis = way.x() != 0 ? 0 : way.y() != 0 ? 1 : 2;
        return Side.of(axis, way.get(axis) > 0);
    }
}
