package dev.pcg.io;

import dev.pcg.ContentHash;
import dev.pcg.data.DataWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * An entry of one of glTF's top-level lists, free of the file that it came from: it holds what it refers to, not an
 * index. Equal ones have equal hashes, so a scene stores a texture once however many pieces came with it.
 */
final class GltfResource {
    /** The list that it belongs in, such as {@code materials}. */
    final String list;
    /** Each value is a resource, text, a number, a boolean, or a map or list of those. */
    final Map<String, Object> fields;
    /** What a buffer view holds; empty for all others. */
    final ByteBuffer bytes;

    final String hash;

    GltfResource(String list, Map<String, Object> fields) {
        this(list, fields, ByteBuffer.allocate(0));
    }

    GltfResource(String list, Map<String, Object> fields, ByteBuffer bytes) {
        this.list = list;
        this.fields = fields;
        this.bytes = bytes;
        hash = ContentHash.of(out -> write(fields, out.value(list).bytes(bytes), (other, to) -> to.value(other.hash)));
    }

    static void write(Object value, DataWriter out, BiConsumer<GltfResource, DataWriter> reference) {
        if (value instanceof GltfResource resource) {
            reference.accept(resource, out);
        } else if (value instanceof Map<?, ?> map) {
            out.beginObject();
            map.forEach((name, field) -> write(field, out.name(name.toString()), reference));
            out.endObject();
        } else if (value instanceof List<?> items) {
            out.list(items, (item, list) -> write(item, list, reference));
        } else if (value instanceof Float number) {
            out.value(number.floatValue());
        } else if (value instanceof Number number) {
            out.value(number.doubleValue());
        } else if (value instanceof Boolean truth) {
            out.value(truth.booleanValue());
        } else {
            out.value(value.toString());
        }
    }
}
