package dev.pcg.io.model;

import dev.pcg.ContentHash;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.internal.Bytes;
import dev.pcg.io.DataFiles;
import dev.pcg.io.gltf.Gltf;
import dev.pcg.param.IntType;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** A .glb or .gltf file taken apart: its JSON, and the bytes that this refers to. */
final class GltfFile {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final String BASE_64 = ";base64,";

    final DataNode document;

    private final Function<String, byte[]> beside;
    private final List<String> hashes = new ArrayList<>();
    private final Map<Integer, ByteBuffer> buffers = new TreeMap<>();

    /** The function gives a file that this one links to, by its path from this one's folder. */
    GltfFile(String name, byte[] bytes, Function<String, byte[]> beside) {
        this.beside = beside;
        ByteBuffer file = noted(bytes);
        if (bytes.length < Integer.BYTES || file.getInt(0) != Gltf.MAGIC) {
            if (!name.toLowerCase(Locale.ROOT).endsWith(".gltf")) {
                throw new BadInputException(name + " is not a GLB file; export it as glTF 2.0 binary");
            }
            document = DataFiles.readJson(new ByteArrayInputStream(bytes), name);
            return;
        }
        ByteBuffer json = chunk(name, file, FILE_HEADER);
        if (file.getInt(Integer.BYTES) != 2) {
            throw new BadInputException(name + " is not glTF 2.0; export it again");
        }
        document =
                DataFiles.readJson(new ByteArrayInputStream(bytes, FILE_HEADER + CHUNK_HEADER, json.remaining()), name);
        int next = FILE_HEADER + CHUNK_HEADER + json.remaining();
        if (all("buffers").stream()
                .limit(1)
                .anyMatch(first -> first.optional("uri").isEmpty())) {
            buffers.put(0, chunk(name, file, next));
        }
    }

    /** Of the file, and of those that it links to and that were read. */
    String hash() {
        return ContentHash.of(out -> out.texts(hashes));
    }

    List<DataNode> all(String list) {
        return document.optional(list).map(DataNode::items).orElse(List.of());
    }

    /** The entry of a top-level list that an index refers to. */
    DataNode entry(String list, DataNode index) {
        List<DataNode> entries = all(list);
        if (index.integer() < 0 || index.integer() >= entries.size()) {
            throw index.error("there is no entry " + index.integer() + " in " + list);
        }
        return entries.get((int) index.integer());
    }

    ByteBuffer view(DataNode index) {
        DataNode view = entry("bufferViews", index);
        DataNode source = entry("buffers", view.required("buffer"));
        ByteBuffer buffer = buffers.computeIfAbsent(
                (int) view.required("buffer").integer(), unread -> linked(source.required("uri")));
        int start = size(view, "byteOffset");
        int length = size(view, "byteLength");
        if ((long) start + length > buffer.remaining()) {
            throw view.error("a buffer view reaches past the end of its buffer");
        }
        return Bytes.slice(buffer, start, length);
    }

    ByteBuffer linked(DataNode uri) {
        String text = uri.text();
        try {
            if (text.startsWith("data:") && text.contains(BASE_64)) {
                return ByteBuffer.wrap(
                        Base64.getDecoder().decode(text.substring(text.indexOf(BASE_64) + BASE_64.length())));
            }
            // A plus sign stands for itself in a path.
            return noted(beside.apply(Names.unescape(text.replace("+", "%2B"))));
        } catch (BadInputException unreadable) {
            throw uri.error(String.valueOf(unreadable.getMessage()));
        } catch (IllegalArgumentException malformed) {
            throw uri.error(Names.quote(text) + " is not a valid URI");
        }
    }

    /** A count or offset, which is 0 if left out. */
    static int size(DataNode owner, String field) {
        return owner.optional(field)
                .map(new IntType(0, Integer.MAX_VALUE)::load)
                .orElse(0);
    }

    private ByteBuffer noted(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        hashes.add(ContentHash.of(out -> out.bytes(buffer)));
        return buffer;
    }

    private static ByteBuffer chunk(String name, ByteBuffer file, int start) {
        int room = file.remaining() - start - CHUNK_HEADER;
        if (room < 0 || file.getInt(start) < 0 || file.getInt(start) > room) {
            throw new BadInputException(name + " is cut short; copy or export it again");
        }
        return Bytes.slice(file, start + CHUNK_HEADER, file.getInt(start));
    }
}
