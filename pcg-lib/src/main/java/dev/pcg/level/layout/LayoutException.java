package dev.pcg.level.layout;

import dev.pcg.data.BadInputException;

/** A layout that cannot be used, and the tile at which to look. */
public final class LayoutException extends BadInputException {
    private final int x;
    private final int y;
    private final String problem;

    LayoutException(int x, int y, String problem) {
        super("tile " + x + ", " + y + ": " + problem);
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

    /** The message without the tile. */
    public String problem() {
        return problem;
    }
}
