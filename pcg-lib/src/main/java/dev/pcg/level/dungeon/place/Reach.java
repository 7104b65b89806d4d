package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place for a room, and the corridor that would lead to it, which is only a few numbers until it is asked for.
 *
 * <p>The corridor goes out, aside and on, and any of the three may be no steps at all.
 *
 * @param start a door of the room in place, or the outlet of the stairs from it
 * @param end the new room's door, in its stamp's own tiles
 * @param out {@link #SHARED} if the two rooms touch
 */
record Reach(
        Piece piece,
        DoorPlace start,
        DoorPlace end,
        int out,
        Side side,
        int aside,
        int on,
        @Nullable Climb climb) {
    static final int SHARED = -1;

    Corridor corridor(int width) {
        DoorPlace door = end.moved(piece.x(), piece.y());
        if (out == SHARED) {
            return new Corridor(start, piece.floor(), door, piece.floor(), List.of());
        }
        int x = start.mouthX(width);
        int y = start.mouthY(width);
        int bendX = x + out * start.side().along(0);
        int bendY = y + out * start.side().along(2);
        Corridor level = aside == 0
                ? Corridor.through(start, door, piece.floor(), width, x, y, bendX, bendY)
                : Corridor.through(
                        start,
                        door,
                        piece.floor(),
                        width,
                        x,
                        y,
                        bendX,
                        bendY,
                        bendX + aside * side.along(0),
                        bendY + aside * side.along(2),
                        door.mouthX(width),
                        door.mouthY(width));
        return climb == null ? level : climb.then(level);
    }
}
