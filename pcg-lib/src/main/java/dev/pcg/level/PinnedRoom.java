package dev.pcg.level;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.regex.Pattern;

/**
 * A room that a level must have, with its size in cells. Typed as {@code boss:9x5x9@final} for tunnels and as
 * {@code boss:5x5@final} for grids, whose rooms are one layer high. More may follow, each after a plus:
 * {@code shop:5x5+safe+keeper=Ada}.
 *
 * @param role a word in lower case, other than the roles that the generators give out
 * @param safe whether it is to have no enemies and no traps
 */
public record PinnedRoom(
        String role, int width, int height, int depth, Place place, boolean safe, CustomProperties properties) {
    private static final Pattern ROLE = Pattern.compile("[a-z][a-z0-9-]{0,31}");

    public enum Place {
        /** Behind the last lock, on the only way to the exit. Several are passed in the order given. */
        FINAL,
        /** Off the route, with one doorway. */
        SIDE
    }

    public PinnedRoom {
        if (!ROLE.matcher(role).matches()) {
            throw new BadInputException("the role " + Names.quote(role)
                    + " must be up to 32 letters a-z, digits and hyphens, starting with a letter");
        }
        if (role.equals(Room.ENTRANCE) || role.equals(Room.EXIT) || role.equals(Room.KEY)) {
            throw new BadInputException(
                    "the generator places " + Names.quote(role) + " rooms itself; pin another role");
        }
    }

    /** A room for a mine. */
    public PinnedRoom(String role, int width, int height, int depth, Place place) {
        this(role, width, height, depth, place, false, CustomProperties.NONE);
    }

    /** A room for a grid. */
    public PinnedRoom(String role, int width, int depth, Place place) {
        this(role, width, 1, depth, place);
    }

    /** The same room with no enemies and no traps. */
    public PinnedRoom asSafe() {
        return new PinnedRoom(role, width, height, depth, place, true, properties);
    }

    public PinnedRoom withProperties(CustomProperties others) {
        return new PinnedRoom(role, width, height, depth, place, safe, others);
    }
}
