package dev.pcg.io.gltf;

import dev.pcg.data.BadInputException;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.LevelOfDetail;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import java.util.List;
import java.util.function.Supplier;

/**
 * A node that shows a mesh, as an {@link Engine} needs to know it.
 *
 * @param body the root or the pivot that it moves with, in whose coordinates the mesh and markers are
 * @param boxes solid boxes that fit it; none if only its triangles do
 */
record Drawn(
        GltfNode node,
        GltfNode body,
        Kind kind,
        Mesh mesh,
        MaterialBlend blend,
        List<Marker> markers,
        Supplier<List<Bounds>> boxes) {
    /** A few seconds' work, in half a gigabyte. */
    private static final int MOST_TRIANGLES = 2_000_000;

    enum Kind {
        /** Nothing collides with it. */
        INTANGIBLE(0),
        /** Part of a level, which is seen from inside. */
        WALLS(0),
        /** The same, where plain walls are the colliders. */
        DRESSING(0),
        /** A planet's surface. */
        GROUND(1),
        /** The bulk of something that may move, such as a ship. */
        SOLID(ConvexHull.USUAL_PARTS),
        /** One piece of that, such as a turret. */
        PIECE(2);

        private final int mostHulls;

        Kind(int mostHulls) {
            this.mostHulls = mostHulls;
        }
    }

    /** Whether it stands still, so that its triangles can be its collider. */
    boolean isTerrain() {
        return kind == Kind.WALLS || kind == Kind.GROUND;
    }

    List<Mesh> hulls() {
        return kind.mostHulls == 0 ? List.of() : Colliders.hullsOf(withinLimit(), kind.mostHulls);
    }

    List<LevelOfDetail> levels() {
        // A shell that shrank would sink into what it covers.
        return kind == Kind.INTANGIBLE ? List.of() : LevelOfDetail.chainOf(withinLimit(), markers);
    }

    private Mesh withinLimit() {
        if (mesh.triangleCount() > MOST_TRIANGLES) {
            throw new BadInputException("hulls and levels of detail are made for up to " + MOST_TRIANGLES
                    + " triangles in a node, and " + node.name() + " has " + mesh.triangleCount()
                    + "; lower its resolution, or give no target");
        }
        return mesh;
    }
}
