package dev.pcg.level.dungeon.edit;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Side;
import dev.pcg.level.layout.Layout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One tile of a dungeon that was changed by hand, after its rooms were laid out. Of two on one tile, the later counts.
 *
 * @param name the side, key or spawn, if the brush {@linkplain Brush#needsName needs one}
 * @param room the room that it belongs to and moves with. Its x and y then count from the north-west corner of that
 *     room's floor, and its floor is the room's. With null, it lies on the map
 */
public record Paint(
        Brush brush, @Nullable String name, @Nullable String room, int x, int y, int floor) {
    public Paint {
        if (brush.needsName() != (name != null)) {
            throw new BadInputException("the brush " + Names.of(brush)
                    + (name == null
                            ? " needs a name, as in lock=red, spawn=enemy or one-way=north"
                            : " takes no name"));
        }
        if (name != null) {
            name = brush == Brush.SPAWN ? DesignerNames.spawnKind(name) : DesignerNames.check(Names.of(brush), name);
        }
        room = room == null ? null : DesignerNames.check("room", room);
        if (brush == Brush.ONE_WAY || brush == Brush.SHORTCUT) {
            sideOf(name);
        }
        if (Math.max(Math.abs((long) x), Math.abs((long) y)) > Layout.LONGEST_SIDE
                || floor < 0
                || floor >= (room == null ? Layout.MOST_FLOORS : 1)) {
            throw new BadInputException("tile " + x + ", " + y + " of floor " + floor
                    + (room == null ? " is on no map" : " is not in the room " + Names.quote(room)));
        }
    }

    /** On the bottom floor of the map. */
    public static Paint of(Brush brush, int x, int y) {
        return new Paint(brush, null, null, x, y, 0);
    }

    public static Paint of(Brush brush, String name, int x, int y) {
        return new Paint(brush, name, null, x, y, 0);
    }

    /** The same paint on another tile of the map. */
    public Paint at(int otherX, int otherY, int otherFloor) {
        return new Paint(brush, name, null, otherX, otherY, otherFloor);
    }

    /** The same paint on a tile of a room. */
    public Paint in(String otherRoom, int otherX, int otherY) {
        return new Paint(brush, name, otherRoom, otherX, otherY, 0);
    }

    /** The side that a one-way door or a shortcut names. */
    public Side front() {
        return sideOf(name);
    }

    private static Side sideOf(@Nullable String name) {
        return Names.find("side", Objects.requireNonNull(name), Side.COMPASS, Names::of);
    }
}
