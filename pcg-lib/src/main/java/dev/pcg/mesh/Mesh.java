package dev.pcg.mesh;

import dev.pcg.data.DataWriter;
import dev.pcg.internal.IntList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles in flat arrays, divided into named parts. Immutable: each accessor gives a read-only view or a copy.
 * Build one with a {@link MeshBuilder}.
 */
public final class Mesh {
    /** The highest 16-bit index is left out, as it may stand for a restart. */
    public static final int MOST_VERTICES_FOR_SHORTS = 0xFFFF;

    /**
     * A run of triangles with one material. Parts in a row that share a name are one piece, such as a room or a wing.
     *
     * @param firstVertex the start of a range of vertices that holds all that it uses
     */
    public record Part(
            String name, Material material, int firstTriangle, int triangleCount, int firstVertex, int vertexCount) {}

    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final int @Nullable [] colours;
    private final int[] indices;
    private final int vertexCount;
    private final int triangleCount;
    private final List<Part> parts;
    private volatile @Nullable List<Material> materials;

    /**
     * A mesh over arrays that were filled in bulk. They are not copied or checked, and must not change afterward.
     *
     * @param parts in order, covering the triangles from the first
     */
    public Mesh(
            float[] positions,
            float[] normals,
            float[] uvs,
            int @Nullable [] colours,
            int[] indices,
            int vertexCount,
            List<Part> parts) {
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.colours = colours;
        this.indices = indices;
        this.vertexCount = vertexCount;
        this.triangleCount = parts.stream().mapToInt(Part::triangleCount).sum();
        this.parts = List.copyOf(parts);
    }

    /** Several meshes as one, with their parts in order. */
    public static Mesh join(List<Mesh> meshes) {
        int vertices = 0;
        int corners = 0;
        boolean hasColours = false;
        for (Mesh mesh : meshes) {
            vertices = Math.addExact(vertices, mesh.vertexCount);
            corners = Math.addExact(corners, 3 * mesh.triangleCount);
            hasColours |= mesh.colours != null;
        }
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] uvs = new float[2 * vertices];
        int[] colours = hasColours ? new int[vertices] : null;
        int[] indices = new int[corners];
        List<Part> parts = new ArrayList<>();
        int base = 0;
        int corner = 0;
        for (Mesh mesh : meshes) {
            System.arraycopy(mesh.positions, 0, positions, 3 * base, 3 * mesh.vertexCount);
            System.arraycopy(mesh.normals, 0, normals, 3 * base, 3 * mesh.vertexCount);
            System.arraycopy(mesh.uvs, 0, uvs, 2 * base, 2 * mesh.vertexCount);
            if (mesh.colours != null && colours != null) {
                System.arraycopy(mesh.colours, 0, colours, base, mesh.vertexCount);
            }
            for (Part part : mesh.parts) {
                int first = base + part.firstVertex;
                parts.add(new Part(
                        part.name,
                        part.material,
                        corner / 3 + part.firstTriangle,
                        part.triangleCount,
                        first,
                        part.vertexCount));
                if (mesh.colours == null && colours != null) {
                    Arrays.fill(colours, first, first + part.vertexCount, MeshBuilder.untinted(part));
                }
            }
            for (int i = 0; i < 3 * mesh.triangleCount; i++) {
                indices[corner++] = base + mesh.indices[i];
            }
            base += mesh.vertexCount;
        }
        return new Mesh(positions, normals, uvs, colours, indices, vertices, parts);
    }

    public int vertexCount() {
        return vertexCount;
    }

    public int triangleCount() {
        return triangleCount;
    }

    /** Three numbers a vertex, in metres. */
    public FloatBuffer positions() {
        return view(positions, 3);
    }

    /** Three numbers a vertex, of unit length. */
    public FloatBuffer normals() {
        return view(normals, 3);
    }

    /**
     * Four numbers a vertex, as in glTF, for normal maps: a unit vector along u, and the sign by which the normal's cross
     * product with it points up the image. They are worked out on each call.
     */
    public FloatBuffer tangents() {
        return FloatBuffer.wrap(Tangents.of(positions, normals, uvs, indices, vertexCount, triangleCount));
    }

    /** Two numbers a vertex, with v growing down the image. */
    public FloatBuffer uvs() {
        return view(uvs, 2);
    }

    /** One sRGB {@code 0xRRGGBB} a vertex, if it has colours finer than its materials'. */
    public Optional<IntBuffer> colours() {
        return Optional.ofNullable(colours)
                .map(all -> IntBuffer.wrap(all, 0, vertexCount).slice().asReadOnlyBuffer());
    }

    /** Three vertices a triangle, counter-clockwise from the front. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices, 0, 3 * triangleCount).slice().asReadOnlyBuffer();
    }

    /**
     * A new array of the given attributes for each vertex in turn. Name several to interleave them, or ask for each
     * alone to keep them separate.
     */
    public float[] vertexArray(Attribute... layout) {
        return Interleaver.interleave(this, List.of(layout));
    }

    /** The same in a new direct buffer of native byte order, as OpenGL takes it. */
    public FloatBuffer vertexBuffer(Attribute... layout) {
        float[] numbers = vertexArray(layout);
        return direct(numbers.length, Float.BYTES).asFloatBuffer().put(numbers).flip();
    }

    public int[] indexArray() {
        return Arrays.copyOf(indices, 3 * triangleCount);
    }

    /** A new direct buffer of native byte order. */
    public IntBuffer indexBuffer() {
        return direct(3 * triangleCount, Integer.BYTES)
                .asIntBuffer()
                .put(indices, 0, 3 * triangleCount)
                .flip();
    }

    /** Unsigned 16-bit indices, for a mesh of up to 65,535 vertices. {@link #split()} gives such meshes. */
    public short[] shortIndexArray() {
        if (vertexCount > MOST_VERTICES_FOR_SHORTS) {
            throw new IllegalStateException(
                    vertexCount + " vertices are too many for 16-bit indices; split() the mesh first");
        }
        short[] narrow = new short[3 * triangleCount];
        for (int i = 0; i < narrow.length; i++) {
            narrow[i] = (short) indices[i];
        }
        return narrow;
    }

    /** The same in a new direct buffer of native byte order. */
    public ShortBuffer shortIndexBuffer() {
        return direct(3 * triangleCount, Short.BYTES)
                .asShortBuffer()
                .put(shortIndexArray())
                .flip();
    }

    /** The same triangles as meshes that each take one draw call: they have one material, and fit 16-bit indices. */
    public List<Mesh> split() {
        return split(MOST_VERTICES_FOR_SHORTS);
    }

    /** The same, with another limit on the vertices of each. */
    public List<Mesh> split(int mostVertices) {
        return Splitter.split(this, mostVertices);
    }

    /** Some of its parts as a mesh of their own, with only the vertices that they use. */
    public Mesh only(List<Part> some) {
        IntList kept = new IntList();
        int[] corners = new int[3 * some.stream().mapToInt(Part::triangleCount).sum()];
        List<Part> copied = new ArrayList<>();
        int corner = 0;
        for (Part part : some) {
            // Each vertex's new index, counted from 1.
            int[] numbers = new int[part.vertexCount];
            int first = kept.size();
            int firstTriangle = corner / 3;
            for (int at = 3 * part.firstTriangle; at < 3 * (part.firstTriangle + part.triangleCount); at++) {
                int local = indices[at] - part.firstVertex;
                if (numbers[local] == 0) {
                    kept.add(indices[at]);
                    numbers[local] = kept.size();
                }
                corners[corner++] = numbers[local] - 1;
            }
            copied.add(
                    new Part(part.name, part.material, firstTriangle, part.triangleCount, first, kept.size() - first));
        }
        int[] tints = colours;
        return new Mesh(
                gather(positions, 3, kept),
                gather(normals, 3, kept),
                gather(uvs, 2, kept),
                tints == null
                        ? null
                        : Arrays.stream(kept.toArray())
                                .map(vertex -> tints[vertex])
                                .toArray(),
                corners,
                kept.size(),
                copied);
    }

    /** The parts in order. None is empty, and each triangle is in exactly one. */
    public List<Part> parts() {
        return parts;
    }

    /** The parts, gathered into runs that share a name. */
    public List<List<Part>> pieces() {
        List<List<Part>> pieces = new ArrayList<>();
        for (int first = 0, end = 1; first < parts.size(); end++) {
            if (end == parts.size() || !parts.get(end).name.equals(parts.get(first).name)) {
                pieces.add(parts.subList(first, end));
                first = end;
            }
        }
        return pieces;
    }

    /** Some parts by their materials, in order of first use. */
    public static Map<Material, List<Part>> byMaterial(List<Part> some) {
        Map<Material, List<Part>> byMaterial = new LinkedHashMap<>();
        // Thousands of parts share a few instances, and hashing a material's fields is slow.
        IdentityHashMap<Material, List<Part>> byInstance = new IdentityHashMap<>();
        Function<Material, List<Part>> listOf = first -> byMaterial.computeIfAbsent(first, same -> new ArrayList<>());
        for (Part part : some) {
            byInstance.computeIfAbsent(part.material, listOf).add(part);
        }
        return byMaterial;
    }

    /** The materials in order of first use. */
    public List<Material> materials() {
        List<Material> known = materials;
        if (known == null) {
            known = List.copyOf(byMaterial(parts).keySet());
            materials = known;
        }
        return known;
    }

    /** Of one of its parts, in square metres. */
    public double area(Part part) {
        double twice = 0;
        for (int at = 3 * part.firstTriangle; at < 3 * (part.firstTriangle + part.triangleCount); at += 3) {
            Vector3d apex = cornerAt(at);
            Vector3d normal =
                    Vectors.cross(cornerAt(at + 1).sub(apex), cornerAt(at + 2).sub(apex));
            twice += Vectors.length(normal.x, normal.y, normal.z);
        }
        return twice / 2;
    }

    public Bounds bounds() {
        return vertexCount == 0 ? new Bounds(new Vector3f(), new Vector3f()) : bounds(0, vertexCount);
    }

    /** The bounds of a range of one or more vertices. */
    public Bounds bounds(int firstVertex, int count) {
        int start = 3 * Objects.checkFromIndexSize(firstVertex, count, vertexCount);
        Vector3f min = new Vector3f(positions[start], positions[start + 1], positions[start + 2]);
        Vector3f max = new Vector3f(min);
        for (int i = start; i < start + 3 * count; i += 3) {
            min.set(
                    Math.min(min.x, positions[i]),
                    Math.min(min.y, positions[i + 1]),
                    Math.min(min.z, positions[i + 2]));
            max.set(
                    Math.max(max.x, positions[i]),
                    Math.max(max.y, positions[i + 1]),
                    Math.max(max.z, positions[i + 2]));
        }
        return new Bounds(min, max);
    }

    /** Writes its bounds, and the names, sizes and colours of its pieces and materials, into an open object. */
    public void writeOutline(DataWriter out) {
        bounds().writeFields(out);
        out.name("pieces").beginList();
        for (List<Part> piece : pieces()) {
            out.beginObject()
                    .name("name")
                    .value(piece.get(0).name)
                    .name("triangles")
                    .value(piece.stream().mapToInt(Part::triangleCount).sum());
            piece.stream()
                    .map(part -> bounds(part.firstVertex, part.vertexCount))
                    .reduce(Bounds::union)
                    .orElseThrow()
                    .writeFields(out);
            out.endObject();
        }
        out.endList().name("materials").beginList();
        for (Material material : materials()) {
            out.beginObject().name("name").value(material.name()).name("colour").value(Colours.hex(material.colour()));
            out.name("emission").value(Colours.hex(material.emission())).endObject();
        }
        out.endList();
    }

    private Vector3d cornerAt(int corner) {
        int at = 3 * indices[corner];
        return new Vector3d(positions[at], positions[at + 1], positions[at + 2]);
    }

    private FloatBuffer view(float[] numbers, int perVertex) {
        return FloatBuffer.wrap(numbers, 0, perVertex * vertexCount).slice().asReadOnlyBuffer();
    }

    private static float[] gather(float[] numbers, int perVertex, IntList vertices) {
        float[] gathered = new float[perVertex * vertices.size()];
        for (int i = 0; i < vertices.size(); i++) {
            for (int axis = 0; axis < perVertex; axis++) {
                gathered[perVertex * i + axis] = numbers[perVertex * vertices.get(i) + axis];
            }
        }
        return gathered;
    }

    private static ByteBuffer direct(int count, int bytesEach) {
        return ByteBuffer.allocateDirect(Math.multiplyExact(count, bytesEach)).order(ByteOrder.nativeOrder());
    }
}
