package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.level.Words;
import java.util.List;

/**
 * One change to a dungeon that has been laid out. Rooms that it leaves alone keep their tiles.
 *
 * @param rooms the names of the rooms that are rerolled, or kept
 * @param variation another number gives another result
 */
public record Edit(Kind kind, List<String> rooms, int variation) {
    public enum Kind {
        /** Gives these rooms new shapes and places, and new corridors. */
        REROLL,
        /** Does that for every room but these. */
        KEEP
    }

    public Edit {
        rooms = rooms.stream().map(room -> Words.check("room", room)).collect(toReadOnlyList());
        if (rooms.isEmpty()) {
            throw new BadInputException("an edit needs the name of a room");
        }
    }

    public static Edit reroll(String... rooms) {
        return new Edit(Kind.REROLL, List.of(rooms), 0);
    }

    public static Edit keep(String... rooms) {
        return new Edit(Kind.KEEP, List.of(rooms), 0);
    }

    public Edit variation(int other) {
        return new Edit(kind, rooms, other);
    }
}
