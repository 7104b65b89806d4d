package dev.pcg.io.gltf;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.mesh.Mesh;
import java.util.function.Supplier;

/** Adds colliders and levels of detail to a document, in the way of one engine's importer. */
public abstract sealed class Engine permits Godot, Unity, Unreal {
    final GltfDocument document;

    /** Told of each node, as the work on many is long. */
    final Progress progress;

    Engine(GltfDocument document, Listener listener) {
        this.document = document;
        progress = new Progress(listener);
    }

    abstract void add(Drawn drawn);

    /** Adds a collider that goes with no one node of a scene. */
    abstract void addUnseen(GltfNode body, String name, Supplier<Mesh> mesh, boolean isConvex);

    /** Makes a node show a lighter mesh, with the materials of the one that it stands for. */
    final void showLevel(GltfNode node, Mesh level, Drawn drawn) {
        node.show(document.meshes().add(node.name(), level, level.parts(), drawn.blend()));
    }

    final void showUnseen(GltfNode node, Mesh collider) {
        node.show(document.meshes().addUnseen(node.name(), collider));
    }
}
