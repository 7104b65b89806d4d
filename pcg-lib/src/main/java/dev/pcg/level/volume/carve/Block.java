package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import dev.pcg.mesh.Vectors;

/** A box of cells, from its first corner up to but not including its second. */
public record Block(int x0, int y0, int z0, int x1, int y1, int z1) {
    public static Block of(Cell cell) {
        return sized(cell, 1, 1, 1);
    }

    public static Block sized(Cell corner, int width, int height, int depth) {
        return new Block(
                corner.x(), corner.y(), corner.z(), corner.x() + width, corner.y() + height, corner.z() + depth);
    }

    public static Block spanning(Cell a, Cell b) {
        return of(a).union(of(b));
    }

    public int start(int axis) {
        return axis == 0 ? x0 : axis == 1 ? y0 : z0;
    }

    public int end(int axis) {
        return axis == 0 ? x1 : axis == 1 ? y1 : z1;
    }

    public int size(int axis) {
        return end(axis) - start(axis);
    }

    public int volume() {
        return Math.multiplyExact(size(0), Math.multiplyExact(size(1), size(2)));
    }

    /** Half the diagonal, in cells. */
    public double radius() {
        return Vectors.length(size(0), size(1), size(2)) / 2;
    }

    public Cell middle() {
        return new Cell(x0 + size(0) / 2, y0 + size(1) / 2, z0 + size(2) / 2);
    }

    /** The cell at a place in the order x fastest, then y, then z. */
    public Cell cell(int index) {
        int row = index / size(0);
        return new Cell(x0 + index % size(0), y0 + row % size(1), z0 + row / size(1));
    }

    public int indexOf(int x, int y, int z) {
        return ((z - z0) * (y1 - y0) + y - y0) * (x1 - x0) + x - x0;
    }

    /** How far apart in that order two neighbours along an axis are. */
    public int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? size(0) : size(0) * size(1);
    }

    public boolean contains(int x, int y, int z) {
        return x >= x0 && x < x1 && y >= y0 && y < y1 && z >= z0 && z < z1;
    }

    public boolean contains(Cell cell) {
        return contains(cell.x(), cell.y(), cell.z());
    }

    public boolean overlaps(Block other) {
        return x0 < other.x1 && other.x0 < x1 && y0 < other.y1 && other.y0 < y1 && z0 < other.z1 && other.z0 < z1;
    }

    public Block grown(int cells) {
        return new Block(x0 - cells, y0 - cells, z0 - cells, x1 + cells, y1 + cells, z1 + cells);
    }

    public Block moved(int x, int y, int z) {
        return new Block(x0 + x, y0 + y, z0 + z, x1 + x, y1 + y, z1 + z);
    }

    /** The same block with other ends along one axis. */
    public Block with(int axis, int start, int end) {
        return new Block(
                axis == 0 ? start : x0,
                axis == 1 ? start : y0,
                axis == 2 ? start : z0,
                axis == 0 ? end : x1,
                axis == 1 ? end : y1,
                axis == 2 ? end : z1);
    }

    /** Its outermost layer of cells on one side. */
    public Block face(Side side) {
        int layer = side.sign() > 0 ? end(side.axis()) - 1 : start(side.axis());
        return with(side.axis(), layer, layer + 1);
    }

    /** Its cell nearest to the given one. */
    public Cell nearest(Cell cell) {
        return new Cell(
                Math.max(x0, Math.min(x1 - 1, cell.x())),
                Math.max(y0, Math.min(y1 - 1, cell.y())),
                Math.max(z0, Math.min(z1 - 1, cell.z())));
    }

    public Block union(Block other) {
        return new Block(
                Math.min(x0, other.x0),
                Math.min(y0, other.y0),
                Math.min(z0, other.z0),
                Math.max(x1, other.x1),
                Math.max(y1, other.y1),
                Math.max(z1, other.z1));
    }

    /** Calls the action with the start and end index of each row of this block that lies within a window. */
    public void forEachRowIn(Block window, RowAction action) {
        int from = Math.max(x0, window.x0);
        int length = Math.min(x1, window.x1) - from;
        for (int z = Math.max(z0, window.z0); z < Math.min(z1, window.z1) && length > 0; z++) {
            for (int y = Math.max(y0, window.y0); y < Math.min(y1, window.y1); y++) {
                int start = window.indexOf(from, y, z);
                action.accept(start, start + length);
            }
        }
    }

    /** Gives a value to the cells of this block in an array of a window's cells. */
    public void fillIn(Block window, int[] cells, int value) {
        forEachRowIn(window, (start, end) -> {
            for (int index = start; index < end; index++) {
                cells[index] = value;
            }
        });
    }

    public interface RowAction {
        void accept(int start, int end);
    }
}
