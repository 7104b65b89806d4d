package dev.pcg.level.layout;

import dev.pcg.data.BadInputException;

/** A layout that cannot be used, and the tile at which to look. */
public final class LayoutException extends BadInputException {
    private final int x;
    private final int y;
    private final int floor;
    private final String problem;

    public LayoutException(int x, int y, int floor, String problem) {
        super("tile " + x + ", " + y + (floor == 0 ? "" : " of floor " + floor) + ": " + problem);
        this.floor = floor;
        this.x = x;
        this.y = y;
        this.problem = problem;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int floor() {
        return floor;
    }

    /** The message without the tile. */
    public String problem() {
        return problem;
    }
}
