package dev.pcg;

import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Pivot;
import java.util.List;

/** Content with a shape. Meshing is a step of its own, so callers that need only the data pay nothing for it. */
public interface Meshable {
    /** A large mesh is built anew on each call, so keep it. */
    default Mesh mesh() {
        return mesh(Listener.NONE);
    }

    /** Builds the mesh while a listener watches, and may cancel. */
    Mesh mesh(Listener listener);

    /** The points that go with the mesh: spawns, doors or hardpoints. */
    default List<Marker> markers() {
        return List.of();
    }

    /** The joints about which some pieces of the mesh move, each after its parent. */
    default List<Pivot> pivots() {
        return List.of();
    }

    /**
     * The names of the pieces that are seen but are not solid, such as clouds. In a GLB each stays a node of its own,
     * and gets no collider.
     */
    default List<String> intangiblePieces() {
        return List.of();
    }
}
