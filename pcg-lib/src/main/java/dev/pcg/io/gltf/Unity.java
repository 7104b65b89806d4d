package dev.pcg.io.gltf;

import static dev.pcg.io.gltf.GltfEntry.fields;

import dev.pcg.Listener;
import dev.pcg.mesh.LevelOfDetail;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Levels of detail by {@code MSFT_lod}, from which UnityGLTF makes a LOD group. No importer for Unity reads colliders,
 * so they are marked in extras, for the import plugin among the samples.
 */
public final class Unity extends Engine {
    private static final String COLLIDER = "collider";

    public Unity(GltfDocument document, Listener listener) {
        super(document, listener);
    }

    @Override
    void add(Drawn drawn) {
        addLevels(drawn);
        if (drawn.isTerrain()) {
            drawn.node().note(COLLIDER, "self");
        } else {
            drawn.hulls().forEach(hull -> addCollider(drawn.body(), drawn.node().name(), hull, "convex"));
        }
    }

    @Override
    void addUnseen(GltfNode body, String name, Supplier<Mesh> mesh, boolean isConvex) {
        if (isConvex) {
            Colliders.hullsOf(mesh.get(), 1).forEach(hull -> addCollider(body, name, hull, "convex"));
        } else {
            addCollider(body, name, mesh.get(), "triangles");
        }
    }

    /** The lighter nodes are in no scene. The importer hangs them under the full one, so they have no transform. */
    private void addLevels(Drawn drawn) {
        List<GltfNode> nodes = new ArrayList<>();
        List<Float> leastShares = new ArrayList<>();
        for (LevelOfDetail level : drawn.levels()) {
            GltfNode node = document.node(drawn.node().name() + "_LOD" + (nodes.size() + 1));
            showLevel(node, level.mesh(), drawn);
            nodes.add(node);
            leastShares.add((float) level.screenShare());
        }
        if (!nodes.isEmpty()) {
            // The last level is never culled.
            leastShares.add(0f);
            drawn.node().extend("MSFT_lod", fields("ids", nodes));
            drawn.node().note("MSFT_screencoverage", leastShares);
        }
    }

    private void addCollider(GltfNode body, String name, Mesh mesh, String type) {
        GltfNode node = body.add(name + "_collider");
        showUnseen(node, mesh);
        node.note(COLLIDER, type);
    }
}
