package dev.pcg.level;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The six sides of a cell. North is -z, east is +x and up is +y. */
public enum Side {
    NORTH(2, -1),
    EAST(0, 1),
    SOUTH(2, 1),
    WEST(0, -1),
    UP(1, 1),
    DOWN(1, -1);

    public static final List<Side> ALL = List.of(values());
    /** Clockwise from north, seen from above. */
    public static final List<Side> COMPASS = List.of(NORTH, EAST, SOUTH, WEST);

    private final int axis;
    private final int sign;
    // Loops step toward sides that the processor cannot foresee, so these are looked up and not chosen by a branch.
    private final int x;
    private final int y;
    private final int z;

    Side(int axis, int sign) {
        this.axis = axis;
        this.sign = sign;
        x = axis == 0 ? sign : 0;
        y = axis == 1 ? sign : 0;
        z = axis == 2 ? sign : 0;
    }

    /** The side toward the positive or negative end of an axis: 0 is x, 1 is y, 2 is z. */
    public static Side of(int axis, boolean positive) {
        return switch (axis) {
            case 0 -> positive ? EAST : WEST;
            case 1 -> positive ? UP : DOWN;
            case 2 -> positive ? SOUTH : NORTH;
            default -> throw new IllegalArgumentException("there is no axis " + axis);
        };
    }

    public int axis() {
        return axis;
    }

    /** 1 toward the positive end of its axis, -1 toward the negative. */
    public int sign() {
        return sign;
    }

    /** How far one step this way moves along an axis. */
    public int along(int otherAxis) {
        return otherAxis == 0 ? x : otherAxis == 1 ? y : otherAxis == 2 ? z : 0;
    }

    /** Its bit in a grid cell's mask: 1 north, 2 east, 4 south, 8 west, 16 up, 32 down. */
    public int bit() {
        return 1 << ordinal();
    }

    public Side opposite() {
        return ALL.get(ordinal() ^ (2 - y * y));
    }

    public Vector3fc direction() {
        return new Vector3f(along(0), along(1), along(2));
    }
}
