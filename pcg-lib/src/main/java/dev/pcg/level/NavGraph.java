package dev.pcg.level;

import java.util.List;
import java.util.OptionalInt;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Waypoints through a whole level for what flies; a dungeon has a {@link dev.pcg.level.nav.NavMesh} for what walks.
 * Each edge is a straight line that keeps
 * {@link Level#clearance()} from the walls, and can be flown both ways unless its {@link Edge#kind() kind} is directed. Nodes are numbered from 0.
 */
public interface NavGraph {
    /**
     * A way out of a node.
     *
     * @param length in metres
     * @param namedKey the key of the lock that it passes, or null
     * @param kind the kind of door that it passes, or {@link LinkKind#DOOR} if it passes none. A one-way door has no
     *     edge back. A shortcut has an edge each way: {@link LinkKind#SHORTCUT} on the one that is barred at first
     */
    record Edge(int to, float length, @Nullable Key namedKey, LinkKind kind) {
        /** An edge through no door, or an ordinary one. */
        public Edge(int to, float length, @Nullable KeyColour key) {
            this(to, length, Key.ofNullable(key), LinkKind.DOOR);
        }

        /** The colour of the lock that it passes, or null. */
        public @Nullable KeyColour key() {
            return Key.colourOf(namedKey);
        }
    }

    int nodeCount();

    Vector3fc position(int node);

    List<Edge> edges(int node);

    /** Where to join the graph: a node close by, in plain sight of the point. Empty for a point in a wall. */
    OptionalInt nodeNear(Vector3fc point);
}
