package dev.pcg.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Collects vertices and triangles. It only ever appends, so a mesh built earlier can share its arrays. */
public final class MeshBuilder {
    private float[] positions;
    private float[] normals;
    private float[] uvs;
    private int @Nullable [] colours;
    private int[] indices;
    private int vertexCount;
    private int triangleCount;
    private final List<Mesh.Part> parts = new ArrayList<>();
    private Mesh.@Nullable Part openPart;
    private int lowestIndex;
    private int highestIndex;

    public MeshBuilder() {
        this(64, 32);
    }

    /** Starts with space for the given counts; it grows past them when it must. */
    public MeshBuilder(int vertices, int triangles) {
        positions = new float[3 * vertices];
        normals = new float[3 * vertices];
        uvs = new float[2 * vertices];
        indices = new int[3 * triangles];
    }

    /** Starts the part that the next triangles belong to. */
    public MeshBuilder part(String name, Material material) {
        closePart();
        openPart = new Mesh.Part(name, material, triangleCount, 0, 0, 0);
        lowestIndex = Integer.MAX_VALUE;
        highestIndex = 0;
        return this;
    }

    /** Adds a vertex and returns its index. */
    public int vertex(Vector3fc position, Vector3fc normal, float u, float v) {
        if (2 * vertexCount == uvs.length) {
            int capacity = grown(vertexCount);
            positions = Arrays.copyOf(positions, 3 * capacity);
            normals = Arrays.copyOf(normals, 3 * capacity);
            uvs = Arrays.copyOf(uvs, 2 * capacity);
            colours = colours == null ? null : Arrays.copyOf(colours, capacity);
        }
        if (colours != null) {
            colours[vertexCount] = untinted(openPart);
        }
        store(position, positions);
        store(normal, normals);
        uvs[2 * vertexCount] = u;
        uvs[2 * vertexCount + 1] = v;
        return vertexCount++;
    }

    /** Adds a vertex with a colour of its own. The others then get the colour that leaves their look as it was. */
    public int vertex(Vector3fc position, Vector3fc normal, float u, float v, int colour) {
        int index = vertex(position, normal, u, v);
        if (colours == null) {
            int[] earlier = new int[uvs.length / 2];
            Arrays.fill(earlier, untinted(openPart));
            for (Mesh.Part part : parts) {
                Arrays.fill(earlier, part.firstVertex(), part.firstVertex() + part.vertexCount(), untinted(part));
            }
            colours = earlier;
        }
        colours[index] = colour;
        return index;
    }

    /** Adds all of another mesh, placed as given. */
    public MeshBuilder add(Mesh mesh, Placement placement) {
        closePart();
        int base = vertexCount;
        FloatBuffer points = mesh.positions();
        FloatBuffer ways = mesh.normals();
        FloatBuffer texture = mesh.uvs();
        IntBuffer tints = mesh.colours().orElse(null);
        Vector3f position = new Vector3f();
        Vector3f normal = new Vector3f();
        while (points.hasRemaining()) {
            position.set(placement.point(new Vector3d(points.get(), points.get(), points.get())));
            normal.set(placement.direction(new Vector3d(ways.get(), ways.get(), ways.get())));
            if (tints == null) {
                vertex(position, normal, texture.get(), texture.get());
            } else {
                vertex(position, normal, texture.get(), texture.get(), tints.get());
            }
        }
        IntBuffer corners = mesh.indices();
        for (Mesh.Part part : mesh.parts()) {
            part(part.name(), part.material());
            if (tints == null && colours != null) {
                Arrays.fill(
                        colours,
                        base + part.firstVertex(),
                        base + part.firstVertex() + part.vertexCount(),
                        untinted(part));
            }
            for (int i = 0; i < part.triangleCount(); i++) {
                triangle(base + corners.get(), base + corners.get(), base + corners.get());
            }
        }
        return this;
    }

    /** Adds a triangle of vertices already added, counter-clockwise from its front. */
    public MeshBuilder triangle(int a, int b, int c) {
        if (openPart == null) {
            throw new IllegalStateException("start a part before its triangles");
        }
        if (3 * triangleCount == indices.length) {
            indices = Arrays.copyOf(indices, 3 * grown(triangleCount));
        }
        indices[3 * triangleCount] = Objects.checkIndex(a, vertexCount);
        indices[3 * triangleCount + 1] = Objects.checkIndex(b, vertexCount);
        indices[3 * triangleCount + 2] = Objects.checkIndex(c, vertexCount);
        lowestIndex = Math.min(lowestIndex, Math.min(a, Math.min(b, c)));
        highestIndex = Math.max(highestIndex, Math.max(a, Math.max(b, c)));
        triangleCount++;
        return this;
    }

    public MeshBuilder quad(int a, int b, int c, int d) {
        return triangle(a, b, c).triangle(a, c, d);
    }

    /** Adds a flat-shaded convex polygon, counter-clockwise from its front, with UVs that repeat every metre. */
    public MeshBuilder face(Vector3dc... corners) {
        return face(List.of(corners), null);
    }

    /** The same, with a colour for each corner if there is a tint. */
    public MeshBuilder face(List<? extends Vector3dc> corners, @Nullable ToIntFunction<Vector3dc> tint) {
        FlatFaces.add(this, corners, tint);
        return this;
    }

    public Mesh build() {
        closePart();
        return new Mesh(positions, normals, uvs, colours, indices, vertexCount, parts);
    }

    private void closePart() {
        if (openPart != null && triangleCount > openPart.firstTriangle()) {
            int first = openPart.firstTriangle();
            parts.add(new Mesh.Part(
                    openPart.name(),
                    openPart.material(),
                    first,
                    triangleCount - first,
                    lowestIndex,
                    highestIndex - lowestIndex + 1));
        }
        openPart = null;
    }

    /** A vertex's colour stands in for its material's, but multiplies a colour map. */
    static int untinted(Mesh.@Nullable Part part) {
        return part == null || part.material().maps().colour() != null
                ? 0xFFFFFF
                : part.material().colour();
    }

    private void store(Vector3fc vector, float[] numbers) {
        numbers[3 * vertexCount] = vector.x();
        numbers[3 * vertexCount + 1] = vector.y();
        numbers[3 * vertexCount + 2] = vector.z();
    }

    private static int grown(int count) {
        return count + count / 2 + 16;
    }
}
