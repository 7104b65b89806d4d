package dev.pcg.level.layout;

import dev.pcg.level.Side;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * A straight run of door tiles, with floor on both sides.
 *
 * @param x its north or west end
 * @param facing its front, which unless its type says otherwise is the side that a player comes to first
 */
public record Doorway(int x, int y, int floor, int width, Side facing, DoorType type) {
    /** Whether it runs from west to east. */
    public boolean runsEast() {
        return facing.axis() == 2;
    }

    /** One of its tiles, counted from 0 up to its width. */
    public Vector2ic tile(int index) {
        return runsEast() ? new Vector2i(x + index, y) : new Vector2i(x, y + index);
    }

    public Vector2ic middle() {
        return tile((width - 1) / 2);
    }
}
