package dev.pcg.level.layout;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import org.jspecify.annotations.Nullable;

/**
 * What hangs in a doorway.
 *
 * @param key the key that it needs, or null
 * @param front for a one-way door, the side from which it is entered, and for a shortcut, the side from which it is
 *     barred; null for any other
 */
public record DoorType(
        LinkKind kind, @Nullable Key key, @Nullable Side front, CustomProperties properties) {
    public static final DoorType PLAIN = of(LinkKind.DOOR);

    public DoorType {
        if (kind.isDirected() && (front == null || front.axis() == 1)) {
            throw new BadInputException("a " + Names.of(kind) + " door needs a front: north, east, south or west");
        }
        front = kind.isDirected() ? front : null;
    }

    /** An ordinary, open or secret door. */
    public static DoorType of(LinkKind kind) {
        return new DoorType(kind, null, null, CustomProperties.NONE);
    }

    public static DoorType locked(Key key) {
        return new DoorType(LinkKind.DOOR, key, null, CustomProperties.NONE);
    }

    /** Whether it can keep a player out. */
    public boolean bars() {
        return key != null || kind.isDirected();
    }
}
