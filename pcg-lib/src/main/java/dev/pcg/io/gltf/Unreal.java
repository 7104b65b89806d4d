package dev.pcg.io.gltf;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Listener;
import dev.pcg.mesh.LevelOfDetail;
import dev.pcg.mesh.Mesh;
import java.util.List;
import java.util.function.Supplier;

/**
 * Colliders by the names that Interchange knows: a prefix, the name of the mesh, and a number. Those are always convex.
 * It reads no levels of detail from glTF, so a solid's are meshes beside it, for the script among the samples.
 */
public final class Unreal extends Engine {
    public Unreal(GltfDocument document, Listener listener) {
        super(document, listener);
    }

    @Override
    void add(Drawn drawn) {
        addColliders("UCX_", drawn.hulls(), drawn);
        addColliders("UBX_", drawn.boxes().get().stream().map(Colliders::of).collect(toReadOnlyList()), drawn);
        // A level is imported as a scene, in which its lighter meshes would all show.
        if (drawn.kind() != Drawn.Kind.WALLS && drawn.kind() != Drawn.Kind.DRESSING) {
            int number = 1;
            for (LevelOfDetail level : drawn.levels()) {
                showLevel(drawn.body().add(drawn.node().name() + "_LOD" + number++), level.mesh(), drawn);
            }
        }
    }

    /** A collider there belongs to one mesh, and a kit's pieces collide by their own triangles. */
    @Override
    void addUnseen(GltfNode body, String name, Supplier<Mesh> mesh, boolean isConvex) {}

    private void addColliders(String prefix, List<Mesh> colliders, Drawn drawn) {
        for (int i = 0; i < colliders.size(); i++) {
            showUnseen(drawn.body().add(prefix + drawn.node().name() + (i < 10 ? "_0" : "_") + i), colliders.get(i));
        }
    }
}
