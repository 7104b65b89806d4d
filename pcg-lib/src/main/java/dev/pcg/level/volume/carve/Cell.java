package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import org.jspecify.annotations.Nullable;

/** A cell of the lattice. */
public record Cell(int x, int y, int z) {
    public int get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Cell with(int axis, int value) {
        return new Cell(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public Cell step(Side side) {
        return new Cell(x + side.along(0), y + side.along(1), z + side.along(2));
    }

    /** The side that faces most nearly toward another cell. */
    public Side sideToward(Cell other) {
        int widest = 0;
        for (int axis = 1; axis < 3; axis++) {
            if (Math.abs(other.get(axis) - get(axis)) > Math.abs(other.get(widest) - get(widest))) {
                widest = axis;
            }
        }
        return Side.of(widest, other.get(widest) > get(widest));
    }

    /** The distance in steps through faces. */
    public int stepsTo(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y) + Math.abs(z - other.z);
    }

    /** The distance along the axis on which the cells differ most; 1 if they touch, even at a corner. */
    public int reachTo(Cell other) {
        return Math.max(Math.abs(x - other.x), Math.max(Math.abs(y - other.y), Math.abs(z - other.z)));
    }

    /** Written out, since Java takes 15 ms to make a record's own the first time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that && x == that.x && y == that.y && z == that.z;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * x + y) + z;
    }
}
