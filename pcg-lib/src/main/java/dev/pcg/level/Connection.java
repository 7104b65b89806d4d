package dev.pcg.level;

import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A way between two rooms.
 *
 * @param namedKey the key that it takes, or null; where it passes several locks, the last of their keys to be found
 * @param path its centre line, corner to corner, from the wall of one room to the wall of the other
 */
public record Connection(
        int from, int to, @Nullable Key namedKey, List<Vector3fc> path, LinkKind kind, CustomProperties properties) {
    public Connection {
        path = List.copyOf(path);
    }

    /** An ordinary connection. */
    public Connection(int from, int to, @Nullable KeyColour key, List<Vector3fc> path) {
        this(from, to, Key.ofNullable(key), path, LinkKind.DOOR, CustomProperties.NONE);
    }

    /** The colour of the key that it takes, or null. */
    public @Nullable KeyColour key() {
        return Key.colourOf(namedKey);
    }
}
