package dev.pcg.io.gltf;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.UniqueNames;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** A tree of nodes on its way into a GLB file. Writing it gathers the entries that the nodes use, each once. */
public final class GltfDocument {
    /** Each refers only to those after it. Images come last, and so lie last in the buffer. */
    private static final List<String> LISTS =
            List.of("meshes", "accessors", "materials", "textures", "samplers", "images");

    private static final String NODES = "nodes";

    private static final String VIEWS = "bufferViews";
    static final String LIGHTS = "lights";
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADERS = 28;
    private static final long LARGEST_FILE = 0xFFFFFFFFL;

    private final Map<String, List<GltfEntry>> lists = new LinkedHashMap<>();
    private final Map<GltfResource, Integer> resources = new LinkedHashMap<>();
    private final BiConsumer<GltfEntry, DataWriter> reference = this::writeIndex;
    private final Set<String> extensions = new TreeSet<>();
    private final UniqueNames names = new UniqueNames();
    private final MaterialEntries materials = new MaterialEntries();
    private final MeshEntries meshes = new MeshEntries(materials);
    private final GltfNode root;
    private long byteCount;

    public GltfDocument(String rootName) {
        root = node(rootName);
    }

    /** Writes all but the asset into the open object. */
    public void writeFields(DataWriter out) {
        materials.compressImages();
        out.name("scene").value(0);
        GltfEntry.write(List.of(GltfEntry.fields("nodes", List.of(root))), out.name("scenes"), reference);
        writeList(NODES, out);
        writeExtensions(out);
        LISTS.forEach(name -> writeList(name, out));
        out.name(VIEWS).list(list(VIEWS), this::writeView);
        out.name("buffers").beginList().beginObject();
        out.name("byteLength").value(byteCount).endObject().endList();
        list("materials").forEach(material -> noteExtensions(material.fields));
        if (!extensions.isEmpty()) {
            out.name("extensionsUsed").texts(List.copyOf(extensions));
        }
    }

    /** Writes the file, given the JSON that {@link #writeFields} went into. */
    public void writeFile(ChunkedBytes json, OutputStream stream) throws IOException {
        long jsonBytes = BinaryOutput.padded(json.size());
        long total = HEADERS + jsonBytes + byteCount;
        if (byteCount == 0 || total > LARGEST_FILE) {
            throw new BadInputException("a GLB file holds from one triangle to 4 GiB, and this one would have "
                    + (byteCount == 0 ? "no triangles" : total + " bytes"));
        }
        BinaryOutput out = new BinaryOutput(stream);
        out.words(Gltf.MAGIC, 2, (int) total, (int) jsonBytes, JSON_CHUNK);
        for (byte[] chunk : json.chunks()) {
            out.bytes(ByteBuffer.wrap(chunk));
        }
        out.pad(' ');
        out.words((int) byteCount, BINARY_CHUNK);
        for (GltfEntry view : list(VIEWS)) {
            view.writeBytes(out);
            out.pad('\0');
        }
        out.flush();
    }

    GltfNode root() {
        return root;
    }

    MeshEntries meshes() {
        return meshes;
    }

    void use(String extension) {
        extensions.add(extension);
    }

    /** A node with no parent, whose name is made unique. Nodes are listed in the order in which they are made. */
    GltfNode node(String name) {
        GltfNode node = new GltfNode(this, names.claim(name));
        indexOf(node);
        return node;
    }

    /** The extensions that keep a list of their own. */
    private void writeExtensions(DataWriter out) {
        if (list(LIGHTS).isEmpty() && list(Godot.SHAPES).isEmpty()) {
            return;
        }
        out.name("extensions").beginObject();
        for (String name : List.of(LIGHTS, Godot.SHAPES)) {
            if (!list(name).isEmpty()) {
                String extension = name.equals(LIGHTS) ? Gltf.LIGHTS : Godot.SHAPE_EXTENSION;
                use(extension);
                writeList(name, out.name(extension).beginObject());
                out.endObject();
            }
        }
        out.endObject();
    }

    private void writeList(String name, DataWriter out) {
        if (!list(name).isEmpty()) {
            out.name(name).beginList();
            for (GltfEntry entry : list(name)) {
                entry.writeFields(out.beginObject(), reference);
                out.endObject();
            }
            out.endList();
        }
    }

    private void writeView(GltfEntry view, DataWriter out) {
        out.beginObject().name("buffer").value(0).name("byteOffset").value(byteCount);
        view.writeFields(out.name("byteLength").value(view.byteCount()), reference);
        out.endObject();
        byteCount += BinaryOutput.padded(view.byteCount());
    }

    private void writeIndex(GltfEntry entry, DataWriter out) {
        out.value(indexOf(entry));
    }

    private int indexOf(GltfEntry entry) {
        // What was read from a file may be in several documents at once, so it cannot keep its own index.
        if (entry instanceof GltfResource resource) {
            return resources.computeIfAbsent(resource, this::append);
        }
        if (entry.listedAt == GltfEntry.UNLISTED) {
            entry.listedAt = append(entry);
        }
        return entry.listedAt;
    }

    private int append(GltfEntry entry) {
        List<GltfEntry> list = list(entry.list);
        list.add(entry);
        return list.size() - 1;
    }

    private List<GltfEntry> list(String name) {
        return lists.computeIfAbsent(name, empty -> new ArrayList<>());
    }

    private void noteExtensions(Map<?, ?> fields) {
        fields.forEach((name, value) -> {
            if (value instanceof Map<?, ?> inner) {
                if (name.equals("extensions")) {
                    inner.keySet().forEach(extension -> use(extension.toString()));
                }
                noteExtensions(inner);
            }
        });
    }
}
