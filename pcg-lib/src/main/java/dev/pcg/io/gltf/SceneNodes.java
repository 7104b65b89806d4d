package dev.pcg.io.gltf;

import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.Instance;
import dev.pcg.scene.MeshModel;
import dev.pcg.scene.Model;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Scene;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A scene as glTF nodes. Under the root are the floors, each with its rooms, and then the markers, each with what shows
 * it. A node's name starts with what it serves as, so only a door's leaves have one that starts with "door".
 */
public final class SceneNodes {
    private static final String DOOR = "door";

    private final GltfDocument document;
    /** Each at the index of its marker. */
    private final List<GltfNode> markers = new ArrayList<>();

    private final Map<Integer, GltfNode> storeys = new LinkedHashMap<>();
    private final Map<Owner, GltfNode> groups = new LinkedHashMap<>();
    private final IdentityHashMap<Model, GltfEntry> ownMeshes = new IdentityHashMap<>();

    private SceneNodes(GltfDocument document) {
        this.document = document;
    }

    /** Adds a scene under the document's root, with colliders if there is an engine. */
    public static void add(Scene scene, @Nullable Engine engine, GltfDocument document) {
        SceneNodes nodes = new SceneNodes(document);
        for (Marker marker : scene.markers()) {
            nodes.markers.add(document.root().add(marker));
        }
        scene.instances().forEach(nodes::add);
        for (PlacedLight light : scene.lights()) {
            nodes.parentOf(light.owner()).add(light);
        }
        if (engine != null) {
            nodes.addColliders(scene, engine);
        }
    }

    /** Each room gets one mesh of its pieces, as physics engines take stretched instances badly, and each door a hull. */
    private void addColliders(Scene scene, Engine engine) {
        Map<Owner, List<Instance>> solids = new LinkedHashMap<>();
        for (Instance instance : scene.instances()) {
            int marker = instance.owner().marker();
            if (marker == Owner.NO_MARKER
                    ? !engine.hasPlainWalls()
                    : scene.markers().get(marker).name().equals(DOOR)) {
                solids.computeIfAbsent(instance.owner(), first -> new ArrayList<>())
                        .add(instance);
            }
        }
        Colliders colliders = new Colliders();
        solids.forEach((owner, instances) -> {
            GltfNode parent = parentOf(owner);
            Supplier<Mesh> mesh = () -> colliders.of(instances, parent.inward());
            if (owner.marker() == Owner.NO_MARKER) {
                engine.addUnseen(document.root(), parent.name(), mesh, false);
            } else {
                engine.addUnseen(parent, "leaf", mesh, true);
            }
        });
    }

    private void add(Instance instance) {
        GltfNode node = parentOf(instance.owner()).add(instance.kind(), instance.position(), instance.rotation());
        Vector3fc scale = instance.scale();
        if (!scale.equals(1, 1, 1)) {
            node.scale(scale);
        }
        if (instance.model() instanceof MeshModel made) {
            node.show(ownMeshes.computeIfAbsent(
                    made,
                    unseen -> document.meshes()
                            .add(made.name(), made.mesh(), made.mesh().parts(), MaterialBlend.NONE)));
        } else if (instance.model() instanceof GltfModel read) {
            List<GltfModel.Node> parts = read.roots();
            if (parts.size() == 1 && parts.get(0).transform().isEmpty()) {
                fill(node, parts.get(0), instance.kind());
            } else {
                parts.forEach(part -> addPart(node, part, instance.kind()));
            }
        } else {
            throw new IllegalArgumentException(instance.model().name() + " is neither from GltfReader nor a MeshModel");
        }
    }

    private void addPart(GltfNode parent, GltfModel.Node part, String kind) {
        GltfNode node = parent.add(kind + "_" + part.name());
        node.transform(part.transform());
        fill(node, part, kind);
    }

    private void fill(GltfNode node, GltfModel.Node part, String kind) {
        if (part.mesh() != null) {
            node.show(part.mesh());
        }
        part.children().forEach(child -> addPart(node, child, kind));
    }

    private GltfNode parentOf(Owner owner) {
        if (owner.marker() != Owner.NO_MARKER) {
            return markers.get(owner.marker());
        }
        return groups.computeIfAbsent(owner, this::addGroup);
    }

    private GltfNode addGroup(Owner owner) {
        return storeys.computeIfAbsent(owner.floor(), floor -> document.root().add("storey_" + floor))
                .add(owner.group());
    }
}
