package dev.pcg.io.gltf;

import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** Parts of a mesh that are drawn in one call. Its vertices are those of each part's range, in turn. */
final class Primitive {
    /** What a primitive puts in one buffer view. */
    enum Column {
        POSITION("VEC3", 12),
        NORMAL("VEC3", 12),
        TANGENT("VEC4", 16),
        TEXCOORD_0("VEC2", 8),
        COLOR_0("VEC4", 8),
        INDICES("SCALAR", 0);

        final String type;
        final int bytesOfVertex;

        Column(String type, int bytesOfVertex) {
            this.type = type;
            this.bytesOfVertex = bytesOfVertex;
        }
    }

    private final Mesh mesh;
    private final List<Mesh.Part> parts;
    private int vertexCount;
    private int triangleCount;

    Primitive(Mesh mesh, List<Mesh.Part> parts) {
        this.mesh = mesh;
        this.parts = parts;
        for (Mesh.Part part : parts) {
            vertexCount += part.vertexCount();
            triangleCount += part.triangleCount();
        }
    }

    long count(Column column) {
        return column == Column.INDICES ? 3L * triangleCount : vertexCount;
    }

    int componentType(Column column) {
        return switch (column) {
            case INDICES -> indexBytes() == Short.BYTES ? Gltf.UNSIGNED_SHORT : Gltf.UNSIGNED_INT;
            case COLOR_0 -> Gltf.UNSIGNED_SHORT;
            default -> Gltf.FLOAT;
        };
    }

    long byteCount(Column column) {
        return BinaryOutput.padded(count(column) * (column == Column.INDICES ? indexBytes() : column.bytesOfVertex));
    }

    Bounds bounds() {
        Bounds all = mesh.bounds(parts.get(0).firstVertex(), parts.get(0).vertexCount());
        for (Mesh.Part part : parts.subList(1, parts.size())) {
            all = all.union(mesh.bounds(part.firstVertex(), part.vertexCount()));
        }
        return all;
    }

    void write(Column column, BinaryOutput out) throws IOException {
        if (column == Column.TANGENT) {
            // Only a mesh that holds nothing else has a normal map.
            out.floats(mesh.tangents());
            return;
        }
        int verticesBefore = 0;
        for (Mesh.Part part : parts) {
            switch (column) {
                case POSITION -> out.floats(range(mesh.positions(), part, 3));
                case NORMAL -> out.floats(range(mesh.normals(), part, 3));
                case TEXCOORD_0 -> out.floats(range(mesh.uvs(), part, 2));
                case COLOR_0 ->
                    out.colours(slice(mesh.colours().orElseThrow(), part.firstVertex(), part.vertexCount()));
                default ->
                    out.indices(
                            slice(mesh.indices(), 3 * part.firstTriangle(), 3 * part.triangleCount()),
                            verticesBefore - part.firstVertex(),
                            indexBytes());
            }
            verticesBefore += part.vertexCount();
        }
        out.pad('\0');
    }

    private int indexBytes() {
        return vertexCount <= Mesh.MOST_VERTICES_FOR_SHORTS ? Short.BYTES : Integer.BYTES;
    }

    private static FloatBuffer range(FloatBuffer numbers, Mesh.Part part, int perVertex) {
        return numbers.position(perVertex * part.firstVertex()).slice().limit(perVertex * part.vertexCount());
    }

    private static IntBuffer slice(IntBuffer numbers, int first, int count) {
        return numbers.position(first).slice().limit(count);
    }
}
