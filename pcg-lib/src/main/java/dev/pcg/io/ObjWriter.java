package dev.pcg.io;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.UniqueNames;
import dev.pcg.io.obj.DecimalOutput;
import dev.pcg.io.obj.MtlWriter;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;

/** Wavefront OBJ and MTL, kept to what libGDX, jMonkeyEngine, Godot, Blender and assimp all read. Streams are left open. */
public final class ObjWriter {
    /** libGDX drops the indices of a larger group. */
    private static final int MOST_TRIANGLES_IN_GROUP = 10_922;
    /** Godot makes a surface of each group, and a mesh there has no more than these. */
    private static final int MOST_GROUPS = 256;
    /** About so many, with its share of the faces. */
    private static final int BYTES_PER_VERTEX = 80;

    private final Mesh mesh;
    private final boolean keepsParts;
    private final DecimalOutput out;

    private ObjWriter(Mesh mesh, boolean keepsParts, OutputStream stream) {
        this.mesh = mesh;
        this.keepsParts = keepsParts;
        out = new DecimalOutput(stream, (long) BYTES_PER_VERTEX * mesh.vertexCount());
    }

    /**
     * Writes the geometry, to seven significant digits and at least three decimals. Each part is a group, unless that
     * would make more than 256; the groups then go by material.
     *
     * @param library the name of the file that {@link #writeMaterials} goes to
     */
    public static void write(Mesh mesh, String library, OutputStream stream) throws IOException {
        write(mesh, library, false, stream);
    }

    /** The same, where each part may be made to stay a group, though there are then more than Godot takes. */
    public static void write(Mesh mesh, String library, boolean keepsParts, OutputStream stream) throws IOException {
        ObjWriter writer = new ObjWriter(mesh, keepsParts, stream);
        writer.out.text("mtllib " + library + "\n");
        writer.writePositions();
        writer.writeUvs();
        writer.writeGroups(writer.writeNormals());
        writer.out.flush();
    }

    /** Writes the materials with their average colours, and names no textures. */
    public static void writeMaterials(Mesh mesh, OutputStream stream) throws IOException {
        MtlWriter.write(mesh, Map.of(), stream);
    }

    /**
     * Writes the materials with their colour, normal and emission maps.
     *
     * @param files the name of each texture's file, which is yours to write from {@link Texture#png()}
     */
    public static void writeMaterials(Mesh mesh, Map<Texture, String> files, OutputStream stream) throws IOException {
        MtlWriter.write(mesh, files, stream);
    }

    private void writePositions() throws IOException {
        FloatBuffer positions = mesh.positions();
        for (int i = 0; i < positions.limit(); i += 3) {
            out.line('v', '\0', positions.get(i), positions.get(i + 1), positions.get(i + 2));
        }
    }

    private void writeUvs() throws IOException {
        FloatBuffer uvs = mesh.uvs();
        for (int i = 0; i < uvs.limit(); i += 2) {
            out.line('v', 't', uvs.get(i), 1 - uvs.get(i + 1));
        }
    }

    /** Writes a normal only when it differs from the one before, and returns each vertex's number for its own. */
    private int[] writeNormals() throws IOException {
        FloatBuffer normals = mesh.normals();
        int[] numbers = new int[mesh.vertexCount()];
        float x = Float.NaN;
        float y = 0;
        float z = 0;
        for (int vertex = 0, written = 0; vertex < numbers.length; vertex++) {
            int i = 3 * vertex;
            if (normals.get(i) != x || normals.get(i + 1) != y || normals.get(i + 2) != z) {
                x = normals.get(i);
                y = normals.get(i + 1);
                z = normals.get(i + 2);
                out.line('v', 'n', x, y, z);
                written++;
            }
            numbers[vertex] = written;
        }
        return numbers;
    }

    private void writeGroups(int[] normalNumbers) throws IOException {
        Map<Material, String> materials = MtlWriter.namesOf(mesh);
        IntBuffer indices = mesh.indices();
        UniqueNames groups = new UniqueNames();
        if (mesh.triangleCount() > mesh.vertexCount()) {
            out.expectIndices(mesh.vertexCount());
        }
        for (List<Mesh.Part> run : runs()) {
            Material material = run.get(0).material();
            String name = run.size() == 1 ? run.get(0).name() + "_" + material.name() : material.name();
            int room = 0;
            for (Mesh.Part part : run) {
                int end = part.firstTriangle() + part.triangleCount();
                for (int first = part.firstTriangle(); first < end; ) {
                    if (room == 0) {
                        out.text("g " + groups.claim(name) + "\nusemtl " + materials.get(material) + "\n");
                        room = MOST_TRIANGLES_IN_GROUP;
                    }
                    int count = Math.min(room, end - first);
                    writeFaces(indices, first, first + count, normalNumbers);
                    first += count;
                    room -= count;
                }
            }
        }
    }

    /** Each part alone, or if that would make too many groups, all those with one material together. */
    private List<List<Mesh.Part>> runs() {
        int groups = mesh.parts().stream()
                .mapToInt(part -> (part.triangleCount() + MOST_TRIANGLES_IN_GROUP - 1) / MOST_TRIANGLES_IN_GROUP)
                .sum();
        return keepsParts || groups <= MOST_GROUPS
                ? mesh.parts().stream().map(List::of).collect(toReadOnlyList())
                : List.copyOf(Mesh.byMaterial(mesh.parts()).values());
    }

    private void writeFaces(IntBuffer indices, int first, int end, int[] normalNumbers) throws IOException {
        for (int i = 3 * first; i < 3 * end; i += 3) {
            out.face(indices.get(i), indices.get(i + 1), indices.get(i + 2), normalNumbers);
        }
    }
}
