package dev.pcg.io;

import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import dev.pcg.Content;
import dev.pcg.data.DataNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A GLB file as another reader sees it, and as plain JSON. */
record Glb(GltfModel model, DataNode json) {
    private static final int JSON_START = 20;

    static Glb read(Path file) throws IOException {
        return of(Files.readAllBytes(file));
    }

    static Glb of(Content content, GlbOptions options) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            GlbWriter.write(content, options, bytes);
            return of(bytes.toByteArray());
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static Glb of(byte[] bytes) throws IOException {
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        return new Glb(
                new GltfModelReader().readWithoutReferences(new ByteArrayInputStream(bytes)),
                DataFiles.readJson(new ByteArrayInputStream(bytes, JSON_START, length), "the file"));
    }

    /** The value at the end of a path of names and indices. */
    DataNode at(Object... path) {
        DataNode node = json;
        for (Object step : path) {
            node = step instanceof Integer index ? node.items().get(index) : node.required((String) step);
        }
        return node;
    }

    List<NodeModel> nodes(String pattern) {
        return model.getNodeModels().stream()
                .filter(node -> node.getName().matches(pattern))
                .toList();
    }

    NodeModel node(String name) {
        return nodes(name).get(0);
    }

    DataNode fieldsOf(String node) {
        return at("nodes", model.getNodeModels().indexOf(node(node)));
    }

    int drawCalls() {
        return nodes(".*").stream().mapToInt(node -> primitivesOf(node).size()).sum();
    }

    static Matrix4f transformOf(NodeModel node) {
        return new Matrix4f().set(node.computeGlobalTransform(null));
    }

    static List<MeshPrimitiveModel> primitivesOf(NodeModel node) {
        return node.getMeshModels().stream()
                .flatMap(mesh -> mesh.getMeshPrimitiveModels().stream())
                .toList();
    }

    /** Where the corners of the nodes' triangles lie in the whole. */
    static List<Vector3f> cornersOf(List<NodeModel> nodes) {
        List<Vector3f> corners = new ArrayList<>();
        for (NodeModel node : nodes) {
            Matrix4f transform = transformOf(node);
            for (MeshPrimitiveModel primitive : primitivesOf(node)) {
                AccessorData indices = primitive.getIndices().getAccessorData();
                for (int corner = 0; corner < indices.getNumElements(); corner++) {
                    corners.add(transform.transformPosition(vectorOf(primitive, "POSITION", indexAt(indices, corner))));
                }
            }
        }
        return corners;
    }

    static int indexAt(AccessorData indices, int corner) {
        return indices instanceof AccessorIntData ints
                ? ints.get(corner)
                : ((AccessorShortData) indices).getInt(corner);
    }

    static AccessorFloatData floatsOf(MeshPrimitiveModel primitive, String attribute) {
        return (AccessorFloatData) primitive.getAttributes().get(attribute).getAccessorData();
    }

    static Vector3f vectorOf(MeshPrimitiveModel primitive, String attribute, int vertex) {
        AccessorFloatData data = floatsOf(primitive, attribute);
        return new Vector3f(data.get(vertex, 0), data.get(vertex, 1), data.get(vertex, 2));
    }
}
