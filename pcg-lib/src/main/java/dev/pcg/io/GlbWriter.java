package dev.pcg.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binary glTF 2.0. The stream is left open. */
public final class GlbWriter {
    static final int MAGIC = 0x46546C67;

    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADERS = 28;
    private static final long LARGEST_FILE = 0xFFFFFFFFL;
    private static final int BLOCK = 1 << 14;

    private final OutputStream stream;
    private final ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] ints = new int[BLOCK];

    private GlbWriter(OutputStream stream) {
        this.stream = stream;
    }

    /**
     * Writes a node for each run of parts with one name, and an empty node for each marker, all under one root.
     *
     * @param recipe goes into the asset's extras, and names the root; null for a mesh of your own
     */
    public static void write(Mesh mesh, List<Marker> markers, @Nullable Recipe<?> recipe, OutputStream stream)
            throws IOException {
        write(mesh, markers, recipe, Documents.STREAM, stream);
    }

    /**
     * Writes each model's meshes, materials and textures once, and a node for each use.
     *
     * @param recipe as for a mesh
     */
    public static void write(Scene scene, @Nullable Recipe<?> recipe, OutputStream stream) throws IOException {
        write(scene, recipe, Documents.STREAM, stream);
    }

    static void write(Mesh mesh, List<Marker> markers, @Nullable Recipe<?> recipe, Path file, OutputStream stream)
            throws IOException {
        GlbLayout layout = new GlbLayout(mesh);
        byte[] json =
                document(recipe, file, out -> new GltfDocument(mesh, layout, out).writeFields(markers, rootOf(recipe)));
        GlbWriter writer = new GlbWriter(stream);
        writer.writeStart(
                json,
                layout.byteCount(),
                "this mesh has " + mesh.triangleCount() + " triangles",
                mesh.triangleCount() == 0);
        writer.writeBinary(mesh, layout);
    }

    static void write(Scene scene, @Nullable Recipe<?> recipe, Path file, OutputStream stream) throws IOException {
        SceneDocument document = new SceneDocument(scene, rootOf(recipe));
        byte[] json = document(recipe, file, document::writeFields);
        new GlbWriter(stream)
                .writeStart(
                        json,
                        document.byteCount(),
                        "this scene has " + scene.instances().size() + " pieces",
                        scene.instances().isEmpty());
        for (ByteBuffer view : document.views()) {
            byte[] padded = new byte[(view.remaining() + 3) & ~3];
            view.get(padded, 0, view.remaining());
            stream.write(padded);
        }
    }

    private static String rootOf(@Nullable Recipe<?> recipe) {
        return recipe == null ? "mesh" : recipe.generator().id();
    }

    private static byte[] document(@Nullable Recipe<?> recipe, Path file, Consumer<DataWriter> fields) {
        return JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> {
            GltfDocument.begin(recipe, file, out);
            fields.accept(out);
            out.endObject();
        });
    }

    /** Everything up to the buffer's first byte. */
    private void writeStart(byte[] json, long binary, String size, boolean isEmpty) throws IOException {
        int padding = -json.length & 3;
        long total = HEADERS + json.length + padding + binary;
        if (isEmpty || total > LARGEST_FILE) {
            throw new BadInputException("a GLB file holds from one triangle to 4 GiB; " + size);
        }
        words(MAGIC, 2, (int) total, json.length + padding, JSON_CHUNK);
        stream.write(json);
        stream.write(" ".repeat(padding).getBytes(UTF_8));
        words((int) binary, BINARY_CHUNK);
    }

    private void writeBinary(Mesh mesh, GlbLayout layout) throws IOException {
        for (FloatBuffer numbers : List.of(mesh.positions(), mesh.normals(), mesh.uvs())) {
            for (int at = 0; at < numbers.limit(); at += BLOCK) {
                int count = Math.min(BLOCK, numbers.limit() - at);
                bytes.asFloatBuffer().put(0, numbers, at, count);
                stream.write(bytes.array(), 0, Float.BYTES * count);
            }
        }
        if (mesh.colours().isPresent()) {
            writeColours(mesh.colours().get());
        }
        for (GlbLayout.Node node : layout.nodes()) {
            for (Mesh.Part part : node.parts()) {
                writeIndices(mesh.indices().slice(3 * part.firstTriangle(), 3 * part.triangleCount()), node);
            }
        }
        flush();
    }

    /** Linear light needs 16 bits a channel to keep dark colours apart. */
    private void writeColours(IntBuffer colours) throws IOException {
        long[] levels = IntStream.range(0, 256)
                .mapToLong(channel -> Math.round(0xFFFF * Colours.linear(channel)))
                .toArray();
        while (colours.hasRemaining()) {
            int rgb = colours.get();
            bytes.putLong(levels[(rgb >> 16) & 255]
                    | (levels[(rgb >> 8) & 255] << 16)
                    | (levels[rgb & 255] << 32)
                    | (0xFFFFL << 48));
            if (!bytes.hasRemaining()) {
                flush();
            }
        }
    }

    /** Indices count from their node's first vertex. Small parts gather in the buffer. */
    private void writeIndices(IntBuffer indices, GlbLayout.Node node) throws IOException {
        int first = node.firstVertex();
        while (indices.hasRemaining()) {
            int count = Math.min(BLOCK, indices.remaining());
            indices.get(ints, 0, count);
            if (bytes.remaining() < Integer.BYTES * count) {
                flush();
            }
            for (int i = 0; i < count; i++) {
                ints[i] -= first;
            }
            if (node.indexBytes() == Integer.BYTES) {
                bytes.asIntBuffer().put(ints, 0, count);
                bytes.position(bytes.position() + Integer.BYTES * count);
            } else {
                for (int i = 0; i < count; i += 2) {
                    bytes.putInt(ints[i] | (i + 1 < count ? ints[i + 1] << 16 : 0));
                }
            }
        }
    }

    private void words(int... words) throws IOException {
        IntStream.of(words).forEach(bytes::putInt);
        flush();
    }

    private void flush() throws IOException {
        stream.write(bytes.array(), 0, bytes.position());
        bytes.clear();
    }
}
