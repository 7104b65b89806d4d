package dev.pcg.io.gltf;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.ContentHash;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.scene.Model;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scene of a glTF file, as a tree of nodes. */
public record GltfModel(String name, String hash, List<Node> roots) implements Model {
    /**
     * One node of the tree.
     *
     * @param transform its {@code matrix}, or its {@code translation}, {@code rotation} and {@code scale}, as read
     * @param corners the triangles of its mesh, with its own transform and its parents' applied
     */
    public record Node(
            String name,
            Map<String, Object> transform,
            @Nullable GltfResource mesh,
            FloatBuffer corners,
            List<Node> children) {
        Stream<Node> andDescendants() {
            return Stream.concat(Stream.of(this), children.stream().flatMap(Node::andDescendants));
        }
    }

    @Override
    public FloatBuffer triangles() {
        FloatBuffer all = FloatBuffer.allocate(
                nodes().mapToInt(node -> node.corners.remaining()).sum());
        nodes().forEach(node -> all.put(node.corners.duplicate()));
        return all.flip().asReadOnlyBuffer();
    }

    @Override
    public List<String> nodeNames() {
        return nodes().map(Node::name).filter(node -> !node.isEmpty()).collect(toReadOnlyList());
    }

    @Override
    public Model only(String node) {
        return part("only", node, keep(roots, node));
    }

    @Override
    public Model without(String node) {
        return part("without", node, drop(roots, node));
    }

    /** Two models from one file are equal if they are the same part of it, which the hash tells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GltfModel that && name.equals(that.name) && hash.equals(that.hash);
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    private Stream<Node> nodes() {
        return roots.stream().flatMap(Node::andDescendants);
    }

    private Model part(String how, String node, List<Node> left) {
        if (!nodeNames().contains(node)) {
            throw new BadInputException(name + ": " + Names.unknown("node", node, nodeNames()));
        }
        GltfModel part = new GltfModel(name, ContentHash.of(out -> out.texts(List.of(hash, how, node))), left);
        if (part.nodes().allMatch(each -> each.mesh == null)) {
            throw new BadInputException(name + " has no triangles left, given " + how + " " + Names.quote(node));
        }
        return part;
    }

    /** The parents of what is kept stay as empty nodes, for their transforms. */
    private static List<Node> keep(List<Node> nodes, String name) {
        return nodes.stream()
                .map(node -> node.name.equals(name)
                        ? node
                        : new Node(node.name, node.transform, null, FloatBuffer.allocate(0), keep(node.children, name)))
                .filter(node -> node.mesh != null || !node.children.isEmpty())
                .collect(toReadOnlyList());
    }

    private static List<Node> drop(List<Node> nodes, String name) {
        return nodes.stream()
                .filter(node -> !node.name.equals(name))
                .map(node -> new Node(node.name, node.transform, node.mesh, node.corners, drop(node.children, name)))
                .collect(toReadOnlyList());
    }
}
