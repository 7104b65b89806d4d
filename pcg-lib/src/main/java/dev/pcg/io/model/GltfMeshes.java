package dev.pcg.io.model;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.io.gltf.Gltf;
import dev.pcg.io.gltf.GltfResource;
import dev.pcg.mesh.Vectors;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.joml.Vector3f;

/** Reads the meshes of a glTF file. Skins and morph targets are left behind, as are points and lines. */
final class GltfMeshes {
    private static final int TRIANGLES = 4;
    private static final int UNSIGNED_BYTE = 5121;
    private static final Pattern KEPT = Pattern.compile("POSITION|NORMAL|TANGENT|(TEXCOORD|COLOR)_\\d");

    /** A mesh, and the corners of its triangles. */
    record Read(GltfResource resource, FloatBuffer corners) {}

    private record Accessor(GltfResource resource, ByteBuffer data, int count, int component) {
        int index(int at) {
            return switch (component) {
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                case Gltf.UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(Short.BYTES * at));
                default -> data.getInt(Integer.BYTES * at);
            };
        }
    }

    private final GltfFile file;
    private final GltfLimits limits;
    private final GltfMaterials materials;
    private final Map<String, Accessor> accessors = new TreeMap<>();
    private final Map<Long, Optional<Read>> meshes = new TreeMap<>();
    private long bytes;

    GltfMeshes(GltfFile file, GltfLimits limits) {
        this.limits = limits;
        this.file = file;
        materials = new GltfMaterials(file);
    }

    /** Empty if it has no triangles. The name is for a mesh that is read for the first time. */
    Optional<Read> get(DataNode index, String name) {
        return meshes.computeIfAbsent(index.integer(), unread -> read(file.entry("meshes", index), name));
    }

    BadInputException tooManyTriangles(DataNode where) {
        return where.error(limits.noun() + " may have " + limits.triangles() + " triangles, and this has more");
    }

    private Optional<Read> read(DataNode mesh, String name) {
        List<Object> primitives = new ArrayList<>();
        List<float[]> triangles = new ArrayList<>();
        int numbers = 0;
        for (DataNode primitive : mesh.required("primitives").items()) {
            long mode = primitive.optional("mode").map(DataNode::integer).orElse((long) TRIANGLES);
            if (mode > TRIANGLES) {
                throw primitive.error("triangle strips and fans cannot be read; export plain triangles");
            }
            if (mode == TRIANGLES) {
                float[] corners = corners(primitive);
                numbers += corners.length;
                if (numbers > 9 * limits.triangles()) {
                    throw tooManyTriangles(mesh);
                }
                triangles.add(corners);
                primitives.add(copy(primitive));
            }
        }
        FloatBuffer all = FloatBuffer.allocate(numbers);
        triangles.forEach(all::put);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", name);
        fields.put("primitives", primitives);
        return numbers == 0 ? Optional.empty() : Optional.of(new Read(new GltfResource("meshes", fields), all.flip()));
    }

    private Map<String, Object> copy(DataNode primitive) {
        int vertices = positions(primitive).count;
        Map<String, Object> attributes = new LinkedHashMap<>();
        primitive.required("attributes").fields().forEach((name, index) -> {
            if (KEPT.matcher(name).matches()) {
                Accessor accessor = accessor(index, name);
                if (accessor.count != vertices) {
                    throw index.error("it has " + accessor.count + " values for " + vertices + " vertices");
                }
                attributes.put(name, accessor.resource);
            }
        });
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("attributes", attributes);
        indices(primitive).ifPresent(indices -> fields.put("indices", indices.resource));
        primitive.optional("material").ifPresent(index -> fields.put("material", materials.get(index)));
        return fields;
    }

    private float[] corners(DataNode primitive) {
        Accessor positions = positions(primitive);
        Accessor indices = indices(primitive).orElse(null);
        int count = indices == null ? positions.count : indices.count;
        if (count > 3 * limits.triangles()) {
            throw tooManyTriangles(primitive);
        }
        if (count % 3 != 0) {
            throw primitive.error("its " + count + " corners do not make whole triangles");
        }
        FloatBuffer points = positions.data.asFloatBuffer();
        float[] corners = new float[3 * count];
        for (int corner = 0; corner < count; corner++) {
            int vertex = indices == null ? corner : indices.index(corner);
            if (vertex < 0 || vertex >= positions.count) {
                throw primitive.error("a triangle uses vertex " + vertex + " of " + positions.count);
            }
            points.position(3 * vertex).get(corners, 3 * corner, 3);
        }
        return corners;
    }

    private Accessor positions(DataNode primitive) {
        return accessor(primitive.required("attributes").required("POSITION"), "POSITION");
    }

    private Optional<Accessor> indices(DataNode primitive) {
        return primitive.optional("indices").map(index -> accessor(index, "indices"));
    }

    private Accessor accessor(DataNode index, String use) {
        return accessors.computeIfAbsent(
                use + " " + index.integer(), unread -> pack(file.entry("accessors", index), use));
    }

    /** Gives the values a buffer view of their own, without whatever lay between them. */
    private Accessor pack(DataNode accessor, String use) {
        if (accessor.optional("sparse").isPresent()) {
            throw accessor.error("sparse accessors cannot be read; export without them");
        }
        int component = GltfFile.size(accessor, "componentType");
        String type = accessor.required("type").text();
        boolean isIndex = use.equals("indices");
        boolean isPosition = use.equals("POSITION");
        boolean isFloat = component == Gltf.FLOAT;
        if (!type.matches(isIndex ? "SCALAR" : isPosition ? "VEC3" : "VEC[234]")
                || (isIndex ? isFloat : isPosition && !isFloat)) {
            throw accessor.error("this type of accessor cannot hold " + use);
        }
        int width = (isIndex ? 1 : type.charAt(3) - '0') * bytesOf(component, accessor);
        int count = GltfFile.size(accessor, "count");
        ByteBuffer source = file.view(accessor.required("bufferView"));
        int stride = Math.max(
                width, GltfFile.size(file.entry("bufferViews", accessor.required("bufferView")), "byteStride"));
        int start = GltfFile.size(accessor, "byteOffset");
        if (count == 0 || start + (count - 1L) * stride + width > source.remaining()) {
            throw accessor.error("an accessor is empty, or reaches past the end of its buffer view");
        }
        int padded = isIndex ? width : (width + 3) & ~3;
        bytes += (long) padded * count;
        if (bytes > limits.meshBytes()) {
            throw accessor.error("the meshes of " + limits.noun() + " may take " + (limits.meshBytes() >> 20) + " MiB");
        }
        ByteBuffer data = ByteBuffer.allocate(padded * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            source.position(start + i * stride).get(data.array(), i * padded, width);
        }
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("target", isIndex ? Gltf.INDEX_TARGET : Gltf.VERTEX_TARGET);
        if (!isIndex) {
            view.put("byteStride", padded);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("bufferView", new GltfResource("bufferViews", view, data));
        fields.put("componentType", component);
        fields.put("count", count);
        fields.put("type", type);
        accessor.optional("normalized").ifPresent(flag -> fields.put("normalized", flag.truth()));
        if (isPosition) {
            measure(data.asFloatBuffer(), fields, accessor);
        }
        return new Accessor(new GltfResource("accessors", fields), data, count, component);
    }

    private static void measure(FloatBuffer points, Map<String, Object> fields, DataNode accessor) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        while (points.hasRemaining()) {
            if (!Vectors.isFinite(point.set(points.get(), points.get(), points.get()))) {
                throw accessor.error("a position is not a finite number");
            }
            min.min(point);
            max.max(point);
        }
        fields.put("min", List.of((double) min.x, (double) min.y, (double) min.z));
        fields.put("max", List.of((double) max.x, (double) max.y, (double) max.z));
    }

    private static int bytesOf(int component, DataNode accessor) {
        return switch (component) {
            case UNSIGNED_BYTE -> Byte.BYTES;
            case Gltf.UNSIGNED_SHORT -> Short.BYTES;
            case Gltf.UNSIGNED_INT, Gltf.FLOAT -> Integer.BYTES;
            default ->
                throw accessor.error(
                        "the component type " + component + " cannot be read; export without quantization");
        };
    }
}
