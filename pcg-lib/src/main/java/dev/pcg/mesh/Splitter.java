package dev.pcg.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Deals a mesh's triangles, in order, into meshes of one material and a limited number of vertices. */
final class Splitter {
    private final int mostVertices;
    private final FloatBuffer positions;
    private final FloatBuffer normals;
    private final FloatBuffer uvs;
    private final @Nullable IntBuffer colours;
    private final IntBuffer indices;
    /** For each vertex, which copy of it was made last, counting from 1 over all the meshes. */
    private final int[] copies;

    private final List<Mesh> done = new ArrayList<>();
    private final Vector3f position = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private MeshBuilder current = new MeshBuilder();
    private int copiesBefore;
    private int copyCount;

    private Splitter(Mesh mesh, int mostVertices) {
        this.mostVertices = mostVertices;
        positions = mesh.positions();
        normals = mesh.normals();
        uvs = mesh.uvs();
        colours = mesh.colours().orElse(null);
        indices = mesh.indices();
        copies = new int[mesh.vertexCount()];
    }

    static List<Mesh> split(Mesh mesh, int mostVertices) {
        if (mostVertices < 3) {
            throw new IllegalArgumentException("a triangle needs 3 vertices, and " + mostVertices + " are allowed");
        }
        Splitter splitter = new Splitter(mesh, mostVertices);
        for (List<Mesh.Part> parts : Mesh.byMaterial(mesh.parts()).values()) {
            parts.forEach(splitter::add);
            splitter.finishMesh();
        }
        return List.copyOf(splitter.done);
    }

    private void add(Mesh.Part part) {
        current.part(part.name(), part.material());
        for (int at = 3 * part.firstTriangle(); at < 3 * (part.firstTriangle() + part.triangleCount()); at += 3) {
            int a = indices.get(at);
            int b = indices.get(at + 1);
            int c = indices.get(at + 2);
            if (copyCount - copiesBefore + cost(a) + cost(b) + cost(c) > mostVertices) {
                finishMesh();
                current.part(part.name(), part.material());
            }
            current.triangle(copyOf(a), copyOf(b), copyOf(c));
        }
    }

    private int cost(int vertex) {
        return copies[vertex] > copiesBefore ? 0 : 1;
    }

    private int copyOf(int vertex) {
        if (cost(vertex) > 0) {
            position.set(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
            normal.set(normals.get(3 * vertex), normals.get(3 * vertex + 1), normals.get(3 * vertex + 2));
            if (colours == null) {
                current.vertex(position, normal, uvs.get(2 * vertex), uvs.get(2 * vertex + 1));
            } else {
                current.vertex(position, normal, uvs.get(2 * vertex), uvs.get(2 * vertex + 1), colours.get(vertex));
            }
            copies[vertex] = ++copyCount;
        }
        return copies[vertex] - copiesBefore - 1;
    }

    private void finishMesh() {
        done.add(current.build());
        current = new MeshBuilder();
        copiesBefore = copyCount;
    }
}
