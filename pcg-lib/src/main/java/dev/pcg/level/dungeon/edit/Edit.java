package dev.pcg.level.dungeon.edit;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.level.DesignerNames;
import java.util.List;

/**
 * One change to a dungeon that has been laid out. Rooms that it leaves alone keep their tiles.
 *
 * @param rooms the names of the rooms that are rerolled, kept or moved
 * @param variation another number gives another result
 * @param east how many tiles the rooms are moved; below 0 for west
 */
public record Edit(Kind kind, List<String> rooms, int variation, int east, int south) {
    /** In tiles. */
    public static final int FARTHEST_MOVE = 1000;

    public enum Kind {
        /** Gives these rooms new shapes and places, and new corridors. */
        REROLL,
        /** Does that for every room but these and the locked ones. */
        KEEP,
        /** Moves these rooms as they are, and digs their corridors anew. */
        MOVE
    }

    public Edit {
        rooms = rooms.stream().map(room -> DesignerNames.check("room", room)).collect(toReadOnlyList());
        if (rooms.isEmpty()) {
            throw new BadInputException("an edit needs the name of a room");
        }
        if (kind == Kind.MOVE ? variation != 0 : east != 0 || south != 0) {
            throw new BadInputException("only a move has a distance, and it has no variation");
        }
        if (Math.max(Math.abs((long) east), Math.abs((long) south)) > FARTHEST_MOVE) {
            throw new BadInputException("a room moves up to " + FARTHEST_MOVE + " tiles at a time");
        }
    }

    public static Edit reroll(String... rooms) {
        return new Edit(Kind.REROLL, List.of(rooms), 0, 0, 0);
    }

    public static Edit keep(String... rooms) {
        return new Edit(Kind.KEEP, List.of(rooms), 0, 0, 0);
    }

    public static Edit move(int east, int south, String... rooms) {
        return new Edit(Kind.MOVE, List.of(rooms), 0, east, south);
    }

    public Edit variation(int other) {
        return new Edit(kind, rooms, other, east, south);
    }
}
