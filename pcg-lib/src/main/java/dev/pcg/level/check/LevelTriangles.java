package dev.pcg.level.check;

import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * The triangles of all sections, with one vertex for each position. Corner {@code 3t + i} is the i-th of triangle t,
 * and also stands for the edge from there to the {@link #next} corner.
 */
final class LevelTriangles {
    private static final double NORMAL_ERROR = 1e-4;

    private final float[] points;
    private final int[] vertices;
    /** Where the triangles of each section end. */
    private final int[] sectionEnds;

    private int vertexCount;

    /** Reports the triangles that are unfit in themselves. */
    LevelTriangles(List<Mesh> sections, Findings findings) {
        int most = sections.stream().mapToInt(Mesh::vertexCount).sum();
        points = new float[3 * most];
        vertices = new int[3 * sections.stream().mapToInt(Mesh::triangleCount).sum()];
        sectionEnds = new int[sections.size()];
        int[] table = new int[4 * Integer.highestOneBit(most + 1)];
        int corner = 0;
        for (int section = 0; section < sectionEnds.length; section++) {
            Mesh mesh = sections.get(section);
            float[] positions = mesh.vertexArray(Attribute.POSITION);
            float[] normals = mesh.vertexArray(Attribute.NORMAL);
            int[] welded = new int[mesh.vertexCount()];
            Arrays.setAll(welded, vertex -> weld(positions, 3 * vertex, table));
            judgeVertices(positions, normals, mesh.vertexArray(Attribute.UV), findings);
            int[] indices = mesh.indexArray();
            for (int i = 0; i < indices.length; i += 3) {
                Vector3d shading = new Vector3d();
                for (int j = i; j < i + 3; j++) {
                    vertices[corner++] = welded[indices[j]];
                    shading.add(normals[3 * indices[j]], normals[3 * indices[j] + 1], normals[3 * indices[j] + 2]);
                }
                judge(triangle(corner / 3 - 1), shading, findings);
            }
            sectionEnds[section] = corner / 3;
        }
    }

    static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    int vertexCount() {
        return vertexCount;
    }

    int triangleCount() {
        return vertices.length / 3;
    }

    int vertexAt(int corner) {
        return vertices[corner];
    }

    float coordinate(int corner, int axis) {
        return points[3 * vertices[corner] + axis];
    }

    Vector3d point(int corner) {
        return new Vector3d(coordinate(corner, 0), coordinate(corner, 1), coordinate(corner, 2));
    }

    Segment edge(int corner) {
        return new Segment(point(corner), point(next(corner)));
    }

    Triangle triangle(int index) {
        return new Triangle(point(3 * index), point(3 * index + 1), point(3 * index + 2));
    }

    IntStream trianglesOf(int section) {
        return IntStream.range(section == 0 ? 0 : sectionEnds[section - 1], sectionEnds[section]);
    }

    void storeBox(int triangle, float[] into, int at) {
        for (int axis = 0; axis < 3; axis++) {
            float a = coordinate(3 * triangle, axis);
            float b = coordinate(3 * triangle + 1, axis);
            float c = coordinate(3 * triangle + 2, axis);
            into[at + axis] = Math.min(a, Math.min(b, c));
            into[at + 3 + axis] = Math.max(a, Math.max(b, c));
        }
    }

    /** The largest coordinate, ignoring signs. */
    float extent() {
        float extent = 0;
        for (int i = 0; i < 3 * vertexCount; i++) {
            extent = Math.max(extent, Math.abs(points[i]));
        }
        return extent;
    }

    private static void judgeVertices(float[] positions, float[] normals, float[] uvs, Findings findings) {
        for (int vertex = 0; 2 * vertex < uvs.length; vertex++) {
            int at = 3 * vertex;
            double length = Vectors.length(normals[at], normals[at + 1], normals[at + 2]);
            if (!(Math.abs(length - 1) <= NORMAL_ERROR) || !Float.isFinite(uvs[2 * vertex] + uvs[2 * vertex + 1])) {
                findings.add(
                        Fault.Kind.BAD_TRIANGLE,
                        "a vertex needs a normal of length 1, and finite texture coordinates",
                        new Vector3d(positions[at], positions[at + 1], positions[at + 2]));
            }
        }
    }

    private static void judge(Triangle triangle, Vector3d shading, Findings findings) {
        Vector3d normal = triangle.areaNormal();
        if (!(Vectors.dot(normal, normal) > 0) || !Vectors.isFinite(normal)) {
            findings.add(
                    Fault.Kind.BAD_TRIANGLE, "a triangle has no area, or a corner that is no number", triangle.a());
        } else if (!(Vectors.dot(normal, shading) > 0)) {
            findings.add(Fault.Kind.BAD_TRIANGLE, "a triangle's normals point out of its back", triangle.centre());
        }
    }

    /** The table has open addressing, and holds each vertex's number plus one. */
    private int weld(float[] positions, int at, int[] table) {
        long hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            // Adding zero turns a negative zero into a positive one.
            points[3 * vertexCount + axis] = positions[at + axis] + 0f;
            hash = (hash + Float.floatToIntBits(positions[at + axis] + 0f)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> Integer.SIZE;
        }
        for (int slot = (int) hash & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
            if (table[slot] == 0) {
                table[slot] = ++vertexCount;
                return vertexCount - 1;
            }
            int known = 3 * (table[slot] - 1);
            if (points[known] == positions[at]
                    && points[known + 1] == positions[at + 1]
                    && points[known + 2] == positions[at + 2]) {
                return table[slot] - 1;
            }
        }
    }
}
