package dev.pcg.io;

import dev.pcg.data.DataWriter;
import dev.pcg.scene.Light;
import dev.pcg.scene.Scene;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The JSON half of a scene's GLB file. Writing it gathers the resources that the nodes use, each once. */
final class SceneDocument {
    static final String LIGHTS = "KHR_lights_punctual";

    /** Each refers only to those after it. */
    private static final List<String> LISTS =
            List.of("meshes", "materials", "textures", "samplers", "images", "accessors");

    private static final String VIEWS = "bufferViews";

    private final Scene scene;
    private final SceneNodes nodes;
    private final Map<String, List<GltfResource>> lists = new TreeMap<>();
    private final Map<String, Integer> indices = new TreeMap<>();
    private final Set<String> extensions = new TreeSet<>();
    private long byteCount;

    SceneDocument(Scene scene, String root) {
        this.scene = scene;
        nodes = new SceneNodes(scene, root);
    }

    /** What the buffer holds, once the document is written. Each is padded to a multiple of four bytes. */
    List<ByteBuffer> views() {
        return list(VIEWS).stream().map(view -> view.bytes.duplicate()).toList();
    }

    long byteCount() {
        return byteCount;
    }

    /** Writes the fields that follow the asset and its one scene. */
    void writeFields(DataWriter out) {
        out.name("nodes").list(nodes.all, this::writeNode);
        for (String name : LISTS) {
            if (!list(name).isEmpty()) {
                out.name(name).list(list(name), (resource, to) -> {
                    writeFields(resource.fields, to.beginObject());
                    to.endObject();
                });
            }
        }
        out.name(VIEWS).list(list(VIEWS), this::writeView);
        out.name("buffers")
                .beginList()
                .beginObject()
                .name("byteLength")
                .value(byteCount)
                .endObject()
                .endList();
        if (!nodes.lights.isEmpty()) {
            extensions.add(LIGHTS);
            out.name("extensions").beginObject().name(LIGHTS).beginObject();
            out.name("lights")
                    .list(nodes.lights, SceneDocument::writeLight)
                    .endObject()
                    .endObject();
        }
        list("materials").forEach(material -> noteExtensions(material.fields));
        if (!extensions.isEmpty()) {
            out.name("extensionsUsed").texts(List.copyOf(extensions));
        }
    }

    private void writeNode(SceneNodes.Node node, DataWriter out) {
        writeFields(node.fields, out.beginObject());
        if (!node.children.isEmpty()) {
            out.name("children").list(node.children, (child, list) -> list.value(child.longValue()));
        }
        // The markers follow the root.
        if (node.index >= 1 && node.index <= scene.markers().size()) {
            scene.markers().get(node.index - 1).details().accept(out.name("extras"));
        }
        out.endObject();
    }

    private void writeView(GltfResource view, DataWriter out) {
        out.beginObject().name("buffer").value(0).name("byteOffset").value(byteCount);
        writeFields(view.fields, out.name("byteLength").value(view.bytes.remaining()));
        out.endObject();
        byteCount += (view.bytes.remaining() + 3) & ~3;
    }

    private static void writeLight(Light light, DataWriter out) {
        GltfDocument.beginColour(
                        "color", light.colour(), out.beginObject().name("type").value("point"))
                .endList();
        out.name("intensity")
                .value(light.intensity())
                .name("range")
                .value(light.range())
                .endObject();
    }

    private void writeFields(Map<String, Object> fields, DataWriter out) {
        fields.forEach(
                (name, value) -> GltfResource.write(value, out.name(name), (used, to) -> to.value(indexOf(used))));
    }

    private int indexOf(GltfResource resource) {
        return indices.computeIfAbsent(resource.hash, unseen -> {
            list(resource.list).add(resource);
            return list(resource.list).size() - 1;
        });
    }

    private List<GltfResource> list(String name) {
        return lists.computeIfAbsent(name, empty -> new ArrayList<>());
    }

    private void noteExtensions(Map<?, ?> fields) {
        fields.forEach((name, value) -> {
            if (GltfMaterials.keeps(name.toString())) {
                extensions.add(name.toString());
            }
            if (value instanceof Map<?, ?> inner) {
                noteExtensions(inner);
            }
        });
    }
}
