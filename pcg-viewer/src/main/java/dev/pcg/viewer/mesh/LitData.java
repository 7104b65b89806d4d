package dev.pcg.viewer.mesh;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.gl.GpuMesh;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.scene.PlacedLight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the lit style draws: a mesh's triangles by material, with its textures painted, and its lights. */
public final class LitData {
    /** The tag of parts that never move, and that of those which would hide the rooms from above. */
    static final int FIXED = -1;

    static final int CEILING = -2;

    /** What one call draws. Any other tag is the index of the marker, such as a door's, that it moves with. */
    record Batch(Material material, int tag) {}

    /** A stretch of a batch's indices that is all in one cell. */
    record Run(int cell, int first, int count) {}

    final List<Batch> batches;
    /** For each batch. */
    final List<List<Run>> runs = new ArrayList<>();

    final List<Bounds> cells;
    /** Whether it has doors of its own, as a kit does. */
    public final boolean isTagged;

    final LightGrid lights;
    final boolean hasVertexColours;
    /** Whether its own lights are all that it has, as indoors. */
    final boolean lightsItself;

    private final float[] positions;
    private final float[] normals;
    private final float[] tangents;
    private final float[] uvs;
    private final int[] colours;
    private final List<int[]> indices = new ArrayList<>();

    public LitData(Mesh mesh, List<PlacedLight> placed, boolean indoors, Listener listener) {
        this(mesh, placed, indoors, false, listener);
    }

    private LitData(Mesh mesh, List<PlacedLight> placed, boolean indoors, boolean isTagged, Listener listener) {
        this.isTagged = isTagged;
        Map<Batch, List<Mesh.Part>> parts = mesh.parts().stream()
                .collect(Collectors.groupingBy(
                        part -> new Batch(part.material(), isTagged ? Integer.parseInt(part.name()) : FIXED),
                        LinkedHashMap::new,
                        Collectors.toList()));
        batches = List.copyOf(parts.keySet());
        List<Material> materials = mesh.materials();
        for (Material material : materials) {
            new Progress(listener).phase("painting " + material.name());
            material.maps().all().parallelStream().forEach(Texture::pixels);
        }
        lights = new LightGrid(placed, mesh.bounds());
        lightsItself = indoors && !placed.isEmpty();
        positions = mesh.vertexArray(Attribute.POSITION);
        normals = mesh.vertexArray(Attribute.NORMAL);
        uvs = mesh.vertexArray(Attribute.UV);
        tangents = new float[4 * mesh.vertexCount()];
        if (materials.stream().anyMatch(material -> material.maps().normal() != null)) {
            mesh.tangents().get(tangents);
        }
        colours = new int[mesh.vertexCount()];
        hasVertexColours = mesh.colours().isPresent();
        mesh.colours().ifPresentOrElse(own -> own.get(colours), () -> Arrays.fill(colours, 0xFFFFFF));
        int[] all = mesh.indexArray();
        Cells places = new Cells();
        for (List<Mesh.Part> some : parts.values()) {
            Map<Integer, List<Mesh.Part>> byCell = some.stream()
                    .collect(Collectors.groupingBy(
                            part -> places.add(part, all, positions), LinkedHashMap::new, Collectors.toList()));
            addBatch(byCell, all);
        }
        cells = places.bounds();
    }

    /** For pieces of a level whose parts are each named by a tag. */
    public static LitData tagged(Mesh mesh, List<PlacedLight> placed, Listener listener) {
        return new LitData(mesh, placed, true, true, listener);
    }

    private void addBatch(Map<Integer, List<Mesh.Part>> byCell, int[] all) {
        int[] own = new int
                [3
                        * byCell.values().stream()
                                .flatMap(List::stream)
                                .mapToInt(Mesh.Part::triangleCount)
                                .sum()];
        List<Run> stretches = new ArrayList<>();
        int end = 0;
        for (Map.Entry<Integer, List<Mesh.Part>> cell : byCell.entrySet()) {
            int first = end;
            for (Mesh.Part part : cell.getValue()) {
                System.arraycopy(all, 3 * part.firstTriangle(), own, end, 3 * part.triangleCount());
                end += 3 * part.triangleCount();
            }
            stretches.add(new Run(cell.getKey(), first, end - first));
        }
        indices.add(own);
        runs.add(stretches);
    }

    /** Each batch's list of indices is named by its place in {@link #batches}. */
    public GpuMesh upload() {
        GpuMesh mesh = new GpuMesh()
                .attribute("position", 3, positions)
                .attribute("normal", 3, normals)
                .attribute("tangent", 4, tangents)
                .attribute("uv", 2, uvs)
                .colours("colour", colours);
        for (int list = 0; list < indices.size(); list++) {
            mesh.indices(Integer.toString(list), indices.get(list));
        }
        return mesh;
    }
}
