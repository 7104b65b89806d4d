package dev.pcg.io.model;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.gltf.Gltf;
import dev.pcg.io.gltf.GltfModel;
import dev.pcg.mesh.Vectors;
import dev.pcg.scene.Model;
import dev.pcg.scene.Rotation;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Reads the scene of a glTF 2.0 file as a model. Its animations, cameras and lights are left behind. */
public final class GltfReader {
    private static final int DEEPEST_NESTING = 64;

    private final String stem;
    private final GltfFile file;
    private final GltfMeshes meshes;
    private final BitSet visited = new BitSet();
    private final GltfLimits limits;
    private int nodeCount;
    private int triangles;

    private GltfReader(String name, GltfFile file, GltfLimits limits) {
        this.limits = limits;
        this.file = file;
        stem = name.replaceAll("(?i).*[/\\\\]|(\\.gltf|\\.glb)+$", "");
        meshes = new GltfMeshes(file, limits);
    }

    /**
     * Reads the bytes of a .glb or .gltf file, such as a resource in a game's jar.
     *
     * @param beside gives a buffer or image that the file links to, by its path from the file's folder
     */
    public static Model read(String name, byte[] bytes, Function<String, byte[]> beside) {
        return read(name, bytes, beside, GltfLimits.PIECE);
    }

    static Model read(String name, byte[] bytes, Function<String, byte[]> beside, GltfLimits limits) {
        GltfFile file = new GltfFile(name, bytes, beside);
        for (DataNode extension : file.all("extensionsRequired")) {
            if (!GltfMaterials.keeps(extension.text()) && !extension.text().equals(Gltf.LIGHTS)) {
                throw new BadInputException(name + " needs " + Names.quote(extension.text())
                        + ", which pcg cannot read; export it without compression, and with PNG or JPEG textures");
            }
        }
        GltfReader reader = new GltfReader(name, file, limits);
        DataNode scene = file.document
                .optional("scene")
                .map(index -> file.entry("scenes", index))
                .or(() -> file.all("scenes").stream().findFirst())
                .orElseThrow(() -> new BadInputException(name + " has no scene"));
        List<GltfModel.Node> roots = reader.nodes(scene, "nodes", UnaryOperator.identity(), 0);
        if (reader.triangles == 0) {
            throw new BadInputException(name + " has no triangles");
        }
        return new GltfModel(name, file.hash(), roots);
    }

    private List<GltfModel.Node> nodes(DataNode parent, String field, UnaryOperator<Vector3d> outer, int depth) {
        List<GltfModel.Node> nodes = new ArrayList<>();
        for (DataNode index : parent.optional(field).map(DataNode::items).orElse(List.of())) {
            DataNode node = file.entry("nodes", index);
            if (visited.get((int) index.integer())) {
                throw index.error("node " + index.integer() + " is in the scene twice");
            }
            visited.set((int) index.integer());
            if (depth >= DEEPEST_NESTING || ++nodeCount > limits.nodes()) {
                throw index.error(
                        limits.noun() + " may have " + limits.nodes() + " nodes, nested " + DEEPEST_NESTING + " deep");
            }
            nodes.add(node(node, outer, depth));
        }
        return nodes;
    }

    private GltfModel.Node node(DataNode node, UnaryOperator<Vector3d> outer, int depth) {
        Map<String, Object> transform = new LinkedHashMap<>();
        UnaryOperator<Vector3d> own = transformOf(node, transform);
        UnaryOperator<Vector3d> whole = transform.isEmpty() ? outer : point -> outer.apply(own.apply(point));
        String name = node.optional("name").map(DataNode::text).orElse("");
        Optional<GltfMeshes.Read> mesh =
                node.optional("mesh").flatMap(index -> meshes.get(index, name.isEmpty() ? stem : name));
        FloatBuffer local = mesh.map(read -> read.corners().duplicate()).orElse(FloatBuffer.allocate(0));
        triangles += local.remaining() / 9;
        if (triangles > limits.triangles()) {
            throw meshes.tooManyTriangles(node);
        }
        FloatBuffer corners = FloatBuffer.allocate(local.remaining());
        while (local.hasRemaining()) {
            Vector3f point = new Vector3f().set(whole.apply(new Vector3d(local.get(), local.get(), local.get())));
            if (!Vectors.isFinite(point)) {
                throw node.error("the transform of a node is too large");
            }
            corners.put(point.x).put(point.y).put(point.z);
        }
        return new GltfModel.Node(
                name,
                transform,
                mesh.map(GltfMeshes.Read::resource).orElse(null),
                corners.flip(),
                nodes(node, "children", whole, depth + 1));
    }

    private static UnaryOperator<Vector3d> transformOf(DataNode node, Map<String, Object> kept) {
        if (node.optional("matrix").isPresent()) {
            double[] m = numbers(node, "matrix", kept, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
            return p -> new Vector3d(
                    m[0] * p.x + m[4] * p.y + m[8] * p.z + m[12],
                    m[1] * p.x + m[5] * p.y + m[9] * p.z + m[13],
                    m[2] * p.x + m[6] * p.y + m[10] * p.z + m[14]);
        }
        Vector3d move = new Vector3d(numbers(node, "translation", kept, 0, 0, 0));
        double[] turn = numbers(node, "rotation", kept, 0, 0, 0, 1);
        Vector3d scale = new Vector3d(numbers(node, "scale", kept, 1, 1, 1));
        Rotation rotation = new Rotation(turn[0], turn[1], turn[2], turn[3]);
        return point -> rotation.apply(point.mul(scale)).add(move);
    }

    /** A field of a transform, which is kept unless it has the usual values. */
    private static double[] numbers(DataNode node, String field, Map<String, Object> kept, double... usual) {
        double[] numbers = node.optional(field)
                .map(list -> list.items().stream().mapToDouble(DataNode::number).toArray())
                .orElse(usual);
        if (numbers.length != usual.length) {
            throw node.required(field).error("expected " + usual.length + " numbers, found " + numbers.length);
        }
        if (!Arrays.equals(numbers, usual)) {
            kept.put(field, Arrays.stream(numbers).boxed().collect(toReadOnlyList()));
        }
        return numbers;
    }
}
