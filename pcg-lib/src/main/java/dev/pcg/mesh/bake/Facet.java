package dev.pcg.mesh.bake;

import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Vectors;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One flat-shaded convex polygon of a mesh. Its corners are vertices in a row, which no other facet uses.
 *
 * @param corners counter-clockwise from outside; edge {@code i} runs from corner {@code i} to the next
 */
public record Facet(
        int index, Mesh.Part part, int firstVertex, List<Vector3dc> corners, Vector3dc normal, double area) {
    /** The polygons of a mesh that was built with {@link MeshBuilder#face}, which makes a fan of triangles of each. */
    static List<Facet> allOf(Mesh mesh) {
        FloatBuffer positions = mesh.positions();
        IntBuffer indices = mesh.indices();
        List<Facet> facets = new ArrayList<>();
        for (Mesh.Part part : mesh.parts()) {
            int end = part.firstTriangle() + part.triangleCount();
            for (int triangle = part.firstTriangle(); triangle < end; ) {
                int first = indices.get(3 * triangle);
                int last = first;
                for (; triangle < end && indices.get(3 * triangle) == first; triangle++) {
                    last = indices.get(3 * triangle + 2);
                }
                List<Vector3dc> corners = new ArrayList<>(last - first + 1);
                for (int at = 3 * first; at <= 3 * last; at += 3) {
                    corners.add(new Vector3d(positions.get(at), positions.get(at + 1), positions.get(at + 2)));
                }
                Vector3d twice = Vectors.areaNormal(corners);
                double area = Vectors.length(twice.x, twice.y, twice.z) / 2;
                facets.add(new Facet(facets.size(), part, first, corners, Vectors.unit(twice), area));
            }
        }
        return facets;
    }

    public int size() {
        return corners.size();
    }

    /** Counts on round the polygon past its last corner. */
    public Vector3dc corner(int corner) {
        return corners.get(corner % corners.size());
    }

    public int vertex(int corner) {
        return firstVertex + corner % corners.size();
    }

    public Vector3d centre() {
        Vector3d sum = new Vector3d();
        corners.forEach(sum::add);
        return sum.mul(1.0 / corners.size());
    }

    double edgeLength(int edge) {
        return Vectors.distance(corner(edge), corner(edge + 1));
    }
}
