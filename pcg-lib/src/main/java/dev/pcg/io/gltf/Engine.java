package dev.pcg.io.gltf;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.mesh.Mesh;
import java.util.function.Supplier;

/** Adds colliders and levels of detail to a document, in the way of one engine's importer. */
public abstract sealed class Engine permits Godot, Unity, Unreal {
    final GltfDocument document;

    /** Told of each node, as the work on many is long. */
    final Progress progress;

    private boolean hasPlainWalls;

    Engine(GltfDocument document, Listener listener) {
        this.document = document;
        progress = new Progress(listener);
    }

    /** Gives a dressed dungeon its plain walls as colliders. Call it before the nodes that are seen are added. */
    public final void usePlainWalls(Content content) {
        hasPlainWalls = PlainWalls.standInFor(content);
        if (hasPlainWalls) {
            PlainWalls.add((DungeonLevel) content, this);
        }
    }

    /** Whether the walls that are seen need no colliders. */
    final boolean hasPlainWalls() {
        return hasPlainWalls;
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
