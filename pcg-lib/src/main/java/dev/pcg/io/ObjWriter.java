package dev.pcg.io;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.UniqueNames;
import dev.pcg.io.obj.DecimalOutput;
import dev.pcg.io.obj.FaceOutput;
import dev.pcg.io.obj.MtlWriter;
import dev.pcg.io.text.TextBuffer;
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
    private final TextBuffer buffer;
    private final DecimalOutput out;
    private final float[] numbers = new float[DecimalOutput.BATCH];

    private ObjWriter(Mesh mesh, boolean keepsParts, OutputStream stream) {
        this.mesh = mesh;
        this.keepsParts = keepsParts;
        buffer = new TextBuffer(stream, (long) BYTES_PER_VERTEX * mesh.vertexCount());
        out = new DecimalOutput(buffer);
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
        for (FloatBuffer positions = mesh.positions(); positions.hasRemaining(); ) {
            out.lines("v", 3, numbers, nextBatchOf(positions));
        }
    }

    private void writeUvs() throws IOException {
        for (FloatBuffer uvs = mesh.uvs(); uvs.hasRemaining(); ) {
            int count = nextBatchOf(uvs);
            for (int v = 1; v < count; v += 2) {
                numbers[v] = 1 - numbers[v];
            }
            out.lines("vt", 2, numbers, count);
        }
    }

    /** Writes a normal only when it differs from the one before, and returns each vertex's number for its own. */
    private int[] writeNormals() throws IOException {
        int[] normalNumbers = new int[mesh.vertexCount()];
        float[] latest = {Float.NaN, 0, 0};
        for (FloatBuffer normals = mesh.normals(); normals.hasRemaining(); ) {
            int firstVertex = normals.position() / 3;
            out.lines("vn", 3, numbers, dropRepeats(nextBatchOf(normals), latest, firstVertex, normalNumbers));
        }
        return normalNumbers;
    }

    /** Numbers the normals of the batch, moves those that are new to its start, and returns where they end. */
    private int dropRepeats(int count, float[] latest, int firstVertex, int[] normalNumbers) {
        int number = firstVertex == 0 ? 0 : normalNumbers[firstVertex - 1];
        int kept = 0;
        for (int i = 0, vertex = firstVertex; i < count; i += 3) {
            if (numbers[i] != latest[0] || numbers[i + 1] != latest[1] || numbers[i + 2] != latest[2]) {
                for (int axis = 0; axis < 3; axis++) {
                    latest[axis] = numbers[i + axis];
                    numbers[kept++] = latest[axis];
                }
                number++;
            }
            normalNumbers[vertex++] = number;
        }
        return kept;
    }

    /** Returns how many numbers it has. */
    private int nextBatchOf(FloatBuffer all) {
        int count = Math.min(numbers.length, all.remaining());
        all.get(numbers, 0, count);
        return count;
    }

    private void writeGroups(int[] normalNumbers) throws IOException {
        Map<Material, String> materials = MtlWriter.namesOf(mesh);
        IntBuffer indices = mesh.indices();
        UniqueNames groups = new UniqueNames();
        FaceOutput faces = new FaceOutput(buffer, normalNumbers);
        boolean sharesVertices =
                mesh.parts().stream().mapToLong(Mesh.Part::vertexCount).sum() > mesh.vertexCount();
        if (sharesVertices) {
            faces.useVertices(0, mesh.vertexCount());
        }
        for (List<Mesh.Part> run : runs()) {
            Material material = run.get(0).material();
            String name = run.size() == 1 ? run.get(0).name() + "_" + material.name() : material.name();
            int room = 0;
            for (Mesh.Part part : run) {
                if (!sharesVertices) {
                    faces.useVertices(part.firstVertex(), part.vertexCount());
                }
                indices.position(3 * part.firstTriangle());
                for (int left = part.triangleCount(); left > 0; ) {
                    if (room == 0) {
                        out.text("g " + groups.claim(name) + "\nusemtl " + materials.get(material) + "\n");
                        room = MOST_TRIANGLES_IN_GROUP;
                    }
                    int count = Math.min(room, left);
                    faces.write(indices, count);
                    left -= count;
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
}
