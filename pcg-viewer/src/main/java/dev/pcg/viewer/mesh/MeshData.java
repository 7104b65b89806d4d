package dev.pcg.viewer.mesh;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.cli.report.Facts;
import dev.pcg.gl.GpuMesh;
import dev.pcg.inspect.Edges;
import dev.pcg.inspect.MeshReport;
import dev.pcg.inspect.ObjFile;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A mesh as the arrays that the driver takes, with its edges and measures. */
public final class MeshData {
    private final MeshReport report;
    private final Edges edges;
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final int[] indices;
    private final int[] colours;

    private MeshData(Mesh mesh, Function<Edges, MeshReport> measure, Listener listener) {
        new Progress(listener).phase("finding edges");
        edges = Edges.of(mesh);
        report = measure.apply(edges);
        positions = copy(mesh.positions());
        normals = copy(mesh.normals());
        uvs = copy(mesh.uvs());
        indices = new int[3 * mesh.triangleCount()];
        mesh.indices().get(indices);
        colours = new int[mesh.vertexCount()];
        IntBuffer own = mesh.colours().orElse(null);
        for (Mesh.Part part : mesh.parts()) {
            Material material = part.material();
            int glow = Math.min(255, 255 * brightest(material.emission()) / Math.max(1, brightest(material.colour())))
                    << 24;
            for (int corner = 3 * part.firstTriangle();
                    corner < 3 * (part.firstTriangle() + part.triangleCount());
                    corner++) {
                colours[indices[corner]] = glow | (own == null ? material.colour() : own.get(indices[corner]));
            }
        }
    }

    public static MeshData of(Mesh mesh, Listener listener) {
        return new MeshData(mesh, edges -> MeshReport.of(mesh, edges), listener);
    }

    public static MeshData of(ObjFile obj, Listener listener) {
        return new MeshData(obj.mesh(), obj::report, listener);
    }

    public float[] positions() {
        return positions;
    }

    public MeshReport report() {
        return report;
    }

    public List<Map.Entry<String, String>> facts() {
        return Facts.of(out -> {
                    report.writeFields(out.beginObject());
                    out.endObject();
                })
                .stream()
                .filter(fact ->
                        List.of("triangles", "area", "closed", "open edges", "flipped edges", "non manifold edges")
                                        .contains(fact.getKey())
                                && !fact.getValue().equals("0"))
                .toList();
    }

    public GpuMesh upload() {
        return new GpuMesh()
                .attribute("position", 3, positions)
                .attribute("normal", 3, normals)
                .attribute("uv", 2, uvs)
                .colours("colour", colours)
                .indices("faces", indices)
                .indices("outlines", edges.outlines())
                .indices("diagonals", edges.diagonals())
                .indices("open", edges.open())
                .indices("flipped", edges.flipped())
                .indices("nonManifold", edges.nonManifold());
    }

    private static int brightest(int rgb) {
        return Math.max(rgb >> 16, Math.max((rgb >> 8) & 255, rgb & 255));
    }

    private static float[] copy(FloatBuffer numbers) {
        float[] array = new float[numbers.remaining()];
        numbers.get(array);
        return array;
    }
}
