package dev.pcg.inspect;

import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The measures of a mesh. {@link Edges} says what each kind of faulty edge is.
 *
 * @param volume what it encloses, if it is closed; negative if it faces inward, as a level does
 */
public record MeshReport(
        int triangles,
        double area,
        double volume,
        int openEdges,
        int flippedEdges,
        int nonManifoldEdges,
        int pieces,
        int materials,
        Bounds bounds) {
    public static MeshReport of(Mesh mesh, Edges edges) {
        FloatBuffer numbers = mesh.positions();
        return of(
                mesh,
                edges,
                vertex -> new Vector3d(
                        numbers.get(3 * vertex), numbers.get(3 * vertex + 1), numbers.get(3 * vertex + 2)));
    }

    static MeshReport of(Mesh mesh, Edges edges, IntFunction<Vector3d> positions) {
        // Volumes are summed from a point of the mesh, as those from a distant origin would drown its own.
        Vector3dc apex = mesh.triangleCount() == 0
                ? new Vector3d()
                : positions.apply(mesh.indices().get(0));
        double area = 0;
        double volume = 0;
        for (IntBuffer indices = mesh.indices(); indices.hasRemaining(); ) {
            Vector3d first = positions.apply(indices.get());
            Vector3d side = positions.apply(indices.get()).sub(first);
            Vector3d normal = side.cross(positions.apply(indices.get()).sub(first));
            area += normal.length() / 2;
            volume += normal.dot(first.sub(apex)) / 6;
        }
        return new MeshReport(
                mesh.triangleCount(),
                area,
                volume,
                edges.open().length / 2,
                edges.flipped().length / 2,
                edges.nonManifold().length / 2,
                mesh.pieces().size(),
                mesh.materials().size(),
                mesh.bounds());
    }

    /** Whether it has faces, and each edge has exactly two, which agree on their front. */
    public boolean closed() {
        return triangles > 0 && openEdges + flippedEdges + nonManifoldEdges == 0;
    }

    /** Writes its fields but for the bounds into an open object. */
    public void writeFields(DataWriter out) {
        out.name("triangles").value(triangles).name("area").value((float) area);
        out.name("closed").value(closed()).name("openEdges").value(openEdges);
        out.name("flippedEdges").value(flippedEdges).name("nonManifoldEdges").value(nonManifoldEdges);
        out.name("volume");
        (closed() ? out.value((float) volume) : out.nothing())
                .name("pieces")
                .value(pieces)
                .name("materials")
                .value(materials);
    }
}
