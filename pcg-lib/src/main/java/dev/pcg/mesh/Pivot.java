package dev.pcg.mesh;

import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A joint about which some pieces of a mesh move, as a turret does. In a GLB it is a node with its origin at the joint,
 * however the rest is merged. The mesh holds the pieces at rest, and all here is in the mesh's coordinates.
 *
 * @param origin its name, which no other pivot has; its position; its +Z; and its extras
 * @param up its +Y, a unit vector at right angles to the facing
 * @param parent the name of the pivot that carries it, if one does
 * @param pieces the names of the mesh's parts that move with it
 * @param markers the indices among the content's markers of those that move with it
 */
public record Pivot(Marker origin, Vector3fc up, @Nullable String parent, List<String> pieces, List<Integer> markers) {
    public Pivot {
        pieces = List.copyOf(pieces);
        markers = List.copyOf(markers);
    }
}
