package dev.pcg.mesh.bake;

import dev.pcg.random.Rng;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

/** Which facets of a closed mesh meet at each edge. An edge goes by the vertex that it starts from. */
final class Adjacency {
    private final Facet[] facetOfVertex;
    private final int[] opposites;

    Adjacency(List<Facet> facets, int vertexCount) {
        facetOfVertex = new Facet[vertexCount];
        opposites = new int[vertexCount];
        Map<Long, Integer> unmatched = new HashMap<>();
        for (Facet facet : facets) {
            for (int edge = 0; edge < facet.size(); edge++) {
                int vertex = facet.vertex(edge);
                long from = hash(facet.corner(edge));
                long to = hash(facet.corner(edge + 1));
                facetOfVertex[vertex] = facet;
                Integer opposite = unmatched.remove(Rng.mix(to) + from);
                if (opposite == null) {
                    unmatched.put(Rng.mix(from) + to, vertex);
                    opposites[vertex] = vertex;
                } else {
                    opposites[vertex] = opposite;
                    opposites[opposite] = vertex;
                }
            }
        }
    }

    /** The facet on the other side of an edge; at an open edge, the facet itself. */
    Facet across(Facet facet, int edge) {
        return facetOfVertex[opposites[facet.vertex(edge)]];
    }

    /** The number that the facet {@link #across} has for the same edge, which runs the other way there. */
    int edgeAcross(Facet facet, int edge) {
        return opposites[facet.vertex(edge)] - across(facet, edge).firstVertex();
    }

    private static long hash(Vector3dc point) {
        long hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            // Adding zero turns a negative zero into a positive one.
            hash = Rng.mix(hash + Double.doubleToLongBits(point.get(axis) + 0.0));
        }
        return hash;
    }
}
