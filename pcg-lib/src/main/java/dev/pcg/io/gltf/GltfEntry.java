package dev.pcg.io.gltf;

import dev.pcg.data.DataWriter;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * An entry of one of glTF's top-level lists. It holds what it refers to, not an index, and is in a file only if
 * something there refers to it.
 */
public class GltfEntry {
    static final int UNLISTED = -1;

    /** The list that it belongs in, such as {@code materials}. */
    final String list;
    /** Each value is an entry, text, a number, a boolean, or a map or list of those. */
    final Map<String, Object> fields;

    /** Its place in the list of the one document that it was made for, once something there refers to it. */
    int listedAt = UNLISTED;

    GltfEntry(String list, Map<String, Object> fields) {
        this.list = list;
        this.fields = fields;
    }

    /** Fields from names and values in turn. */
    static Map<String, Object> fields(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>(4);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return fields;
    }

    /** Writes into an open object. */
    void writeFields(DataWriter out, BiConsumer<GltfEntry, DataWriter> reference) {
        writeFields(fields, out, reference);
    }

    static void writeFields(Map<?, ?> fields, DataWriter out, BiConsumer<GltfEntry, DataWriter> reference) {
        if (fields.isEmpty()) {
            return;
        }
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            write(field.getValue(), out.name(field.getKey().toString()), reference);
        }
    }

    /** How much a buffer view holds. */
    long byteCount() {
        return 0;
    }

    void writeBytes(BinaryOutput out) throws IOException {}

    static void write(Object value, DataWriter out, BiConsumer<GltfEntry, DataWriter> reference) {
        if (value instanceof GltfEntry entry) {
            reference.accept(entry, out);
        } else if (value instanceof String text) {
            out.value(text);
        } else if (value instanceof Float number) {
            out.value(number.floatValue());
        } else if (value instanceof Map<?, ?> map) {
            writeFields(map, out.beginObject(), reference);
            out.endObject();
        } else if (value instanceof List<?> items) {
            out.beginList();
            for (Object item : items) {
                write(item, out, reference);
            }
            out.endList();
        } else if (value instanceof Number number) {
            out.value(number.doubleValue());
        } else {
            out.value((Boolean) value);
        }
    }
}
