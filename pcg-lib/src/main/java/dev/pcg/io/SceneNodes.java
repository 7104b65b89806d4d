package dev.pcg.io;

import dev.pcg.mesh.Marker;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Light;
import dev.pcg.scene.MeshModel;
import dev.pcg.scene.Model;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Rotation;
import dev.pcg.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A scene as glTF nodes. Under the root are the floors, each with its rooms, and then the markers, each with what shows
 * it. A node's name starts with what it serves as, so only a door's leaves have one that starts with "door".
 */
final class SceneNodes {
    /** Seven digits hide the rounding of a quarter turn, and keep a tenth of a millimetre. */
    private static final double ROUNDING = 1e7;

    /** One node. Its fields are as those of a {@link GltfResource}. */
    static final class Node {
        final int index;
        final Map<String, Object> fields = new LinkedHashMap<>();
        final List<Integer> children = new ArrayList<>();

        private Node(int index) {
            this.index = index;
        }
    }

    final List<Node> all = new ArrayList<>();
    final List<Light> lights = new ArrayList<>();

    /** Each at the index of its marker. */
    private final List<Node> markers = new ArrayList<>();

    private final Scene scene;
    private final UniqueNames names = new UniqueNames();
    private final Map<String, Node> groups = new TreeMap<>();
    private final IdentityHashMap<Model, GltfModel> converted = new IdentityHashMap<>();
    private final Node root;

    SceneNodes(Scene scene, String rootName) {
        this.scene = scene;
        root = add(null, rootName);
        for (Marker marker : scene.markers()) {
            Node node = add(root, marker.name());
            move(node, new Vector3d(marker.position()), Rotation.facing(marker.facing()));
            markers.add(node);
        }
        scene.instances().forEach(this::add);
        scene.lights().forEach(this::add);
    }

    private void add(Instance instance) {
        Node node = place(instance.kind(), instance.owner(), instance.position(), instance.rotation());
        Vector3fc scale = instance.scale();
        if (!scale.equals(1, 1, 1)) {
            node.fields.put("scale", rounded(scale.x(), scale.y(), scale.z()));
        }
        List<GltfModel.Node> parts = gltfOf(instance.model()).roots();
        if (parts.size() == 1 && parts.get(0).transform().isEmpty()) {
            fill(node, parts.get(0), instance.kind());
        } else {
            parts.forEach(part -> addPart(node, part, instance.kind()));
        }
    }

    private void addPart(Node parent, GltfModel.Node part, String kind) {
        Node node = add(parent, kind + "_" + part.name());
        node.fields.putAll(part.transform());
        fill(node, part, kind);
    }

    private void fill(Node node, GltfModel.Node part, String kind) {
        if (part.mesh() != null) {
            node.fields.put("mesh", part.mesh());
        }
        part.children().forEach(child -> addPart(node, child, kind));
    }

    private void add(PlacedLight placed) {
        if (!lights.contains(placed.light())) {
            lights.add(placed.light());
        }
        Map<String, Object> light = new TreeMap<>();
        light.put("light", lights.indexOf(placed.light()));
        Map<String, Object> extensions = new TreeMap<>();
        extensions.put(SceneDocument.LIGHTS, light);
        place("light", placed.owner(), placed.position(), Rotation.NONE).fields.put("extensions", extensions);
    }

    private Node place(String name, Owner owner, Vector3fc position, Rotation rotation) {
        if (owner.marker() == Owner.NO_MARKER) {
            String storey = "storey_" + owner.floor();
            Node floor = groups.computeIfAbsent(storey, key -> add(root, storey));
            Node group = groups.computeIfAbsent(storey + "/" + owner.group(), key -> add(floor, owner.group()));
            return move(add(group, name), new Vector3d(position), rotation);
        }
        Marker marker = scene.markers().get(owner.marker());
        Rotation back = Rotation.facing(marker.facing()).inverse();
        return move(
                add(markers.get(owner.marker()), name),
                back.apply(new Vector3d(position).sub(marker.position())),
                back.after(rotation));
    }

    private Node add(@Nullable Node parent, String name) {
        Node node = new Node(all.size());
        node.fields.put("name", names.claim(name));
        all.add(node);
        if (parent != null) {
            parent.children.add(node.index);
        }
        return node;
    }

    private static Node move(Node node, Vector3dc position, Rotation turn) {
        node.fields.put("translation", rounded(position.x(), position.y(), position.z()));
        if (Math.abs(turn.w()) < 1) {
            node.fields.put("rotation", rounded(turn.x(), turn.y(), turn.z(), turn.w()));
        }
        return node;
    }

    private static List<Float> rounded(double... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(number -> (float) (Math.rint(number * ROUNDING) / ROUNDING))
                .toList();
    }

    /** A mesh of our own is written as any other is, and read back. */
    private GltfModel gltfOf(Model model) {
        if (model instanceof GltfModel read) {
            return read;
        }
        if (!(model instanceof MeshModel made)) {
            throw new IllegalArgumentException(model.name() + " is neither from GltfReader nor a MeshModel");
        }
        return converted.computeIfAbsent(made, unseen -> {
            String name = made.name();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                GlbWriter.write(made.mesh(), List.of(), null, bytes);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            GltfModel whole = (GltfModel) GltfReader.read(name, bytes.toByteArray(), link -> new byte[0]);
            return new GltfModel(name, whole.hash(), whole.roots().get(0).children());
        });
    }
}
