package dev.pcg.inspect;

import dev.pcg.io.gltf.GltfModel;
import dev.pcg.io.gltf.GltfResource;
import dev.pcg.io.model.ModelFolder;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.scene.Instance;
import dev.pcg.scene.MeshModel;
import dev.pcg.scene.Model;
import dev.pcg.scene.Rotation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3x2f;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns models, which the library only passes from file to file, into meshes that can be measured and drawn. */
public final class ModelMeshes {
    private final Set<String> warnings = new LinkedHashSet<>();
    private final GltfLooks looks;
    private final Map<GltfResource, Mesh> meshes = new HashMap<>();
    private final IdentityHashMap<Model, Mesh> models = new IdentityHashMap<>();

    /** Without textures no image is decoded. */
    public ModelMeshes(boolean withTextures) {
        looks = new GltfLooks(withTextures, warnings);
    }

    /** A .glb or .gltf file, with a piece for each node that has triangles. */
    public Mesh read(Path file, Consumer<Path> opened) {
        return of(ModelFolder.openWhole(file, opened));
    }

    public Mesh of(Model model) {
        return models.computeIfAbsent(model, unseen -> {
            if (model instanceof MeshModel made) {
                return made.mesh();
            }
            List<Mesh> pieces = new ArrayList<>();
            ((GltfModel) model).roots().forEach(root -> gather(root, new Matrix4d(), "unnamed", pieces));
            return Mesh.join(pieces);
        });
    }

    /** Where it stands, as one piece of the given name. */
    public Mesh of(Instance instance, String name) {
        Rotation turn = instance.rotation();
        Vector3fc at = instance.position();
        Vector3fc scale = instance.scale();
        return placed(
                of(instance.model()),
                new Matrix4d()
                        .translationRotateScale(
                                at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), scale.x(), scale.y(),
                                scale.z()),
                name);
    }

    /** What was wrong but could be passed over. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    private void gather(GltfModel.Node node, Matrix4dc outer, String outerName, List<Mesh> pieces) {
        GltfFields fields = new GltfFields(node.transform());
        double[] move = fields.numbers("translation", 0, 0, 0);
        double[] turn = fields.numbers("rotation", 0, 0, 0, 1);
        double[] scale = fields.numbers("scale", 1, 1, 1);
        Matrix4d own = new Matrix4d()
                .translationRotateScale(
                        move[0], move[1], move[2], turn[0], turn[1], turn[2], turn[3], scale[0], scale[1], scale[2]);
        Matrix4d whole = outer.mul(own.set(fields.numbers("matrix", own.get(new double[16]))), new Matrix4d());
        String name = node.name().isEmpty() ? outerName : node.name();
        if (node.mesh() != null) {
            Mesh local = meshes.computeIfAbsent(
                    node.mesh(),
                    unread -> Mesh.join(GltfFields.of(unread).children("primitives").stream()
                            .map(this::primitive)
                            .toList()));
            pieces.add(placed(local, whole, name));
        }
        node.children().forEach(child -> gather(child, whole, name, pieces));
    }

    private Mesh primitive(GltfFields primitive) {
        GltfFields attributes = primitive.child("attributes");
        GltfFields paint =
                primitive.child("material").child("pbrMetallicRoughness").child("baseColorTexture");
        GltfAccessor positions = GltfAccessor.of(attributes.resource("POSITION").orElseThrow());
        Optional<GltfAccessor> normals = attributes.resource("NORMAL").map(GltfAccessor::of);
        Optional<GltfAccessor> colours = attributes.resource("COLOR_0").map(GltfAccessor::of);
        Optional<GltfAccessor> uvs = attributes
                .resource("TEXCOORD_" + (int) paint.number("texCoord", 0))
                .map(GltfAccessor::of);
        Optional<GltfAccessor> indices = primitive.resource("indices").map(GltfAccessor::of);
        Matrix3x2f mapping = mappingOf(paint.child("extensions").child("KHR_texture_transform"));
        Material material = looks.of(primitive);
        int factor = material.maps().colour() == null ? material.colour() : 0xFFFFFF;
        int[] corners = IntStream.range(0, indices.orElse(positions).count())
                .map(at -> indices.isPresent() ? indices.get().index(at) : at)
                .toArray();
        // With no normals of its own it is flat, so its triangles share no vertices.
        int[] added = new int[positions.count()];
        MeshBuilder builder = new MeshBuilder().part("", material);
        for (int first = 0; first < corners.length; first += 3) {
            Vector3f flat = normals.isPresent() ? new Vector3f() : flatNormal(positions, corners, first);
            int[] triangle = new int[3];
            for (int side = 0; side < 3; side++) {
                int vertex = corners[first + side];
                if (added[vertex] == 0 || normals.isEmpty()) {
                    Vector3f normal = normals.map(own -> own.vector(vertex)).orElse(flat);
                    Vector2f uv = mapping.transformPosition(
                            uvs.map(own -> new Vector2f(own.value(vertex, 0), own.value(vertex, 1)))
                                    .orElseGet(Vector2f::new));
                    Optional<Integer> tint = colours.map(own -> own.vector(vertex))
                            .map(rgb -> GltfLooks.product(factor, GltfLooks.colour(rgb.x, rgb.y, rgb.z)));
                    added[vertex] = 1
                            + (tint.isPresent()
                                    ? builder.vertex(positions.vector(vertex), normal, uv.x, uv.y, tint.get())
                                    : builder.vertex(positions.vector(vertex), normal, uv.x, uv.y));
                }
                triangle[side] = added[vertex] - 1;
            }
            builder.triangle(triangle[0], triangle[1], triangle[2]);
        }
        return builder.build();
    }

    private static Matrix3x2f mappingOf(GltfFields transform) {
        double[] offset = transform.numbers("offset", 0, 0);
        double[] scale = transform.numbers("scale", 1, 1);
        return new Matrix3x2f()
                .translate((float) offset[0], (float) offset[1])
                .rotate((float) -transform.number("rotation", 0))
                .scale((float) scale[0], (float) scale[1]);
    }

    private static Vector3f flatNormal(GltfAccessor positions, int[] corners, int first) {
        Vector3f apex = positions.vector(corners[first]);
        return positions
                .vector(corners[first + 1])
                .sub(apex)
                .cross(positions.vector(corners[first + 2]).sub(apex));
    }

    /** A mirror turns its triangles over, so that their fronts stay outside. */
    private static Mesh placed(Mesh mesh, Matrix4dc transform, String name) {
        float[] positions = mesh.vertexArray(Attribute.POSITION);
        float[] normals = mesh.vertexArray(Attribute.NORMAL);
        Matrix3d turn = transform.normal(new Matrix3d());
        Vector3d point = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int at = 0; at < positions.length; at += 3) {
            transform.transformPosition(point.set(positions[at], positions[at + 1], positions[at + 2]));
            if (!turn.transform(normal.set(normals[at], normals[at + 1], normals[at + 2]))
                    .normalize()
                    .isFinite()) {
                normal.set(0, 1, 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                positions[at + axis] = (float) point.get(axis);
                normals[at + axis] = (float) normal.get(axis);
            }
        }
        int[] indices = mesh.indexArray();
        boolean isMirrored = transform.determinant3x3() < 0;
        for (int at = 0; isMirrored && at < indices.length; at += 3) {
            int second = indices[at + 1];
            indices[at + 1] = indices[at + 2];
            indices[at + 2] = second;
        }
        return new Mesh(
                positions,
                normals,
                mesh.vertexArray(Attribute.UV),
                mesh.colours()
                        .map(own ->
                                IntStream.range(0, own.limit()).map(own::get).toArray())
                        .orElse(null),
                indices,
                mesh.vertexCount(),
                mesh.parts().stream()
                        .map(part -> new Mesh.Part(
                                name,
                                part.material(),
                                part.firstTriangle(),
                                part.triangleCount(),
                                part.firstVertex(),
                                part.vertexCount()))
                        .toList());
    }
}
